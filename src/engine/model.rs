//! What the engine has learned. `seega-cli generate` makes the files in `data/`.

use std::sync::OnceLock;

use super::evaluation::network::{Layout, Network};
use super::placing::full_boards::FullBoards;
use crate::Size;

/// The networks of one size of board, and its table.
pub struct Model {
    pub moving: Network,
    pub placing: Network,
    /// Empty on the boards that have no table.
    packed_boards: Vec<u8>,
    full_boards: OnceLock<FullBoards>,
}

impl Model {
    /// `weights` are those of the moving network, then those of the placing network.
    pub fn new(size: Size, weights: &[u8], packed_boards: &[u8]) -> Self {
        let (moving, placing) = weights.split_at(Layout::of(size).outputs.end);
        let [moving, placing] = [moving, placing].map(|weights| Network::new(size, weights));
        Self { moving, placing, packed_boards: packed_boards.into(), full_boards: OnceLock::new() }
    }

    /// The model that is built into the program.
    pub fn shipped(size: Size) -> &'static Self {
        static LOADED: [OnceLock<Model>; 3] = [const { OnceLock::new() }; 3];
        LOADED[size.index()].get_or_init(|| match size {
            Size::Five => {
                Self::new(size, include_bytes!("data/networks-5.bin"), include_bytes!("data/full-boards.bin"))
            }
            Size::Seven => Self::new(size, include_bytes!("data/networks-7.bin"), &[]),
            Size::Nine => Self::new(size, include_bytes!("data/networks-9.bin"), &[]),
        })
    }

    /// The table, if this board has one. The first call unpacks it.
    pub fn full_boards(&self) -> Option<&FullBoards> {
        (!self.packed_boards.is_empty())
            .then(|| self.full_boards.get_or_init(|| FullBoards::unpack(&self.packed_boards)))
    }
}
