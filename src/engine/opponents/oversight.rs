//! The errors of the lower opponents. They are those that people make: something goes unseen.

use crate::engine::rng::Rng;
use crate::engine::search::score::STONE;
use crate::rules::bits::Bits;
use crate::{Position, Turn};

/// In how many turns of a hundred a player overlooks each thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Oversights {
    /// That it could capture.
    pub chances: u8,
    /// The threats that stand on the board.
    pub threats: u8,
    /// That a capture can go on.
    pub chains: u8,
    /// Captures along the edge.
    pub edges: u8,
}

impl Oversights {
    pub const NONE: Self = Self { chances: 0, threats: 0, chains: 0, edges: 0 };
}

/// What goes unseen on one turn.
#[derive(Clone, Copy, Default)]
pub struct BlindSpot {
    chances: bool,
    chains: bool,
    /// A capture of stones on these squares alone is not foreseen.
    squares: u128,
}

impl BlindSpot {
    pub fn new(position: Position, oversights: Oversights, seed: u64) -> Self {
        if oversights == Oversights::NONE {
            return Self::default();
        }
        let (size, mut rng) = (position.size(), Rng::new(!seed));
        let mut befalls = |rate: u8| rng.below(100) < rate.into();
        let is_rim = |line: u8| line == 0 || line == size.width() - 1;
        let edge = size.squares().filter(|square| is_rim(square.file()) || is_rim(square.rank()));
        let edge = if befalls(oversights.edges) { edge.map(|square| size.bit(square)).sum() } else { 0 };
        let threatened = if befalls(oversights.threats) { position.threatened(position.side()).bits() } else { 0 };
        Self { chances: befalls(oversights.chances), chains: befalls(oversights.chains), squares: edge | threatened }
    }

    /// Whether a capture that the search comes upon goes unseen. A sacrifice, which has no victim, never does.
    #[inline]
    pub fn hides<B: Bits>(&self, victims: B, is_chain: bool) -> bool {
        self.chains && is_chain || victims.any() && !(victims & !B::narrow(self.squares)).any()
    }

    /// What is taken from the score of a turn that the player does not think of: a little more than it captures.
    pub fn neglect(&self, before: &Position, turn: &Turn, after: &Position) -> i32 {
        let is_unseen = turn.is_capture() && (self.chances || self.chains && turn.squares().len() > 2);
        if is_unseen { STONE * (after.lead(before.side()) - before.lead(before.side())) + STONE / 2 } else { 0 }
    }
}
