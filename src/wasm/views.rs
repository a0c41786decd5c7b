//! The plain objects that JavaScript receives, as `types.d.ts` declares them.

use serde::{Serialize, Serializer};
use wasm_bindgen::JsValue;

use crate::engine::{self, Progress, Verdict};
use crate::{Game, Played, Side, Square};

pub fn to_js(view: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    // The views hold only strings, small numbers, lists and objects.
    view.serialize(&serializer).unwrap_or(JsValue::UNDEFINED)
}

pub const fn side_name(side: Side) -> &'static str {
    match side {
        Side::Dark => "dark",
        Side::Light => "light",
    }
}

pub fn result_name(outcome: crate::Outcome) -> &'static str {
    outcome.winner.map_or("draw", side_name)
}

/// Squares, which become a list of their names.
struct Names(Vec<Square>);

impl Serialize for Names {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Square::to_string))
    }
}

/// Keys and values, which become an object.
struct Pairs<'a>(Vec<(String, &'a str)>);

impl Serialize for Pairs<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

#[derive(Serialize)]
struct BySide {
    dark: u32,
    light: u32,
}

impl BySide {
    fn new(count: impl Fn(Side) -> u32) -> Self {
        Self { dark: count(Side::Dark), light: count(Side::Light) }
    }
}

#[derive(Serialize)]
struct Step {
    from: String,
    to: String,
    captures: Names,
}

impl From<crate::Step> for Step {
    fn from(step: crate::Step) -> Self {
        Self { from: step.from.to_string(), to: step.to.to_string(), captures: Names(step.captures.collect()) }
    }
}

#[derive(Serialize)]
struct Target {
    square: String,
    captures: Names,
}

#[derive(Serialize)]
struct PlayedTurn<'a> {
    turn: String,
    side: &'static str,
    placed: Names,
    steps: Vec<Step>,
    skipped: Option<&'static str>,
    comment: Option<&'a str>,
}

impl<'a> From<&'a Played> for PlayedTurn<'a> {
    fn from(played: &'a Played) -> Self {
        Self {
            turn: played.turn.to_string(),
            side: side_name(played.before.side()),
            placed: Names(if played.turn.is_placing() { played.turn.squares().to_vec() } else { Vec::new() }),
            steps: played.steps().into_iter().map(Step::from).collect(),
            skipped: played.after.is_extra_turn().then(|| side_name(!played.after.side())),
            comment: Some(played.comment.as_str()).filter(|comment| !comment.is_empty()),
        }
    }
}

