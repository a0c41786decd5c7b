//! The two sides, and how a game between them ends.

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Places first.
    Dark,
    /// Moves first, except in Kharbga.
    Light,
}

impl std::ops::Not for Side {
    type Output = Self;

    /// The opponent.
    #[inline]
    fn not(self) -> Self {
        match self {
            Self::Dark => Self::Light,
            Self::Light => Self::Dark,
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Nobody, in a draw.
    pub winner: Option<Side>,
    /// Why it ended.
    pub reason: Reason,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The loser has no stone left.
    CapturedAll,
    /// It stalled under [`Ending::Count`](super::Ending::Count).
    Count,
    /// It stalled under [`Ending::Draw`](super::Ending::Draw).
    Stall,
    /// Under [`Variant::Kharbga`](super::Variant::Kharbga), Dark had no first move that leaves Light a step.
    NoFirstMove,
    /// The loser gave up.
    Resignation,
    /// The players settled it.
    Agreement,
    /// Both sides chose to count the stones before the game stalled.
    EarlyCount,
    /// The loser ran out of time.
    TimeForfeit,
    /// It ended off the board in some other way, which its record's `Termination` tag names.
    Other,
}

impl Reason {
    /// A stable name, such as `captured-all`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::CapturedAll => "captured-all",
            Self::Count => "count",
            Self::Stall => "stall",
            Self::NoFirstMove => "no-first-move",
            Self::Resignation => "resignation",
            Self::Agreement => "agreement",
            Self::EarlyCount => "early-count",
            Self::TimeForfeit => "time-forfeit",
            Self::Other => "other",
        }
    }
}
