//! Refusals as JavaScript errors with a stable `code`.

use wasm_bindgen::JsValue;

use crate::{Refusal, TextError};

pub struct Thrown(js_sys::Error);

impl Thrown {
    pub fn new(code: &str, message: &str) -> Self {
        Self(js_sys::Error::new(message)).with("code", code.into())
    }

    pub fn bad_option(message: &str) -> Self {
        Self::new("bad-option", message)
    }

    fn with(self, name: &str, value: JsValue) -> Self {
        // Setting a property of a new error cannot fail.
        let _ = js_sys::Reflect::set(&self.0, &name.into(), &value);
        self
    }
}

impl From<TextError> for Thrown {
    fn from(error: TextError) -> Self {
        let thrown = Self::new(error.code(), &error.to_string());
        match error {
            TextError::WrongTurn { number, text, .. } => {
                thrown.with("turnNumber", (number as u32).into()).with("turnText", text.into())
            }
            _ => thrown,
        }
    }
}

impl From<Refusal> for Thrown {
    fn from(refusal: Refusal) -> Self {
        TextError::from(refusal).into()
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0.into()
    }
}
