//! Games of the engine against itself, turned into samples by temporal-difference learning: each position learns a
//! blend of what the search made of it and of what came after.

use super::learner::Sample;
use crate::engine::dice::Dice;
use crate::engine::judge::features::Carelessness;
use crate::engine::judge::{PlacingJudge, features};
use crate::engine::knowledge::Knowledge;
use crate::engine::limits::Manner;
use crate::engine::score::{self, ROUT};
use crate::engine::{Choice, Engine, Limits};
use crate::rules::bits::Bits;
use crate::rules::board::Board;
use crate::{Ending, Position, Side, Size};

/// How much of a position's target comes from later positions.
const PLACING_HINDSIGHT: f32 = 0.85;
const MOVING_HINDSIGHT: f32 = 0.75;
/// For each phase of a game, one side is as careless as one of these.
const CARELESSNESS: [u8; 5] = [0, 0, 50, 100, 100];
/// The noise that each point of carelessness adds to the score of a step, and of a stone placed.
const MOVING_NOISE: i32 = 4;
const PLACING_NOISE: i32 = 5;
/// For each game a side draws one of these: how many of a hundred stones it places at random, to explore.
const EXPLORATION: [usize; 6] = [3, 3, 3, 8, 20, 60];

pub struct Player<'a> {
    knowledge: &'a Knowledge,
    engine: Engine,
    pub dice: Dice,
}

impl<'a> Player<'a> {
    pub fn new(knowledge: &'a Knowledge, seed: u64) -> Self {
        Self { knowledge, engine: Engine::default(), dice: Dice::new(seed) }
    }

    pub fn choose(&mut self, position: Position, nodes: u64, mut carelessness: Carelessness) -> Option<Choice> {
        carelessness.swap(0, position.side() as usize);
        let moving_noise = 2 + MOVING_NOISE * i32::from(carelessness[0]);
        let limits = Limits { manner: Manner { carelessness, moving_noise, ..Limits::NONE.manner }, ..Limits::NONE };
        self.engine.choose_knowing(
            Some(self.knowledge),
            position,
            Ending::Count,
            limits.nodes(nodes).seed(self.dice.roll()),
            &(),
        )
    }

    fn draw_carelessness(&mut self) -> Carelessness {
        let mut carelessness = [0; 2];
        carelessness[self.dice.below(2)] = CARELESSNESS[self.dice.below(CARELESSNESS.len())];
        carelessness
    }

    /// The searched score for Light.
    pub fn appraise(&mut self, position: Position, nodes: u64) -> i32 {
        let score = self.choose(position, nodes, [0; 2]).map_or(0, |choice| choice.score.clamp(-ROUT, ROUT));
        if position.side() == Side::Light { score } else { -score }
    }

    /// Fills the board, mostly with the stones that the network likes best.
    pub fn place<B: Bits>(&mut self) -> Placing<B> {
        let carelessness = self.draw_carelessness();
        let mut judge = PlacingJudge::new(Some(self.knowledge), carelessness);
        let exploration = [(); 2].map(|()| EXPLORATION[self.dice.below(EXPLORATION.len())]);
        let mut placing = Placing { stones: Vec::new(), carelessness, full: Position::start(B::SIZE).board::<B>() };
        while placing.full.free().any() {
            let (board, free) = (placing.full, placing.full.free());
            let noise = PLACING_NOISE * i32::from(carelessness[board.side as usize]);
            let scored = free.each().map(|square| (judge.score(&board.place(square), board.side), square));
            let (score, chosen) = scored.max_by_key(|&(score, _)| score + self.dice.spread(noise)).unwrap_or((0, free));
            let explores = self.dice.below(100) < exploration[board.side as usize];
            let square = free.each().nth(self.dice.below(free.count() as usize)).filter(|_| explores).unwrap_or(chosen);
            placing.stones.push((board, for_light(board.side, score as f32), square == chosen));
            placing.full = board.place(square);
        }
        placing
    }

    /// Plays on from a full board. Little is learned from shuffling, so a stall is called at half the usual count.
    pub fn play_out<B: Bits>(&mut self, mut board: Board<B>, nodes: u64) -> Vec<Sample<B>> {
        let (mut turns, carelessness) = (Vec::new(), self.draw_carelessness());
        while board.quiet < B::SIZE.stall_limit() / 2
            && let Some(choice) = self.choose(Position::moving(board), nodes, carelessness)
            && let Ok(after) = Position::moving(board).play(&choice.turn)
        {
            turns.push((board, choice));
            board = after.board();
        }
        let margin = for_light(board.side, score::margin(&board));
        let mut target = for_light(board.side, score::by_count(&board) as f32);
        let mut samples = Vec::new();
        for (board, choice) in turns.into_iter().rev() {
            let searched = for_light(board.side, choice.score.clamp(-ROUT, ROUT) as f32);
            target = searched + MOVING_HINDSIGHT * (target - searched);
            // The search asks the network what a position is worth without capturing.
            samples.extend((!choice.turn.is_capture()).then(|| Sample {
                stones: [board.us, board.them],
                features: features::moving(&board, carelessness),
                margin_now: score::margin(&board),
                margin: for_light(board.side, margin),
                score: for_light(board.side, target),
            }));
        }
        samples
    }
}

/// The placing phase of one game.
pub struct Placing<B> {
    /// The board before each stone, the score for Light of the square chosen, and whether it was taken.
    stones: Vec<(Board<B>, f32, bool)>,
    carelessness: Carelessness,
    pub full: Board<B>,
}

impl<B: Bits> Placing<B> {
    /// `score` is what the full board is worth to Light.
    pub fn samples(&self, score: i32) -> Vec<Sample<B>> {
        let sample = |board: &Board<B>, score: f32| {
            let (light, dark) = (board.stones(Side::Light), board.stones(Side::Dark));
            Sample {
                stones: [light, dark],
                features: features::placing(light, dark, self.carelessness),
                margin_now: 0.0,
                margin: score / ROUT as f32,
                score,
            }
        };
        let mut target = score as f32;
        let mut samples = vec![sample(&self.full, target)];
        for (board, best, was_taken) in self.stones.iter().rev() {
            // What follows an exploring stone says nothing of the position before it.
            target = best + if *was_taken { PLACING_HINDSIGHT * (target - best) } else { 0.0 };
            samples.push(sample(board, target));
        }
        samples
    }
}

/// Turns a number from `side`'s view to Light's, or back.
fn for_light(side: Side, number: f32) -> f32 {
    if side == Side::Light { number } else { -number }
}

/// The seed of one game, different for every stage, size, round and number.
pub fn seed(stage: u64, size: Size, round: u64, number: u64) -> u64 {
    stage << 60 | u64::from(size.width()) << 56 | round << 32 | number
}
