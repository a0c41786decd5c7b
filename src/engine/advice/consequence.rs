//! What comes of a turn, where that can be said in a few turns and no defence prevents it.

use super::gates;
use super::material::{Material, turns_after};
use crate::engine::Host;
use crate::rules::variant::Relief;
use crate::{Played, Position, Side, Square, Turn};

/// A gain must be forced within this many turns of the moving phase, and the captures that follow them.
pub const HORIZON: usize = 3;
/// No reason has more turns in all.
const MOST_TURNS: usize = 5;
/// With no more free squares than this, every way to fill them is tried.
const MOST_FREE: usize = 6;

/// Why a side profits. Unless it says otherwise, the side wins stones whatever its opponent does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pattern {
    /// The first move of the game, into the centre, captures.
    FirstMove,
    /// The same, against a stone that is placed later in the line.
    Backed,
    /// The opponent's first move leaves a square, and stepping into it captures.
    Answer,
    /// The very next turn captures, in one step.
    AtOnce,
    /// The very next turn is a chain.
    Chain,
    /// The opponent captures, and the very next turn takes back more.
    Recapture,
    /// Both sides capture, in any other order, and the opponent loses more.
    Exchange,
    /// Every turn that the opponent has, just before, allows a capture.
    Squeeze,
    /// The capture comes after quiet turns.
    Prepared,
    /// The turn passed up a capture. The line is that capture, played in its place.
    Missed,
    /// Placing is not over, but after the line Light is sure to capture with its first move.
    FirstCapture,
    /// After the line Light has a square beside the centre, and so the first move.
    Gate,
    /// After the line Dark has some squares beside the centre, and Light has none.
    Blockade,
    /// After the line Dark has all four squares beside the centre, so Light is blocked.
    Blocked,
    /// There is no short reason. The line is at most the reply that the engine expects.
    Unclear,
}

/// Facts that are true when `line` is played after `turn`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Consequence {
    /// The turn that it is about.
    pub turn: Turn,
    /// The stones that the turn itself takes.
    pub taken: Vec<Square>,
    /// The side that profits.
    pub side: Side,
    /// How it does.
    pub pattern: Pattern,
    /// The turns that follow, with the defence that loses least.
    pub line: Vec<Turn>,
    /// Every stone that `side` takes in the line. With [`Pattern::FirstCapture`], those that its first move will.
    pub captured: Vec<Square>,
    /// Every stone that it loses in the line.
    pub lost: Vec<Square>,
    /// With [`Pattern::Backed`] and [`Pattern::FirstCapture`], a stone that backs the capture.
    pub backer: Option<Square>,
    /// While placing, the squares beside the centre that `side` has after the line.
    pub gates: Vec<Square>,
}

impl Consequence {
    /// How the side that has `played` profits by it.
    pub(super) fn of_good(played: &Played, host: &dyn Host) -> Self {
        let plain = Self::unclear(played, played.before.side(), None);
        plain.forced(played, None, None, host).or_else(|| plain.on_board(played, played.before)).unwrap_or(plain)
    }

    /// How the opponent profits by its best `reply`, in a way that it could not after `better`.
    /// A turn that `is_costly` is blamed for its stones, so any reply that wins them will do.
    pub(super) fn of_bad(played: &Played, reply: Option<Turn>, better: &Played, is_costly: bool) -> Self {
        let plain = Self::unclear(played, !played.before.side(), reply);
        // Placing is explained by the same reply, where it is still legal.
        let otherwise = reply.and_then(|reply| better.after.play(&reply).ok()).unwrap_or(better.after);
        let forced = |reply| plain.forced(played, reply, Some(better.after), &());
        let forced = forced(reply).or_else(|| forced(None).filter(|_| is_costly));
        forced.or_else(|| plain.on_board(played, otherwise)).unwrap_or(plain)
    }

    /// That `played` passed up `better`, if that captures more.
    pub(super) fn missed(played: &Played, better: &Played) -> Option<Self> {
        let (plain, captured) = (Self::unclear(played, played.before.side(), None), better.captured());
        let is_more = captured.len() > plain.taken.len();
        is_more.then(|| Self { pattern: Pattern::Missed, line: vec![better.turn], captured, ..plain })
    }

    fn unclear(played: &Played, side: Side, reply: Option<Turn>) -> Self {
        let (turn, taken, line) = (played.turn, played.captured(), Vec::from_iter(reply));
        let [captured, lost, gates] = Default::default();
        Self { turn, taken, side, pattern: Pattern::Unclear, line, captured, lost, backer: None, gates }
    }

