//! Text for turns, positions, records and links. Whether a turn is legal is the rules' business.

mod error;
mod link;
mod plain;
mod position;
mod record;
mod scanner;
mod tags;
mod turn;

pub use error::TextError;
pub use record::MAX_RECORD_BYTES;
