//! `game.state()`: everything that a page draws, as one plain object.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

use super::error::Thrown;
use super::game::Ply;
use super::names::{Ending, Pairs, Reason, Side, Square, Variant, Winner, squares, stones};
use super::{arguments, to_js};
use crate::Side::{Dark, Light};
use crate::engine::opponents::stance::is_decided;
use crate::notation::comment::remark;
use crate::{Game, Glyph, Played};

#[derive(Serialize, Tsify)]
#[tsify(type = "Record<Side, number>")]
struct BySide {
    dark: u32,
    light: u32,
}

impl BySide {
    fn new(count: impl Fn(crate::Side) -> u32) -> Self {
        Self { dark: count(Dark), light: count(Light) }
    }
}

#[derive(Serialize, Tsify)]
struct Step {
    from: Square,
    to: Square,
    captures: Vec<Square>,
}

impl From<crate::Step> for Step {
    fn from(step: crate::Step) -> Self {
        Self { from: step.from.into(), to: step.to.into(), captures: squares(step.captures) }
    }
}

#[derive(Serialize, Tsify)]
struct Target {
    square: Square,
    captures: Vec<Square>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct PlayedTurn<'a> {
    turn: String,
    side: Side,
    /// Two squares while placing, none afterwards.
    placed: Vec<Square>,
    /// None while placing or for a sacrifice, one for a step, several for a chain.
    steps: Vec<Step>,
    /// The stone that was given up.
    #[serde(skip_serializing_if = "Option::is_none")]
    sacrificed: Option<Square>,
    /// The side that this turn left blocked, and so skipped.
    #[tsify(optional)]
    skipped: Option<Side>,
    #[tsify(optional)]
    comment: Option<&'a str>,
    /// The comment's words, without commands such as `[%clk 0:04:57]`.
    #[serde(skip_serializing_if = "Option::is_none")]
    remark: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = r#""!" | "?" | "!!" | "??" | "!?" | "?!""#, optional)]
    glyph: Option<&'static str>,
    /// Lines that could have been played in its place.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    side_lines: Vec<Vec<PlayedTurn<'a>>>,
}

/// What the record says of the position: the comment after the last turn, or the one before the first.
#[derive(Serialize, Tsify)]
struct Annotation {
    remark: String,
    arrows: Vec<Vec<Square>>,
    rings: Vec<Square>,
}

impl From<&Game> for Annotation {
    fn from(game: &Game) -> Self {
        let mut annotation = Self { remark: remark(game.comment()), arrows: Vec::new(), rings: Vec::new() };
        for [from, to] in game.drawings() {
            if from == to { annotation.rings.push(from.into()) } else { annotation.arrows.push(squares([from, to])) }
        }
        annotation
    }
}

impl<'a> From<&'a Played> for PlayedTurn<'a> {
    fn from(played: &'a Played) -> Self {
        Self {
            turn: played.turn.to_string(),
            side: played.before.side().into(),
            placed: if played.turn.is_placing() { squares(played.turn.squares().iter().copied()) } else { Vec::new() },
            steps: played.steps().into_iter().map(Step::from).collect(),
            sacrificed: played.turn.is_sacrifice().then(|| played.turn.squares()[0].into()),
            skipped: played.after.is_extra_turn().then(|| (!played.after.side()).into()),
            comment: Some(played.comment.as_str()).filter(|comment| !comment.is_empty()),
            remark: Some(remark(&played.comment)).filter(|remark| !remark.is_empty()),
            glyph: played.glyph.map(Glyph::text),
            side_lines: played.side_lines.iter().map(|line| line.iter().map(Self::from).collect()).collect(),
        }
    }
}

#[derive(Serialize, Tsify)]
struct Outcome<'a> {
    #[tsify(type = "Result")]
    result: Winner,
    reason: Reason,
    /// With the reason `other`: the record's `Termination`, as it was written.
    #[serde(skip_serializing_if = "Option::is_none")]
    termination: Option<&'a str>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
enum Phase {
    Placing,
    Moving,
    Over,
}

/// All that is chosen before a game begins. `new Game` takes it as its options.
#[derive(Serialize, Tsify)]
struct Rules {
    #[tsify(type = "5 | 7 | 9")]
    size: u32,
    ending: Ending,
    variant: Variant,
}