    /// The quickest gain since before the turn that no defence prevents, and that is more than `otherwise` gives.
    fn forced(
        &self,
        played: &Played,
        reply: Option<Turn>,
        otherwise: Option<Position>,
        host: &dyn Host,
    ) -> Option<Self> {
        if played.after.is_placing() && played.after.free().len() > MOST_FREE {
            return None;
        }
        let (mut material, side) = (Material::new(self.side, host), self.side);
        let first =
            reply.filter(|_| played.after.side() == side).and_then(|reply| Played::new(played.after, &reply).ok());
        let start = first.as_ref().map_or(played.after, |first| first.after);
        let lead_before = match played.turn {
            turn if turn.is_placing() => 0,
            // Some stone had to go, so that one is nobody's gain.
            turn if turn.is_sacrifice() => played.after.lead(side),
            _ => played.before.lead(side),
        };
        for horizon in 0..=HORIZON {
            let turns = first.as_ref().map_or(horizon, |first| turns_after(first.turn, horizon));
            let lead = material.lead(start, turns)?;
            if lead > lead_before
                && otherwise.is_none_or(|other| material.lead(other, horizon).is_some_and(|other| lead > other))
            {
                let line = best_line(&mut material, first.iter().cloned().collect(), start, turns)?;
                let is_won = |ply: &Played| !ply.turn.is_placing() && ply.after.lead(side) > lead_before;
                // The point is made once the side is ahead and its opponent does not hit back.
                let is_last =
                    |&at: &usize| is_won(&line[at]) && line.get(at + 1).is_none_or(|next| !next.turn.takes_stones());
                return (0..line.len().min(MOST_TURNS)).find(is_last).and_then(|last| self.of_line(&line[..=last]));
            }
        }
        None
    }

    fn of_line(&self, line: &[Played]) -> Option<Self> {
        // Every pattern speaks of captures alone.
        let (last, earlier) = line.split_last().filter(|_| !line.iter().any(|ply| ply.turn.is_sacrifice()))?;
        let taken_by = |side| line.iter().filter(|ply| ply.before.side() == side).flat_map(Played::captured).collect();
        let (captured, lost): (Vec<_>, Vec<_>) = (taken_by(self.side), taken_by(!self.side));
        let is_step = last.turn.squares().len() == 2;
        let is_first = is_step && last.before.is_first_move();
        let mut backers = gates::doomed(last.before).into_iter().map(|[_, backer]| backer);
        let backer = backers.find(|&square| is_first && line[0].before.stone(square).is_none());
        let pattern = match earlier.last() {
            Some(ply) if line.len() == 2 && ply.turn.is_capture() && last.before.side() == self.side => {
                Pattern::Recapture
            }
            _ if !lost.is_empty() || captured != last.captured() => Pattern::Exchange,
            None if is_first => Pattern::FirstMove,
            None if is_step => Pattern::AtOnce,
            None => Pattern::Chain,
            _ if backer.is_some() => Pattern::Backed,
            _ if is_first => Pattern::FirstMove,
            Some(ply) if ply.turn.is_placing() || ply.before.side() == self.side => Pattern::Prepared,
            Some(ply) if ply.before.is_first_move() && is_step && last.turn.squares()[1] == ply.turn.squares()[0] => {
                Pattern::Answer
            }
            Some(ply) if allows_only_captures(ply.before) => Pattern::Squeeze,
            Some(_) => Pattern::Prepared,
        };
        let line = line.iter().map(|ply| ply.turn).collect();
        (!captured.is_empty()).then(|| Self { pattern, line, captured, lost, backer, ..self.clone() })
    }

    /// What the stones placed by the end of the line settle, and those of `otherwise` do not.
    fn on_board(&self, played: &Played, otherwise: Position) -> Option<Self> {
        let line: Vec<_> = self.line.iter().copied().filter(Turn::is_placing).collect();
        let end = line.iter().try_fold(played.after, |position, turn| position.play(turn)).ok()?;
        let (gates, doomed) = (gates::held(end, self.side), gates::doomed(end));
        let gates_otherwise = gates::held(otherwise, self.side).len();
        let customs = end.rules().variant().customs();
        let pattern = match self.side {
            _ if !played.turn.is_placing() || customs.first_mover != Side::Light => None,
            Side::Dark if customs.relief != Relief::Opening => None,
            Side::Dark if gates.len() == 4 => (gates_otherwise < 4).then_some(Pattern::Blocked),
            Side::Dark => {
                let [is_shut_out, otherwise] = [end, otherwise].map(|end| gates::held(end, Side::Light).is_empty());
                (is_shut_out && !gates.is_empty() && (gates.len() > gates_otherwise || !otherwise))
                    .then_some(Pattern::Blockade)
            }
            // Nearer the end, a first capture that is worth having has been found with its answer.
            Side::Light if played.after.free().len() > MOST_FREE && doomed.len() > gates::doomed(otherwise).len() => {
                Some(Pattern::FirstCapture)
            }
            Side::Light => (!gates.is_empty() && gates_otherwise == 0).then_some(Pattern::Gate),
        }?;
        let doomed = if pattern == Pattern::FirstCapture { doomed } else { Vec::new() };
        let (captured, backer) =
            (doomed.iter().map(|&[gate, _]| gate).collect(), doomed.first().map(|&[_, backer]| backer));
        Some(Self { pattern, line, gates, captured, backer, ..self.clone() })
    }
}

/// Adds to `line` the best turns of both sides from `position`, until neither gains by capturing.
fn best_line(
    material: &mut Material,
    mut line: Vec<Played>,
    mut position: Position,
    mut turns: usize,
) -> Option<Vec<Played>> {
    while let Some(turn) = material.best_turn(position, turns)? {
        let played = Played::new(position, &turn).ok()?;
        (position, turns) = (played.after, turns_after(played.turn, turns));
        line.push(played);
    }
    Some(line)
}

fn allows_only_captures(position: Position) -> bool {
    let mut is_so = true;
    position.each_turn(|_, after| {
        is_so &= after.side() != position.side() && !after.threatened(position.side()).is_empty()
    });
    is_so
}
