//! Exact minimax of placing on 5×5, over the grades of the full boards.

use super::full_boards::{FullBoards, GRADE_SCORES, GRADES};
use super::partial::Partial;
use super::question::Question;
use crate::engine::Limits;
use crate::engine::budget::Budget;
use crate::engine::root::Root;
use crate::{Position, Side};

pub const TOP: usize = GRADES - 1;

/// The share of `limits` that a search of `position` should be left, if it has a fair chance to finish within them.
pub fn share_needed(position: &Position, limits: &Limits) -> Option<f64> {
    // Each further turn multiplies the work by about eight.
    let needed = 8_u64.saturating_pow(position.free().len() as u32 / 2) / 1000;
    let nodes = limits.nodes.min(limits.millis.saturating_mul(3000));
    (limits.manner.places_exactly && needed <= nodes).then_some(if needed < nodes / 100 { 0.5 } else { 0.85 })
}

/// Works on the turns of a root. A rank is a grade as the side to play sees it: higher is better.
pub struct Exact<'a, 'b> {
    pub root: &'a mut Root,
    pub full_boards: &'a FullBoards,
    pub budget: &'a mut Budget<'b>,
}

impl Exact<'_, '_> {
    /// Puts first the earliest turn with the best rank, and returns that rank, unless the budget runs out.
    pub fn find_best(&mut self) -> Option<usize> {
        let mut rank = 0;
        while rank < TOP
            && let Some(index) = self.first_to_reach(rank + 1)?
        {
            rank += 1;
            self.root.promote(index, self.root.candidates[index].score.max(self.score(rank)));
        }
        self.root.candidates[0].score = self.score(rank);
        Some(rank)
    }

    fn first_to_reach(&mut self, rank: usize) -> Option<Option<usize>> {
        let (side, mut question) = (self.root.position.side(), self.question(rank)?);
        for (index, candidate) in self.root.candidates.iter().enumerate() {
            if question.winner_after(Partial::of(&candidate.after), self.budget)? == side {
                return Some(Some(index));
            }
        }
        Some(None)
    }

    /// Can the side to play reach `rank`?
    pub(super) fn question(&mut self, rank: usize) -> Option<Question> {
        let threshold = if self.root.position.side() == Side::Light { rank } else { GRADES - rank };
        Question::new(Partial::of(&self.root.position), threshold as u8, self.full_boards, self.budget)
    }

    pub(super) fn score(&self, rank: usize) -> i32 {
        if self.root.position.side() == Side::Light { GRADE_SCORES[rank] } else { -GRADE_SCORES[TOP - rank] }
    }
}