/// Everything a page draws. Stones and counts include the turn being entered.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct State<'a> {
    rules: Rules,
    size: u32,
    ending: Ending,
    variant: Variant,
    centre: Square,
    /// A stone on the centre cannot be captured.
    safe_centre: bool,
    /// Who makes the first move, unless blocked.
    first_mover: Side,
    phase: Phase,
    /// The side to play.
    side: Side,
    position: String,
    #[tsify(type = "Record<Square, Side>")]
    stones: Pairs<Square, Side>,
    in_hand: BySide,
    on_board: BySide,
    /// How many of its own stones each side has lost in this game.
    lost: BySide,
    /// The squares picked so far this turn. Picking them again restores the entry.
    entry: Vec<Square>,
    /// The steps already made in the chain being entered.
    chain: Vec<Step>,
    /// The first stone of two, the stone picked up, or the stone in mid-chain.
    #[tsify(optional)]
    selected: Option<Square>,
    /// The stones that may be picked up, or of which one must be given up.
    movable: Vec<Square>,
    /// Where the next stone may be placed, or where the selected one may step.
    targets: Vec<Target>,
    /// A chain is under way, and may stop with `endTurn`.
    can_end_turn: bool,
    /// The blocked side, while its opponent takes an extra turn.
    #[tsify(optional)]
    skipped: Option<Side>,
    /// The extra turn must leave the blocked side a step.
    owes_opening: bool,
    /// The extra turn must give up a stone: one `pick` of a `movable` one does so.
    owes_sacrifice: bool,
    /// Placing has just ended, and nothing has moved yet.
    first_move: bool,
    /// The rest is routine: a side has twice the other's stones, or leads behind a wall.
    decided: bool,
    /// Turns since the last capture. Absent while placing.
    #[tsify(optional)]
    quiet_turns: Option<u32>,
    /// Turns without a capture until the game stalls. Absent while placing.
    #[tsify(optional)]
    turns_left: Option<u32>,
    /// How many turns in a row without a capture stall a game on this board.
    stall_limit: u32,
    /// Stones of either side that the other could capture if it played next.
    threatened: Vec<Square>,
    history: Vec<PlayedTurn<'a>>,
    annotation: Annotation,
    #[tsify(optional)]
    outcome: Option<Outcome<'a>>,
    /// The record's free tags, such as `Dark`, `Light` and `Date`.
    #[tsify(type = "Record<string, string>")]
    tags: Pairs<&'a str, &'a str>,
}

impl State<'_> {
    /// Now, or after the first `ply` turns.
    pub fn at(game: &Game, ply: Option<Ply>) -> Result<JsValue, Thrown> {
        let ply = ply.map(|ply| arguments::whole_number(&ply, "ply", 0, game.history().len() as u64)).transpose()?;
        let earlier = ply.map(|ply| game.rewound(ply as usize));
        Ok(to_js(&State::from(earlier.as_ref().unwrap_or(game))))
    }
}

impl<'a> From<&'a Game> for State<'a> {
    fn from(game: &'a Game) -> Self {
        let (position, entry, size) = (game.position(), game.entry(), game.rules().size());
        let (is_placing, is_open) = (position.is_placing(), game.outcome().is_none());
        let variant = game.rules().variant();
        let on_board = |side| entry.stones(side).len() as u32;
        let threatened = [Dark, Light].map(|side| entry.threatened(side));
        let while_open = |wanted: &dyn Fn(crate::Square) -> bool| {
            squares(size.squares().filter(|&square| is_open && wanted(square)))
        };
        let targets = entry.targets().filter(|_| is_open);
        let quiet_turns = position.quiet_turns().map(|quiet| if entry.is_chain() { 0 } else { quiet.into() });
        Self {
            rules: Rules { size: size.width().into(), ending: game.ending().into(), variant: variant.into() },
            size: size.width().into(),
            ending: game.ending().into(),
            variant: variant.into(),
            centre: size.centre().into(),
            safe_centre: variant.customs().is_centre_safe,
            first_mover: variant.customs().first_mover.into(),
            phase: match (is_open, is_placing) {
                (false, _) => Phase::Over,
                (true, true) => Phase::Placing,
                (true, false) => Phase::Moving,
            },
            side: position.side().into(),
            position: position.to_string(),
            stones: stones(size, &|square| [Dark, Light].into_iter().find(|&side| entry.stones(side).contains(square))),
            in_hand: BySide::new(|side| if is_placing { size.stones() - on_board(side) } else { 0 }),
            on_board: BySide::new(on_board),
            lost: BySide::new(|side| game.lost(side)),
            entry: squares(entry.picks().iter().copied()),
            chain: entry.steps().map(Step::from).collect(),
            selected: entry.selected().map(Square::from),
            movable: while_open(&|square| entry.movable().contains(square)),
            targets: targets
                .map(|(square, taken)| Target { square: square.into(), captures: squares(taken) })
                .collect(),
            can_end_turn: entry.may_stop(),
            skipped: (is_open && position.is_extra_turn()).then(|| (!position.side()).into()),
            owes_opening: is_open && position.owes_opening(),
            owes_sacrifice: is_open && !position.sacrifices().is_empty(),
            first_move: is_open && position.is_first_move(),
            decided: is_open && is_decided(position),
            quiet_turns,
            turns_left: quiet_turns.map(|quiet| u32::from(size.stall_limit()) - quiet),
            stall_limit: size.stall_limit().into(),
            threatened: while_open(&|square| threatened.iter().any(|stones| stones.contains(square))),
            history: game.history().iter().map(PlayedTurn::from).collect(),
            annotation: game.into(),
            outcome: game.outcome().map(|outcome| Outcome {
                result: outcome.winner.into(),
                reason: outcome.reason.into(),
                termination: game.termination().filter(|_| outcome.reason == crate::Reason::Other),
            }),
            tags: Pairs(game.tags().collect()),
        }
    }
}
