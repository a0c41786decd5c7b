//! Whether a computer would end the game now. It plays the position out against itself, and sees what can still come.

use super::limits::Skill;
use super::rng::Rng;
use super::score::WIN;
use super::solver::fortress;
use super::{Choice, Engine, Limits, Value};
use crate::rules::bits::{Bits, with_bits};
use crate::{Ending, Position, Rules, Side};

/// Captures have dried up after this many turns without one.
const DRY_TURNS: u8 = 4;
/// Nobody resigns who is fewer stones behind than this.
const HOPELESS_STONES: i32 = 2;
const VALUES: [Value; 3] = [Value::Loss, Value::Draw, Value::Win];
const PLAYOUTS: usize = 12;
const FLUKES: usize = 2;
const PLAYOUT_NODES: u64 = 200;
/// Playouts must differ from one another.
const PLAYOUT_NOISE: i32 = 15;
/// A playout that has gone on for so many stall limits is counted as it stands.
const PLAYOUT_STALLS: usize = 2;
/// One search looks further than the playouts do, with at most this many nodes.
const LOOKAHEAD_NODES: u64 = 30_000;

/// A proposal to end the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Offer {
    /// To count the stones now.
    Count,
    /// To call it a draw.
    Draw,
}

/// What one side thinks of ending the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stance {
    /// It sees no way to do better than the count.
    pub accepts_count: bool,
    /// It sees no way to win.
    pub accepts_draw: bool,
    /// What it proposes, once captures have dried up and it sees no way for either side to change the result.
    pub offer: Option<Offer>,
    /// It gives up. The lowest levels never do, so that a beginner has the last captures.
    pub resigns: bool,
}

impl Engine {
    /// The stance of `side`, which plays within `limits`. Either side may be to play.
    pub fn stance(&mut self, position: Position, rules: Rules, side: Side, limits: Limits) -> Stance {
        stance(position, rules, side, limits, &mut |position, limits| self.search(position, rules, limits, &()))
    }
}

type Chooser<'a> = &'a mut dyn FnMut(Position, Limits) -> Option<Choice>;

pub fn stance(position: Position, rules: Rules, side: Side, limits: Limits, choose: Chooser) -> Stance {
    let Some(quiet) = position.quiet_turns().filter(|_| !position.is_over()) else { return Stance::default() };
    let standing = standing(position, rules, side);
    // Quick playouts err more than a player with the networks does, so it passes over a few, and searches instead.
    let flukes = if limits.is_novice() { 0 } else { FLUKES };
    let (mut rng, mut counts) = (Rng::new(limits.seed), [0; 3]);
    let share = |counts: [usize; 3], is_wanted: &dyn Fn(Value) -> bool| -> usize {
        VALUES.into_iter().filter(|&value| is_wanted(value)).map(|value| counts[value as usize]).sum()
    };
    for _ in 0..PLAYOUTS {
        counts[play_out(position, rules, side, limits, &mut rng, choose) as usize] += 1;
        if counts[Value::Win as usize] > flukes && share(counts, &|value| value != standing) > flukes {
            break;
        }
    }
    if !limits.is_novice() {
        counts[look_ahead(position, rules, side, limits, choose) as usize] += flukes + 1;
    }
    let can_beat = |result: Value| share(counts, &|value| value > result) > flukes;
    let is_settled = quiet >= DRY_TURNS && share(counts, &|value| value != standing) <= flukes;
    Stance {
        accepts_count: rules.ending() == Ending::Count && !can_beat(standing),
        accepts_draw: !can_beat(Value::Draw),
        offer: is_settled.then_some(if standing == Value::Draw { Offer::Draw } else { Offer::Count }),
        resigns: !can_beat(Value::Loss) && !limits.is_novice() && position.lead(side) <= -HOPELESS_STONES,
    }
}

/// Whether a stance could hold an offer or a resignation. If not, its playouts can be spared.
#[cfg(feature = "cli")]
pub fn may_give_up(position: Position, side: Side) -> bool {
    position.quiet_turns().is_some_and(|quiet| quiet >= DRY_TURNS || position.lead(side) <= -HOPELESS_STONES)
}

/// What a stall would give `side`.
fn standing(position: Position, rules: Rules, side: Side) -> Value {
    Value::of(position.leader().filter(|_| rules.ending() == Ending::Count), side)
}

fn play_out(mut position: Position, rules: Rules, side: Side, limits: Limits, rng: &mut Rng, choose: Chooser) -> Value {
    let skill = Skill { moving_noise: limits.skill.moving_noise.max(PLAYOUT_NOISE), ..limits.skill };
    let quick = Limits { skill, ..limits }.nodes(PLAYOUT_NODES);
    for _ in 0..PLAYOUT_STALLS * usize::from(position.size().stall_limit()) {
        let choice = choose(position, quick.seed(rng.next_u64()));
        let Some(after) = choice.and_then(|choice| position.play(&choice.turn).ok()) else { break };
        position = after;
    }
    rules.outcome(position).map_or_else(|| standing(position, rules, side), |outcome| Value::of(outcome.winner, side))
}

fn look_ahead(position: Position, rules: Rules, side: Side, limits: Limits, choose: Chooser) -> Value {
    let score = choose(position, limits.nodes(LOOKAHEAD_NODES).impartial()).map_or(0, |choice| choice.score);
    // Where a stall is a draw, the score forecasts a margin, and only a large one ends in a win.
    let decisive = if rules.ending() == Ending::Count { WIN / 2 } else { WIN };
    match if position.side() == side { score } else { -score } {
        score if score >= decisive => Value::Win,
        score if score <= -decisive => Value::Loss,
        _ => Value::Draw,
    }
}

/// Whether the rest of the game is routine: a side has twice the other's stones, or leads behind a wall.
#[cfg(any(test, feature = "bindings"))]
pub fn is_decided(position: Position) -> bool {
    position.leader().filter(|_| !position.is_over()).is_some_and(|leader| {
        let stones = position.stones(leader);
        stones.len() >= 2 * position.stones(!leader).len() || has_wall(position, leader)
    })
}

/// Whether `side` can keep every stone until the stall, behind a wall.
pub fn has_wall(position: Position, side: Side) -> bool {
    with_bits!(position.size(), B => fortress::holds(&position.board::<B>(), B::narrow(position.stones(side).bits())))
}

#[cfg(test)]
mod tests {
    use super::is_decided;

    #[test]
    fn a_game_is_decided_by_twice_the_stones_or_by_a_lead_behind_a_wall() {
        for (position, expected) in [
            ("oo3/oo3/5/3x1/4x o 0", true),
            ("oo3/o4/5/3x1/4x o 0", false),
            ("1o2x/1o1x1/1ox2/1o1x1/oo3 x 9", true),
            ("1o2x/1o1x1/2x2/oo1x1/oo3 x 9", false),
            ("5/3x1/5/1x3/5 o place", false),
        ] {
            assert_eq!(is_decided(position.parse().unwrap()), expected, "{position}");
        }
    }
}
