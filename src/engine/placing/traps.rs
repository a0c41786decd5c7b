//! Sets problems in placing on 5×5: when no turn wins by force, prefers one whose natural replies are wrong.

use super::exact::{Exact, TOP};
use super::full_boards::{self, GRADE_SCORES, SQUARES};
use super::partial::{COMPLETIONS, Partial};
use crate::engine::score::WIN;

/// A score past this is as good as decided.
const DECIDED: i32 = WIN * 3 / 4;
/// A score within this is level, and is never gambled away.
const LEVEL: i32 = WIN / 4;
/// How likely the most natural squares are taken to be, for the first stone of a reply and for the second.
const FIRST_WEIGHTS: [i32; 3] = [4, 3, 2];
const SECOND_WEIGHTS: [i32; 2] = [3, 2];
/// How likely the very best reply is, on the same scale.
const BEST_WEIGHT: i32 = 15;

impl Exact<'_, '_> {
    /// Goes through the turns while the budget lasts, and keeps first the one with the best expected rank.
    ///
    /// The first turn must force `rank`, the best that can be forced.
    pub fn set_trap(&mut self, rank: usize) -> Option<()> {
        let (side, score) = (self.root.position.side(), Some(self.score(rank)).filter(|&score| score < DECIDED)?);
        let mut questions = Vec::new();
        for goal in 1..=TOP {
            if self.score(goal) > -DECIDED {
                questions.push((goal, self.score(goal) - self.score(goal - 1), self.question(goal)?));
            }
        }
        let mut best = -1;
        'turns: for index in 0..self.root.candidates.len() {
            let (after, mut promise) = (Partial::of(&self.root.candidates[index].after), 0);
            let mut replies = self.natural_replies(after)?;
            for (goal, gain, question) in &mut questions {
                // A reply that stops one goal stops every higher one.
                for (reply, weight) in replies.iter_mut().filter(|(_, weight)| *weight > 0) {
                    *weight *= i32::from(question.winner_after(*reply, self.budget)? == side);
                }
                let may_be_forced = *goal <= rank && replies.iter().all(|&(_, weight)| weight > 0);
                let is_forced = may_be_forced && question.winner_after(after, self.budget)? == side;
                if *goal <= rank && score > -LEVEL && !is_forced {
                    continue 'turns;
                }
                promise += *gain
                    * (BEST_WEIGHT * i32::from(is_forced) + replies.iter().map(|(_, weight)| weight).sum::<i32>());
            }
            if promise > best {
                best = promise;
                self.root.promote(index, score);
            }
        }
        Some(())
    }

    fn natural_replies(&mut self, position: Partial) -> Option<Vec<(Partial, i32)>> {
        let mut replies = Vec::new();
        for (half, first) in self.natural_stones(position)?.zip(FIRST_WEIGHTS) {
            replies.extend(self.natural_stones(half)?.zip(SECOND_WEIGHTS.map(|second| first * second)));
        }
        Some(replies)
    }

    /// The positions one stone on, those that look best on average first, with no thought for the answer.
    fn natural_stones(&mut self, position: Partial) -> Option<impl Iterator<Item = Partial> + use<>> {
        self.budget.spend(COMPLETIONS[position.free.count_ones() as usize] as u64 / 16)?;
        let mut worth = [0; SQUARES];
        position.each_completion(&mut |board| {
            let score = GRADE_SCORES[usize::from(self.full_boards.grade(board))];
            worth.iter_mut().enumerate().for_each(|(bit, sum)| *sum += if board & 1 << bit != 0 { score } else { 0 });
        });
        // A square that is worth much to Light is as urgent for Dark.
        let mut open = position.free;
        Some(std::iter::from_fn(move || {
            let bit = full_boards::bits(open).max_by_key(|&bit| worth[bit])?;
            open ^= 1 << bit;
            Some(position.place(1 << bit))
        }))
    }
}
