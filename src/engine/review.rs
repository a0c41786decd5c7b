//! Judges a turn that was played, by the chances it gave away.

use super::placing::oracle::is_solved;
use super::score::chances;
use super::{Engine, Hint, Limits};
use crate::{Ending, Played, Position, Rules, Side};

const NODES: u64 = 50_000;
const MISTAKE: f32 = 0.15;
const BLUNDER: f32 = 0.3;
/// Below these chances a game is too lost for any turn to be blamed.
const HOPELESS: f32 = 0.05;

/// How much a turn gave away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Little or nothing.
    Good,
    /// At least 0.15 of the expected result, or half of what little there was.
    Mistake,
    /// At least 0.3 of the expected result.
    Blunder,
}

impl Verdict {
    fn of(before: f32, after: f32) -> Self {
        match before - after {
            loss if loss >= BLUNDER => Self::Blunder,
            // Dark is behind from the start, so by the loss alone it could hardly ever err.
            loss if loss >= MISTAKE || before >= HOPELESS && loss >= before / 2.0 => Self::Mistake,
            _ => Self::Good,
        }
    }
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
    pub fn review_turn(&mut self, played: &Played, rules: Rules) -> Option<Review> {
        let side = played.before.side();
        let mut search = |position: Position| {
            // Solved placing ends by itself, and soon, with the exact answer.
            let nodes = if position.is_placing() && is_solved(position, rules) { u64::MAX } else { NODES };
            self.search(position, rules, Limits::NONE.nodes(nodes).impartial(), &())
        };
        let choice = search(played.before)?;
        let mut chances_in = |position: Position| match search(position) {
            Some(choice) => chances(if position.side() == side { choice.score } else { -choice.score }, rules),
            None => rules
                .outcome(position)
                .and_then(|outcome| outcome.winner)
                .map_or(0.5, |winner| f32::from(winner == side)),
        };
        let (mut before, after) = (chances(choice.score, rules), chances_in(played.after));
        let is_best = choice.turn == played.turn;
        if !is_best && Verdict::of(before, after) != Verdict::Good {
            // The played turn has been searched one turn further. The engine's choice must stand the same test.
            before = chances_in(played.before.play(&choice.turn).ok()?);
        }
        let verdict = if is_best { Verdict::Good } else { Verdict::of(before, after) };
        let [before, after] = [before, after].map(|chances| if side == Side::Dark { chances } else { 1.0 - chances });
        Some(Review { before, after, verdict, best: Hint::new(played.before, rules, choice.turn)? })
    }

    /// [`Engine::review_turn`] under the usual rules, but for `ending`.
    #[deprecated = "use `Engine::review_turn`, which takes the rules"]
    pub fn review(&mut self, played: &Played, ending: Ending) -> Option<Review> {
        self.review_turn(played, Rules::default().with_ending(ending))
    }
}
