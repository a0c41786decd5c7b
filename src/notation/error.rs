//! Every reason for which text is refused.

use super::{MAX_NESTING, MAX_RECORD_BYTES};
use crate::codes::codes;
use crate::{Impossible, Refusal};

/// Why text is not a square, turn, position, record or link.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is the documentation")]
pub enum TextError {
    #[error("a square is a letter and a number, such as c3")]
    Square,
    #[error("a turn looks like b2,d4 or c2-c3 or b3xc3xc2")]
    Turn,
    #[error("{0}")]
    PositionFormat(&'static str),
    #[error("a board has 5, 7 or 9 rows, not {0}")]
    PositionSize(usize),
    #[error("row {rank} has {found} squares instead of {width}")]
    PositionRow { rank: usize, found: usize, width: u8 },
    #[error(transparent)]
    Impossible(#[from] Impossible),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("turn {number}, \"{text}\": {cause}")]
    WrongTurn { number: usize, text: String, cause: Box<Self> },
    #[error("a record may be at most {MAX_RECORD_BYTES} bytes")]
    TooLarge,
    #[error("side lines may lie at most {MAX_NESTING} deep")]
    TooDeep,
    #[error("the file's encoding is not Unicode; open it in a text editor, and save it as UTF-8")]
    Encoding,
    #[error("the variant \"{name}\" is not known; the variants are standard, egyptian and kharbga")]
    Variant { name: String },
    #[error("the text holds no turn and no tag")]
    Empty,
    #[error("line {line}: {problem}")]
    Syntax { line: usize, problem: &'static str },
    #[error("line {line}: number {found} comes where {expected} is due; add the missing turn, or correct the numbers")]
    TurnMissing { line: usize, expected: usize, found: usize },
    #[error(
        "line {line}: number {found} comes where {expected} is due; take out the extra turn, or correct the numbers"
    )]
    TurnRepeated { line: usize, expected: usize, found: usize },
    #[error("line {line}: a second game may begin after the blank line; open it alone, or take the blank line out")]
    BlankLine { line: usize },
    #[error("line {line}: the turn after ; may be a comment; put it in {{braces}} if so, or else take the ; out")]
    Semicolon { line: usize },
    #[error("the {name} tag {problem}")]
    Tag { name: String, problem: &'static str },
    #[error("the stated result does not fit the game")]
    Result,
    #[error("the record ends with an early count, but stones are still being placed")]
    EarlyCount,
    #[error("the text holds more than one game; open them one at a time")]
    SeveralGames,
    #[error("the link is cut short or altered")]
    LinkDamaged,
    #[error("the link was made by a newer release")]
    LinkNewer,
}

codes! {
    /// A stable name, such as `position-row`. A wrong turn has the code of the rule it breaks.
    TextError, &Self {
        Self::Square => "bad-square",
        Self::Turn => "bad-turn",
        Self::PositionFormat(_) => "position-format",
        Self::PositionSize(_) => "position-size",
        Self::PositionRow { .. } => "position-row",
        Self::TooLarge => "record-too-large",
        Self::TooDeep => "record-too-deep",
        Self::Encoding => "record-encoding",
        Self::Variant { .. } => "record-variant",
        Self::Empty => "record-empty",
        Self::Syntax { .. } => "record-syntax",
        Self::TurnMissing { .. } => "record-turn-missing",
        Self::TurnRepeated { .. } => "record-turn-repeated",
        Self::BlankLine { .. } => "record-blank-line",
        Self::Semicolon { .. } => "record-semicolon",
        Self::Tag { .. } => "record-tag",
        Self::Result => "record-result",
        Self::EarlyCount => "record-early-count",
        Self::SeveralGames => "record-several-games",
        Self::LinkDamaged => "link-damaged",
        Self::LinkNewer => "link-newer",
        ;
        Self::Impossible(cause) => cause,
        Self::Refused(cause) => cause,
        Self::WrongTurn { cause, .. } => cause,
    }
}

/// The start of `text`, short enough to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    text.trim().chars().take(130).collect()
}
