//! The objects of options that only the engine takes.

use tsify::Tsify;
use wasm_bindgen::JsValue;

use super::arguments::{self, field, must_be};
use super::error::Thrown;
use super::names::union;
use super::options::{ending, options, variant};
use crate::Rules;
use crate::engine::{self, Level};

/// JavaScript's `Number.MAX_SAFE_INTEGER`.
const LARGEST: u64 = (1 << 53) - 1;

union! {
    #[allow(dead_code, reason = "it only declares the names that an option takes")]
    Character for engine::Character { Beetle, Hare, Goose, Jackal, Tortoise, Cat, Cobra, Hippo, Falcon, Sphinx }
}

options! {
    FairStartOptions {
        #[tsify(optional, type = "5 | 7 | 9")]
        size,
        #[tsify(optional, type = "Ending")]
        ending,
        #[tsify(optional, type = "Variant")]
        variant,
        /// The same seed gives the same board on every device. Random by default.
        #[tsify(optional, type = "number")]
        seed,
    }
}

impl FairStartOptions {
    pub fn rules_and_seed(self) -> Result<(Rules, u64), Thrown> {
        let size = self.size.as_ref().map(arguments::size).transpose()?.unwrap_or_default();
        Ok((Rules::new(size).with_ending(ending(self.ending)?).with_variant(variant(self.variant)?), seed(self.seed)?))
    }
}

options! {
    Limits {
        /// From 1 (gentle) to 6 (merciless).
        #[tsify(optional, type = "number")]
        level,
        /// A named opponent, in place of a level.
        #[tsify(optional, type = "Character")]
        character,
        /// For `lines`: how many, from 1 to 20. Three by default.
        #[tsify(optional, type = "number")]
        count,
        /// Milliseconds. Beside a level or nodes it is a cap.
        #[tsify(optional, type = "number")]
        movetime,
        #[tsify(optional, type = "number")]
        nodes,
        /// The same seed and nodes give the same turn on every device.
        #[tsify(optional, type = "number")]
        seed,
    }
}

impl Limits {
    pub fn count(&self) -> Result<Option<usize>, Thrown> {
        Ok(number(self.count.clone(), "count", 1, 20)?.map(|count| count as usize))
    }

    pub fn movetime(&self) -> Result<Option<u64>, Thrown> {
        number(self.movetime.clone(), "movetime", 0, LARGEST)
    }

    /// `usual` stands in where no level, time or nodes are given.
    pub fn or(self, usual: engine::Limits) -> Result<engine::Limits, Thrown> {
        let millis = self.movetime()?;
        let level = number(self.level, "level", 1, 6)?.and_then(|level| Level::new(level as u8));
        let nodes = number(self.nodes, "nodes", 0, LARGEST)?;
        let named = |name: JsValue| engine::Character::from_name(&name.as_string()?);
        let character =
            self.character.map(|name| named(name).ok_or_else(|| must_be("character", "the name of an opponent")));
        let limits = match character.transpose()?.map(engine::Limits::character).or(level.map(engine::Limits::level)) {
            Some(limits) => limits,
            None if millis.is_none() && nodes.is_none() => usual,
            None => engine::Limits::NONE,
        };
        Ok(limits.millis(millis.unwrap_or(u64::MAX)).nodes(nodes.unwrap_or(u64::MAX)).seed(seed(self.seed)?))
    }
}

/// What to do within `turns` turns of your own.
#[derive(Tsify)]
#[allow(dead_code, reason = "it only declares the object that `read` takes")]
pub struct Goal {
    /// `gain`, the default: capture `gain` more stones than you lose. `hold`: lose no stone. `wall`: close a wall.
    /// `place`: keep the result with best play.
    #[tsify(optional, type = r#""gain" | "hold" | "wall" | "place""#)]
    aim: (),
    #[tsify(optional, type = "number")]
    gain: (),
    turns: u8,
}

impl Goal {
    /// Other fields get no warning, so that a whole puzzle may be passed.
    pub fn read(object: &JsValue) -> Result<engine::Goal, Thrown> {
        let gain = number(field(object, "gain")?, "gain", 1, crate::Size::Five.stones().into())?;
        let turns = number(field(object, "turns")?, "turns", 1, engine::Goal::MOST_TURNS.into())?.unwrap_or(0) as u8;
        let goal = match field(object, "aim")?.map(|aim| aim.as_string().unwrap_or_default()).as_deref() {
            None | Some("gain") => engine::Goal::new(gain.unwrap_or(0) as u8, turns),
            Some("hold") => engine::Goal::hold(turns),
            Some("wall") => engine::Goal::wall(turns),
            Some("place") => engine::Goal::place(turns),
            Some(_) => return Err(must_be("aim", "\"gain\", \"hold\", \"wall\" or \"place\"")),
        };
        goal.ok_or_else(|| must_be("a goal", "an object with gain and turns, or with an aim and turns"))
    }
}

/// Without one, the seed differs from game to game. It guards no secret.
fn seed(value: Option<JsValue>) -> Result<u64, Thrown> {
    Ok(number(value, "seed", 0, LARGEST)?.unwrap_or_else(|| js_sys::Math::random().to_bits()))
}

fn number(value: Option<JsValue>, name: &str, least: u64, most: u64) -> Result<Option<u64>, Thrown> {
    value.map(|value| arguments::whole_number(&value, name, least, most)).transpose()
}
