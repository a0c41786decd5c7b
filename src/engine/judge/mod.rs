//! Scores a position without looking ahead: by the networks, or without them as a novice would.

pub mod features;
pub mod network;

use super::knowledge::Knowledge;
use super::score::{self, ROUT, STONE, UNPROVED};
use crate::rules::bits::Bits;
use crate::rules::board::Board;
use crate::{Ending, Side};
use features::Carelessness;
use network::Accumulator;

/// Scores positions of the moving phase.
pub struct MovingJudge<'a, B> {
    /// One for each side to play, since each is quickest on positions like its last.
    accumulators: [Option<Accumulator<'a, B>>; 2],
    ending: Ending,
    carelessness: Carelessness,
}

impl<'a, B: Bits> MovingJudge<'a, B> {
    pub fn new(knowledge: Option<&'a Knowledge>, ending: Ending, carelessness: Carelessness) -> Self {
        let accumulator = || knowledge.map(|knowledge| Accumulator::new(&knowledge.moving));
        Self { accumulators: [accumulator(), accumulator()], ending, carelessness }
    }

    /// The score for the side to play.
    pub fn score(&mut self, board: &Board<B>) -> i32 {
        let Some(accumulator) = &mut self.accumulators[board.side as usize] else {
            return STONE * board.lead();
        };
        let forecast = accumulator.forecast(board.us, board.them, &features::moving(board, self.carelessness));
        match self.ending {
            Ending::Count => unproved(STONE * board.lead() + forecast.score as i32),
            // A lead wins nothing here until it is a rout, so the margin is all that matters.
            // It is scaled down a little, so that a forecast which overshoots still tells better from best.
            Ending::Draw => score::of_worth(0.9 * ROUT as f32 * (score::margin(board) + forecast.margin)),
        }
    }
}

/// Scores positions of the placing phase, also between the two stones of a turn.
pub struct PlacingJudge<'a, B> {
    accumulator: Option<Accumulator<'a, B>>,
    carelessness: Carelessness,
}

impl<'a, B: Bits> PlacingJudge<'a, B> {
    pub fn new(knowledge: Option<&'a Knowledge>, carelessness: Carelessness) -> Self {
        Self { accumulator: knowledge.map(|knowledge| Accumulator::new(&knowledge.placing)), carelessness }
    }

    /// The score for `side`. The two sides' tasks differ, so the network always takes Light's view.
    pub fn score(&mut self, board: &Board<B>, side: Side) -> i32 {
        let (light, dark) = (board.stones(Side::Light), board.stones(Side::Dark));
        let score = match &mut self.accumulator {
            Some(accumulator) => unproved(
                accumulator.forecast(light, dark, &features::placing(light, dark, self.carelessness)).score as i32,
            ),
            // A novice keeps its stones together, and knows nothing of the fight for the centre.
            None => STONE / 10 * ((light & light.around()).count() - (dark & dark.around()).count()),
        };
        if side == Side::Light { score } else { -score }
    }
}

fn unproved(score: i32) -> i32 {
    score.clamp(-UNPROVED, UNPROVED)
}
