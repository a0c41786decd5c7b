//! Puts a reason to a turn. Each reason is checked against the position, so it is always true.

use crate::engine::{Consequence, Engine, Host};
use crate::{Played, Position, Rules, Square, Turn};

/// The plainest thing that can be said for a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Motive {
    /// It ends the game in the mover's favour.
    Wins,
    /// It takes the stones on the squares.
    Captures,
    /// Nothing else is legal.
    OnlyTurn,
    /// It makes the opening that is owed.
    Opens,
    /// It gives up the stone that is owed.
    Sacrifices,
    /// The stones on the squares were under threat, and no longer are.
    Saves,
    /// The stones on the squares can be captured next.
    Threatens,
    /// It leaves the opponent without a step.
    Blocks,
    /// It steps onto the centre, where it is safe.
    TakesCentre,
    /// It leaves the opponent no capture, as some other turn would.
    StaysSafe,
    /// Every turn leaves the opponent a capture.
    LimitsLoss,
    /// It places on the squares, which are beside the centre.
    CentreSide,
    /// It places on the squares, which are corners.
    Corner,
    /// It places on the squares, which are on the edge.
    Edge,
    /// The search prefers it, for no reason as short as these.
    BestFound,
}

impl Motive {
    /// A stable name, such as `takes-centre`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Wins => "wins",
            Self::Captures => "captures",
            Self::OnlyTurn => "only-turn",
            Self::Opens => "opens",
            Self::Sacrifices => "sacrifices",
            Self::Saves => "saves",
            Self::Threatens => "threatens",
            Self::Blocks => "blocks",
            Self::TakesCentre => "takes-centre",
            Self::StaysSafe => "stays-safe",
            Self::LimitsLoss => "limits-loss",
            Self::CentreSide => "centre-side",
            Self::Corner => "corner",
            Self::Edge => "edge",
            Self::BestFound => "best-found",
        }
    }
}

/// A turn with a reason for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The turn.
    pub turn: Turn,
    /// What can be said for it.
    pub motive: Motive,
    /// The squares that the motive speaks of.
    pub squares: Vec<Square>,
    /// What comes of it, where [`Engine::hint`] has looked: the motive alone names no consequence.
    pub consequence: Option<Consequence>,
}

impl Engine {
    /// Explains `turn`, unless it is illegal. Where its motive says too little, its consequence is looked for.
    pub fn hint(&mut self, position: Position, rules: Rules, turn: Turn) -> Option<Hint> {
        Hint::explained(position.with_rules(rules), turn, &())
    }
}

impl Hint {
    /// Explains `turn`, unless it is illegal.
    pub fn new(position: Position, rules: Rules, turn: Turn) -> Option<Self> {
        Self::of(position.with_rules(rules), turn)
    }

    pub(super) fn explained(position: Position, turn: Turn, host: &dyn Host) -> Option<Self> {
        let (hint, played) = (Self::of(position, turn)?, Played::new(position, &turn).ok()?);
        let is_vague = hint.motive == Motive::BestFound || position.is_placing() && hint.motive != Motive::OnlyTurn;
        Some(Self { consequence: is_vague.then(|| Consequence::of_good(&played, host)), ..hint })
    }

    pub(super) fn of(position: Position, turn: Turn) -> Option<Self> {
        let after = position.play(&turn).ok()?;
        let (motive, squares) = match position.turns().len() {
            1 if position.is_placing() => (Motive::OnlyTurn, Vec::new()),
            _ if position.is_placing() => placing_motive(position, turn),
            turns => moving_motive(position, turn, after, turns == 1),
        };
        Some(Self { turn, motive, squares, consequence: None })
    }
}

fn placing_motive(position: Position, turn: Turn) -> (Motive, Vec<Square>) {
    let middle = position.size().centre().file();
    let motive = |square: &Square| match (square.file().abs_diff(middle), square.rank().abs_diff(middle)) {
        (0, 1) | (1, 0) => Motive::CentreSide,
        (across, up) if across.min(up) == middle => Motive::Corner,
        (across, up) if across.max(up) == middle => Motive::Edge,
        _ => Motive::BestFound,
    };
    let best = turn.squares().iter().map(motive).min_by_key(|&motive| motive as u8).unwrap_or(Motive::BestFound);
    (
        best,
        turn.squares().iter().copied().filter(|square| best != Motive::BestFound && motive(square) == best).collect(),
    )
}

fn moving_motive(before: Position, turn: Turn, after: Position, is_forced: bool) -> (Motive, Vec<Square>) {
    let (us, them) = (before.side(), !before.side());
    let (from, to) = (turn.squares()[0], turn.squares()[turn.squares().len() - 1]);
    let (in_danger, old_threats) = (after.threatened(us), before.threatened(them));
    let taken: Vec<_> = before.stones(them).filter(|&square| after.stone(square) != Some(them)).collect();
    let is_safe_now = |&square: &Square| !in_danger.contains(if square == from { to } else { square });
    let saved: Vec<_> = before.threatened(us).filter(is_safe_now).collect();
    let new_threats: Vec<_> = after.threatened(them).filter(|&square| !old_threats.contains(square)).collect();
    let (mut some_safe, mut some_unsafe) = (false, false);
    before
        .each_turn(|_, other| *if other.threatened(us).is_empty() { &mut some_safe } else { &mut some_unsafe } = true);

    let motive = match after.outcome() {
        Some(outcome) if outcome.winner == Some(us) => Motive::Wins,
        _ if !taken.is_empty() => return (Motive::Captures, taken),
        _ if is_forced => Motive::OnlyTurn,
        Some(_) => Motive::BestFound,
        None if turn.is_sacrifice() => return (Motive::Sacrifices, vec![from]),
        None if before.owes_opening() => Motive::Opens,
        None if !saved.is_empty() => return (Motive::Saves, saved),
        None if !new_threats.is_empty() => return (Motive::Threatens, new_threats),
        None if after.is_extra_turn() => Motive::Blocks,
        None if to == before.size().centre() && before.rules().variant().customs().is_centre_safe => {
            Motive::TakesCentre
        }
        None if in_danger.is_empty() && some_unsafe => Motive::StaysSafe,
        None if !some_safe => Motive::LimitsLoss,
        None => Motive::BestFound,
    };
    (motive, Vec::new())
}
