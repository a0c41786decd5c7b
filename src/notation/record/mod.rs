//! Records: a whole game as text in the shape of chess's PGN.

mod annotation;
#[cfg(any(test, feature = "wasm-page"))]
mod brief;
mod numbering;
mod prose;
mod read;
mod result;
mod write;

#[cfg(any(test, feature = "wasm-page"))]
pub use prose::has_line_of_record;

/// The most that a record or a link may hold.
pub const MAX_RECORD_BYTES: usize = 1_000_000;

/// What may stand between turns without meaning anything: lists, quoted mail, praise and blame.
const FILLER: &str = " ,.\"!?+#>|:-=/±∓⩲⩱∞□";
