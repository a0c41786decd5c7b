//! What the engine says of a position or a turn, as plain objects.

use serde::Serialize;
use tsify::Tsify;

use super::consequence::Consequence;
use super::names::{Square, Winner, squares, turns, union};
use crate::engine;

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
        Wins, Captures, Saves, Threatens, TakesCentre, Opens, Blocks, OnlyTurn, StaysSafe, LimitsLoss, CentreSide,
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
    /// While solved placing goes on: the result with best play.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "Result")]
    value: Option<Winner>,
    /// What comes of it, where the reason names no consequence.
    #[serde(skip_serializing_if = "Option::is_none")]
    consequence: Option<Consequence>,
}

impl Hint {
    pub fn new(hint: engine::Hint, chance: f32, value: Option<Winner>) -> Self {
        Self {
            turn: hint.turn.to_string(),
            path: squares(hint.turn.squares().iter().copied()),
            reason: hint.motive.into(),
            squares: squares(hint.squares),
            chance: chance.into(),
            value,
            consequence: hint.consequence.map(Consequence::from),
        }
    }
}

/// The engine's opinion of one played turn. Chances are Dark's expected score, from 0 to 1.
#[derive(Serialize, Tsify)]
pub struct Review {
    before: f64,
    after: f64,
    /// For solved placing: the results with best play before the turn and after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "[Result, Result]")]
    exact: Option<Vec<Winner>>,
    verdict: Verdict,
    /// The engine's own choice, which may be the turn that was played.
    best: Hint,
    /// What comes of a mistake or a blunder.
    #[serde(skip_serializing_if = "Option::is_none")]
    punishment: Option<Consequence>,
}

impl Review {
    pub fn new(review: engine::Review, mover: crate::Side) -> Self {
        let exact = review.exact.map(|values| values.map(|value| Winner::from(value.winner(mover))));
        Self {
            before: review.before.into(),
            after: review.after.into(),
            exact: exact.map(Vec::from),
            verdict: review.verdict.into(),
            best: Hint::new(review.best, review.before, exact.map(|[before, _]| before)),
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
}

impl Line {
    /// The best line and those after it.
    pub fn all(choice: &engine::Choice) -> Vec<Self> {
        let line = |line: &engine::Choice| Self {
            turn: line.turn.to_string(),
            score: line.score,
            pv: turns(&[&[line.turn], &line.replies[..]].concat()),
        };
        std::iter::once(choice).chain(&choice.others).map(line).collect()
    }
}

/// All that an analysis board shows, from one search.
#[derive(Serialize, Tsify)]
pub struct Analysis {
    pub hint: Hint,
    pub lines: Vec<Line>,
    /// For each line, Dark's expected score.
    pub chances: Vec<f64>,
    /// While solved placing goes on: every turn, with its result under best play.
    pub placings: Vec<Placing>,
}

#[derive(Serialize, Tsify)]
pub struct Placing {
    pub squares: Vec<Square>,
    #[tsify(type = "Result")]
    pub value: Winner,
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
