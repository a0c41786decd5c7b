//! The engine: its turns, offers, hints and review. Only the public module has it.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::advice::{Analysis, Attempt, Choice, Placing, Review, Solutions, Stance, winner};
use super::clock::Clock;
use super::error::Thrown;
use super::game::{Game, Ply};
use super::names::Winner;
use super::{arguments, engine_options, to_js};
use crate::engine::placing::oracle::{exact_value, turn_grades};
use crate::engine::search::budget::{Deadline, Effort};
use crate::engine::{self, Engine, Host, Knowledge, Level, Limits};
use crate::{Position, Refusal};

const ADVICE: Limits = Limits {
    effort: Effort { nodes: 400_000, result_nodes: 100_000, millis: 1000, ..Effort::UNLIMITED },
    ..Limits::NONE
};
const USUAL_LINES: usize = 3;
const PLAY_OUT_NODES: u64 = 2000;

thread_local! {
    /// All games share one engine, so that its transposition table is paid for once.
    static ENGINE: RefCell<Engine> = RefCell::default();
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "FairStartOptions")]
    pub type FairStartArgument;
    #[wasm_bindgen(typescript_type = "Limits")]
    pub type LimitsArgument;
}

fn search(position: Position, limits: Limits) -> Option<engine::Choice> {
    ENGINE.with_borrow_mut(|engine| engine.best_turn(position, limits, &Clock::new()))
}

#[wasm_bindgen]
impl Game {
    /// A game that begins from a level, ready-placed board, which is the same for the same seed. On 5×5 it is an exact draw.
    #[wasm_bindgen(js_name = fairStart)]
    pub fn fair_start(options: Option<FairStartArgument>) -> Result<Self, Thrown> {
        let (rules, seed) = engine_options::FairStartOptions::read(&options.into())?.rules_and_seed()?;
        Ok(Self(crate::Game::from_position(engine::fair_start_of(rules.variant(), rules.size(), seed), rules)))
    }

    /// The engine's choice, which it does not play. Without limits it is the top level's.
    #[wasm_bindgen(js_name = bestTurn, unchecked_return_type = "Choice")]
    pub fn best_turn(&self, limits: Option<LimitsArgument>) -> Result<JsValue, Thrown> {
        Ok(to_js(&Choice::from(self.choose(playing_limits(limits)?)?)))
    }

    /// What a computer that plays `side` within `limits` thinks of ending the game now.
    #[wasm_bindgen(unchecked_return_type = "Stance")]
    pub fn stance(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Side")] side: &JsValue,
        limits: Option<LimitsArgument>,
    ) -> Result<JsValue, Thrown> {
        let (limits, side) = (playing_limits(limits)?, arguments::side(side)?);
        let stance =
            |position| ENGINE.with_borrow_mut(|engine| engine.stance_in_time(position, side, limits, &Clock::new()));
        Ok(to_js(&Stance::from(self.in_play().map(stance).unwrap_or_default())))
    }

    /// The result with best play, where it is known exactly: once the game is over, and on 5×5 with the ending `count`
    /// from the empty board to the first move.
    #[wasm_bindgen(unchecked_return_type = "Result | undefined")]
    pub fn value(&self) -> JsValue {
        let (position, side) = (self.0.position(), self.0.position().side());
        let winner = self.0.outcome().map(|outcome| outcome.winner);
        to_js(&winner.or_else(|| Some(exact_value(position)?.winner(side))).map(Winner::from))
    }

    /// The result with best play, if the solution gives it or it is proved within the limits.
    #[wasm_bindgen(unchecked_return_type = "Result | undefined")]
    pub fn solve(&self, limits: Option<LimitsArgument>) -> Result<JsValue, Thrown> {
        let (limits, clock) = (engine_options::Limits::read(&limits.into())?.or(ADVICE)?, Clock::new());
        let proved = || winner(Knowledge::of(&self.0, limits, &Deadline::new(&clock, limits.effort.millis)));
        Ok(to_js(&self.0.outcome().map(|outcome| Winner::from(outcome.winner)).or_else(proved)))
    }

    /// A good turn, with a reason that is true of the position.
    #[wasm_bindgen(unchecked_return_type = "Hint")]
    pub fn hint(&self, limits: Option<LimitsArgument>) -> Result<JsValue, Thrown> {
        let limits = engine_options::Limits::read(&limits.into())?.or(ADVICE)?;
        Ok(to_js(&self.analyse(limits, &Clock::new())?.hint))
    }

    /// The best `count` lines, best first.
    #[wasm_bindgen(unchecked_return_type = "Line[]")]
    pub fn lines(&self, limits: Option<LimitsArgument>) -> Result<JsValue, Thrown> {
        let limits = line_limits(engine_options::Limits::read(&limits.into())?)?;
        Ok(to_js(&self.analyse(limits, &Clock::new())?.lines))
    }

