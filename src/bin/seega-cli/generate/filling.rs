//! The placing phase of the engine's games against itself, and the samples that it yields.

use super::learner::Sample;
use super::self_play::Player;
use seega::Position;
use seega::Side;
use seega::internals::Bits;
use seega::internals::Board;
use seega::internals::Dice;
use seega::internals::PlacingJudge;
use seega::internals::features::{self, Carelessness};
use seega::internals::network::Forecast;
use seega::internals::score;
use seega::internals::to_board;

/// How much of a position's target comes from later positions.
const HINDSIGHT: f32 = 0.85;
/// The noise that each point of carelessness adds to the score of a stone.
const NOISE: f32 = 1.5;
/// For each game a side draws one of these: how many of a hundred stones it places at random, to explore.
const EXPLORATION: [usize; 6] = [3, 3, 3, 8, 20, 60];

/// One stone, and the board before it.
struct Stone<B> {
    board: Board<B>,
    /// The worth to Light of the square that the player chose.
    expected: f32,
    /// Otherwise the stone went elsewhere, to explore.
    was_chosen: bool,
}

/// A board being filled.
pub struct Filling<'a, B> {
    pub board: Board<B>,
    pub carelessness: Carelessness,
    judge: PlacingJudge<'a, B>,
    exploration: [usize; 2],
    stones: Vec<Stone<B>>,
}

impl<'a, B: Bits> Filling<'a, B> {
    pub fn new(player: &mut Player<'a>, carelessness: Carelessness) -> Self {
        Self {
            board: to_board(&Position::start(B::SIZE)),
            carelessness,
            judge: PlacingJudge::new(Some(player.knowledge), carelessness),
            exploration: [(); 2].map(|()| player.dice.pick(&EXPLORATION)),
            stones: Vec::new(),
        }
    }

    /// A whole placing by the network.
    pub fn by_network(player: &mut Player<'a>, carelessness: Carelessness) -> Self {
        let mut filling = Self::new(player, carelessness);
        while filling.board.free().any() {
            let square = filling.favourite(&mut player.dice);
            filling.place(square, &mut player.dice);
        }
        filling
    }

    /// The square that the network likes best, as far as the side to play takes care.
    pub fn favourite(&mut self, dice: &mut Dice) -> B {
        let board = self.board;
        let noise = (NOISE * f32::from(self.carelessness[board.side as usize])) as i32;
        let appeal = |&square: &B| self.judge.score(&board.place(square), board.side) + dice.spread(noise);
        board.free().each().max_by_key(appeal).unwrap_or(B::NONE)
    }

    /// Places a stone on `chosen`, or now and then on any square.
    pub fn place(&mut self, chosen: B, dice: &mut Dice) {
        let board = self.board;
        let explores = dice.below(100) < self.exploration[board.side as usize];
        let square = if explores { any_square(board.free(), dice) } else { chosen };
        let expected = score::worth(self.judge.score(&board.place(chosen), Side::Light) as f32);
        self.stones.push(Stone { board, expected, was_chosen: square == chosen });
        self.board = board.place(square);
    }

    /// `worth` is that of the board as it now stands, to Light.
    pub fn samples(&self, mut worth: f32) -> Vec<Sample<B>> {
        let mut samples = vec![self.sample(&self.board, worth)];
        for Stone { board, expected, was_chosen } in self.stones.iter().rev() {
            // What follows an exploring stone says nothing of the position before it.
            worth = expected + if *was_chosen { HINDSIGHT * (worth - expected) } else { 0.0 };
            samples.push(self.sample(board, worth));
        }
        samples
    }

    fn sample(&self, board: &Board<B>, worth: f32) -> Sample<B> {
        let (light, dark) = (board.stones(Side::Light), board.stones(Side::Dark));
        Sample {
            stones: [light, dark],
            features: features::placing(light, dark, self.carelessness),
            count: Forecast { score: 0.0, margin: 0.0 },
            margin: None,
            worth,
        }
    }
}

pub fn any_square<B: Bits>(squares: B, dice: &mut Dice) -> B {
    squares.each().nth(dice.below(squares.count() as usize)).unwrap_or(B::NONE)
}
