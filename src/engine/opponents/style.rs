//! What an opponent likes in a step, among those that it finds about equal.

use crate::rules::bits::{Bits, with_bits};
use crate::rules::board::Board;
use crate::{Position, Side};

/// The most that a style adds to the score of a step, or takes from it.
const MOST: i32 = 33;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    /// Makes for the centre, and stays there.
    Central,
    /// Makes threats.
    Raider,
    /// Keeps its stones joined.
    Builder,
    /// Leaves the opponent few stones that can step.
    Blocker,
    /// Closes in on the stones that could be captured.
    Hunter,
}

impl Style {
    pub fn appeal(self, before: &Position, after: &Position) -> i32 {
        let side = before.side();
        let change = with_bits!(before.size(), B => self.measure(after.board::<B>(), side) - self.measure(before.board::<B>(), side));
        if before.is_placing() { 0 } else { change.clamp(-MOST, MOST) }
    }

    fn measure<B: Bits>(self, board: Board<B>, side: Side) -> i32 {
        let board = if board.side == side { board } else { board.flipped() };
        match self {
            Self::Plain => 0,
            Self::Central => MOST * (board.us & B::CENTRE).count(),
            Self::Raider => MOST * board.prey().count(),
            Self::Builder => {
                MOST / 2 * ((board.us & board.us << 1).count() + (board.us & board.us << B::STRIDE).count())
            }
            Self::Blocker => -MOST / 2 * (board.them & board.empty().around()).count(),
            Self::Hunter => {
                let beside = capturable(board).around();
                let near = beside | (beside & board.empty()).around();
                MOST * board.prey().count() + 12 * (board.us & beside).count() + 10 * (board.us & near).count()
            }
        }
    }
}

/// The enemy stones that can be flanked where they stand: all but those in a corner or a safe centre.
fn capturable<B: Bits>(board: Board<B>) -> B {
    let between = B::ALL << 1 & B::ALL >> 1 | B::ALL << B::STRIDE & B::ALL >> B::STRIDE;
    board.them & between & !board.refuge()
}
