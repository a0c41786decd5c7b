//! What the engine says of a position or a turn, as plain objects.

use serde::Serialize;
use tsify::Tsify;

use super::consequence::Consequence;
use super::names::{Square, Winner, squares, turns, union};
use crate::Side;
use crate::engine::placing::grade::{self, Grade, NARROW_WIN};
use crate::engine::{self, Knowledge};

union! {
    /// - `wins`: ends the game in the mover's favour
    /// - `captures`: takes the stones on `squares`
    /// - `saves`: the stones on `squares` were under threat, and no longer are
    /// - `threatens`: the stones on `squares` can be captured next
    /// - `takes-centre`: steps onto the centre
    /// - `opens`: makes the opening that is owed
    /// - `blocks`: leaves the opponent without a step
    /// - `only-turn`: nothing else is legal
    /// - `stays-safe`: leaves the opponent no capture
    /// - `limits-loss`: every turn leaves the opponent a capture
    /// - `centre-side`: places on `squares`, beside the centre
    /// - `corner`: places on the corners in `squares`, where no stone is captured
    /// - `edge`: places on the edge at `squares`, which can be flanked one way only
    /// - `best-found`: the search prefers it, for no reason as short as these
    Motive for engine::Motive {
        Wins, Captures, Saves, Threatens, TakesCentre, Opens, Sacrifices, Blocks, OnlyTurn, StaysSafe, LimitsLoss, CentreSide,
        Corner, Edge, BestFound,
    }
}

union! { Verdict for engine::Verdict { Good, Mistake, Blunder } }

union! { Offer for engine::Offer { Count, Draw } }

#[derive(Serialize, Tsify)]
pub struct Choice {
    turn: String,
    /// For the side to play: 0 is level, 700 a sure win on the count, 1000 a sure capture of every stone.
    /// Above 1000 that capture is proved, in `2000 - score` turns.
    score: i32,
    depth: u32,
    nodes: f64,
}

impl From<engine::Choice> for Choice {
    fn from(engine::Choice { turn, score, depth, nodes, .. }: engine::Choice) -> Self {
        Self { turn: turn.to_string(), score, depth: depth.into(), nodes: nodes as f64 }
    }
}

/// What one side thinks of ending the game.
#[derive(Serialize, Tsify)]
pub struct Stance {
    /// The offers that it would accept: it sees no way to do better.
    accepts: Vec<Offer>,
    /// What it proposes, once captures have dried up and it sees no way to change the result.
    #[tsify(optional)]
    offer: Option<Offer>,
    resigns: bool,
}

impl From<engine::Stance> for Stance {
    fn from(stance: engine::Stance) -> Self {
        let accepts = [stance.accepts_count.then_some(Offer::Count), stance.accepts_draw.then_some(Offer::Draw)];
        Self {
            accepts: accepts.into_iter().flatten().collect(),
            offer: stance.offer.map(Offer::from),
            resigns: stance.resigns,
        }
    }
}

/// A turn the engine likes, with a reason that is true of the position.
#[derive(Serialize, Tsify)]
pub struct Hint {
    turn: String,
    /// The turn's squares, in the order they are picked.
    path: Vec<Square>,
    reason: Motive,
    squares: Vec<Square>,
    /// Dark's expected score with best play, from 0 to 1.
    chance: f64,
    /// The result with best play, where it is known. The chance then says the same.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "Result")]
    value: Option<Winner>,
    /// Whether `value` comes from a proof, and not from the solution of 5×5.
    proved: bool,
    /// What comes of it, where the reason names no consequence.
    #[serde(skip_serializing_if = "Option::is_none")]
    consequence: Option<Consequence>,
}

impl Hint {
    pub fn new(hint: engine::Hint, chance: f32, known: Knowledge) -> Self {
        Self {
            turn: hint.turn.to_string(),
            path: squares(hint.turn.squares().iter().copied()),
            reason: hint.motive.into(),
            squares: squares(hint.squares),
            chance: chance.into(),
            value: winner(known),
            proved: known.is_proved(),
            consequence: hint.consequence.map(Consequence::from),
        }
    }
}

/// The engine's opinion of one played turn. Chances are Dark's expected score, from 0 to 1.
#[derive(Serialize, Tsify)]
pub struct Review {
    before: f64,
    after: f64,
    /// The results with best play before the turn and after it, where both are known, as they are in solved placing.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "[Result, Result]")]
    exact: Option<Vec<Winner>>,
    /// The result with best play after the turn, where it is known. `best` has the one before.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "Result")]
    value: Option<Winner>,
    /// Whether `value` comes from a proof.
    proved: bool,
    /// How many stones more it loses in the next turns than `best` does. Two make a mistake, whatever the chances.
    cost: u32,
    verdict: Verdict,
    /// The engine's own choice, which may be the turn that was played.
    best: Hint,
    /// What comes of a mistake or a blunder.
    #[serde(skip_serializing_if = "Option::is_none")]
    punishment: Option<Consequence>,
}

