//! The scale of scores. A score is the worth of a game's end to the side to play, or a forecast of it.
//!
//! A win is worth [`WIN`], and its margin up to [`MARGIN`] more. So the engine puts winning first, and then still
//! goes for every stone it can take.

use crate::Ending;
use crate::rules::bits::Bits;
use crate::rules::board::Board;

pub const WIN: i32 = 700;
pub const MARGIN: i32 = 300;
/// The worth of capturing every stone. No forecast goes past it.
pub const ROUT: i32 = WIN + MARGIN;
/// A rout that the search has proved scores this, less the turns it takes.
pub const PROVED: i32 = 2000;
pub const INFINITE: i32 = 20_000;

/// The lead as a share of the stones on the board: 1 for a rout.
#[inline]
pub fn margin<B: Bits>(board: &Board<B>) -> f32 {
    board.lead() as f32 / (board.us | board.them).count() as f32
}

/// The worth of settling the game by the count.
pub fn by_count<B: Bits>(board: &Board<B>) -> i32 {
    WIN * board.lead().signum() + (MARGIN as f32 * margin(board)) as i32
}

/// The score of a game that ended `ply` turns from the root.
pub fn finished<B: Bits>(board: &Board<B>, ending: Ending, ply: i32) -> i32 {
    match ending {
        _ if !board.us.any() || !board.them.any() => board.lead().signum() * (PROVED - ply),
        Ending::Count => by_count(board),
        Ending::Draw => 0,
    }
}

/// The turns to the rout that `score` proves, if it proves one.
#[inline]
pub const fn turns_to_rout(score: i32) -> Option<i32> {
    if score.abs() > ROUT { Some(PROVED - score.abs()) } else { None }
}

/// The expected result, from 0 for a loss to 1 for a win.
pub fn chances(score: i32, ending: Ending) -> f32 {
    let advantage = match ending {
        Ending::Count => {
            // Most of the way is the win itself. The rest goes with the margin, which makes a win surer.
            let result = score.clamp(-WIN, WIN);
            0.875 * result as f32 / WIN as f32 + 0.125 * (score - result) as f32 / MARGIN as f32
        }
        // Only a rout wins, and a small lead seldom grows into one.
        Ending::Draw => (score * score.abs()) as f32 / (ROUT * ROUT) as f32,
    };
    0.5 + advantage.clamp(-1.0, 1.0) / 2.0
}
