//! Every reason for which the rules refuse a turn.

use crate::codes::codes;

/// The rule that stands in the way of a turn, or of one click of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is the documentation")]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("that square is not on this board")]
    OffBoard,
    #[error("the centre is closed while stones are being placed")]
    CentreClosed,
    #[error("that square already holds a stone")]
    Occupied,
    #[error("the two stones go on two different squares")]
    SameSquare,
    #[error("no stone moves until every stone is placed")]
    MustPlace,
    #[error("every stone is placed, so a turn is now a step")]
    PlacingOver,
    #[error("there is no stone on that square")]
    NoStone,
    #[error("that stone is the opponent's")]
    NotYourStone,
    #[error("that stone has no empty square beside it")]
    StoneBlocked,
    #[error("stones do not step diagonally")]
    Diagonal,
    #[error("a stone steps exactly one square")]
    TooFar,
    #[error("every step of a chain must capture")]
    ChainMustCapture,
    #[error("a chain goes on with the same stone")]
    ChainSameStone,
    #[error("the opponent is blocked, so this turn must make an opening")]
    OpeningOwed,
    #[error(
        "the first stones have fixed places: Dark's in the middle of the bottom and top ranks, Light's in the middle of the outer files"
    )]
    FixedFirstStones,
    #[error("Dark's first turn must take a square beside the centre")]
    GateOwed,
    #[error("the first move must leave the opponent a step")]
    FirstMoveBlocks,
    #[error("a chain must go on while its stone can capture")]
    ChainMustGoOn,
    #[error("the opponent is blocked, so this turn must give up a stone that touches one of theirs")]
    SacrificeOwed,
    #[error("a stone is given up only in the variant egyptian, when the opponent is blocked")]
    NoSacrifice,
    #[error("the turn is not finished: only a chain can be stopped")]
    TurnUnfinished,
    #[error("the stones are not counted under the ending draw")]
    NoCount,
}

codes! {
    /// A stable name, such as `centre-closed`.
    Refusal, Self {
        Self::GameOver => "game-over",
        Self::OffBoard => "off-board",
        Self::CentreClosed => "centre-closed",
        Self::Occupied => "occupied",
        Self::SameSquare => "same-square",
        Self::MustPlace => "must-place",
        Self::PlacingOver => "placing-over",
        Self::NoStone => "no-stone",
        Self::NotYourStone => "not-your-stone",
        Self::StoneBlocked => "stone-blocked",
        Self::Diagonal => "diagonal",
        Self::TooFar => "too-far",
        Self::ChainMustCapture => "chain-must-capture",
        Self::ChainSameStone => "chain-same-stone",
        Self::OpeningOwed => "opening-owed",
        Self::FixedFirstStones => "fixed-first-stones",
        Self::GateOwed => "gate-owed",
        Self::FirstMoveBlocks => "first-move-blocks",
        Self::ChainMustGoOn => "chain-must-go-on",
        Self::SacrificeOwed => "sacrifice-owed",
        Self::NoSacrifice => "no-sacrifice",
        Self::TurnUnfinished => "turn-unfinished",
        Self::NoCount => "no-count",
    }
}