impl Review {
    pub fn new(review: engine::Review, mover: Side) -> Self {
        let exact = review.exact.map(|values| values.map(|value| Winner::from(value.winner(mover))));
        Self {
            before: review.before.into(),
            after: review.after.into(),
            exact: exact.map(Vec::from),
            value: winner(review.known[1]),
            proved: review.known[1].is_proved(),
            cost: review.cost.into(),
            verdict: review.verdict.into(),
            best: Hint::new(review.best, review.before, review.known[0]),
            punishment: review.punishment.map(Consequence::from),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Line {
    turn: String,
    /// As that of `bestTurn`.
    score: i32,
    /// The turns that the search expects, from `turn` on.
    pv: Vec<String>,
    /// The result with best play after `turn`, where it is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "Result")]
    value: Option<Winner>,
}

impl From<&engine::Line> for Line {
    fn from(line: &engine::Line) -> Self {
        Self { turn: line.turns[0].to_string(), score: line.score, pv: turns(&line.turns), value: winner(line.known) }
    }
}

/// All that an analysis board shows, from one search.
#[derive(Serialize, Tsify)]
pub struct Analysis {
    pub hint: Hint,
    pub lines: Vec<Line>,
    /// For each line, Dark's expected score. None contradicts what is known.
    chances: Vec<f64>,
    /// While solved placing goes on: every turn, with its result under best play. Empty if `movetime` is too short.
    pub placings: Vec<Placing>,
}

impl From<engine::Analysis> for Analysis {
    fn from(engine::Analysis { known, hint, lines }: engine::Analysis) -> Self {
        Self {
            hint: Hint::new(hint, lines[0].chances, known),
            chances: lines.iter().map(|line| line.chances.into()).collect(),
            lines: lines.iter().map(Line::from).collect(),
            placings: Vec::new(),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Placing {
    turn: String,
    squares: Vec<Square>,
    #[tsify(type = "Result")]
    value: Winner,
    /// Whether it wins for the side that plays it, but only a full board on which the win is hard to see.
    narrow: bool,
}

impl Placing {
    pub fn new(turn: crate::Turn, grade: Grade, mover: Side) -> Self {
        let (value, narrow) = (grade::value(grade).winner(mover).into(), grade == NARROW_WIN);
        Self { turn: turn.to_string(), squares: squares(turn.squares().iter().copied()), value, narrow }
    }
}

pub fn winner(known: Knowledge) -> Option<Winner> {
    known.value(Side::Dark).map(|value| value.winner(Side::Dark).into())
}

union! { Progress for engine::Progress { Open, Solved, Failed } }

#[derive(Serialize, Tsify)]
pub struct Attempt {
    status: Progress,
    /// While the solver is to play: every turn that still meets the goal.
    solutions: Vec<String>,
    /// While the opponent is to play: its toughest defence, or its refutation of a failed try.
    #[tsify(optional)]
    reply: Option<String>,
    /// After a failed try: the turns of both sides that show why it fails.
    refutation: Vec<String>,
    /// Once a placing goal is met or missed: what comes of the solver's last turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    consequence: Option<Consequence>,
}

impl From<engine::Attempt> for Attempt {
    fn from(attempt: engine::Attempt) -> Self {
        Self {
            status: attempt.progress.into(),
            solutions: turns(&attempt.solutions),
            reply: attempt.reply.map(|turn| turn.to_string()),
            refutation: turns(&attempt.refutation),
            consequence: attempt.consequence.map(Consequence::from),
        }
    }
}

/// The turns that work at one point of an author's puzzle.
#[derive(Serialize, Tsify)]
pub struct Solutions {
    turns: Vec<String>,
    /// They win `gain` stones against every defence, keep the exact result of placing, or are the best by estimate.
    #[tsify(type = r#""gain" | "result" | "estimate""#)]
    test: &'static str,
    #[tsify(optional)]
    gain: Option<u8>,
}

impl From<engine::Solutions> for Solutions {
    fn from(solutions: engine::Solutions) -> Self {
        let (test, gain) = match solutions.test {
            engine::Test::Gain(stones) => ("gain", Some(stones)),
            engine::Test::Result => ("result", None),
            engine::Test::Estimate => ("estimate", None),
        };
        Self { turns: turns(&solutions.turns), test, gain }
    }
}
