//! Alpha-beta search of the placing phase on any board, over the few squares that the network likes best.

use crate::Side;
use crate::engine::search::alpha_beta::Search;
use crate::engine::search::score::INFINITE;
use crate::engine::search::transposition_table::{TableEntry, key};
use crate::engine::search::window::Window;
use crate::rules::bits::Bits;
use crate::rules::board::Board;

/// How many squares are tried for the first stone of a turn, and for the second.
const WIDTHS: [usize; 2] = [5, 3];
/// How far a full board is searched. Its first turns are nearly forced, so this costs little.
const FULL_BOARD_DEPTH: i32 = 6;

impl<B: Bits> Search<'_, B> {
    /// The score for `side` of a board that is between turns.
    pub fn beam_search(&mut self, board: &Board<B>, side: Side, window: Window) -> Option<i32> {
        if !board.free().any() {
            return self.value_for(board, side, Window { depth: FULL_BOARD_DEPTH, ..window });
        }
        if window.depth <= 0 {
            self.budget.spend(1)?;
            return Some(self.evaluator.placing(board, side));
        }
        let (sign, window) = if board.side == side { (1, window) } else { (-1, window.flipped()) };
        // The same stones may also turn up in the moving phase.
        let key = !key(board);
        if let Some(score) = self.table.probe(key).and_then(|entry| entry.cutoff(board, window)) {
            return Some(sign * score);
        }
        let score = self.best_stone(board, board.free(), window)?;
        self.table.store(TableEntry::new(key, board, window, score, 0));
        Some(sign * score)
    }

    /// The best score that the side to play gets with its next stone on one of `open`.
    fn best_stone(&mut self, board: &Board<B>, mut open: B, mut window: Window) -> Option<i32> {
        let is_second = board.us.count() % 2 == 1;
        let places = open & board.places();
        self.budget.spend(places.count() as u64)?;
        let mut ranked = [(-INFINITE, B::NONE); WIDTHS[0]];
        for square in places.each() {
            let mut entry = (self.evaluator.placing(&board.place(square), board.side), square);
            for slot in &mut ranked {
                if entry.0 > slot.0 {
                    std::mem::swap(slot, &mut entry);
                }
            }
        }
        let mut best = -INFINITE;
        for &(_, square) in ranked[..WIDTHS[usize::from(is_second)]].iter().filter(|(_, square)| square.any()) {
            // A pair with a square that has had its turn as the first stone has been tried the other way round.
            open = open ^ square;
            let after = board.place(square);
            best = best.max(if is_second {
                self.beam_search(&after, board.side, window.after_turn())?
            } else {
                self.best_stone(&after, open, window)?
            });
            window.alpha = window.alpha.max(best);
            if best >= window.beta {
                break;
            }
        }
        Some(best)
    }
}
