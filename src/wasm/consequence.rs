//! What comes of a turn, as facts for a page to word.

use serde::Serialize;
use tsify::Tsify;

use super::names::{Side, Square, squares, turns, union};
use crate::engine;

union! {
    /// How the capture comes about:
    /// - `first-move`: the game's first move, into the centre
    /// - `backed`: the same, against a stone that is placed on `backer` in the line
    /// - `answer`: by stepping into the square that the opponent's first move has left
    /// - `at-once`: the very next turn, in one step
    /// - `chain`: by a chain
    /// - `recapture`: straight after a capture by the opponent; `side` has lost the stones on `lost`
    /// - `exchange`: some turns after `side` has lost the stones on `lost`
    /// - `squeeze`: every turn that the opponent has, just before, allows a capture
    /// - `prepared`: after quiet turns
    /// - `missed`: `turn` passed it up, and the line is played in its place
    /// - `unclear`: no capture tells the story, and there is only the line
    Pattern for engine::Pattern { FirstMove, Backed, Answer, AtOnce, Chain, Recapture, Exchange, Squeeze, Prepared, Missed, Unclear }
}

/// Facts that are true when `line` is played after `turn`.
#[derive(Serialize, Tsify)]
pub struct Consequence {
    turn: String,
    /// The side that profits.
    side: Side,
    pattern: Pattern,
    /// Unless the pattern is `unclear`, it ends with the capture.
    line: Vec<String>,
    /// The squares that the line's last turn visits.
    path: Vec<Square>,
    captured: Vec<Square>,
    lost: Vec<Square>,
    #[tsify(optional)]
    backer: Option<Square>,
}

impl From<engine::Consequence> for Consequence {
    fn from(consequence: engine::Consequence) -> Self {
        Self {
            turn: consequence.turn.to_string(),
            side: consequence.side.into(),
            pattern: consequence.pattern.into(),
            line: turns(&consequence.line),
            path: squares(consequence.line.last().iter().flat_map(|turn| turn.squares()).copied()),
            captured: squares(consequence.captured),
            lost: squares(consequence.lost),
            backer: consequence.backer.map(Square::from),
        }
    }
}
