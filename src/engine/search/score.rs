//! The two scales on which a position is valued, both for the side to play.
//!
//! Its *utility* is what the end of the game is expected to bring: [`WIN`] for winning, and up to [`MARGIN`] more for the
//! lead. So the engine puts winning first, and then still goes for every stone it can take. Users see this scale.
//!
//! The search works with a *score*, which is the utility stretched out at both ends. A stone then counts about the same
//! in a won game as in a level one, so the engine stays as careful, and one margin for pruning fits everywhere.

use crate::rules::bits::Bits;
use crate::rules::board::Board;
use crate::{Ending, Position, Rules, Side};

pub const WIN: i32 = 700;
pub const MARGIN: i32 = 300;
/// The utility of a wipeout: capturing every stone.
pub const WIPEOUT: i32 = WIN + MARGIN;

/// The score of a stone, before the networks have their say.
pub const STONE: i32 = 100;
/// Up to about this score, utility grows in step with it.
pub const BEND: f32 = 256.0;
/// No forecast scores more.
pub const UNPROVED: i32 = 8000;
/// A wipeout that the search has proved scores this, less the turns it takes.
pub const PROVED: i32 = UNPROVED + WIPEOUT;
pub const INFINITE: i32 = 20_000;

/// The utility of a forecast that scores `score`.
#[inline]
pub fn utility(score: f32) -> f32 {
    WIPEOUT as f32 * score / (score * score + BEND * BEND).sqrt()
}

/// The score of a forecast that is worth `utility`.
pub fn of_utility(utility: f32) -> i32 {
    let share = (utility / WIPEOUT as f32).clamp(-0.999, 0.999);
    (BEND * share / (1.0 - share * share).sqrt()) as i32
}

/// The least score that is worth all of `utility`, so that a sure win is published as one.
pub fn of_exact_utility(utility: i32) -> i32 {
    of_utility(utility as f32) + utility.signum()
}

/// A score as users see it: its utility, or for a proved wipeout twice [`WIPEOUT`] less the turns it takes.
pub fn published(score: i32) -> i32 {
    turns_to_wipeout(score).map_or(utility(score as f32) as i32, |turns| score.signum() * (2 * WIPEOUT - turns))
}

/// The lead as a share of the stones on the board: 1 for a wipeout.
#[inline]
pub fn margin<B: Bits>(board: &Board<B>) -> f32 {
    board.lead() as f32 / (board.us | board.them).count() as f32
}

/// The utility of settling the game by the count.
pub fn by_count<B: Bits>(board: &Board<B>) -> f32 {
    (WIN * board.lead().signum()) as f32 + MARGIN as f32 * margin(board)
}

/// The score of a game that ended `ply` turns from the root.
pub fn finished<B: Bits>(board: &Board<B>, ply: i32) -> i32 {
    match board.rules.ending() {
        _ if !board.us.any() || !board.them.any() => board.lead().signum() * (PROVED - ply),
        _ if board.must_free() => of_utility(-WIPEOUT as f32),
        Ending::Count => of_utility(by_count(board)),
        Ending::Draw => 0,
    }
}

/// The turns to the wipeout that `score` proves, if it proves one.
#[inline]
pub const fn turns_to_wipeout(score: i32) -> Option<i32> {
    if score.abs() > UNPROVED { Some(PROVED - score.abs()) } else { None }
}

/// Dark's [`chances`], when the side to play in `position` has the published `score`.
pub fn dark_chances(position: Position, score: i32) -> f32 {
    chances(if position.side() == Side::Dark { score } else { -score }, position.rules())
}

/// The expected result of a [`published`] score, from 0 for a loss to 1 for a win.
pub fn chances(utility: i32, rules: Rules) -> f32 {
    let advantage = match rules.ending() {
        Ending::Count => {
            // Most of the way is the win itself. The rest goes with the margin, which makes a win surer.
            // The result network's own doubt is about right, so under its rules the margin adds little.
            let share = if rules == Rules::default() { 0.97 } else { 0.875 };
            let result = utility.clamp(-WIN, WIN);
            share * result as f32 / WIN as f32 + (1.0 - share) * (utility - result) as f32 / MARGIN as f32
        }
        // Only a wipeout wins, and a small lead seldom grows into one.
        Ending::Draw => (utility * utility.abs()) as f32 / (WIPEOUT * WIPEOUT) as f32,
    };
    0.5 + advantage.clamp(-1.0, 1.0) / 2.0
}
