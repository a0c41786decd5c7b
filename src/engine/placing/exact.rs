//! Exact minimax of placing on 5×5, over the grades of the full boards.

use super::full_boards::{FullBoards, GRADE_SCORES, GRADES};
use super::question::{Partial, Question};
use crate::engine::Limits;
use crate::engine::budget::Budget;
use crate::engine::root::Root;
use crate::engine::score::WIN;
use crate::{Position, Side};

const TOP: usize = GRADES - 1;
/// A score past this is as good as decided.
const DECIDED: i32 = WIN * 3 / 4;
/// How many of the network's favourite turns are examined for traps.
const MOST_TRAPS: usize = 48;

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

impl<'b> Exact<'_, 'b> {
    /// Puts first the earliest turn with the best rank, and returns that rank, unless the budget runs out.
    pub fn find_best(&mut self) -> Option<usize> {
        let mut rank = 0;
        while rank < TOP
            && let Some(index) = self.first_to_reach(rank + 1, &mut (0..self.root.candidates.len()))?
        {
            rank += 1;
            self.root.promote(index, self.root.candidates[index].score.max(self.score(rank)));
        }
        self.root.candidates[0].score = self.score(rank);
        Some(rank)
    }

    /// Unless `rank` wins already, changes to the turn whose natural replies give away most.
    ///
    /// The turn must keep the rank, unless the game is lost anyway.
    pub fn set_trap(&mut self, rank: usize) -> Option<()> {
        let score = Some(self.score(rank)).filter(|&score| score < DECIDED)?;
        let turns: Vec<_> = self.root.candidates.iter().take(MOST_TRAPS).map(|turn| Partial::of(&turn.after)).collect();
        let mut promise = vec![0; turns.len()];
        for better in rank + 1..=TOP {
            let gain = self.score(better) - self.score(better - 1);
            let mut question = self.question(better)?;
            for (promise, &after) in promise.iter_mut().zip(&turns) {
                *promise += gain * question.pitfalls_after(after)?;
            }
        }
        let mut by_promise = std::iter::from_fn(|| {
            let index = (0..turns.len()).rev().max_by_key(|&index| promise[index])?;
            (std::mem::replace(&mut promise[index], -1) >= 0).then_some(index)
        });
        let index = if score < -DECIDED { by_promise.next() } else { self.first_to_reach(rank, &mut by_promise)? };
        self.root.promote(index?, score);
        Some(())
    }

    fn first_to_reach(&mut self, rank: usize, indices: &mut dyn Iterator<Item = usize>) -> Option<Option<usize>> {
        let turns: Vec<_> = self.root.candidates.iter().map(|turn| Partial::of(&turn.after)).collect();
        let (side, mut question) = (self.root.position.side(), self.question(rank)?);
        for index in indices {
            if question.winner_after(turns[index])? == side {
                return Some(Some(index));
            }
        }
        Some(None)
    }

    /// Can the side to play reach `rank`?
    fn question(&mut self, rank: usize) -> Option<Question<'_, 'b>> {
        let threshold = if self.root.position.side() == Side::Light { rank } else { GRADES - rank };
        Question::new(Partial::of(&self.root.position), threshold as u8, self.full_boards, self.budget)
    }

    fn score(&self, rank: usize) -> i32 {
        if self.root.position.side() == Side::Light { GRADE_SCORES[rank] } else { -GRADE_SCORES[TOP - rank] }
    }
}
