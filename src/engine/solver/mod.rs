//! Proves the result of a position under the real rules, or says that it could not.

mod fortress;
mod proof_numbers;

use super::budget::Budget;
use super::judge::MovingJudge;
use super::knowledge::Knowledge;
use super::{Host, Limits};
use crate::rules::bits::{Bits, with_bits};
use crate::{Ending, Position};
use proof_numbers::Question;

/// The result of best play, for the side to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    /// The opponent can force a win.
    Loss,
    /// Neither side can.
    Draw,
    /// The side to play can.
    Win,
}

/// What the solver found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// Nothing if the limits came first. It is never a guess.
    pub value: Option<Value>,
    /// How many positions it visited.
    pub nodes: u64,
}

/// Solves a position of the moving phase, within the nodes and time of `limits`. One still being placed stays unknown.
pub fn solve(position: Position, ending: Ending, limits: Limits, host: &dyn Host) -> Proof {
    let mut budget = Budget::new(&limits, host);
    let prove = || with_bits!(position.size(), B => prove::<B>(position, ending, &mut budget));
    let value = (!position.is_placing()).then(prove).flatten();
    Proof { value, nodes: budget.nodes }
}

fn prove<B: Bits>(position: Position, ending: Ending, budget: &mut Budget) -> Option<Value> {
    let mut judge = MovingJudge::new(Some(Knowledge::shipped(B::SIZE)), ending, [0; 2]);
    let (board, side) = (position.board::<B>(), position.side());
    let looks_good = board.is_over() || judge.score(&board) > 0;
    let mut wins = |asker| Question::new(asker, ending, &mut judge, budget).answer(&board);
    // The likelier winner is asked first, since a yes settles the matter.
    for asker in if looks_good { [side, !side] } else { [!side, side] } {
        if wins(asker)? {
            return Some(if asker == side { Value::Win } else { Value::Loss });
        }
    }
    Some(Value::Draw)
}