    /// A hint and the best lines together, and the exact value of every placing turn where that is known.
    #[wasm_bindgen(unchecked_return_type = "Analysis")]
    pub fn analysis(&self, limits: Option<LimitsArgument>) -> Result<JsValue, Thrown> {
        let (position, options, clock) =
            (self.0.position(), engine_options::Limits::read(&limits.into())?, Clock::new());
        // Only a time that was asked for may cost the values.
        let deadline = Deadline::new(&clock, options.movetime()?.unwrap_or(u64::MAX));
        let grades = turn_grades(position, true, &deadline.share(0.7));
        let placings = grades.into_iter().flatten().map(|(turn, grade)| Placing::new(turn, grade, position.side()));
        let mut analysis = self.analyse(line_limits(options)?, &deadline)?;
        analysis.placings = placings.collect();
        Ok(to_js(&analysis))
    }

    /// The engine's opinion of the turn at index `ply` of the history.
    #[wasm_bindgen(unchecked_return_type = "Review")]
    pub fn review(&self, ply: &Ply) -> Result<JsValue, Thrown> {
        let history = self.0.history();
        let ply = arguments::whole_number(ply, "ply", 0, history.len().saturating_sub(1) as u64)? as usize;
        let review = ENGINE.with_borrow_mut(|engine| engine.review_ply(history, ply));
        let review = review.ok_or_else(|| Thrown::BadOption("no turn has been played".into()))?;
        Ok(to_js(&Review::new(review, history[ply].before.side())))
    }

    /// Judges the turns played as an attempt at a puzzle, by the side that began.
    #[wasm_bindgen(unchecked_return_type = "Attempt")]
    pub fn attempt(&self, #[wasm_bindgen(unchecked_param_type = "Goal")] goal: &JsValue) -> Result<JsValue, Thrown> {
        let attempt = engine_options::Goal::read(goal)?.attempt(&self.0);
        let attempt = attempt.ok_or_else(|| arguments::must_be("a puzzle's start", "on 5×5, in the goal's phase"))?;
        Ok(to_js(&Attempt::from(attempt)))
    }

    /// For a game whose turns are a puzzle's line: every turn that works at `ply`. The line's own is one if it works.
    #[wasm_bindgen(unchecked_return_type = "Solutions")]
    pub fn solutions(&self, ply: &Ply) -> Result<JsValue, Thrown> {
        let ply = arguments::whole_number(ply, "ply", 0, self.0.history().len().saturating_sub(1) as u64)? as usize;
        let solutions = ENGINE.with_borrow_mut(|engine| engine.solutions(&self.0, ply, ADVICE, &Clock::new()));
        Ok(to_js(&Solutions::from(solutions.ok_or_else(|| Thrown::BadOption("no turn has been played".into()))?)))
    }

    /// The turns of a quick game from here to its end, which it does not play.
    #[wasm_bindgen(js_name = playOut)]
    pub fn play_out(&self) -> Result<Vec<String>, Thrown> {
        let mut game = self.0.clone();
        while game.outcome().is_none() {
            let choice = search(game.position(), Limits::NONE.nodes(PLAY_OUT_NODES)).ok_or(Refusal::GameOver)?;
            game.play(&choice.turn)?;
        }
        Ok(game.history()[self.0.history().len()..].iter().map(|played| played.turn.to_string()).collect())
    }

    /// Counts the sequences of exactly `depth` legal turns, to check or time turn generation.
    pub fn perft(&self, depth: &Ply) -> Result<f64, Thrown> {
        Ok(self.0.position().perft(arguments::whole_number(depth, "depth", 0, 30)? as u32) as f64)
    }
}

impl Game {
    /// The position, unless the game has ended, on the board or off it.
    fn in_play(&self) -> Option<Position> {
        self.0.outcome().is_none().then(|| self.0.position())
    }

    fn choose(&self, limits: Limits) -> Result<engine::Choice, Thrown> {
        Ok(self.in_play().and_then(|position| search(position, limits)).ok_or(Refusal::GameOver)?)
    }

    fn analyse(&self, limits: Limits, host: &dyn Host) -> Result<Analysis, Thrown> {
        let analysis =
            self.in_play().and_then(|_| ENGINE.with_borrow_mut(|engine| engine.analyse(&self.0, limits, host)));
        Ok(analysis.ok_or(Refusal::GameOver)?.into())
    }
}

fn playing_limits(limits: Option<LimitsArgument>) -> Result<Limits, Thrown> {
    engine_options::Limits::read(&limits.into())?.or(Limits::level(Level::TOP))
}

fn line_limits(options: engine_options::Limits) -> Result<Limits, Thrown> {
    let count = options.count()?.unwrap_or(USUAL_LINES);
    Ok(options.or(ADVICE)?.lines(count))
}
