//! Reads arguments by hand, so that a wrong one is named and never reaches the rules.

use wasm_bindgen::{JsCast, JsValue};

use super::error::Thrown;
use super::host::fresh_seed;
use crate::engine::{Goal, Level, Limits};
use crate::{Ending, Game, MAX_RECORD_BYTES, Position, Side, Size, TextError};

/// JavaScript's `Number.MAX_SAFE_INTEGER`.
const LARGEST: u64 = (1 << 53) - 1;

/// A string. One past the limit is refused before it is copied.
pub fn text(value: &JsValue, name: &str) -> Result<String, Thrown> {
    let string = value.dyn_ref::<js_sys::JsString>().ok_or_else(|| must_be(name, "a string"))?;
    if string.length() as usize > MAX_RECORD_BYTES { Err(TextError::TooLarge.into()) } else { Ok(string.into()) }
}

/// A record as text or as the bytes of a file.
pub fn record(value: &JsValue) -> Result<Vec<u8>, Thrown> {
    match value.dyn_ref::<js_sys::Uint8Array>() {
        Some(bytes) if bytes.length() as usize > MAX_RECORD_BYTES => Err(TextError::TooLarge.into()),
        Some(bytes) => Ok(bytes.to_vec()),
        None => text(value, "a record").map(String::into_bytes),
    }
}

pub fn whole_number(value: &JsValue, name: &str, least: u64, most: u64) -> Result<u64, Thrown> {
    let number = value.as_f64().filter(|&number| number == number as u64 as f64).map(|number| number as u64);
    let range = || must_be(name, &format!("a whole number from {least} to {most}"));
    number.filter(|number| (least..=most).contains(number)).ok_or_else(range)
}

pub fn side(value: &JsValue) -> Result<Side, Thrown> {
    match value.as_string().as_deref() {
        Some("dark") => Ok(Side::Dark),
        Some("light") => Ok(Side::Light),
        _ => Err(must_be("a side", "\"dark\" or \"light\"")),
    }
}

pub fn new_game(options: &JsValue) -> Result<Game, Thrown> {
    let size = field(options, "size")?.map(|size| {
        let width = size.as_f64().filter(|width| width.fract() == 0.0);
        width.and_then(|width| Size::from_width(width as usize)).ok_or_else(|| must_be("size", "5, 7 or 9"))
    });
    let ending = field(options, "ending")?.map(|ending| {
        ending
            .as_string()
            .and_then(|name| Ending::from_name(&name))
            .ok_or_else(|| must_be("ending", "\"count\" or \"draw\""))
    });
    let size = size.transpose()?;
    let start = match field(options, "position")? {
        Some(position) => text(&position, "position")?.parse()?,
        None => Position::start(size.unwrap_or_default()),
    };
    if size.is_some_and(|size| size != start.size()) {
        return Err(must_be("size", "that of the position"));
    }
    Ok(Game::new(start, ending.transpose()?.unwrap_or_default()))
}

/// `usual` stands in where no level, time or nodes are given.
pub fn limits(options: &JsValue, usual: Limits) -> Result<Limits, Thrown> {
    let level = number_field(options, "level", 1, 6)?.and_then(|level| Level::new(level as u8));
    let (millis, nodes) = (number_field(options, "movetime", 0, LARGEST)?, number_field(options, "nodes", 0, LARGEST)?);
    let limits = match level {
        Some(level) => Limits::level(level),
        None if millis.is_none() && nodes.is_none() => usual,
        None => Limits::NONE,
    };
    let seed = number_field(options, "seed", 0, LARGEST)?.unwrap_or_else(fresh_seed);
    Ok(limits.millis(millis.unwrap_or(u64::MAX)).nodes(nodes.unwrap_or(u64::MAX)).seed(seed))
}

pub fn goal(options: &JsValue) -> Result<Goal, Thrown> {
    let gain = number_field(options, "gain", 1, Size::Five.stones().into())?;
    let turns = number_field(options, "turns", 1, Goal::MOST_TURNS.into())?;
    let goal = gain.zip(turns).and_then(|(gain, turns)| Goal::new(gain as u8, turns as u8));
    goal.ok_or_else(|| must_be("a goal", "an object with gain and turns"))
}

fn number_field(options: &JsValue, name: &str, least: u64, most: u64) -> Result<Option<u64>, Thrown> {
    field(options, name)?.map(|value| whole_number(&value, name, least, most)).transpose()
}

fn field(options: &JsValue, name: &str) -> Result<Option<JsValue>, Thrown> {
    if options.is_null_or_undefined() {
        return Ok(None);
    }
    let value = js_sys::Reflect::get(options, &name.into()).map_err(|_| must_be("the options", "an object"))?;
    Ok(Some(value).filter(|value| !value.is_null_or_undefined()))
}

fn must_be(name: &str, what: &str) -> Thrown {
    Thrown::bad_option(&format!("{name} must be {what}"))
}
