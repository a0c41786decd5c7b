//! The colourings of a block's stones, one bit each.
//!
//! Bit `i` of a colouring is set if stone `i` is the mover's. Its lowest nine bits choose a lane and the rest a line.
//! A block with fewer than nine stones repeats itself to fill one line.

use std::array::from_fn;
use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable};

/// How many stones vary within a line.
pub const LANE_STONES: usize = 9;
pub const LANES: u32 = 1 << LANE_STONES;

/// One bit for each of 512 colourings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Lanes(pub [u64; 8]);

impl Lanes {
    pub const NONE: Self = Self([0; 8]);
    pub const ALL: Self = Self([!0; 8]);

    pub fn such_that(holds: impl Fn(u32) -> bool) -> Self {
        Self(from_fn(|word| (0..64).map(|bit| u64::from(holds(64 * word as u32 + bit)) << bit).sum()))
    }

    pub fn get(&self, colouring: u32) -> bool {
        self.0[(colouring % LANES / 64) as usize] >> (colouring % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(from_fn(|word| combine(self.0[word], other.0[word])))
    }
}

/// The values of 512 colourings, for the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Line {
    pub wins: Lanes,
    /// Wins or draws.
    pub holds: Lanes,
}

/// The colourings in which some stones are the mover's and some others the opponent's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pattern {
    pub ours: u32,
    pub theirs: u32,
}

impl Pattern {
    pub fn ours(ours: u32) -> Self {
        Self { ours, theirs: 0 }
    }

    /// The stones whose colour it names.
    pub fn stones(self) -> u32 {
        self.ours | self.theirs
    }

    pub fn and(self, other: Self) -> Self {
        Self { ours: self.ours | other.ours, theirs: self.theirs | other.theirs }
    }

    pub fn excludes(self, other: Self) -> bool {
        self.ours & other.theirs | self.theirs & other.ours != 0
    }

    pub fn implies(self, other: Self) -> bool {
        other.ours & !self.ours | other.theirs & !self.theirs == 0
    }

    /// The lanes that fit, in a line that fits: those that have our stones, and those that have theirs.
    #[inline(always)]
    pub fn lanes(self) -> [&'static Lanes; 2] {
        static FITTING: LazyLock<Vec<[Lanes; 2]>> = LazyLock::new(|| {
            let fitting = |set| [set, 0].map(|ours| Lanes::such_that(|lane| lane & set == ours));
            (0..LANES).map(fitting).collect()
        });
        let fitting = &FITTING[..LANES as usize];
        [&fitting[(self.ours % LANES) as usize][0], &fitting[(self.theirs % LANES) as usize][1]]
    }
}
