//! Alpha-beta search of the moving phase.

use super::budget::Budget;
use super::move_ordering::{Child, TurnList};
use super::score::{self, INFINITE, UNPROVED};
use super::transposition_table::{TableEntry, TranspositionTable, key};
use super::window::Window;
use crate::Side;
use crate::engine::evaluation::Evaluator;
use crate::engine::opponents::oversight::BlindSpot;
use crate::rules::bits::Bits;
use crate::rules::board::Board;

/// A turn is searched one turn less far for each so much that a glance puts it below the best, up to four.
const GLANCE_STEP: i32 = 110;

/// One search. Every method that looks ahead gives nothing once the budget is spent.
pub struct Search<'a, B> {
    pub evaluator: Evaluator<'a, B>,
    pub table: &'a mut TranspositionTable,
    pub budget: Budget<'a>,
    pub blind_spot: BlindSpot,
    /// With the result network it tries no null move, which zugzwang misleads, and lets a glance at each turn say how
    /// far to search it. With the small networks that gains nothing.
    pub trusts_evaluator: bool,
    turns: TurnList<B>,
}

impl<'a, B: Bits> Search<'a, B> {
    pub fn new(evaluator: Evaluator<'a, B>, table: &'a mut TranspositionTable, budget: Budget<'a>) -> Self {
        Self {
            evaluator,
            table,
            budget,
            blind_spot: BlindSpot::default(),
            trusts_evaluator: false,
            turns: TurnList::new(),
        }
    }

    /// The score of `board` for its side to play.
    fn negamax(&mut self, board: &Board<B>, window: Window) -> Option<i32> {
        self.budget.spend(1)?;
        if board.is_over() {
            return Some(score::finished(board, window.ply));
        }
        let first = self.turns.len();
        let score = if window.depth > 0 {
            self.principal_variation_search(board, window)
        } else {
            self.quiescence(board, window)
        };
        self.turns.truncate(first);
        score
    }

    /// The score of `board` for `side`. Sides do not simply alternate: a blocked one is skipped.
    #[inline]
    pub fn value_for(&mut self, board: &Board<B>, side: Side, window: Window) -> Option<i32> {
        let (sign, window) = if board.side == side { (1, window) } else { (-1, window.flipped()) };
        Some(sign * self.negamax(board, window)?)
    }

    #[inline]
    fn reply(&mut self, board: &Board<B>, child: &Board<B>, window: Window) -> Option<i32> {
        self.value_for(child, board.side, window.after_turn())
    }

    fn principal_variation_search(&mut self, board: &Board<B>, asked: Window) -> Option<i32> {
        let key = key(board);
        let entry = self.table.probe(key);
        if let Some(score) = entry.and_then(|entry| entry.cutoff(board, asked)) {
            return Some(score);
        }
        if !self.trusts_evaluator && allows_null_move(board, asked) && self.null_move_cuts_off(board, asked)? {
            return Some(asked.beta);
        }

        let turns = self.turns.add_turns(board, entry.map(|entry| entry.best));
        debug_assert!(!turns.is_empty(), "a blocked side is never to play");
        let (mut window, mut best) = (asked, (-INFINITE, 0));
        for (rank, at) in turns.clone().enumerate() {
            let child = self.turns.select(at);
            let score = self.try_turn(board, &child, rank, window)?;
            if score > best.0 {
                best = (score, child.number);
                window.alpha = window.alpha.max(score);
            }
            if score >= window.beta {
                self.turns.update_history(board, turns.start..at, window.depth);
                break;
            }
        }
        // When every turn fails low, none has shown itself better than the hash move.
        let hash_move = entry.filter(|_| best.0 <= asked.alpha).map_or(best.1, |entry| entry.best);
        self.table.store(TableEntry::new(key, board, asked, best.0, hash_move));
        Some(best.0)
    }

    /// Null-move pruning: whether the side to play would reach beta even by passing, which spares a search of its turns.
    #[inline]
    fn null_move_cuts_off(&mut self, board: &Board<B>, window: Window) -> Option<bool> {
        let passed = Board { quiet: board.quiet + 1, ..board.flipped() };
        let shallow = Window { depth: window.depth - 2 - window.depth / 4, ..window };
        Some(self.evaluator.moving(board) >= window.beta && self.reply(board, &passed, shallow)? >= window.beta)
    }

