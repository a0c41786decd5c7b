//! The one class that JavaScript sees.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::error::Thrown;
use super::host::Clock;
use super::{arguments, views};
use crate::engine::score::chances;
use crate::engine::{Choice, Engine, Hint, Level, Limits};
use crate::{Refusal, Side};

const HINT_NODES: u64 = 400_000;
const HINT_MILLIS: u64 = 1000;

thread_local! {
    /// All games share one engine, so that its memory is paid for once.
    static ENGINE: RefCell<Engine> = RefCell::default();
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "GameOptions")]
    pub type GameOptions;
    #[wasm_bindgen(typescript_type = "Limits")]
    pub type LimitsOptions;
    #[wasm_bindgen(typescript_type = "number")]
    pub type Ply;
}

/// A game of Seega. Whatever it refuses throws a `SeegaError` and changes nothing.
#[wasm_bindgen]
pub struct Game(crate::Game);

#[wasm_bindgen]
impl Game {
    /// A new game: on the empty 5×5 board with the ending `count`, unless `options` say otherwise.
    #[wasm_bindgen(constructor)]
    pub fn new(options: Option<GameOptions>) -> Result<Self, Thrown> {
        arguments::new_game(&options.into()).map(Self)
    }

    /// Reads a record, from text or from the bytes of a file.
    #[wasm_bindgen(js_name = fromRecord)]
    pub fn from_record(
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] record: &JsValue,
    ) -> Result<Self, Thrown> {
        Ok(Self(crate::Game::from_record(arguments::record(record)?)?))
    }

    /// Reads a code made by `link()`.
    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(#[wasm_bindgen(unchecked_param_type = "string")] code: &JsValue) -> Result<Self, Thrown> {
        Ok(Self(crate::Game::from_link(&arguments::text(code, "a link")?)?))
    }

    /// The game as a record.
    pub fn record(&self) -> String {
        self.0.record()
    }

    /// All that the record holds, as a short code of letters and digits.
    pub fn link(&self) -> String {
        self.0.link()
    }

    /// The position after the last whole turn.
    pub fn position(&self) -> String {
        self.0.position().to_string()
    }

    /// Who won, once the game is over.
    #[wasm_bindgen(unchecked_return_type = "Result | undefined")]
    pub fn result(&self) -> JsValue {
        self.0.outcome().map(views::result_name).into()
    }

    /// Every legal turn.
    pub fn turns(&self) -> Vec<String> {
        self.0.turns().iter().map(ToString::to_string).collect()
    }

    /// What a page needs to draw: now, or after the first `ply` turns.
    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self, ply: Option<Ply>) -> Result<JsValue, Thrown> {
        let ply = ply.map(|ply| arguments::whole_number(&ply, "ply", 0, self.0.history().len() as u64)).transpose()?;
        let earlier = ply.map(|ply| self.0.rewound(ply as usize));
        Ok(views::to_js(&views::State::from(earlier.as_ref().unwrap_or(&self.0))))
    }

    /// Plays a whole turn, in place of any that was being entered.
    pub fn play(&mut self, #[wasm_bindgen(unchecked_param_type = "string")] turn: &JsValue) -> Result<(), Thrown> {
        Ok(self.0.play(&arguments::text(turn, "a turn")?.parse()?)?)
    }

    /// Takes one click, and returns the turn if that completed it.
    pub fn pick(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Square")] square: &JsValue,
    ) -> Result<Option<String>, Thrown> {
        Ok(self.0.pick(arguments::text(square, "a square")?.parse()?)?.map(|turn| turn.to_string()))
    }

    /// Stops a chain that could go on, and returns the turn.
    #[wasm_bindgen(js_name = endTurn)]
    pub fn end_turn(&mut self) -> Result<String, Thrown> {
        Ok(self.0.end_turn()?.to_string())
    }

    /// Takes back a resignation, else the last pick, else the last turn. False if there is nothing to take back.
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// Ends the game with a loss for `side`.
    pub fn resign(&mut self, #[wasm_bindgen(unchecked_param_type = "Side")] side: &JsValue) -> Result<(), Thrown> {
        Ok(self.0.resign(arguments::side(side)?)?)
    }

    /// Sets a free tag of the record, such as `Dark` or `Date`.
    #[wasm_bindgen(js_name = setTag)]
    pub fn set_tag(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] value: &JsValue,
    ) -> Result<(), Thrown> {
        Ok(self.0.set_tag(&arguments::text(name, "a tag's name")?, &arguments::text(value, "a tag's value")?)?)
    }

    /// The engine's choice, which it does not play. Without limits it is the top level's.
    #[wasm_bindgen(js_name = bestTurn, unchecked_return_type = "Choice")]
    pub fn best_turn(&self, limits: Option<LimitsOptions>) -> Result<JsValue, Thrown> {
        let limits = arguments::limits(&limits.into(), Limits::level(Level::TOP))?;
        Ok(views::to_js(&views::Choice::from(self.choose(limits)?)))
    }

    /// A good turn, with a reason that is true of the position.
    #[wasm_bindgen(unchecked_return_type = "Hint")]
    pub fn hint(&self, limits: Option<LimitsOptions>) -> Result<JsValue, Thrown> {
        let limits = arguments::limits(&limits.into(), Limits::NONE.nodes(HINT_NODES).millis(HINT_MILLIS))?;
        let choice = self.choose(limits.impartial())?;
        let hint = Hint::new(self.0.position(), self.0.rules(), choice.turn).ok_or(Refusal::GameOver)?;
        let dark_score = if self.0.position().side() == Side::Dark { choice.score } else { -choice.score };
        Ok(views::to_js(&views::Hint::new(hint, chances(dark_score, self.0.rules()))))
    }

    /// The engine's opinion of the turn at index `ply` of the history.
    #[wasm_bindgen(unchecked_return_type = "Review")]
    pub fn review(&self, ply: &Ply) -> Result<JsValue, Thrown> {
        let history = self.0.history();
        let played =
            history.get(arguments::whole_number(ply, "ply", 0, history.len().saturating_sub(1) as u64)? as usize);
        let review =
            played.and_then(|played| ENGINE.with_borrow_mut(|engine| engine.review_turn(played, self.0.rules())));
        Ok(views::to_js(&views::Review::from(review.ok_or_else(|| Thrown::bad_option("no turn has been played"))?)))
    }

    /// Judges the turns played as an attempt at a puzzle, by the side that began.
    #[wasm_bindgen(unchecked_return_type = "Attempt")]
    pub fn attempt(&self, #[wasm_bindgen(unchecked_param_type = "Goal")] goal: &JsValue) -> Result<JsValue, Thrown> {
        let attempt = arguments::goal(goal)?.attempt(&self.0);
        let attempt = attempt.ok_or_else(|| Thrown::bad_option("a puzzle must begin in the moving phase of 5×5"))?;
        Ok(views::to_js(&views::Attempt::from(attempt)))
    }

    /// Counts the sequences of exactly `depth` legal turns, to check or time turn generation.
    pub fn perft(&self, depth: &Ply) -> Result<f64, Thrown> {
        Ok(self.0.position().perft(arguments::whole_number(depth, "depth", 0, 30)? as u32) as f64)
    }
}

impl Game {
    fn choose(&self, limits: Limits) -> Result<Choice, Thrown> {
        let game = &self.0;
        let choose = |engine: &mut Engine| engine.search(game.position(), game.rules(), limits, &Clock::new());
        Ok(game.outcome().is_none().then(|| ENGINE.with_borrow_mut(choose)).flatten().ok_or(Refusal::GameOver)?)
    }
}
