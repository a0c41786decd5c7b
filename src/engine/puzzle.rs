//! Puzzles, settled by trying every turn: no judgement enters.

use crate::rules::board::Board;
use crate::{Game, Position, Side, Size, Turn};

/// Capture `gain` more stones than you lose, within `turns` turns of your own, on 5×5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    gain: u8,
    turns: u8,
}

/// How far an attempt at a goal has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The goal can still be forced.
    Open,
    /// It has been met.
    Solved,
    /// The opponent can prevent it.
    Failed,
}

/// Where an attempt stands, and how it goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// How far it has come.
    pub progress: Progress,
    /// While the solver is to play: every turn that still meets the goal.
    pub solutions: Vec<Turn>,
    /// While the opponent is to play: its toughest defence, or its refutation of a failed try.
    pub reply: Option<Turn>,
}

impl Goal {
    /// Every turn is tried, so longer puzzles would take too long.
    pub const MOST_TURNS: u8 = 5;

    /// A goal, if `gain` is at least 1 and `turns` is from 1 to [`Goal::MOST_TURNS`].
    pub fn new(gain: u8, turns: u8) -> Option<Self> {
        (gain > 0 && (1..=Self::MOST_TURNS).contains(&turns)).then_some(Self { gain, turns })
    }

    /// Judges the turns of `game` as an attempt by the side that began it. The game must begin in the moving phase of 5×5.
    pub fn attempt(self, game: &Game) -> Option<Attempt> {
        let (start, position) = (game.start(), game.position());
        if start.size() != Size::Five || start.is_placing() {
            return None;
        }
        let task = Task::new(start, self.gain);
        let own_turns = || game.history().iter().filter(|played| played.before.side() == task.solver);
        if own_turns().take(self.turns.into()).any(|played| task.is_met(&played.after.board())) {
            return Some(Attempt { progress: Progress::Solved, solutions: Vec::new(), reply: None });
        }
        let left = usize::from(self.turns).saturating_sub(own_turns().count()) as u8;
        let progress = if task.can_force(&position.board(), left) { Progress::Open } else { Progress::Failed };
        Some(if position.side() == task.solver {
            Attempt { progress, solutions: task.solutions(position, left), reply: None }
        } else {
            Attempt { progress, solutions: Vec::new(), reply: task.toughest_reply(position, left) }
        })
    }
}

/// The lead that one side must reach.
#[doc(hidden)]
pub struct Task {
    pub solver: Side,
    lead: i32,
}

impl Task {
    pub fn new(start: Position, gain: u8) -> Self {
        Self { solver: start.side(), lead: start.lead(start.side()) + i32::from(gain) }
    }

    /// The solver's turns in `position` that meet the goal within `turns`.
    pub fn solutions(&self, position: Position, turns: u8) -> Vec<Turn> {
        let mut solutions = Vec::new();
        position.each_turn(|turn, after| {
            solutions.extend((turns > 0 && self.can_force(&after.board(), turns - 1)).then_some(turn))
        });
        solutions
    }

    /// The reply that puts the goal off longest, then takes most stones, then leaves fewest ways to go on.
    pub fn toughest_reply(&self, position: Position, turns: u8) -> Option<Turn> {
        let mut toughest = None;
        position.each_turn(|turn, after| {
            let needed = (1..=turns).find(|&turns| self.can_force(&after.board(), turns)).unwrap_or(turns + 1);
            let ways = if after.side() == self.solver { self.solutions(after, needed.min(turns)).len() } else { 0 };
            let toughness = (needed, after.lead(!self.solver), std::cmp::Reverse(ways));
            if toughest.is_none_or(|(best, _)| toughness > best) {
                toughest = Some((toughness, turn));
            }
        });
        toughest.map(|(_, turn)| turn)
    }

    /// Whether the solver can force the goal with `turns` more turns of its own.
    pub fn can_force(&self, board: &Board<u32>, turns: u8) -> bool {
        if self.is_met(board) || turns == 0 || board.is_over() {
            return self.is_met(board);
        }
        let is_solver = board.side == self.solver;
        let (turns_after, mut is_decided) = (turns - u8::from(is_solver), false);
        let mut visit: &mut dyn FnMut((), Board<u32>) =
            &mut |(), after| is_decided = is_decided || self.can_force(&after, turns_after) == is_solver;
        board.captures(&mut visit);
        if turns_after > 0 {
            board.quiet_steps(&mut visit);
        }
        is_decided == is_solver
    }

    pub fn is_met(&self, board: &Board<u32>) -> bool {
        (if board.side == self.solver { board.lead() } else { -board.lead() }) >= self.lead
    }
}
