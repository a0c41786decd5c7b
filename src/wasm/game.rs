//! The one class that JavaScript sees.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[cfg(feature = "wasm")]
use super::engine::search;
use super::error::Thrown;
use super::names::{Offer, Winner, turns};
use super::state::State;
use super::{arguments, options, to_js};
use crate::Refusal;
use crate::engine::{self, Level, Limits};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "GameOptions")]
    pub type OptionsArgument;
    #[wasm_bindgen(typescript_type = "Limits")]
    pub type LimitsArgument;
    #[wasm_bindgen(typescript_type = "number")]
    pub type Ply;
}

/// A game of Seega. Whatever it refuses throws a `SeegaError` and changes nothing.
#[wasm_bindgen]
pub struct Game(pub(super) crate::Game);

#[wasm_bindgen]
impl Game {
    /// A new game: on the empty 5×5 board with the ending `count`, unless `options` say otherwise.
    #[wasm_bindgen(constructor)]
    pub fn new(options: Option<OptionsArgument>) -> Result<Self, Thrown> {
        options::GameOptions::read(&options.into())?.game().map(Self)
    }

    /// Reads a record, from text or from the bytes of a file.
    #[wasm_bindgen(js_name = fromRecord)]
    pub fn from_record(
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] record: &JsValue,
    ) -> Result<Self, Thrown> {
        Ok(Self(crate::Game::from_text(&arguments::record(record)?)?))
    }

    /// Reads a code made by `link()`, alone or in its address, also as chat and mail programs pass it on.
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
        to_js(&self.0.outcome().map(|outcome| Winner::from(outcome.winner)))
    }

    /// Every legal turn.
    pub fn turns(&self) -> Vec<String> {
        turns(&self.0.turns())
    }

    /// What a page needs to draw: now, or after the first `ply` turns.
    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self, ply: Option<Ply>) -> Result<JsValue, Thrown> {
        let ply = ply.map(|ply| arguments::whole_number(&ply, "ply", 0, self.0.history().len() as u64)).transpose()?;
        let earlier = ply.map(|ply| self.0.rewound(ply as usize));
        Ok(to_js(&State::from(earlier.as_ref().unwrap_or(&self.0))))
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
        Ok(self.0.pick(arguments::square(square)?)?.map(|turn| turn.to_string()))
    }

    /// Stops a chain that could go on, and returns the turn.
    #[wasm_bindgen(js_name = endTurn)]
    pub fn end_turn(&mut self) -> Result<String, Thrown> {
        Ok(self.0.end_turn()?.to_string())
    }

    /// Takes back an end off the board, such as a resignation, else the last pick, else the last turn.
    /// False if there is nothing to take back.
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// Ends the game with a loss for `side`.
    pub fn resign(&mut self, #[wasm_bindgen(unchecked_param_type = "Side")] side: &JsValue) -> Result<(), Thrown> {
        Ok(self.0.resign(arguments::side(side)?)?)
    }

    /// Ends the game in a draw that both sides want.
    #[wasm_bindgen(js_name = agreeDraw)]
    pub fn agree_draw(&mut self) -> Result<(), Thrown> {
        Ok(self.0.agree_draw()?)
    }

    /// Ends the game by counting the stones now, as both sides want.
    #[wasm_bindgen(js_name = countNow)]
    pub fn count_now(&mut self) -> Result<(), Thrown> {
        Ok(self.0.count_now()?)
    }

    /// Ends the game with a loss for `side`, whose time has run out.
    #[wasm_bindgen(js_name = loseOnTime)]
    pub fn lose_on_time(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Side")] side: &JsValue,
    ) -> Result<(), Thrown> {
        Ok(self.0.lose_on_time(arguments::side(side)?)?)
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
    pub fn best_turn(&self, limits: Option<LimitsArgument>) -> Result<JsValue, Thrown> {
        let limits = options::Limits::read(&limits.into())?.or(Limits::level(Level::TOP))?;
        Ok(to_js(&Choice::from(self.choose(limits)?)))
    }

    /// What a computer that plays `side` within `limits` thinks of ending the game now.
    #[wasm_bindgen(unchecked_return_type = "Stance")]
    pub fn stance(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Side")] side: &JsValue,
        limits: Option<LimitsArgument>,
    ) -> Result<JsValue, Thrown> {
        let limits = playable(options::Limits::read(&limits.into())?.or(Limits::level(Level::TOP))?)?;
        let (position, rules) = (self.0.position(), self.0.rules());
        let choose = &mut |position, limits| search(position, rules, limits);
        let stance = self.0.outcome().is_none().then_some(arguments::side(side)?);
        let stance = stance.map(|side| engine::stance::stance(position, rules, side, limits, choose));
        Ok(to_js(&Stance::from(stance.unwrap_or_default())))
    }
}

impl Game {
    pub(super) fn choose(&self, limits: Limits) -> Result<engine::Choice, Thrown> {
        let choice = if self.0.outcome().is_none() {
            search(self.0.position(), self.0.rules(), playable(limits)?)
        } else {
            None
        };
        Ok(choice.ok_or(Refusal::GameOver)?)
    }
}

/// The limits, if this module has what it takes to play within them.
fn playable(limits: Limits) -> Result<Limits, Thrown> {
    (cfg!(feature = "wasm") || limits.is_novice()).then_some(limits).ok_or(Thrown::EngineDataMissing)
}

#[cfg(not(feature = "wasm"))]
fn search(position: crate::Position, rules: crate::Rules, limits: Limits) -> Option<engine::Choice> {
    engine::novice::search(position, rules, limits, &super::host::Clock::new())
}

#[derive(Serialize, Tsify)]
struct Choice {
    turn: String,
    /// For the side to play: 0 is level, 700 a sure win on the count, 1000 a sure capture of every stone.
    /// Above 1000 that capture is proved, in `2000 - score` turns.
    score: i32,
    depth: u32,
    nodes: f64,
}

impl From<engine::Choice> for Choice {
    fn from(engine::Choice { turn, score, depth, nodes, .. }: engine::Choice) -> Self {
        Self { turn: turn.to_string(), score, depth: depth.into(), nodes: nodes as f64 }
    }
}

/// What one side thinks of ending the game.
#[derive(Serialize, Tsify)]
struct Stance {
    /// The offers that it would accept: it sees no way to do better.
    accepts: Vec<Offer>,
    /// What it proposes, once captures have dried up and it sees no way to change the result.
    #[tsify(optional)]
    offer: Option<Offer>,
    resigns: bool,
}

impl From<engine::Stance> for Stance {
    fn from(stance: engine::Stance) -> Self {
        let accepts = [stance.accepts_count.then_some(Offer::Count), stance.accepts_draw.then_some(Offer::Draw)];
        Self {
            accepts: accepts.into_iter().flatten().collect(),
            offer: stance.offer.map(Offer::from),
            resigns: stance.resigns,
        }
    }
}
