//! Alpha-beta search of the moving phase.

use super::budget::Budget;
use super::judge::MovingJudge;
use super::memory::{Memory, Note, Window, key};
use super::score::{self, INFINITE};
use crate::rules::bits::Bits;
use crate::rules::board::{Board, Trail};
use crate::{Ending, Side};

/// Quiet steps are tried in the order of their history, which stays within this.
const HISTORY_LIMIT: i32 = 1 << 12;
const REMEMBERED: i32 = i32::MAX;

/// The first and last squares of a turn.
#[derive(Clone, Copy)]
struct Way {
    from: u8,
    to: u8,
}

impl<B: Bits> Trail<B> for Way {
    fn start(from: B) -> Self {
        Self { from: from.index() as u8, to: 0 }
    }

    fn step(self, to: B, _: bool) -> Self {
        Self { to: to.index() as u8, ..self }
    }
}

impl Way {
    /// A number for each square and direction.
    fn slot(self) -> usize {
        let direction = 2 * usize::from(self.to > self.from) + usize::from(self.to.abs_diff(self.from) > 1);
        (4 * usize::from(self.from) + direction) % SLOTS
    }
}

const SLOTS: usize = 512;

/// A turn waiting to be searched.
#[derive(Clone, Copy)]
struct Child<B> {
    board: Board<B>,
    promise: i32,
    /// Its place in the order of generation.
    number: u16,
    way: Way,
}

/// One search. Every method that looks ahead gives nothing once the budget is spent.
pub struct Search<'a, B> {
    pub judge: MovingJudge<'a, B>,
    pub memory: &'a mut Memory,
    pub budget: Budget<'a>,
    pub ending: Ending,
    /// The turns of every position on the way from the root.
    stack: Vec<Child<B>>,
    /// For each side, how well each quiet step has been doing.
    history: [[i32; SLOTS]; 2],
}

impl<'a, B: Bits> Search<'a, B> {
    pub fn new(judge: MovingJudge<'a, B>, memory: &'a mut Memory, budget: Budget<'a>, ending: Ending) -> Self {
        Self { judge, memory, budget, ending, stack: Vec::new(), history: [[0; SLOTS]; 2] }
    }

    /// The score of `board` for its side to play.
    fn value(&mut self, board: &Board<B>, window: Window) -> Option<i32> {
        self.budget.spend(1)?;
        if board.is_over() {
            return Some(score::finished(board, self.ending, window.ply));
        }
        let first = self.stack.len();
        let score = if window.depth > 0 { self.all_turns(board, window) } else { self.captures_only(board, window) };
        self.stack.truncate(first);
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
        let first = self.stack.len();
        self.push_captures(board);
        self.push_quiet_steps(board, first);
        if let Some(child) = note.and_then(|note| self.stack.get_mut(first + usize::from(note.best))) {
            child.promise = REMEMBERED;
        }

        let (mut window, mut best) = (asked, (-INFINITE, 0));
        for at in first..self.stack.len() {
            let child = self.select(at);
            let score = self.try_turn(board, &child, at - first, window)?;
            if score > best.0 {
                best = (score, child.number);
                window.alpha = window.alpha.max(score);
            }
            if score >= window.beta {
                self.credit(board, first..at, window.depth);
                break;
            }
        }
        // When every turn fails low, none has shown itself better than the one remembered.
        let favourite = note.filter(|_| best.0 <= asked.alpha).map_or(best.1, |note| note.best);
        self.memory.put(Note::new(key, board, asked, best.0, favourite));
        Some(best.0)
    }

    /// Expects every turn but the first to be worse, and spends more on it only as it proves otherwise.
    #[inline]
    fn try_turn(&mut self, board: &Board<B>, child: &Child<B>, rank: usize, window: Window) -> Option<i32> {
        let is_late_step = rank >= 2 && child.board.quiet > 0 && window.depth >= 3;
        if is_late_step {
            let reduction = 1 + (rank.ilog2() * window.depth.ilog2()) as i32 / 4;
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
        let first = self.stack.len();
        self.push_captures(board);
        for at in first..self.stack.len() {
            window.alpha = window.alpha.max(best);
            let child = self.select(at);
            best = best.max(self.reply(board, &child.board, window)?);
            if best >= window.beta {
                break;
            }
        }
        Some(best)
    }

    #[inline(never)]
    fn push_captures(&mut self, board: &Board<B>) {
        let (stack, mut number) = (&mut self.stack, 0);
        board.captures(&mut |way, after: Board<B>| {
            let taken = (board.them ^ after.stones(!board.side)).count();
            stack.push(Child { board: after, promise: HISTORY_LIMIT + taken, number, way });
            number += 1;
        });
    }

    #[inline]
    fn push_quiet_steps(&mut self, board: &Board<B>, first: usize) {
        let (stack, history) = (&mut self.stack, &self.history[board.side as usize]);
        board.quiet_steps(&mut |way: Way, after| {
            stack.push(Child { board: after, promise: history[way.slot()], number: (stack.len() - first) as u16, way });
        });
    }

    /// Brings the most promising of the turns not yet tried to `at`. Most nodes stop early, so a sort would be wasted.
    #[inline]
    fn select(&mut self, at: usize) -> Child<B> {
        let untried = &mut self.stack[at..];
        let best = (1..untried.len())
            .fold(0, |best, next| if untried[next].promise > untried[best].promise { next } else { best });
        untried.swap(0, best);
        untried[0]
    }

    /// Rewards the quiet step that refuted a position, at the cost of those in `failed` that came before it.
    fn credit(&mut self, board: &Board<B>, failed: std::ops::Range<usize>, depth: i32) {
        if self.stack[failed.end].board.quiet == 0 {
            return;
        }
        let size = (8 * depth * depth).min(HISTORY_LIMIT / 4);
        for at in failed.start..=failed.end {
            let child = &self.stack[at];
            if child.board.quiet > 0 {
                let history = &mut self.history[board.side as usize][child.way.slot()];
                *history += if at == failed.end { size } else { -size } - *history * size / HISTORY_LIMIT;
            }
        }
    }
}
