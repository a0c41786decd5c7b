//! Sets problems in placing on 5×5, by steering for full boards that look better to the opponent than they are.
//!
//! The opponent is taken to be short-sighted: it mostly places where the full boards *appear* best. Against that,
//! every way to fill the last squares is weighed by its true grade.

use super::full_boards::{FullBoards, GRADE_WORTHS, Set};
use super::partial::{COMPLETIONS, Partial};
use crate::Side;
use crate::engine::score::ROUT;
use crate::rules::bits::Bits;

/// With more free squares than this there are too many ways to fill them.
pub const MOST_FREE: u32 = 12;

/// The nodes of a search that take as long as weighing `start`.
pub fn nodes_needed(start: Partial) -> u64 {
    40 * COMPLETIONS[start.free.count_ones() as usize] as u64
}

/// What a position is worth to Light.
#[derive(Clone, Copy)]
struct Outlook {
    /// As the short-sighted side believes.
    apparent: i16,
    /// As the hopeful side can expect.
    hoped: i16,
}

pub struct Hope<'a> {
    hopeful: Side,
    full_boards: &'a FullBoards,
    /// How a full board appears to the other side.
    appearance: &'a mut dyn FnMut(Set) -> i16,
    start: Partial,
    /// For each free square of the start, what a dark stone there adds to an index. A light one adds twice as much.
    digits: [usize; Set::BITS as usize],
    known: Vec<Option<Outlook>>,
}

impl<'a> Hope<'a> {
    /// `start` has at most [`MOST_FREE`] free squares.
    pub fn new(
        start: Partial,
        hopeful: Side,
        full_boards: &'a FullBoards,
        appearance: &'a mut dyn FnMut(Set) -> i16,
    ) -> Self {
        let (mut digits, mut positions) = ([0; Set::BITS as usize], 1);
        for square in start.free.each() {
            digits[square.index()] = positions;
            positions *= 3;
        }
        Self { hopeful, full_boards, appearance, start, digits, known: vec![None; positions] }
    }

    /// The worth to Light that the hopeful side can expect of `position`: the start, or whole turns beyond it.
    pub fn worth(&mut self, position: Partial) -> i16 {
        let placed = self.start.free ^ position.free;
        self.recall(position, self.index(placed) + self.index(placed & position.light)).hoped
    }

    fn index(&self, squares: Set) -> usize {
        squares.each().map(|square| self.digits[square.index()]).sum()
    }

    #[inline]
    fn recall(&mut self, position: Partial, index: usize) -> Outlook {
        self.known[index].unwrap_or_else(|| {
            let outlook = self.work_out(position, index);
            *self.known[index].insert(outlook)
        })
    }

    fn work_out(&mut self, position: Partial, index: usize) -> Outlook {
        if position.free == 0 {
            let hoped = GRADE_WORTHS[usize::from(self.full_boards.grade(position.light))] as i16;
            return Outlook { apparent: (self.appearance)(position.light), hoped };
        }
        let side = position.side();
        let (sign, digit) = if side == Side::Light { (1, 2) } else { (-1, 1) };
        let (mut total, mut apparent, mut hoped, mut best) = (0.0, 0.0, 0.0, -i16::MAX);
        for first in position.free.each() {
            for second in (position.free & (first - 1)).each() {
                let pair = first | second;
                let after = self.recall(position.place(pair), index + digit * self.index(pair));
                let appeal = appeal(sign * after.apparent);
                total += appeal;
                apparent += appeal * f32::from(after.apparent);
                hoped += appeal * f32::from(after.hoped);
                best = best.max(sign * after.hoped);
            }
        }
        let hoped = if side == self.hopeful { sign * best } else { (hoped / total) as i16 };
        Outlook { apparent: (apparent / total) as i16, hoped }
    }
}

/// How readily a short-sighted player takes a turn. One that appears a stone better is some hundred times as likely.
#[inline]
fn appeal(apparent: i16) -> f32 {
    (0..6).fold(1.5 + f32::from(apparent) * (0.5 / ROUT as f32), |power, _| power * power)
}
