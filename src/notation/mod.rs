//! Text for turns, positions, records and links. Whether a turn is legal is the rules' business.

#[cfg(any(test, feature = "bindings"))]
pub(crate) mod clock;
pub(crate) mod encoding;
mod error;
#[cfg(any(test, feature = "wasm-page"))]
pub(crate) mod import;
mod link;
mod plain;
pub(crate) mod position;
mod record;
mod scanner;
mod tags;
mod termination;
mod turn;

pub use error::TextError;
pub use record::MAX_RECORD_BYTES;
