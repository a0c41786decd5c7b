//! What the root needs of a search, whatever the size of the board.

use super::alpha_beta::Search;
use super::budget::Budget;
use super::score;
use super::transposition_table::key;
use super::window::Window;
use crate::engine::opponents::oversight::BlindSpot;
use crate::rules::bits::Bits;
use crate::{Position, Side, Turn};

/// The searches of both phases. Scores are for `side`.
pub trait Searcher<'a> {
    /// The static evaluation, which costs no nodes.
    fn evaluate(&mut self, position: &Position, side: Side) -> i32;
    /// The searched score, or nothing once the budget is spent.
    fn search(&mut self, position: &Position, side: Side, window: Window) -> Option<i32>;
    /// The turn that the search expects in `position`.
    fn hash_move(&self, position: &Position) -> Option<Turn>;
    fn budget(&mut self) -> &mut Budget<'a>;
    /// From now on, the captures that end a line go unseen if they lie in `blind_spot`.
    fn overlook(&mut self, blind_spot: BlindSpot);
}

impl<'a, B: Bits> Searcher<'a> for Search<'a, B> {
    fn evaluate(&mut self, position: &Position, side: Side) -> i32 {
        let board = position.board::<B>();
        let sign = if board.side == side { 1 } else { -1 };
        if position.is_placing() {
            self.evaluator.placing(&board, side)
        } else if board.is_over() {
            sign * score::finished(&board, 1)
        } else {
            sign * self.evaluator.moving(&board)
        }
    }

    fn search(&mut self, position: &Position, side: Side, window: Window) -> Option<i32> {
        let board = position.board::<B>();
        if position.is_placing() {
            self.beam_search(&board, side, window)
        } else {
            self.value_for(&board, side, window)
        }
    }

    fn hash_move(&self, position: &Position) -> Option<Turn> {
        let entry = self.table.probe(key(&position.board::<B>())).filter(|_| !position.is_placing())?;
        position.turns().get(usize::from(entry.best)).copied()
    }

    fn budget(&mut self) -> &mut Budget<'a> {
        &mut self.budget
    }

    fn overlook(&mut self, blind_spot: BlindSpot) {
        self.blind_spot = blind_spot;
    }
}
