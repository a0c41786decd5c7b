//! What a page, a worker or Node provides: a text decoder and a console.

use js_sys::Set;
use wasm_bindgen::JsValue;
use web_sys::{TextDecodeOptions, TextDecoder, console};

use crate::notation::encoding;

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
