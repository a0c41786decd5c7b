//! Seega, the Egyptian battle game: its rules, its notation and a strong engine.
//!
//! ```
//! use seega::Game;
//! use seega::engine::{Engine, Level, Limits};
//!
//! let mut game = Game::default();
//! game.play(&"b2,d4".parse()?)?;
//! assert_eq!(game.position().to_string(), "5/3x1/5/1x3/5 o place");
//!
//! let limits = Limits::level(Level::new(3).unwrap());
//! let choice = Engine::default().search(game.position(), game.rules(), limits, &()).unwrap();
//! game.play(&choice.turn)?;
//! assert_eq!(Game::from_record(game.record())?, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![cfg_attr(
    feature = "wasm-site",
    allow(unused, reason = "the other two modules use the rest of the bindings' helpers")
)]

mod codes;
pub mod contest;
mod diagram;
pub mod engine;
mod notation;
mod rules;
mod study;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod internals;
#[cfg(feature = "bindings")]
mod wasm;

pub use diagram::Diagram;
pub use notation::{MAX_NESTING, MAX_RECORD_BYTES, TextError};
pub use rules::{
    Ending, Entry, Game, Glyph, Impossible, Outcome, Played, Position, Reason, Refusal, Rules, Side, Size, Square,
    Squares, Step, Symmetry, Turn, Variant,
};
pub use study::{Edit, Study};
