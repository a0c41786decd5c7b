//! The course of a game: where it began, the turns played, and how it ended.

use super::{Entry, Outcome, Position, Rules, Side, Step, Turn};

/// A turn that has been played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// The position it was played in.
    pub before: Position,
    /// The turn, as it is properly written.
    pub turn: Turn,
    /// The position it led to.
    pub after: Position,
    /// What the record says after it. Often empty.
    pub comment: String,
}

impl Played {
    /// Its steps with their captures. A placing turn has none.
    pub fn steps(&self) -> Vec<Step> {
        Entry::of(self.before, &self.turn).map(|entry| entry.steps().collect()).unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    pub rules: Rules,
    pub start: Position,
    pub turns: Vec<Played>,
    /// An end off the board, such as a resignation.
    pub settled: Option<Outcome>,
}

impl History {
    pub fn new(start: Position, rules: Rules) -> Self {
        Self { rules: rules.with_size(start.size()), start, turns: Vec::new(), settled: None }
    }

    pub fn position(&self) -> Position {
        self.turns.last().map_or(self.start, |played| played.after)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.settled.or_else(|| self.rules.outcome(self.position()))
    }

    pub fn push(&mut self, turn: Turn, after: Position) {
        self.turns.push(Played { before: self.position(), turn, after, comment: String::new() });
    }

    /// The stones that `side` began with, on the board or in hand.
    pub fn army(&self, side: Side) -> u32 {
        if self.start.is_placing() { self.start.size().stones() } else { self.start.stones(side).len() as u32 }
    }
}
