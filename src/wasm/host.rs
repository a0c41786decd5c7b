//! What a page, a worker or Node provides: a clock, seeds, a text decoder and a console.

use js_sys::Set;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Performance, TextDecodeOptions, TextDecoder, console};

use crate::engine::Host;
use crate::notation::encoding;

pub struct Clock(Option<Performance>);

impl Clock {
    pub fn new() -> Self {
        let performance = js_sys::Reflect::get(&js_sys::global(), &"performance".into()).ok();
        Self(performance.filter(|value| value.is_object()).map(JsCast::unchecked_into))
    }
}

impl Host for Clock {
    fn millis(&self) -> f64 {
        self.0.as_ref().map_or_else(js_sys::Date::now, Performance::now)
    }
}

/// A seed that differs from game to game. It guards no secret.
pub fn fresh_seed() -> u64 {
    js_sys::Math::random().to_bits()
}

/// A file's text. The platform's decoder saves the download of one.
pub fn decode(file: &[u8]) -> Option<String> {
    // Unless it streams, Node 20 and 22 read Windows-1252 as Latin-1, which has no curly quotes.
    let options = TextDecodeOptions::new();
    options.set_stream(true);
    let decoder = TextDecoder::new_with_label(encoding::label(file)).ok()?;
    decoder.decode_with_u8_array_and_options(file, &options).ok()
}

pub fn warn_once(message: &str) {
    thread_local! {
        static GIVEN: Set = Set::default();
    }
    let message = JsValue::from(message);
    GIVEN.with(|given| {
        if !given.has(&message) {
            given.add(&message);
            console::warn_1(&message);
        }
    });
}
