//! The moving phase of the engine's games against itself, turned into samples by temporal-difference learning: each
//! position learns a blend of what the search made of it and of what came after.

use super::learner::Sample;
use seega::engine::{Choice, Engine};
use seega::internals::Bits;
use seega::internals::Board;
use seega::internals::Dice;
use seega::internals::Knowledge;
use seega::internals::Manner;
use seega::internals::features::{self, Carelessness};
use seega::internals::network::Forecast;
use seega::internals::score::{self, ROUT, STONE};
use seega::internals::{choose_knowing, limits_of, to_board, to_position};
use seega::{Ending, Position, Side, Size};

/// How much of a position's target comes from later positions.
const HINDSIGHT: f32 = 0.8;
/// For each phase of a game, one side is as careless as one of these.
const CARELESSNESS: [u8; 5] = [0, 0, 50, 100, 100];
/// A careless side leaves that many turns in a hundred to this player, who counts stones but reads further.
const COUNTER: Manner = Manner::erring(true, 1, 0);
const COUNTER_EFFORT: u64 = 3;
/// A game is left after one of these numbers of turns for each file, since its crowded start has the most to teach.
const LENGTHS: [usize; 4] = [4, 6, 14, 100];

pub struct Player<'a> {
    pub knowledge: &'a Knowledge,
    pub dice: Dice,
    engine: Engine,
}

impl<'a> Player<'a> {
    pub fn new(knowledge: &'a Knowledge, seed: u64) -> Self {
        Self { knowledge, dice: Dice::new(seed), engine: Engine::default() }
    }

    pub fn choose(&mut self, position: Position, nodes: u64, manner: Manner) -> Option<Choice> {
        let limits = limits_of(manner).nodes(nodes).seed(self.dice.roll());
        let knowledge = (!manner.is_novice).then_some(self.knowledge);
        choose_knowing(&mut self.engine, knowledge, position, Ending::Count, limits, &())
    }

    pub fn draw_carelessness(&mut self) -> Carelessness {
        let mut carelessness = [0; 2];
        carelessness[self.dice.below(2)] = self.dice.pick(&CARELESSNESS);
        carelessness
    }

    /// The searched worth to Light.
    pub fn appraise<B: Bits>(&mut self, board: Board<B>, nodes: u64, carelessness: Carelessness) -> f32 {
        let choice = self.choose(to_position(board), nodes, expecting(carelessness, board.side));
        choice.map_or(0.0, |choice| worth_to_light(&choice, board.side))
    }

    /// Plays on from a full board. Little is learned from shuffling, so a stall is called at half the usual count.
    pub fn play_out<B: Bits>(&mut self, mut board: Board<B>, nodes: u64) -> Vec<Sample<B>> {
        let (mut turns, carelessness) = (Vec::new(), self.draw_carelessness());
        let length = self.dice.pick(&LENGTHS) * usize::from(B::SIZE.width());
        while turns.len() < length && board.quiet < B::SIZE.stall_limit() / 2 {
            let (position, careful) = (to_position(board), expecting(carelessness, board.side));
            let counts = self.dice.below(100) < careful.carelessness[0].into();
            let (nodes, manner) = if counts { (COUNTER_EFFORT * nodes, COUNTER) } else { (nodes, careful) };
            let Some(choice) = self.choose(position, nodes, manner) else { break };
            // A careless side's opinion says little of how its game will go.
            let searched = (careful.carelessness[0] == 0).then(|| worth_to_light(&choice, board.side));
            turns.push((board, searched, choice.turn.is_capture()));
            board = to_board(&position.play(&choice.turn).expect("the engine plays by the rules"));
        }

        // The margin of a game that was left is not known.
        let is_left = turns.len() == length && !board.is_over();
        let margin = (!is_left).then(|| for_light(board.side, score::margin(&board)));
        let mut worth = match margin {
            Some(_) => for_light(board.side, score::by_count(&board)),
            None => self.appraise(board, 4 * nodes, carelessness),
        };
        let mut samples = Vec::new();
        for (board, searched, captures) in turns.into_iter().rev() {
            worth = searched.map_or(worth, |searched| searched + HINDSIGHT * (worth - searched));
            // The search asks the network what a position is worth without capturing.
            samples.extend((!captures).then(|| Sample {
                stones: [board.us, board.them],
                features: features::moving(&board, carelessness),
                count: Forecast { score: (STONE * board.lead()) as f32, margin: score::margin(&board) },
                margin: margin.map(|margin| for_light(board.side, margin)),
                worth: for_light(board.side, worth),
            }));
        }
        samples
    }
}

/// The best play of `side`, when it takes Dark and Light to be so careless.
fn expecting(mut carelessness: Carelessness, side: Side) -> Manner {
    carelessness.swap(0, side as usize);
    Manner { carelessness, ..Manner::BEST }
}

pub fn worth_to_light(choice: &Choice, side: Side) -> f32 {
    for_light(side, choice.score.clamp(-ROUT, ROUT) as f32)
}

/// Turns a number from `side`'s view to Light's, or back.
fn for_light(side: Side, number: f32) -> f32 {
    if side == Side::Light { number } else { -number }
}

/// The seed of one game, different for every stage, size, round and number.
pub fn seed(stage: u64, size: Size, round: u64, number: u64) -> u64 {
    stage << 60 | u64::from(size.width()) << 56 | round << 32 | number
}
