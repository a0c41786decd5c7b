//! Sets problems in placing on 5×5, by steering for full boards that look better to the opponent than they are.
//!
//! The opponent is taken to be short-sighted: it mostly places where the full boards *appear* best. Against that,
//! every way to fill the last squares is weighed by its true grade.

use super::full_boards::{FullBoards, GRADE_UTILITIES, Set};
use super::partial::{COMPLETIONS, PartialBoard};
use crate::Side;
use crate::engine::score::WIPEOUT;
use crate::rules::bits::Bits;

/// With more free squares than this there are too many ways to fill them.
pub const MOST_FREE: u32 = 12;

/// The nodes of a search that take as long as weighing `start`.
pub fn nodes_needed(start: PartialBoard) -> u64 {
    40 * COMPLETIONS[start.free.count_ones() as usize] as u64
}

/// What a position is worth to Light.
#[derive(Clone, Copy)]
struct Utilities {
    /// As the short-sighted side believes.
    apparent: i16,
    /// As the maximiser can expect.
    expected: i16,
}

pub struct Expectimax<'a> {
    maximiser: Side,
    full_boards: &'a FullBoards,
    /// How a full board appears to the other side.
    appearance: &'a mut dyn FnMut(Set) -> i16,
    start: PartialBoard,
    /// For each free square of the start, what a dark stone there adds to an index. A light one adds twice as much.
    digits: [usize; Set::BITS as usize],
    known: Vec<Option<Utilities>>,
}

impl<'a> Expectimax<'a> {
    /// `start` has at most [`MOST_FREE`] free squares.
    pub fn new(
        start: PartialBoard,
        maximiser: Side,
        full_boards: &'a FullBoards,
        appearance: &'a mut dyn FnMut(Set) -> i16,
    ) -> Self {
        let (mut digits, mut positions) = ([0; Set::BITS as usize], 1);
        for square in start.free.each() {
            digits[square.index()] = positions;
            positions *= 3;
        }
        Self { maximiser, full_boards, appearance, start, digits, known: vec![None; positions] }
    }

    /// The utility to Light that the maximiser can expect of `position`: the start, or whole turns beyond it.
    pub fn utility(&mut self, position: PartialBoard) -> i16 {
        let placed = self.start.free ^ position.free;
        self.probe(position, self.index(placed) + self.index(placed & position.light)).expected
    }

    fn index(&self, squares: Set) -> usize {
        squares.each().map(|square| self.digits[square.index()]).sum()
    }

    #[inline]
    fn probe(&mut self, position: PartialBoard, index: usize) -> Utilities {
        self.known[index].unwrap_or_else(|| {
            let utilities = self.expand(position, index);
            *self.known[index].insert(utilities)
        })
    }

    fn expand(&mut self, position: PartialBoard, index: usize) -> Utilities {
        if position.free == 0 {
            let expected = GRADE_UTILITIES[usize::from(self.full_boards.grade(position.light))] as i16;
            return Utilities { apparent: (self.appearance)(position.light), expected };
        }
        let side = position.side();
        let (sign, digit) = if side == Side::Light { (1, 2) } else { (-1, 1) };
        let (mut total, mut apparent, mut expected, mut best) = (0.0, 0.0, 0.0, -i16::MAX);
        for first in position.free.each() {
            for second in (position.free & (first - 1)).each() {
                let pair = first | second;
                let after = self.probe(position.place(pair), index + digit * self.index(pair));
                let policy_weight = policy_weight(sign * after.apparent);
                total += policy_weight;
                apparent += policy_weight * f32::from(after.apparent);
                expected += policy_weight * f32::from(after.expected);
                best = best.max(sign * after.expected);
            }
        }
        let expected = if side == self.maximiser { sign * best } else { (expected / total) as i16 };
        Utilities { apparent: (apparent / total) as i16, expected }
    }
}

/// How readily a short-sighted player takes a turn. One that appears a stone better is some hundred times as likely.
#[inline]
fn policy_weight(apparent: i16) -> f32 {
    (0..6).fold(1.5 + f32::from(apparent) * (0.5 / WIPEOUT as f32), |power, _| power * power)
}
