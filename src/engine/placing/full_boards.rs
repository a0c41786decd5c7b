//! The grade of each of the 2,704,156 ways to fill the 5×5 board. It is 0 where the first stones are not a variant's.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::grade::{self, Grade};
use super::set::{BitPermutation, SQUARES, Set, canonical};
use crate::Variant;
use crate::engine::data;

/// The high half of a set is the inner squares, and the low half the outer ones. No symmetry mixes the two.
const HALF: usize = SQUARES / 2;

/// Numbers the full boards so that, but for a few, symmetric ones share a number.
///
/// A board is turned so that its inner squares are canonical. They choose a row, and the outer squares a place in it.
pub struct BoardIndex {
    /// For each set of inner squares, the view that makes it canonical and where its row begins.
    rows: Vec<(&'static BitPermutation, usize)>,
    /// For each set of outer squares, how many lesser sets are as large.
    places: Vec<u16>,
    pub len: usize,
}

pub static INDEX: LazyLock<BoardIndex> = LazyLock::new(BoardIndex::new);

impl BoardIndex {
    fn new() -> Self {
        let (mut index, mut sets_of_size) = (Self { rows: Vec::new(), places: Vec::new(), len: 0 }, [0; HALF + 1]);
        for outer in 0..1_u32 << HALF {
            let count = &mut sets_of_size[outer.count_ones() as usize];
            index.places.push(*count);
            *count += 1;
        }
        for inner in 0..1_u32 << HALF {
            let (least, view) = canonical(inner << HALF);
            if let Some(&(_, row)) = index.rows.get(least as usize >> HALF) {
                index.rows.push((view, row));
            } else {
                index.rows.push((view, index.len));
                index.len += usize::from(sets_of_size[HALF - inner.count_ones() as usize]);
            }
        }
        index
    }

    #[inline]
    pub fn of(&self, board: Set) -> usize {
        let (view, row) = self.rows[board as usize >> HALF];
        row + usize::from(self.places[view.apply(board) as usize % (1 << HALF)])
    }
}

pub struct FullBoards {
    index: &'static BoardIndex,
    packed: Cow<'static, [u8]>,
}

impl FullBoards {
    /// `packed` has a grade for each number of the [`BoardIndex`].
    pub fn new(packed: Cow<'static, [u8]>) -> Self {
        Self { index: &INDEX, packed }
    }

    /// The table that is built into the program.
    pub fn shipped(variant: Variant) -> Self {
        Self::new(Cow::Borrowed(data::full_boards(variant)))
    }

    #[inline]
    pub fn grade(&self, board: Set) -> Grade {
        grade::read(&self.packed, self.index.of(board))
    }
}
