//! Exact minimax of placing on 5×5, over the grades of the full boards.

use super::expectimax::{self, Expectimax};
use super::full_boards::FullBoards;
use super::grade::{GRADE_UTILITIES, GRADES};
use super::opponent_model::apparent_utility;
use super::partial::PartialBoard;
use super::set::board_of;
use super::threshold_search::ThresholdSearch;
use crate::engine::Limits;
use crate::engine::budget::Budget;
use crate::engine::root::Root;
use crate::engine::score::{self, WIN};
use crate::{Position, Side};

const TOP: usize = GRADES as usize - 1;
/// A utility within this is level, and is never gambled away.
const LEVEL: i32 = WIN / 4;

/// The share of `limits` that a search of `position` should be left, if it has a fair chance to finish within them.
pub fn share_needed(position: &Position, limits: &Limits, budget: &Budget) -> Option<f64> {
    // Each further turn multiplies the work by about eight.
    let needed = 8_u64.saturating_pow(position.free().len() as u32 / 2) / 1000;
    let nodes = budget.likely_nodes();
    (limits.skill.places_exactly && needed <= nodes).then_some(if needed < nodes / 100 { 0.5 } else { 0.85 })
}

/// Works on the turns of a root. A rank is a grade as the side to play sees it: higher is better.
pub struct Exact<'a, 'b> {
    pub root: &'a mut Root,
    pub full_boards: &'a FullBoards,
    pub budget: &'a mut Budget<'b>,
}

impl Exact<'_, '_> {
    /// Orders the turns by what they bring against a short-sighted opponent, once few enough squares are free.
    pub fn rank_by_expectimax(&mut self) -> Option<()> {
        let (start, side) = (PartialBoard::of(&self.root.position), self.root.position.side());
        if start.free.count_ones() > expectimax::MOST_FREE {
            return Some(());
        }
        let mut appearance = |light| apparent_utility(&board_of(light));
        let mut expectimax = Expectimax::new(start, side, self.full_boards, &mut appearance, self.budget)?;
        // Scores of the two kinds must not be mixed, so all the work is done before any is changed.
        expectimax.utility(start, self.budget)?;
        for candidate in &mut self.root.candidates {
            let expected =
                score::of_utility(expectimax.utility(PartialBoard::of(&candidate.after), self.budget)?.into());
            // The network's opinion still tells between turns of much the same expectation.
            candidate.score += (if side == Side::Light { expected } else { -expected } - candidate.score) * 15 / 16;
        }
        self.root.rank();
        Some(())
    }

    /// Puts first the earliest turn with the best rank, unless the budget runs out.
    ///
    /// If it `gambles` and that rank is a lost one, it leaves the order as it is.
    pub fn find_best(&mut self, gambles: bool) -> Option<()> {
        let mut rank = 0;
        while rank < TOP
            && let Some(index) = self.first_to_reach(rank + 1)?
        {
            rank += 1;
            if !gambles || self.utility(rank) > -LEVEL {
                self.root.promote(index, self.root.candidates[index].score.max(self.score(rank)));
            }
        }
        self.root.candidates[0].score = self.score(rank);
        Some(())
    }

    fn first_to_reach(&mut self, rank: usize) -> Option<Option<usize>> {
        let (side, mut search) = (self.root.position.side(), self.search(rank)?);
        for (index, candidate) in self.root.candidates.iter().enumerate() {
            if search.winner_after(PartialBoard::of(&candidate.after), self.budget)? == side {
                return Some(Some(index));
            }
        }
        Some(None)
    }

    /// Can the side to play reach `rank`?
    fn search(&mut self, rank: usize) -> Option<ThresholdSearch> {
        let threshold = if self.root.position.side() == Side::Light { rank } else { TOP + 1 - rank };
        ThresholdSearch::new(PartialBoard::of(&self.root.position), threshold as u8, self.full_boards, self.budget)
    }

    fn utility(&self, rank: usize) -> i32 {
        if self.root.position.side() == Side::Light { GRADE_UTILITIES[rank] } else { -GRADE_UTILITIES[TOP - rank] }
    }

    fn score(&self, rank: usize) -> i32 {
        score::of_utility(self.utility(rank) as f32)
    }
}
