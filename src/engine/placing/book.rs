//! The grade that best placing gives each 5×5 position of the first three turns, where a search would take too long.
//!
//! Its file has a grade for each position, then a class of right turns for each. Where a variant has no such position, both are 0.

use std::sync::LazyLock;

use super::grade::{self, Grade};
use super::partial::PartialBoard;
use super::set::{self, SQUARES, Set, canonical};
use crate::Variant;
use crate::engine::data;
use crate::rules::bits::Bits;

/// The book has every position after this many turns, or fewer.
pub const TURNS: usize = 3;

/// The most right turns of each class. The book stores a class as it does a grade.
pub const RIGHT_TURN_CLASSES: [usize; grade::GRADES as usize] = [2, 6, 18, 54, 153];

/// Numbers the positions of the book. Each is turned so that Dark's stones are canonical.
pub struct BookIndex {
    /// By the turns played.
    pages: Vec<Page>,
    pub len: usize,
}

struct Page {
    first: usize,
    /// In rising order.
    dark_sets: Vec<Set>,
    /// The ways to place Light's stones beside one of those.
    light_sets: usize,
}

pub static INDEX: LazyLock<BookIndex> = LazyLock::new(BookIndex::new);

impl BookIndex {
    fn new() -> Self {
        let (mut index, mut dark_sets) = (Self { pages: Vec::new(), len: 0 }, vec![0]);
        for turns in 0..=TURNS {
            if turns % 2 == 1 {
                // Each set gets two more squares, below those it has.
                let below = |set: Set| if set == 0 { PartialBoard::EMPTY.free } else { set.lowest() - 1 };
                let larger = |&set: &Set| set::pairs(below(set)).map(move |pair| set | pair);
                dark_sets = dark_sets.iter().flat_map(larger).collect();
            }
            let dark_sets: Vec<_> = dark_sets.iter().copied().filter(|&set| canonical(set).0 == set).collect();
            let others = SQUARES - dark_sets[0].count_ones() as usize;
            let page =
                Page { first: index.len, dark_sets, light_sets: if turns < 2 { 1 } else { pairs_among(others) } };
            index.len += page.dark_sets.len() * page.light_sets;
            index.pages.push(page);
        }
        index
    }

    /// The number of a board that is between turns, if the book has it.
    pub fn of(&self, board: PartialBoard) -> Option<usize> {
        let page = self.pages.get((SQUARES - board.free.count_ones() as usize) / 2)?;
        let (dark, view) = canonical(board.dark());
        let mut light = view.apply(board.light).each().map(|square| (!dark & (square - 1)).count_ones() as usize);
        let place = light.next().unwrap_or(0) + light.next().map_or(0, pairs_among);
        Some(page.first + page.dark_sets.binary_search(&dark).ok()? * page.light_sets + place)
    }
}

const fn pairs_among(squares: usize) -> usize {
    squares * (squares - 1) / 2
}

pub fn grade(variant: Variant, board: PartialBoard) -> Option<Grade> {
    Some(grade::read(data::book(variant), INDEX.of(board)?))
}

/// About how many turns are right for the side to play, on the book's last page: their results lie beyond it.
pub fn right_turns(variant: Variant, board: PartialBoard) -> Option<usize> {
    let index = INDEX.of(board).filter(|&index| index >= INDEX.pages[TURNS].first)?;
    Some(RIGHT_TURN_CLASSES[usize::from(grade::read(data::book(variant), INDEX.len + index))])
}
