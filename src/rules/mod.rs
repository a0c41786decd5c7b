//! The rules of Seega. Nothing here reads text, keeps time or draws random numbers.

#[doc(hidden)]
pub(crate) mod bits;
#[doc(hidden)]
pub(crate) mod board;
mod entry;
mod game;
mod outcome;
mod played;
mod position;
mod refusal;
mod ruleset;
mod square;
mod tags;
mod turn;
#[doc(hidden)]
pub(crate) mod variant;

pub use entry::{Entry, Step};
pub use game::Game;
pub use outcome::{Outcome, Reason, Side};
pub use played::{Glyph, Played};
pub use position::{Impossible, Position};
pub use refusal::Refusal;
pub use ruleset::{Ending, Rules};
pub use square::{Size, Square, Squares, Symmetry};
pub use turn::Turn;
pub use variant::Variant;
