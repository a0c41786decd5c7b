//! A contest as plain JSON: the element's `snapshot`, whose type is in `www/game/contest.js`.

use js_sys::Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments::{self, field, must_be, whole_number};
use super::error::Thrown;
use super::names::{Side, Square, squares, union};
use crate::contest::{self, Clock, Contest, Millis, Notes};
use crate::{Game, Variant};

/// The second is for a game in a variant, which a reader of the first would play as `standard`.
const VERSIONS: [u8; 2] = [1, 2];

union! { Proposal for contest::Proposal { Count, Draw, TakeBack } }

#[derive(Serialize, Tsify)]
#[serde(rename = "StandingOffer")]
pub struct Offer {
    kind: Proposal,
    by: Side,
    ply: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    declined: Option<bool>,
}

impl From<contest::Offer> for Offer {
    fn from(contest::Offer { proposal, by, ply, is_declined }: contest::Offer) -> Self {
        Self { kind: proposal.into(), by: by.into(), ply: ply as u32, declined: is_declined.then_some(true) }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    version: u8,
    record: String,
    entry: Vec<Square>,
    #[serde(skip_serializing_if = "Option::is_none")]
    redo: Option<Redo>,
    #[serde(skip_serializing_if = "Option::is_none")]
    offer: Option<Offer>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earlier_offers: Vec<Offer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    asked_at: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    finished_from: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    assisted: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<Timing>,
}

#[derive(Serialize)]
struct Redo {
    record: String,
    entry: Vec<Square>,
    undos: Vec<u32>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Timing {
    Waiting {},
    Running { since: f64 },
    Stopped { spent: f64 },
}

impl Snapshot {
    pub fn new(contest: &Contest, skew: Millis) -> Self {
        let (game, notes) = (contest.game(), contest.notes());
        let entry = |game: &Game| squares(game.picks().iter().copied());
        let mut offers: Vec<_> = notes.offers.made.iter().map(|&offer| offer.into()).collect();
        Self {
            version: VERSIONS[usize::from(game.rules().variant() != Variant::Standard)],
            record: game.record(),
            entry: entry(game),
            redo: notes.redo.as_ref().map(|redo| Redo {
                record: redo.game.record(),
                entry: entry(&redo.game),
                undos: redo.undos.iter().map(|&depth| depth as u32).collect(),
            }),
            offer: offers.pop(),
            earlier_offers: offers,
            asked_at: notes.offers.asked_at.map(|ply| ply as u32),
            finished_from: notes.finished_from.map(|ply| ply as u32),
            assisted: notes.is_assisted.then_some(true),
            clock: notes.clock.map(|clock| match clock {
                Clock::Waiting => Timing::Waiting {},
                Clock::Since(since) => Timing::Running { since: (since + skew) as f64 },
                Clock::Stopped(spent) => Timing::Stopped { spent: spent as f64 },
            }),
        }
    }
}

/// Only a wrong version, record or entry is refused. Any other field that cannot be read is dropped.
pub fn read(snapshot: &JsValue, skew: Millis) -> Result<Contest, Thrown> {
    if !VERSIONS.iter().any(|&version| part(snapshot, "version").as_f64() == Some(version.into())) {
        return Err(must_be("a snapshot", "of version 1 or 2"));
    }
    let (redo, clock) = (part(snapshot, "redo"), part(snapshot, "clock"));
    let millis = |name| whole_number(&part(&clock, name), name, 0, 1 << 53).ok().map(|time| time as Millis);
    let running = millis("since").map(|since| Clock::Since(since - skew));
    let undos = list(&redo, "undos").and_then(|undos| undos.iter().map(count).collect());
    let offers = list(snapshot, "earlierOffers").unwrap_or_default().into_iter().chain([part(snapshot, "offer")]);
    let notes = Notes {
        clock: clock.is_object().then(|| running.or(millis("spent").map(Clock::Stopped)).unwrap_or(Clock::Waiting)),
        offers: contest::Offers {
            made: offers.filter_map(|each| offer(&each)).collect(),
            asked_at: count(&part(snapshot, "askedAt")),
        },
        redo: undos.and_then(|undos| Some(contest::Redo { game: game(&redo).ok()?, undos })),
        finished_from: count(&part(snapshot, "finishedFrom")),
        is_assisted: part(snapshot, "assisted").is_truthy(),
    };
    Ok(Contest::resume(game(snapshot)?, notes))
}

pub fn proposal(name: &JsValue) -> Result<contest::Proposal, Thrown> {
    match name.as_string().as_deref() {
        Some("count") => Ok(contest::Proposal::Count),
        Some("draw") => Ok(contest::Proposal::Draw),
        Some("take-back") => Ok(contest::Proposal::TakeBack),
        _ => Err(must_be("an offer", "\"count\", \"draw\" or \"take-back\"")),
    }
}

/// A record holds whole turns only, so the squares picked since are stored beside it.
fn game(moment: &JsValue) -> Result<Game, Thrown> {
    let entry = list(moment, "entry").ok_or_else(|| must_be("a snapshot's entry", "an array"))?;
    let picks: Result<Vec<_>, _> = entry.iter().map(arguments::square).collect();
    let mut game = Game::from_stored(&arguments::text(&part(moment, "record"), "a snapshot's record")?)?;
    game.restore_picks(&picks?)?;
    Ok(game)
}

fn offer(offer: &JsValue) -> Option<contest::Offer> {
    Some(contest::Offer {
        proposal: proposal(&part(offer, "kind")).ok()?,
        by: arguments::side(&part(offer, "by")).ok()?,
        ply: count(&part(offer, "ply"))?,
        is_declined: part(offer, "declined").is_truthy(),
    })
}

fn part(object: &JsValue, name: &str) -> JsValue {
    field(object, name).ok().flatten().unwrap_or_default()
}

fn list(object: &JsValue, name: &str) -> Option<Vec<JsValue>> {
    part(object, name).dyn_ref().map(Array::to_vec)
}

fn count(value: &JsValue) -> Option<usize> {
    whole_number(value, "a count", 0, crate::MAX_RECORD_BYTES as u64).ok().map(|count| count as usize)
}
