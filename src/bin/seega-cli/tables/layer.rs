//! A layer holds the positions with one number of stones, as a block for each set of occupied squares up to symmetry.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use seega::Variant;

use super::cube::{LANE_STONES, Line};
use super::grid::{self, ALL, SQUARES};

/// The numbers of stones that a game in progress can have.
pub const LAYERS: RangeInclusive<u32> = 2..=FULL;
/// The stones on a full board.
pub const FULL: u32 = 2 * grid::ARMY;

/// Which blocks a layer has, and in what order: the even half, then the odd, each by its occupied squares.
pub struct Layer {
    pub stones: u32,
    keys: Vec<u32>,
}

impl Layer {
    pub fn of(stones: u32) -> &'static Self {
        static KNOWN: [OnceLock<Layer>; SQUARES] = [const { OnceLock::new() }; SQUARES];
        KNOWN[stones as usize].get_or_init(|| {
            let sets = grid::sets_of(stones).filter(|&set| grid::canonical(set).0 == set);
            let mut keys: Vec<u32> = sets.map(key).collect();
            keys.sort_unstable();
            Self { stones, keys }
        })
    }

    /// The count that its values are for. A first move that must free the opponent has turns of its own, so a look-up
    /// works it out from the full boards that it leads to, at count 1.
    pub fn first_count(&self, variant: Variant) -> u8 {
        u8::from(self.stones == FULL && variant.customs().first_move_frees)
    }

    pub fn blocks(&self) -> usize {
        self.keys.len()
    }

    pub fn even_blocks(&self) -> usize {
        self.keys.partition_point(|&key| key <= ALL)
    }

    pub fn block_lines(&self) -> usize {
        1 << self.stones.saturating_sub(LANE_STONES as u32)
    }

    pub fn lines(&self) -> usize {
        self.blocks() * self.block_lines()
    }

    pub fn bytes(&self) -> usize {
        self.lines() * size_of::<Line>()
    }

    pub fn occupied(&self, block: usize) -> u32 {
        self.keys[block] & ALL
    }

    /// One block out of consecutive ones.
    pub fn block<'a>(&self, lines: &'a [Line], block: usize) -> &'a [Line] {
        &lines[block * self.block_lines()..][..self.block_lines()]
    }

    /// The block that holds `occupied`, and its squares in the order of that block's stones.
    pub fn locate(&self, occupied: u32) -> (usize, impl Iterator<Item = usize> + use<>) {
        let (image, symmetry) = grid::canonical(occupied);
        let block = self.keys.binary_search(&key(image)).expect("the layer has that many stones");
        (block, grid::numbered(occupied, symmetry))
    }
}

fn key(occupied: u32) -> u32 {
    u32::from(grid::is_odd(occupied)) << SQUARES | occupied
}
