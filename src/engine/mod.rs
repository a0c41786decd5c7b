//! The computer player, and the advice built on it. The clock and the seed are passed in.

pub(crate) mod advice;
pub(crate) mod data;
#[doc(hidden)]
pub(crate) mod evaluation;
pub(crate) mod opponents;
#[doc(hidden)]
pub(crate) mod placing;
mod player;
#[doc(hidden)]
pub(crate) mod rng;
pub(crate) mod search;
pub(crate) mod solver;

pub use advice::analysis::{Analysis, Line};
pub use advice::consequence::{Consequence, Pattern};
pub use advice::hint::{Hint, Motive};
pub use advice::knowledge::Knowledge;
pub use advice::puzzle::{Attempt, Goal, Progress};
pub use advice::review::{Review, Verdict};
pub use advice::solutions::{Solutions, Test};
pub use opponents::ladder::{Character, Level};
pub use opponents::stance::{Offer, Stance};
pub use placing::fair_start::{fair_start, fair_start_of};
pub use placing::oracle::value;
pub use player::{Choice, Engine};
pub use search::budget::Host;
pub use search::limits::Limits;
pub use solver::{Proof, Value, prove};
