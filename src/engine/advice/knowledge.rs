//! What is known of a game's result, as opposed to estimated. No estimate may lie outside it.

use crate::engine::placing::oracle::exact_value_in_time;
use crate::engine::search::score::WIN;
use crate::engine::{Host, Limits, Value, prove};
use crate::{Played, Position, Side, Turn};

/// The least and the most that each side gets with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Knowledge {
    /// For Dark.
    least: Value,
    most: Value,
    is_proved: bool,
    /// A turn that a proof has found to keep the result.
    turn: Option<Turn>,
}

impl Knowledge {
    pub(super) const NONE: Self = Self { least: Value::Loss, most: Value::Win, is_proved: false, turn: None };

    /// The result for `side`, if it is known.
    pub fn value(self, side: Side) -> Option<Value> {
        self.is_exact().then(|| Value::of(self.least.winner(Side::Dark), side))
    }

    /// Whether the result is known from a proof, and not from the solution of 5×5 or the end of the game.
    pub fn is_proved(self) -> bool {
        self.is_exact() && self.is_proved
    }

    /// What the solution says of `position`.
    pub(super) fn solved(position: Position, host: &dyn Host) -> Self {
        exact_value_in_time(position, host).map_or(Self::NONE, |value| Self::exactly(value, position.side()))
    }

    /// The same, and what can be proved of it within `limits`.
    pub(super) fn proved(position: Position, limits: Limits, host: &dyn Host) -> Self {
        let (solved, proof) = (Self::solved(position, host), prove(position, position.rules(), limits, host));
        let proved = |value| Self { is_proved: true, turn: proof.turn, ..Self::exactly(value, position.side()) };
        solved.joined(proof.value.map_or(Self::NONE, proved))
    }

    /// All that follows for `position` from the `facts` of it, and of the positions of its game before and after it.
    pub(super) fn in_game(
        position: Position,
        [earlier, later]: [&[Played]; 2],
        facts: &mut dyn FnMut(Position) -> Self,
    ) -> Self {
        let own = facts(position);
        if own.is_exact() || position.is_placing() {
            return own;
        }
        let earlier =
            earlier[earlier.len() - reach(earlier.iter().rev())..].iter().filter(|played| !played.turn.is_placing());
        let past = earlier.fold(Self::NONE, |known, played| known.joined(facts(played.before)).after(played));
        let later = later[..reach(later.iter())].iter();
        past.joined(later.rfold(Self::NONE, |known, played| known.joined(facts(played.after)).before(played)))
    }

    /// What is left of it after a turn, which may have given the result away but cannot have bettered it.
    pub(super) fn after(self, played: &Played) -> Self {
        let kept = Self { turn: None, ..self };
        match played.before.side() {
            _ if self.turn == Some(played.turn) || is_forced(played) => kept,
            Side::Dark => Self { least: Value::Loss, ..kept },
            Side::Light => Self { most: Value::Win, ..kept },
        }
    }

    /// What it says of the position before a turn, in which the mover could do at least as well.
    fn before(self, played: &Played) -> Self {
        let kept = Self { turn: None, ..self };
        match played.before.side() {
            _ if is_forced(played) => kept,
            Side::Dark => Self { most: Value::Win, ..kept },
            Side::Light => Self { least: Value::Loss, ..kept },
        }
    }

    /// The search's `choice`, unless a proof has a turn that keeps the result and none shows the same of `choice`.
    pub(super) fn vouched(self, position: Position, choice: Turn, facts: &mut dyn FnMut(Position) -> Self) -> Turn {
        let keeps = |after| facts(after).value(Side::Dark) == self.value(Side::Dark);
        match self.turn {
            Some(turn) if turn != choice && !position.play(&choice).is_ok_and(keeps) => turn,
            _ => choice,
        }
    }

    /// Brings an estimate of Dark's chances within what is known.
    pub(super) fn bound(self, chances: f32) -> f32 {
        // `clamp` would add the code that prints a float to the download.
        chances.max(f32::from(self.least as u8) / 2.0).min(f32::from(self.most as u8) / 2.0)
    }

    /// The same for a published score of `side`.
    pub(super) fn bound_score(self, score: i32, side: Side) -> i32 {
        let sign = if side == Side::Dark { 1 } else { -1 };
        let (least, most) = ([-i32::MAX, 0, WIN][self.least as usize], [-WIN, 0, i32::MAX][self.most as usize]);
        sign * (sign * score).clamp(least, most)
    }

    /// All that this and `other` say of one position.
    pub(super) fn joined(self, other: Self) -> Self {
        let is_proved = if self.is_exact() { self.is_proved } else { self.is_proved || other.is_proved };
        let (least, most) = (self.least.max(other.least), self.most.min(other.most));
        Self { least, most, is_proved, turn: self.turn.or(other.turn) }
    }

    fn is_exact(self) -> bool {
        self.least == self.most
    }

    fn exactly(value: Value, side: Side) -> Self {
        let value = Value::of(value.winner(side), Side::Dark);
        Self { least: value, most: value, ..Self::NONE }
    }
}

/// Over how many of these turns anything that is known can carry. A free choice by each side wipes it all out.
fn reach<'a>(turns: impl Iterator<Item = &'a Played>) -> usize {
    let mut has_chosen = [false; 2];
    let carries = |played: &&Played| {
        let is_open = has_chosen != [true; 2];
        has_chosen[played.before.side() as usize] |= !is_forced(played);
        is_open
    };
    turns.take_while(carries).count()
}

fn is_forced(played: &Played) -> bool {
    played.before.turns().len() == 1
}
