//! The computer player, and the judgements built on it. The clock and the seed are passed in.

pub(crate) mod budget;
#[doc(hidden)]
pub(crate) mod dice;
mod hint;
#[doc(hidden)]
pub(crate) mod judge;
#[doc(hidden)]
pub(crate) mod knowledge;
pub(crate) mod limits;
pub(crate) mod memory;
#[doc(hidden)]
pub(crate) mod placing;
mod player;
pub(crate) mod puzzle;
mod review;
mod root;
#[doc(hidden)]
pub(crate) mod score;
mod search;
mod solver;
mod turn_list;

pub use budget::Host;
pub use hint::{Hint, Motive};
pub use limits::{Level, Limits};
pub use player::{Choice, Engine};
pub use puzzle::{Attempt, Goal, Progress};
pub use review::{Review, Verdict};
pub use solver::{Proof, Value, solve};
