//! Proves the result of a position under the real rules, or says that it could not.

pub(crate) mod fortress;
mod proof_numbers;

use crate::engine::evaluation::NetworkEvaluator;
use crate::engine::evaluation::model::Model;
use crate::engine::search::budget::Budget;
use crate::engine::{Host, Limits};
use crate::rules::bits::{Bits, with_bits};
use crate::{Position, Rules, Side, Turn};
use proof_numbers::ProofNumberSearch;

/// The result of best play, for the side to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    /// The opponent can force a win.
    Loss,
    /// Neither side can.
    Draw,
    /// The side to play can.
    Win,
}

impl Value {
    /// What it is to `side` that `winner` wins.
    pub(crate) fn of(winner: Option<Side>, side: Side) -> Self {
        winner.map_or(Self::Draw, |winner| if winner == side { Self::Win } else { Self::Loss })
    }

    /// Who wins, if this is the value for `side`.
    pub fn winner(self, side: Side) -> Option<Side> {
        match self {
            Self::Win => Some(side),
            Self::Draw => None,
            Self::Loss => Some(!side),
        }
    }
}

/// What the solver found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// Nothing if the limits came first. It is never a guess.
    pub value: Option<Value>,
    /// With a win or a draw, a turn that keeps it, unless the game is over.
    pub turn: Option<Turn>,
    /// How many positions it visited.
    pub nodes: u64,
}

/// Solves a position of the moving phase, within the nodes and time of `limits`. One still being placed stays unknown.
pub fn prove(position: Position, rules: Rules, limits: Limits, host: &dyn Host) -> Proof {
    let (position, mut budget) = (position.with_rules(rules), Budget::new(limits.effort, host));
    let search = || with_bits!(position.size(), B => value::<B>(position, &mut budget));
    let (value, turn) = (!position.is_placing()).then(search).flatten().unzip();
    Proof { value, turn: turn.flatten(), nodes: budget.nodes }
}

fn value<B: Bits>(position: Position, budget: &mut Budget) -> Option<(Value, Option<Turn>)> {
    let (board, side) = (position.board::<B>(), position.side());
    if let Some(outcome) = position.outcome() {
        return Some((Value::of(outcome.winner, side), None));
    }
    let (mut evaluator, mut turn) =
        (NetworkEvaluator::new(Model::shipped(board.rules.variant(), B::SIZE), [0; 2]), None);
    // The likelier winner is asked first, since a yes settles the matter.
    for attacker in if evaluator.moving(&board) > 0 { [side, !side] } else { [!side, side] } {
        let success = ProofNumberSearch::new(attacker, &mut evaluator, budget)?.answer(&board)?;
        position.each_turn(|each, after| turn = turn.or((Some(after.board()) == success).then_some(each)));
        if success.is_some() == (attacker == side) {
            return Some(if attacker == side { (Value::Win, turn) } else { (Value::Loss, None) });
        }
    }
    Some((Value::Draw, turn))
}
