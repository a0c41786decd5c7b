//! A 5×5 board that is partly filled, in the terms of the table of full boards.

use super::set::{self, SQUARES, Set};
use crate::rules::board::Board;
use crate::{Position, Side};

#[derive(Clone, Copy)]
pub struct PartialBoard {
    pub light: Set,
    pub free: Set,
}

impl PartialBoard {
    pub const EMPTY: Self = Self { light: 0, free: (1 << SQUARES) - 1 };

    pub fn of(position: &Position) -> Self {
        Self::of_board(&position.board())
    }

    pub fn of_board(board: &Board<u32>) -> Self {
        Self { light: set::set_of(board.stones(Side::Light)), free: set::set_of(board.free()) }
    }

    pub fn dark(self) -> Set {
        Self::EMPTY.free ^ self.free ^ self.light
    }

    /// Whether its first stones lie where `variant` puts them. Only such boards are solved.
    #[cfg(feature = "cli")]
    pub fn can_arise(self, variant: crate::Variant) -> bool {
        Board::new(set::stones_of(self.dark()), set::stones_of(self.light), Side::Dark)
            .under(variant)
            .has_first_stones()
    }

    /// The boards after each whole turn.
    pub fn children(self) -> impl Iterator<Item = Self> {
        set::pairs(self.free).map(move |pair| self.place(pair))
    }

    /// Who places the next stone.
    pub fn side(self) -> Side {
        if (SQUARES as u32 - self.free.count_ones()) % 4 < 2 { Side::Dark } else { Side::Light }
    }

    /// Places one stone of the side to play, or both stones of its turn.
    pub fn place(self, squares: Set) -> Self {
        Self { light: self.light | if self.side() == Side::Light { squares } else { 0 }, free: self.free ^ squares }
    }

    /// Visits every full board that this one can become, until `visit` gives nothing.
    pub fn each_completion(self, visit: &mut impl FnMut(Set) -> Option<()>) -> Option<()> {
        let light_in_hand = SQUARES as u32 / 2 - self.light.count_ones();
        if light_in_hand == 0 || light_in_hand == self.free.count_ones() {
            return visit(if light_in_hand == 0 { self.light } else { self.light | self.free });
        }
        let highest = 1 << self.free.ilog2();
        Self { free: self.free ^ highest, ..self }.each_completion(visit)?;
        Self { free: self.free ^ highest, light: self.light | highest }.each_completion(visit)
    }
}

/// How many ways there are to fill a board, by the number of its free squares.
pub const COMPLETIONS: [usize; SQUARES + 1] = {
    let (mut ways, mut free, mut in_hand) = ([1; SQUARES + 1], 1, [0; 2]);
    while free <= SQUARES {
        let side = (free - 1) / 2 % 2;
        in_hand[side] += 1;
        ways[free] = ways[free - 1] * free / in_hand[side];
        free += 1;
    }
    ways
};
