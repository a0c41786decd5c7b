//! Static evaluation: the score of a position without looking ahead.

pub mod features;
pub mod model;
pub mod network;
mod patterns;
pub mod result_network;
mod results;
pub mod row;

use crate::engine::search::score::{self, MARGIN, STONE, UNPROVED, WIN, WIPEOUT};
use crate::rules::bits::Bits;
use crate::rules::board::Board;
use crate::{Ending, Rules, Side, Size};
use features::ErrorRates;
use model::Model;
use network::{Accumulator, Prediction};
use results::Results;

/// The result network has learned from close games. With a greater lead than this, only the margin is still open.
const CLOSE_LEAD: i32 = 3;
/// Beyond this expected result, the small network's forecast of the margin comes in, so that a winner goes on hunting.
const SURE: f32 = 0.9;

/// How a search judges. It is one type, so that the browser downloads the search once for each board.
#[expect(clippy::large_enum_variant, reason = "a search has only one")]
pub enum Evaluator<'a, B> {
    /// As a novice does, which needs no data.
    Material,
    Networks(NetworkEvaluator<'a, B>),
}

impl<B: Bits> Evaluator<'_, B> {
    /// The score for the side to play of a board in the moving phase.
    #[inline]
    pub fn moving(&mut self, board: &Board<B>) -> i32 {
        match self {
            Self::Material => STONE * board.lead(),
            Self::Networks(networks) => networks.moving(board),
        }
    }

    /// The score for `side` of a board that is being filled, also between the two stones of a turn.
    pub fn placing(&mut self, board: &Board<B>, side: Side) -> i32 {
        let joined = |stones: B| (stones & stones.around()).count();
        match self {
            // A novice keeps its stones together, and knows nothing of the fight for the centre.
            Self::Material => STONE / 10 * (joined(board.stones(side)) - joined(board.stones(!side))),
            Self::Networks(networks) => networks.placing(board, side),
        }
    }
}

pub struct NetworkEvaluator<'a, B> {
    /// One for each side to play, since each is quickest on positions like its last.
    moving: [Accumulator<'a, B>; 2],
    placing: Accumulator<'a, B>,
    results: Option<Results<'a>>,
    error_rates: ErrorRates,
}

impl<'a, B: Bits> NetworkEvaluator<'a, B> {
    pub fn new(model: &'a Model, error_rates: ErrorRates) -> Self {
        let moving = [Accumulator::new(&model.moving), Accumulator::new(&model.moving)];
        Self { moving, placing: Accumulator::new(&model.placing), results: None, error_rates }
    }

    /// One that judges by the result network too. The model must know the results of the rules that it is asked about.
    pub fn with_results(model: &'a Model, error_rates: ErrorRates) -> Self {
        Self { results: Some(Results::new(&model.results)), ..Self::new(model, error_rates) }
    }

    #[inline]
    fn predict(&mut self, board: &Board<B>) -> Prediction {
        let features = features::moving(board, self.error_rates);
        self.moving[board.side as usize].predict(board.us, board.them, &features)
    }

    fn by_results(&mut self, board: &Board<B>) -> Option<i32> {
        let results = self.results.as_mut().filter(|_| B::SIZE == Size::Five && board.lead().abs() <= CLOSE_LEAD)?;
        let [us, them] = [board.us, board.them].map(|stones| u32::narrow(stones.into()));
        let [wins, holds] = results.chances(&Board::new(us, them, board.side));
        let expected = wins + holds - 1.0;
        let sureness = (expected.abs() - SURE) / (1.0 - SURE);
        let to_come = if sureness > 0.0 { sureness * self.predict(board).margin } else { 0.0 };
        // A forecast that doubts the result is not heard.
        let to_come = if to_come * expected > 0.0 { to_come } else { 0.0 };
        Some(score::of_utility(
            WIN as f32 * expected + MARGIN as f32 * (score::margin(board) + to_come).clamp(-0.9, 0.9),
        ))
    }

    pub fn moving(&mut self, board: &Board<B>) -> i32 {
        if let Some(score) = self.by_results(board) {
            return score;
        }
        let prediction = self.predict(board);
        match board.rules.ending() {
            Ending::Count => unproved(STONE * board.lead() + prediction.score as i32),
            // A lead wins nothing here until it is a wipeout, so the margin is all that matters.
            // It is scaled down a little, so that a prediction which overshoots still tells better from best.
            Ending::Draw => score::of_utility(0.9 * WIPEOUT as f32 * (score::margin(board) + prediction.margin)),
        }
    }

    /// The two sides' tasks differ, so the network always takes Light's view.
    pub fn placing(&mut self, board: &Board<B>, side: Side) -> i32 {
        let (light, dark) = (board.stones(Side::Light), board.stones(Side::Dark));
        let features = features::placing(board, self.error_rates);
        let score = unproved(self.placing.predict(light, dark, &features).score as i32) / placing_scale(board.rules);
        if side == Side::Light { score } else { -score }
    }
}

/// What the placing network's scores are divided by.
///
/// It predicts the count. Where a stall is a draw only the margin matters, and there a stone's lead on a crowded board
/// scores about a fifth as much.
pub fn placing_scale(rules: Rules) -> i32 {
    match rules.ending() {
        Ending::Count => 1,
        Ending::Draw => 5,
    }
}

fn unproved(score: i32) -> i32 {
    score.clamp(-UNPROVED, UNPROVED)
}
