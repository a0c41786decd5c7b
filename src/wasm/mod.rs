//! The JavaScript API. `types.d.ts` declares the shapes that cross the border.

mod arguments;
mod error;
mod game;
mod host;
mod views;

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");
