//! The placing phase of the engine's games against itself, and the samples that it yields.

use super::self_play::{Player, pick};
use super::trainer::Sample;
use seega::internals::Bits;
use seega::internals::Board;
use seega::internals::NetworkEvaluator;
use seega::internals::Rng;
use seega::internals::features::{self, ErrorRates};
use seega::internals::network::Prediction;
use seega::internals::score;
use seega::internals::to_board;
use seega::{Position, Side};

/// How much of a position's target comes from later positions.
const LAMBDA: f32 = 0.85;
/// The noise that each point of an error rate adds to the score of a stone.
const NOISE: f32 = 1.5;
/// For each game a side draws one of these: how many of a hundred stones it places at random, to explore.
const EXPLORATION: [usize; 6] = [3, 3, 3, 8, 20, 60];

/// One stone, and the board before it.
struct Stone<B> {
    board: Board<B>,
    /// The utility to Light of the square that the player chose.
    expected: f32,
    /// Otherwise the stone went elsewhere, to explore.
    was_chosen: bool,
}

/// A board being filled.
pub struct PlacingGame<'a, B> {
    pub board: Board<B>,
    error_rates: ErrorRates,
    evaluator: NetworkEvaluator<'a, B>,
    exploration: [usize; 2],
    stones: Vec<Stone<B>>,
}

impl<'a, B: Bits> PlacingGame<'a, B> {
    pub fn new(player: &mut Player<'a>, error_rates: ErrorRates) -> Self {
        Self {
            board: to_board(&Position::start(B::SIZE)).under(player.variant),
            error_rates,
            evaluator: NetworkEvaluator::new(player.model, error_rates),
            exploration: [(); 2].map(|()| pick(&EXPLORATION, &mut player.rng)),
            stones: Vec::new(),
        }
    }

    /// A whole placing by the network.
    pub fn play(player: &mut Player<'a>, error_rates: ErrorRates) -> Self {
        let mut game = Self::new(player, error_rates);
        while game.board.free().any() {
            let square = game.favourite(&mut player.rng);
            game.place(square, &mut player.rng);
        }
        game
    }

    /// The square that the network likes best, as far as the side to play takes care.
    pub fn favourite(&mut self, rng: &mut Rng) -> B {
        let board = self.board;
        let noise = (NOISE * f32::from(self.error_rates[board.side as usize])) as i32;
        let appeal = |&square: &B| self.evaluator.placing(&board.place(square), board.side) + rng.spread(noise);
        board.places().each().max_by_key(appeal).unwrap_or(B::NONE)
    }

    /// Places a stone on `chosen`, or now and then on any square.
    pub fn place(&mut self, chosen: B, rng: &mut Rng) {
        let board = self.board;
        let explores = rng.below(100) < self.exploration[board.side as usize];
        let square = if explores { any_square(board.places(), rng) } else { chosen };
        let expected = score::utility(self.evaluator.placing(&board.place(chosen), Side::Light) as f32);
        self.stones.push(Stone { board, expected, was_chosen: square == chosen });
        self.board = board.place(square);
    }

    /// `utility` is that of the board as it now stands, to Light.
    pub fn samples(&self, mut utility: f32) -> Vec<Sample<B>> {
        let mut samples = vec![self.sample(&self.board, utility)];
        for Stone { board, expected, was_chosen } in self.stones.iter().rev() {
            // What follows an exploring stone says nothing of the position before it.
            utility = expected + if *was_chosen { LAMBDA * (utility - expected) } else { 0.0 };
            samples.push(self.sample(board, utility));
        }
        samples
    }

    fn sample(&self, board: &Board<B>, utility: f32) -> Sample<B> {
        let (light, dark) = (board.stones(Side::Light), board.stones(Side::Dark));
        Sample {
            stones: [light, dark],
            features: features::placing(board, self.error_rates),
            count: Prediction { score: 0.0, margin: 0.0 },
            margin: None,
            utility,
        }
    }
}

pub fn any_square<B: Bits>(squares: B, rng: &mut Rng) -> B {
    squares.each().nth(rng.below(squares.count() as usize)).unwrap_or(B::NONE)
}
