//! Records: a whole game as text in the shape of chess's PGN.

mod read;
mod write;

use crate::Side;

/// The most that a record or a link may hold.
pub const MAX_RECORD_BYTES: usize = 1_000_000;

/// How each result is written, with its winner.
const RESULTS: [(&str, Option<Side>); 3] = [("1-0", Some(Side::Dark)), ("0-1", Some(Side::Light)), ("1/2-1/2", None)];
const UNFINISHED: &str = "*";
