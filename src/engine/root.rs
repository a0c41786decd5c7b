//! Chooses among the turns of one position, in either phase, by looking ever deeper.

use super::budget::Budget;
use super::dice::Dice;
use super::memory::Window;
use super::score::{INFINITE, published, turns_to_rout};
use super::{Choice, Limits};
use crate::{Position, Side, Turn};

/// Of the thousands of pairs that a big board offers, only the most promising are searched.
const MOST_PAIRS: usize = 40;
/// Many first turns are about as good, and without this every game would open alike.
const OPENING_NOISE: i32 = 16;

/// The searches of one size of board. Scores are for `side`.
pub trait Lookahead<'a> {
    /// The score without looking ahead, which costs nothing.
    fn glance(&mut self, position: &Position, side: Side) -> i32;
    /// The searched score, or nothing once the budget is spent.
    fn search(&mut self, position: &Position, side: Side, window: Window) -> Option<i32>;
    /// The turn that the search expects in `position`.
    fn expected(&self, position: &Position) -> Option<Turn>;
    fn budget(&mut self) -> &mut Budget<'a>;
}

pub struct Candidate {
    pub turn: Turn,
    pub after: Position,
    /// Added to its score, to make a level err and games differ.
    pub whim: i32,
    /// Exact for the first candidate, and at most this for the others.
    pub score: i32,
}

/// The legal turns, the best so far first.
pub struct Root {
    pub position: Position,
    pub candidates: Vec<Candidate>,
    pub depth: u8,
}

impl Root {
    /// Ranks the turns at a glance.
    pub fn new(position: Position, limits: &Limits, lookahead: &mut dyn Lookahead) -> Self {
        let noise = if position.is_placing() { limits.manner.placing_noise } else { limits.manner.moving_noise };
        let noise = if position.stones(Side::Dark).is_empty() { noise.max(OPENING_NOISE) } else { noise };
        let (mut dice, mut candidates) = (Dice::new(limits.seed), Vec::new());
        position.each_turn(|turn, after| {
            let score = lookahead.glance(&after, position.side());
            // No whim passes over a turn that ends the game with a rout.
            let whim = if turns_to_rout(score).is_some() { noise } else { dice.spread(noise) };
            candidates.push(Candidate { turn, after, whim, score });
        });
        dice.shuffle(&mut candidates);
        let mut root = Self { position, candidates, depth: 0 };
        root.rank();
        root
    }

    /// Searches one turn deeper at a time, as far as `depth`.
    pub fn deepen(&mut self, depth: u8, lookahead: &mut dyn Lookahead) {
        while self.depth < depth && self.search_deeper(lookahead).is_some() {
            self.depth += 1;
            let choice = self.choice(lookahead);
            lookahead.budget().host.report(&choice);
            if turns_to_rout(self.candidates[0].score).is_some_and(|turns| 2 * turns <= i32::from(self.depth)) {
                break;
            }
        }
    }

    pub fn choice(&self, lookahead: &mut dyn Lookahead) -> Choice {
        let best = &self.candidates[0];
        let mut position = best.after;
        let replies = std::iter::from_fn(|| {
            let turn = lookahead.expected(&position)?;
            position = position.play(&turn).ok()?;
            Some(turn)
        });
        let replies = replies.take(self.depth.saturating_sub(1).into()).collect();
        let (score, nodes) = (published(best.score), lookahead.budget().nodes);
        Choice { turn: best.turn, replies, score, depth: self.depth, nodes }
    }

    /// Makes the candidate at `index` the first, and keeps the order of the others.
    pub fn promote(&mut self, index: usize, score: i32) {
        self.candidates[index].score = score;
        (0..index).rev().for_each(|at| self.candidates.swap(at, at + 1));
    }

    /// A better turn is taken up as soon as it is found, so a search that is cut short still counts.
    fn search_deeper(&mut self, lookahead: &mut dyn Lookahead) -> Option<()> {
        let (side, depth) = (self.position.side(), self.depth.into());
        let width = if self.position.is_placing() { MOST_PAIRS } else { usize::MAX };
        let mut best = -3 * INFINITE / 4;
        for index in 0..self.candidates.len().min(width) {
            let Candidate { after, whim, .. } = self.candidates[index];
            let window = Window { depth, ply: 1, alpha: best - whim, beta: INFINITE };
            if index == 0 || lookahead.search(&after, side, window.narrowed())? > window.alpha {
                let score = lookahead.search(&after, side, window)?;
                if score > window.alpha {
                    best = score + whim;
                    self.promote(index, score);
                }
            }
        }
        Some(())
    }

    /// Sorts the head of the list. The standard sort would add kilobytes to the download.
    pub fn rank(&mut self) {
        for at in 0..self.candidates.len().min(4 * MOST_PAIRS) {
            let worth = |&index: &usize| self.candidates[index].score + self.candidates[index].whim;
            let best = (at..self.candidates.len()).max_by_key(worth).unwrap_or(at);
            self.candidates.swap(at, best);
        }
    }
}