    /// Expects every turn but the first to be worse: it gets a late-move reduction, then a null window, and the whole
    /// window only as it proves otherwise.
    #[inline]
    fn try_turn(&mut self, board: &Board<B>, child: &Child<B>, rank: usize, window: Window) -> Option<i32> {
        let is_late_step = rank >= 2 && child.board.quiet > 0 && window.depth >= 3;
        if self.trusts_evaluator {
            let score = self.reduced_by_glance(board, &child.board, rank, window)?;
            if score <= window.alpha {
                return Some(score);
            }
        } else if is_late_step {
            let reduction = i32::from(child.is_idle) + lateness(rank, window);
            let shallow = Window { depth: (window.depth - reduction).max(2), ..window.null_window() };
            let score = self.reply(board, &child.board, shallow)?;
            if score <= window.alpha {
                return Some(score);
            }
        }
        if rank > 0 && !window.is_null_window() {
            let score = self.reply(board, &child.board, window.null_window())?;
            if score <= window.alpha {
                return Some(score);
            }
        }
        self.reply(board, &child.board, window)
    }

    /// The score of a shallower search, or an infinite one if the turn deserves the whole depth.
    #[inline]
    fn reduced_by_glance(&mut self, board: &Board<B>, child: &Board<B>, rank: usize, window: Window) -> Option<i32> {
        if rank == 0 || window.depth < 2 || child.is_over() {
            return Some(INFINITE);
        }
        let narrow = window.null_window();
        let glance = self.reply(board, child, Window { depth: 1, alpha: window.alpha - 4 * GLANCE_STEP, ..narrow })?;
        match ((window.alpha - glance) / GLANCE_STEP).clamp(0, 4) + lateness(rank, window) {
            0 => Some(INFINITE),
            reduction if window.depth - reduction <= 1 => Some(glance),
            reduction => self.reply(board, child, Window { depth: window.depth - reduction, ..narrow }),
        }
    }

    /// Plays out the captures, so that the evaluator sees only quiet positions.
    fn quiescence(&mut self, board: &Board<B>, mut window: Window) -> Option<i32> {
        // On a crowded board a capture may be the only turn, and then it cannot be declined.
        let mut best = if board.has_quiet_step() { self.evaluator.moving(board) } else { -INFINITE };
        if best >= window.beta {
            return Some(best);
        }
        for at in self.turns.add_captures(board) {
            window.alpha = window.alpha.max(best);
            let child = self.turns.select(at);
            if best > -INFINITE && self.blind_spot.hides(board.them ^ child.board.stones(!board.side), child.is_chain())
            {
                continue;
            }
            best = best.max(self.reply(board, &child.board, window)?);
            if best >= window.beta {
                break;
            }
        }
        Some(best)
    }
}

/// By how many turns the search of a turn is cut for coming late in the order.
#[inline]
fn lateness(rank: usize, window: Window) -> i32 {
    (rank.ilog2() * window.depth.ilog2()) as i32 / 4
}

/// A null move is a fair test only for a side with steps to spare, away from the enemy: any other may be in zugzwang.
/// It proves no wipeout, and is not tried near the stall, nor against a blocked side, which cannot take the turn.
#[inline]
fn allows_null_move<B: Bits>(board: &Board<B>, window: Window) -> bool {
    let spare_stones = board.us & (board.empty() & !board.them.around()).around();
    window.is_null_window()
        && window.beta.abs() < UNPROVED
        && window.depth < board.turns_to_stall()
        && spare_stones.count() > 1
        && board.hand_over().side != board.side
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Position;

    #[test]
    fn a_null_move_never_passes_to_a_blocked_side() {
        let allows = |text: &str| {
            let board = text.parse::<Position>().unwrap().board::<u32>();
            allows_null_move(&board, Window { depth: 6, ply: 1, alpha: 0, beta: 1 })
        };
        assert!(allows("3xx/5/5/5/oo3 o 0"));
        assert!(!allows("xo3/oo3/5/5/3oo o 3"), "an extra turn");
        assert!(!allows("xxxxx/xoooo/xo1oo/xoooo/xxxxo o 0"), "Light's first move, which is no extra turn");
    }
}
