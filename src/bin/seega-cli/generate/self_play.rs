//! The moving phase of the engine's games against itself, turned into samples by temporal-difference learning: each
//! position learns a blend of what the search made of it and of what came after.

use super::trainer::Sample;
use seega::engine::{Choice, Engine};
use seega::internals::Bits;
use seega::internals::Board;
use seega::internals::Model;
use seega::internals::Rng;
use seega::internals::Skill;
use seega::internals::features::{self, ErrorRates};
use seega::internals::network::Prediction;
use seega::internals::score::{self, STONE, WIPEOUT};
use seega::internals::{limits_of, search_with, to_board, to_position};
use seega::{Position, Side, Size, Variant};

/// How much of a position's target comes from later positions.
const LAMBDA: f32 = 0.8;
/// For each phase of a game, one side is as careless as one of these.
const ERROR_RATES: [u8; 5] = [0, 0, 50, 100, 100];
/// A careless side leaves that many turns in a hundred to this player, who counts stones but reads further.
const COUNTER: Skill = Skill::weakened(true, 1, 0);
const COUNTER_EFFORT: u64 = 3;
/// A game is left after one of these numbers of turns for each file, since its crowded start has the most to teach.
const LENGTHS: [usize; 4] = [4, 6, 14, 100];

pub struct Player<'a> {
    pub model: &'a Model,
    pub variant: Variant,
    pub rng: Rng,
    engine: Engine,
}

impl<'a> Player<'a> {
    pub fn new(model: &'a Model, seed: u64) -> Self {
        Self::of(Variant::Standard, model, seed)
    }

    pub fn of(variant: Variant, model: &'a Model, seed: u64) -> Self {
        Self { model, variant, rng: Rng::new(seed), engine: Engine::default() }
    }

    pub fn choose(&mut self, position: Position, nodes: u64, skill: Skill) -> Option<Choice> {
        let limits = limits_of(skill).nodes(nodes).seed(self.rng.next_u64());
        if skill.is_novice {
            self.engine.best_turn(position, limits, &())
        } else {
            search_with(&mut self.engine, self.model, position, limits, &())
        }
    }

    pub fn draw_error_rates(&mut self) -> ErrorRates {
        let mut error_rates = [0; 2];
        error_rates[self.rng.below(2)] = pick(&ERROR_RATES, &mut self.rng);
        error_rates
    }

    /// The searched utility to Light.
    pub fn searched_utility<B: Bits>(&mut self, board: Board<B>, nodes: u64, error_rates: ErrorRates) -> f32 {
        let choice = self.choose(to_position(board), nodes, expecting(error_rates, board.side));
        choice.map_or(for_light(board.side, score::published(score::finished(&board, 0)) as f32), |choice| {
            utility_to_light(&choice, board.side)
        })
    }

    /// Plays on from a full board. Little is learned from shuffling, so a stall is called at half the usual count.
    pub fn play_out<B: Bits>(&mut self, mut board: Board<B>, nodes: u64) -> Vec<Sample<B>> {
        let (mut turns, error_rates) = (Vec::new(), self.draw_error_rates());
        let length = pick(&LENGTHS, &mut self.rng) * usize::from(B::SIZE.width());
        while turns.len() < length && board.quiet < B::SIZE.stall_limit() / 2 {
            let (position, careful) = (to_position(board), expecting(error_rates, board.side));
            let counts = self.rng.below(100) < careful.error_rates[0].into();
            let (nodes, skill) = if counts { (COUNTER_EFFORT * nodes, COUNTER) } else { (nodes, careful) };
            let Some(choice) = self.choose(position, nodes, skill) else { break };
            // A careless side's opinion says little of how its game will go.
            let searched = (careful.error_rates[0] == 0).then(|| utility_to_light(&choice, board.side));
            turns.push((board, searched, choice.turn.is_capture() || choice.turn.is_sacrifice()));
            board = to_board(&position.play(&choice.turn).expect("the engine plays by the rules"));
        }

        // The margin of a game that was left is not known.
        let is_left = turns.len() == length && !board.is_over();
        let margin = (!is_left).then(|| for_light(board.side, score::margin(&board)));
        let mut utility = match margin {
            Some(_) => for_light(board.side, score::by_count(&board)),
            None => self.searched_utility(board, 4 * nodes, error_rates),
        };
        let mut samples = Vec::new();
        for (board, searched, captures) in turns.into_iter().rev() {
            utility = searched.map_or(utility, |searched| searched + LAMBDA * (utility - searched));
            // The search asks the network what a position is worth without capturing.
            samples.extend((!captures).then(|| Sample {
                stones: [board.us, board.them],
                features: features::moving(&board, error_rates),
                count: Prediction { score: (STONE * board.lead()) as f32, margin: score::margin(&board) },
                margin: margin.map(|margin| for_light(board.side, margin)),
                utility: for_light(board.side, utility),
            }));
        }
        samples
    }
}

/// The best play of `side`, when it takes Dark and Light to be so careless.
fn expecting(mut error_rates: ErrorRates, side: Side) -> Skill {
    error_rates.swap(0, side as usize);
    Skill { error_rates, ..Skill::BEST }
}

pub fn utility_to_light(choice: &Choice, side: Side) -> f32 {
    for_light(side, choice.score.clamp(-WIPEOUT, WIPEOUT) as f32)
}

/// Turns a number from `side`'s view to Light's, or back.
fn for_light(side: Side, number: f32) -> f32 {
    if side == Side::Light { number } else { -number }
}

/// The seed of one game, different for every stage, size, round and number.
pub fn seed(stage: u64, size: Size, round: u64, number: u64) -> u64 {
    stage << 60 | u64::from(size.width()) << 56 | round << 32 | number
}

pub fn pick<T: Copy>(items: &[T], rng: &mut Rng) -> T {
    items[rng.below(items.len())]
}