#[derive(Serialize)]
struct Outcome {
    result: &'static str,
    reason: &'static str,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct State<'a> {
    size: u32,
    ending: &'static str,
    centre: String,
    phase: &'static str,
    side: &'static str,
    position: String,
    stones: Pairs<'a>,
    in_hand: BySide,
    on_board: BySide,
    lost: BySide,
    entry: Names,
    chain: Vec<Step>,
    selected: Option<String>,
    movable: Names,
    targets: Vec<Target>,
    can_end_turn: bool,
    skipped: Option<&'static str>,
    owes_opening: bool,
    turns_left: Option<u32>,
    stall_limit: u32,
    threatened: Names,
    history: Vec<PlayedTurn<'a>>,
    outcome: Option<Outcome>,
    tags: Pairs<'a>,
}

impl<'a> From<&'a Game> for State<'a> {
    fn from(game: &'a Game) -> Self {
        let (position, entry, size) = (game.position(), game.entry(), game.position().size());
        let (is_placing, is_open) = (position.is_placing(), game.outcome().is_none());
        let on_board = |side| entry.stones(side).len() as u32;
        let off_board = |side, counts: bool| if counts { size.stones() - on_board(side) } else { 0 };
        let owner = |square| [Side::Dark, Side::Light].into_iter().find(|&side| entry.stones(side).contains(square));
        let threatened = [Side::Dark, Side::Light].map(|side| entry.threatened(side));
        let while_open = |wanted: &dyn Fn(Square) -> bool| {
            Names(size.squares().filter(|&square| is_open && wanted(square)).collect())
        };
        let target = |(square, captures): (Square, crate::Squares)| Target {
            square: square.to_string(),
            captures: Names(captures.collect()),
        };
        let quiet = position.quiet_turns().map(|quiet| if entry.is_chain() { 0 } else { quiet });
        Self {
            size: size.width().into(),
            ending: game.ending().name(),
            centre: size.centre().to_string(),
            phase: match (is_open, is_placing) {
                (false, _) => "over",
                (true, true) => "placing",
                (true, false) => "moving",
            },
            side: side_name(position.side()),
            position: position.to_string(),
            stones: Pairs(
                size.squares().filter_map(|square| Some((square.to_string(), side_name(owner(square)?)))).collect(),
            ),
            in_hand: BySide::new(|side| off_board(side, is_placing)),
            on_board: BySide::new(on_board),
            lost: BySide::new(|side| off_board(side, !is_placing)),
            entry: Names(entry.picks().to_vec()),
            chain: entry.steps().map(Step::from).collect(),
            selected: entry.selected().map(|square| square.to_string()),
            movable: while_open(&|square| entry.movable().contains(square)),
            targets: entry.targets().filter(|_| is_open).map(target).collect(),
            can_end_turn: entry.is_chain(),
            skipped: (is_open && position.is_extra_turn()).then(|| side_name(!position.side())),
            owes_opening: is_open && position.owes_opening(),
            turns_left: quiet.map(|quiet| (size.stall_limit() - quiet).into()),
            stall_limit: size.stall_limit().into(),
            threatened: while_open(&|square| threatened.iter().any(|stones| stones.contains(square))),
            history: game.history().iter().map(PlayedTurn::from).collect(),
            outcome: game
                .outcome()
                .map(|outcome| Outcome { result: result_name(outcome), reason: outcome.reason.code() }),
            tags: Pairs(game.tags().map(|(name, value)| (name.into(), value)).collect()),
        }
    }
}

#[derive(Serialize)]
pub struct Choice {
    turn: String,
    score: i32,
    depth: u32,
    nodes: f64,
}

impl From<engine::Choice> for Choice {
    fn from(choice: engine::Choice) -> Self {
        Self {
            turn: choice.turn.to_string(),
            score: choice.score,
            depth: choice.depth.into(),
            nodes: choice.nodes as f64,
        }
    }
}

#[derive(Serialize)]
pub struct Hint {
    turn: String,
    path: Names,
    reason: &'static str,
    squares: Names,
    chance: f64,
}

impl Hint {
    pub fn new(hint: engine::Hint, chance: f32) -> Self {
        let path = Names(hint.turn.squares().to_vec());
        Self {
            turn: hint.turn.to_string(),
            path,
            reason: hint.motive.code(),
            squares: Names(hint.squares),
            chance: chance.into(),
        }
    }
}

#[derive(Serialize)]
pub struct Review {
    before: f64,
    after: f64,
    verdict: &'static str,
    best: Hint,
}

impl From<engine::Review> for Review {
    fn from(review: engine::Review) -> Self {
        let verdict = match review.verdict {
            Verdict::Good => "good",
            Verdict::Mistake => "mistake",
            Verdict::Blunder => "blunder",
        };
        Self {
            before: review.before.into(),
            after: review.after.into(),
            verdict,
            best: Hint::new(review.best, review.before),
        }
    }
}

#[derive(Serialize)]
pub struct Attempt {
    status: &'static str,
    solutions: Vec<String>,
    reply: Option<String>,
}

impl From<engine::Attempt> for Attempt {
    fn from(attempt: engine::Attempt) -> Self {
        let status = match attempt.progress {
            Progress::Open => "open",
            Progress::Solved => "solved",
            Progress::Failed => "failed",
        };
        let solutions = attempt.solutions.iter().map(ToString::to_string).collect();
        Self { status, solutions, reply: attempt.reply.map(|turn| turn.to_string()) }
    }
}
