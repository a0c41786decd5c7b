//! Judges a turn that was played, by the chances it gave away.

use super::knowledge::Knowledge;
use super::score::chances;
use super::{Engine, Hint, Limits};
use crate::{Ending, Played, Position, Side};

const LIMITS: Limits = Limits { nodes: 100_000, ..Limits::NONE }.impartial();
const MISTAKE: f32 = 0.15;
const BLUNDER: f32 = 0.3;

/// How much a turn gave away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Little or nothing.
    Good,
    /// At least 0.15 of the expected result.
    Mistake,
    /// At least 0.3 of it.
    Blunder,
}

/// The engine's opinion of one turn. Chances are Dark's expected result, from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The chances before the turn.
    pub before: f32,
    /// The chances after it.
    pub after: f32,
    /// What the difference amounts to.
    pub verdict: Verdict,
    /// The engine's own choice, which may be the turn that was played.
    pub best: Hint,
}

impl Engine {
    /// Reviews a turn from a game's history. The answer is the same on every machine.
    pub fn review(&mut self, played: &Played, ending: Ending) -> Option<Review> {
        self.review_knowing(Knowledge::shipped(played.before.size()), played, ending)
    }

    pub(crate) fn review_knowing(&mut self, knowledge: &Knowledge, played: &Played, ending: Ending) -> Option<Review> {
        let side = played.before.side();
        let mut search = |position| self.choose_knowing(Some(knowledge), position, ending, LIMITS, &());
        let choice = search(played.before)?;
        let mut chances_in = |position: Position| match search(position) {
            Some(choice) => chances(if position.side() == side { choice.score } else { -choice.score }, ending),
            None => position
                .outcome(ending)
                .and_then(|outcome| outcome.winner)
                .map_or(0.5, |winner| f32::from(winner == side)),
        };
        let (mut before, after) = (chances(choice.score, ending), chances_in(played.after));
        let is_best = choice.turn == played.turn;
        if before - after >= MISTAKE && !is_best {
            // The played turn has been searched one turn further. The engine's choice must stand the same test.
            before = chances_in(played.before.play(&choice.turn).ok()?);
        }
        let verdict = match before - after {
            loss if is_best || loss < MISTAKE => Verdict::Good,
            loss if loss < BLUNDER => Verdict::Mistake,
            _ => Verdict::Blunder,
        };
        let [before, after] = [before, after].map(|chances| if side == Side::Dark { chances } else { 1.0 - chances });
        Some(Review { before, after, verdict, best: Hint::explain(played.before, ending, choice.turn)? })
    }
}
