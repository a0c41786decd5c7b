//! The class `Game`.

use wasm_bindgen::prelude::*;

use super::error::Thrown;
use super::names::{Winner, turns};
use super::state::State;
use super::{arguments, options, to_js};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "GameOptions")]
    pub type OptionsArgument;
    #[wasm_bindgen(typescript_type = "number")]
    pub type Ply;
}

/// A game of Seega. Whatever it refuses throws a `SeegaError` and changes nothing.
#[wasm_bindgen]
pub struct Game(pub(super) crate::Game);

#[wasm_bindgen]
impl Game {
    /// A new game: on the empty 5×5 board with the ending `count` and the variant `standard`, unless `options` say otherwise.
    #[wasm_bindgen(constructor)]
    pub fn new(options: Option<OptionsArgument>) -> Result<Self, Thrown> {
        options::GameOptions::read(&options.into())?.game().map(Self)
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
        State::at(&self.0, ply)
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

    /// Stops a chain that could go on, where the variant allows that, and returns the turn.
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
}
