//! Alpha-beta search of the moving phase.

use super::budget::Budget;
use super::judge::MovingJudge;
use super::memory::{Memory, Note, Window, key};
use super::score::{self, INFINITE, UNPROVED};
use super::turn_list::{Child, TurnList};
use crate::rules::bits::Bits;
use crate::rules::board::Board;
use crate::{Ending, Side};

/// One search. Every method that looks ahead gives nothing once the budget is spent.
pub struct Search<'a, B> {
    pub judge: MovingJudge<'a, B>,
    pub memory: &'a mut Memory,
    pub budget: Budget<'a>,
    pub ending: Ending,
    turns: TurnList<B>,
}

impl<'a, B: Bits> Search<'a, B> {
    pub fn new(judge: MovingJudge<'a, B>, memory: &'a mut Memory, budget: Budget<'a>, ending: Ending) -> Self {
        Self { judge, memory, budget, ending, turns: TurnList::new() }
    }

    /// The score of `board` for its side to play.
    fn value(&mut self, board: &Board<B>, window: Window) -> Option<i32> {
        self.budget.spend(1)?;
        if board.is_over() {
            return Some(score::finished(board, self.ending, window.ply));
        }
        let first = self.turns.len();
        let score = if window.depth > 0 { self.all_turns(board, window) } else { self.captures_only(board, window) };
        self.turns.truncate(first);
        score
    }

    /// The score of `board` for `side`. Sides do not simply alternate: a blocked one is skipped.
    #[inline]
    pub fn value_for(&mut self, board: &Board<B>, side: Side, window: Window) -> Option<i32> {
        let (sign, window) = if board.side == side { (1, window) } else { (-1, window.flipped()) };
        Some(sign * self.value(board, window)?)
    }

    #[inline]
    fn reply(&mut self, board: &Board<B>, child: &Board<B>, window: Window) -> Option<i32> {
        self.value_for(child, board.side, window.after_turn())
    }

    fn all_turns(&mut self, board: &Board<B>, asked: Window) -> Option<i32> {
        let key = key(board);
        let note = self.memory.get(key);
        if let Some(score) = note.and_then(|note| note.settles(board, asked)) {
            return Some(score);
        }
        if may_try_waiting(board, asked) && self.can_afford_to_wait(board, asked)? {
            return Some(asked.beta);
        }

        let turns = self.turns.add_turns(board, note.map(|note| note.best));
        let (mut window, mut best) = (asked, (-INFINITE, 0));
        for (rank, at) in turns.clone().enumerate() {
            let child = self.turns.select(at);
            let score = self.try_turn(board, &child, rank, window)?;
            if score > best.0 {
                best = (score, child.number);
                window.alpha = window.alpha.max(score);
            }
            if score >= window.beta {
                self.turns.credit(board, turns.start..at, window.depth);
                break;
            }
        }
        // When every turn fails low, none has shown itself better than the one remembered.
        let favourite = note.filter(|_| best.0 <= asked.alpha).map_or(best.1, |note| note.best);
        self.memory.put(Note::new(key, board, asked, best.0, favourite));
        Some(best.0)
    }

    /// Whether the side to play would reach beta even by doing nothing, which spares a search of its turns.
    #[inline]
    fn can_afford_to_wait(&mut self, board: &Board<B>, window: Window) -> Option<bool> {
        let passed = Board { quiet: board.quiet + 1, ..board.flipped() };
        let shallow = Window { depth: window.depth - 2 - window.depth / 4, ..window };
        Some(self.judge.score(board) >= window.beta && self.reply(board, &passed, shallow)? >= window.beta)
    }

    /// Expects every turn but the first to be worse, and spends more on it only as it proves otherwise.
    #[inline]
    fn try_turn(&mut self, board: &Board<B>, child: &Child<B>, rank: usize, window: Window) -> Option<i32> {
        let is_late_step = rank >= 2 && child.board.quiet > 0 && window.depth >= 3;
        if is_late_step {
            let reduction = i32::from(child.is_idle) + (rank.ilog2() * window.depth.ilog2()) as i32 / 4;
            let shallow = Window { depth: (window.depth - reduction).max(2), ..window.narrowed() };
            let score = self.reply(board, &child.board, shallow)?;
            if score <= window.alpha {
                return Some(score);
            }
        }
        if rank > 0 && !window.is_narrow() {
            let score = self.reply(board, &child.board, window.narrowed())?;
            if score <= window.alpha {
                return Some(score);
            }
        }
        self.reply(board, &child.board, window)
    }

    /// Plays out the captures, so that the judge sees only calm positions.
    fn captures_only(&mut self, board: &Board<B>, mut window: Window) -> Option<i32> {
        // On a crowded board a capture may be the only turn, and then it cannot be declined.
        let mut best = if board.has_quiet_step() { self.judge.score(board) } else { -INFINITE };
        if best >= window.beta {
            return Some(best);
        }
        for at in self.turns.add_captures(board) {
            window.alpha = window.alpha.max(best);
            let child = self.turns.select(at);
            best = best.max(self.reply(board, &child.board, window)?);
            if best >= window.beta {
                break;
            }
        }
        Some(best)
    }
}

/// Waiting is a fair test only for a side with steps to spare, away from the enemy: any other may be forced to do harm.
/// It proves no rout, and is not tried near the stall.
#[inline]
fn may_try_waiting<B: Bits>(board: &Board<B>, window: Window) -> bool {
    let spare_stones = board.us & (board.empty() & !board.them.around()).around();
    window.is_narrow()
        && window.beta.abs() < UNPROVED
        && window.depth < board.turns_to_stall()
        && spare_stones.count() > 1
        && !board.is_extra_turn()
}
