//! Chooses a placing turn on 5×5: one that keeps the exact result, and among those one that is hard to answer.

use super::expectimax::{self, Expectimax};
use super::full_boards::FullBoards;
use super::grade::{self, CLEAR_LOSS, DRAW, Grade};
use super::opponent_model::apparent_utility;
use super::oracle::Oracle;
use super::partial::PartialBoard;
use super::set::board_of;
use crate::Side;
use crate::engine::Limits;
use crate::engine::rng::Rng;
use crate::engine::search::budget::Budget;
use crate::engine::search::root::Root;
use crate::engine::search::score;

/// Where nothing else tells turns apart, chance changes the network's scores by this much.
const NOISE: i32 = 40;
/// Twice as many right replies cost a turn this much of the network's score. Either measure alone sets fewer traps.
const REPLIES_DOUBLED: i32 = 25;

/// Reorders the turns of a root. The first is the best so far at every moment, so the budget may run out at any.
pub struct Exact<'a, 'b> {
    root: &'a mut Root,
    budget: &'a mut Budget<'b>,
    start: PartialBoard,
    oracle: Oracle,
}

impl<'a, 'b> Exact<'a, 'b> {
    pub fn search(root: &'a mut Root, limits: &Limits, budget: &'a mut Budget<'b>) -> Option<()> {
        let (start, variant) = (PartialBoard::of(&root.position), root.position.rules().variant());
        let mut exact = Self { root, budget, start, oracle: Oracle::new(variant, start) };
        let grade = exact.oracle.grade(exact.budget)?;
        // The result comes first, since a clear win takes longer to find.
        exact.keep_result(grade)?;
        exact.root.depth = (start.free.count_ones() / 2) as u8;
        exact.keep_grade(grade)?;
        if limits.skill.error_rates != [0; 2] {
            exact.set_problems(grade, Rng::new(limits.seed))?;
        }
        exact.rank_others(grade)
    }

    /// Brings the next best turns after the first, as many as the root has lines.
    fn rank_others(&mut self, best: Grade) -> Option<()> {
        let mut ranked = 1;
        for grade in (CLEAR_LOSS..=best).rev() {
            let unranked = ranked..self.root.candidates.len();
            for index in unranked {
                if ranked >= self.root.lines {
                    return Some(());
                }
                if self.keeps(index, grade)? {
                    self.root.promote(index, ranked, score::of_exact_utility(grade::utility(grade)));
                    ranked += 1;
                }
            }
        }
        Some(())
    }

    fn keep_result(&mut self, grade: Grade) -> Option<()> {
        for index in 0..self.root.candidates.len() {
            // A turn that is still in doubt is a better answer than one that has been refuted.
            self.promote(index, grade);
            if self.keeps(0, grade::worth_keeping(grade))? {
                break;
            }
        }
        Some(())
    }

    fn keep_grade(&mut self, grade: Grade) -> Option<()> {
        for index in 0..self.root.candidates.len() {
            if self.keeps(index, grade)? {
                self.promote(index, grade);
                break;
            }
        }
        Some(())
    }

    /// Among the turns that keep `grade`, or among all in a lost game, looks for the one that is hardest to answer.
    fn set_problems(&mut self, grade: Grade, mut rng: Rng) -> Option<()> {
        let (start, theirs) = (self.start, grade::worth_keeping(grade::CLEAR_WIN - grade));
        let variant = self.root.position.rules().variant();
        if start.free.count_ones() <= expectimax::MOST_FREE {
            let (full_boards, mut appearance) =
                (FullBoards::shipped(variant), |light| apparent_utility(&board_of(variant, light)));
            let mut expectimax = Expectimax::new(start, start.side(), &full_boards, &mut appearance, self.budget)?;
            let sign = if start.side() == Side::Light { 1 } else { -1 };
            self.promote_least(grade, &mut |after, _, _, budget| {
                Some(-sign * i32::from(expectimax.utility(after, budget)?) + rng.spread(NOISE / 8))
            })
        } else if theirs == CLEAR_LOSS {
            self.promote_least(grade, &mut |_, score, _, _| Some(-score + rng.spread(NOISE)))
        } else {
            self.promote_least(grade, &mut |after, score, least, budget| {
                // On the empty board the network has one favourite, and every game would open alike.
                let cost = rng.spread(NOISE / 4) - if start.free == PartialBoard::EMPTY.free { 0 } else { score };
                let right_replies =
                    if cost < least { Oracle::new(variant, after).right_turns(theirs, budget)? } else { 0 };
                Some(cost + REPLIES_DOUBLED * (right_replies.pow(4).max(1).ilog2() as i32) / 4)
            })
        }
    }

    /// `cost` is told the board after a turn, the network's score for it, and the least cost so far.
    fn promote_least(
        &mut self,
        grade: Grade,
        cost: &mut dyn FnMut(PartialBoard, i32, i32, &mut Budget) -> Option<i32>,
    ) -> Option<()> {
        let mut least = i32::MAX;
        for index in 0..self.root.candidates.len() {
            let candidate = &self.root.candidates[index];
            let cost = cost(PartialBoard::of(&candidate.after), candidate.static_score, least, self.budget)?;
            if cost < least && (grade < DRAW || self.keeps(index, grade)?) {
                least = cost;
                self.promote(index, grade);
            }
        }
        Some(())
    }

    fn keeps(&mut self, index: usize, grade: Grade) -> Option<bool> {
        let after = PartialBoard::of(&self.root.candidates[index].after);
        self.oracle.can_force(after, self.start.side(), grade, self.budget)
    }

    fn promote(&mut self, index: usize, grade: Grade) {
        self.root.promote(index, 0, score::of_exact_utility(grade::utility(grade)));
    }
}
