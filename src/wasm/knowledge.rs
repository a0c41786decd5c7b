//! The engine's data, kept in custom sections at the end of the wasm file.
//!
//! A module is valid without them, so a page can start the rules and the gentle levels while they still download.

use std::sync::OnceLock;

use js_sys::{Uint8Array, WebAssembly};
use wasm_bindgen::JsCast;

use super::error::Thrown;
use crate::Size;
use crate::engine::knowledge::Knowledge;

/// Puts a data file in a custom section, and reads that section from the running module.
macro_rules! section {
    ($file:literal) => {{
        const BYTES: &[u8] = include_bytes!(concat!("../engine/data/", $file, ".bin"));
        #[allow(unsafe_code, dead_code, reason = "a custom section is never loaded into memory")]
        #[unsafe(link_section = concat!("seega:", $file))]
        static SECTION: [u8; BYTES.len()] = *BYTES.first_chunk().unwrap();
        read(concat!("seega:", $file))
    }};
}

pub fn of(size: Size) -> Result<&'static Knowledge, Thrown> {
    static LOADED: [OnceLock<Knowledge>; 3] = [const { OnceLock::new() }; 3];
    if let Some(knowledge) = LOADED[size.index()].get() {
        return Ok(knowledge);
    }
    let (weights, packed_boards) = match size {
        Size::Five => (section!("networks-5")?, section!("full-boards")?),
        Size::Seven => (section!("networks-7")?, Vec::new()),
        Size::Nine => (section!("networks-9")?, Vec::new()),
    };
    Ok(LOADED[size.index()].get_or_init(|| Knowledge::new(size, &weights, &packed_boards)))
}

fn read(name: &str) -> Result<Vec<u8>, Thrown> {
    let section = WebAssembly::Module::custom_sections(wasm_bindgen::module().unchecked_ref(), name).get(0);
    if section.is_undefined() {
        return Err(Thrown::new("engine-data-missing", &format!("the wasm file has lost its section {name}")));
    }
    Ok(Uint8Array::new(&section).to_vec())
}
