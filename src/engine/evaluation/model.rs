//! The trained networks.

use std::sync::OnceLock;

use super::network::{Layout, Network};
use super::row::Row;
use crate::engine::data;
use crate::{Rules, Size, Variant};

/// The networks for one variant and one size of board.
pub struct Model {
    pub moving: Network,
    pub placing: Network,
    /// The weights of the result network. Only the shipped model of `standard` on 5×5 has any.
    pub results: Vec<Row>,
}

impl Model {
    /// `weights` are those of the moving network, then those of the placing network.
    pub fn new(size: Size, weights: &[u8]) -> Self {
        let (moving, placing) = weights.split_at(Layout::of(size).outputs.end);
        let [moving, placing] = [moving, placing].map(|weights| Network::new(size, weights));
        Self { moving, placing, results: Vec::new() }
    }

    /// Whether its result network speaks of `rules`.
    pub fn knows_results(&self, rules: Rules) -> bool {
        !self.results.is_empty() && rules == Rules::default()
    }

    /// The model that is built into the program.
    pub fn shipped(variant: Variant, size: Size) -> &'static Self {
        static LOADED: [[OnceLock<Model>; 3]; 3] = [const { [const { OnceLock::new() }; 3] }; 3];
        LOADED[variant as usize][size.index()].get_or_init(|| Self {
            results: Row::all(data::results(variant, size)),
            ..Self::new(size, data::networks(variant, size))
        })
    }
}
