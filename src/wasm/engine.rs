//! The trained engine: every level, hints and review. Only the public module has it.

use std::cell::RefCell;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::error::Thrown;
use super::game::{Game, LimitsArgument, Ply};
use super::host::Clock;
use super::names::{Square, Winner, squares, union};
use super::{arguments, options, to_js};
use crate::engine::score::chances;
use crate::engine::{self, Engine, Limits};
use crate::{Refusal, Side};

const HINT_NODES: u64 = 400_000;
const HINT_MILLIS: u64 = 1000;

thread_local! {
    /// All games share one engine, so that its transposition table is paid for once.
    static ENGINE: RefCell<Engine> = RefCell::default();
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "FairStartOptions")]
    pub type FairStartArgument;
}

pub fn search(game: &crate::Game, limits: Limits) -> Result<Option<engine::Choice>, Thrown> {
    Ok(ENGINE.with_borrow_mut(|engine| engine.search(game.position(), game.rules(), limits, &Clock::new())))
}

#[wasm_bindgen]
impl Game {
    /// A game that begins from a level, ready-placed board, which is the same for the same seed. On 5×5 it is an exact draw.
    #[wasm_bindgen(js_name = fairStart)]
    pub fn fair_start(options: Option<FairStartArgument>) -> Result<Self, Thrown> {
        let (rules, seed) = options::FairStartOptions::read(&options.into())?.rules_and_seed()?;
        Ok(Self(crate::Game::from_position(engine::fair_start(rules.size(), seed), rules)))
    }

    /// The result with best play, where it is known exactly: once the game is over, and on 5×5 with the ending `count`
    /// from the empty board to Light's first move.
    #[wasm_bindgen(unchecked_return_type = "Result | undefined")]
    pub fn value(&self) -> JsValue {
        let (position, side) = (self.0.position(), self.0.position().side());
        let winner = self.0.outcome().map(|outcome| outcome.winner);
        to_js(&winner.or_else(|| Some(engine::value(position, self.0.rules())?.winner(side))).map(Winner::from))
    }

    /// A good turn, with a reason that is true of the position.
    #[wasm_bindgen(unchecked_return_type = "Hint")]
    pub fn hint(&self, limits: Option<LimitsArgument>) -> Result<JsValue, Thrown> {
        let limits = options::Limits::read(&limits.into())?.or(Limits::NONE.nodes(HINT_NODES).millis(HINT_MILLIS))?;
        let (position, rules) = (self.0.position(), self.0.rules());
        let choice = self.choose(limits.impartial())?;
        let hint = engine::Hint::new(position, rules, choice.turn).ok_or(Refusal::GameOver)?;
        let dark_score = if position.side() == Side::Dark { choice.score } else { -choice.score };
        Ok(to_js(&Hint::new(hint, chances(dark_score, rules))))
    }

    /// The engine's opinion of the turn at index `ply` of the history.
    #[wasm_bindgen(unchecked_return_type = "Review")]
    pub fn review(&self, ply: &Ply) -> Result<JsValue, Thrown> {
        let history = self.0.history();
        let ply = arguments::whole_number(ply, "ply", 0, history.len().saturating_sub(1) as u64)?;
        let review = |played| ENGINE.with_borrow_mut(|engine| engine.review_turn(played, self.0.rules()));
        let review = history.get(ply as usize).and_then(review);
        Ok(to_js(&Review::from(review.ok_or_else(|| Thrown::BadOption("no turn has been played".into()))?)))
    }

    /// Counts the sequences of exactly `depth` legal turns, to check or time turn generation.
    pub fn perft(&self, depth: &Ply) -> Result<f64, Thrown> {
        Ok(self.0.position().perft(arguments::whole_number(depth, "depth", 0, 30)? as u32) as f64)
    }
}

union! {
    /// - `wins`: ends the game in the mover's favour
    /// - `captures`: takes the stones on `squares`
    /// - `saves`: the stones on `squares` were under threat, and no longer are
    /// - `threatens`: the stones on `squares` can be captured next
    /// - `takes-centre`: steps onto the centre
    /// - `opens`: makes the opening that is owed
    /// - `blocks`: leaves the opponent without a step
    /// - `only-turn`: nothing else is legal
    /// - `stays-safe`: leaves the opponent no capture
    /// - `limits-loss`: every turn leaves the opponent a capture
    /// - `centre-side`: places on `squares`, beside the centre
    /// - `corner`: places on the corners in `squares`, where no stone is captured
    /// - `edge`: places on the edge at `squares`, which can be flanked one way only
    /// - `best-found`: the search prefers it, for no reason as short as these
    Motive for engine::Motive {
        Wins, Captures, Saves, Threatens, TakesCentre, Opens, Blocks, OnlyTurn, StaysSafe, LimitsLoss, CentreSide,
        Corner, Edge, BestFound,
    }
}

union! { Verdict for engine::Verdict { Good, Mistake, Blunder } }

/// A turn the engine likes, with a reason that is true of the position.
#[derive(Serialize, Tsify)]
struct Hint {
    turn: String,
    /// The turn's squares, in the order they are picked.
    path: Vec<Square>,
    reason: Motive,
    squares: Vec<Square>,
    /// Dark's expected score with best play, from 0 to 1.
    chance: f64,
}

impl Hint {
    fn new(hint: engine::Hint, chance: f32) -> Self {
        Self {
            turn: hint.turn.to_string(),
            path: squares(hint.turn.squares().iter().copied()),
            reason: hint.motive.into(),
            squares: squares(hint.squares),
            chance: chance.into(),
        }
    }
}

/// The engine's opinion of one played turn. Chances are Dark's expected score, from 0 to 1.
#[derive(Serialize, Tsify)]
struct Review {
    before: f64,
    after: f64,
    verdict: Verdict,
    /// The engine's own choice, which may be the turn that was played.
    best: Hint,
}

impl From<engine::Review> for Review {
    fn from(review: engine::Review) -> Self {
        Self {
            before: review.before.into(),
            after: review.after.into(),
            verdict: review.verdict.into(),
            best: Hint::new(review.best, review.before),
        }
    }
}
