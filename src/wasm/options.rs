//! The objects of options that JavaScript passes in.

use js_sys::{Object, Set};
use tsify::Tsify;
use wasm_bindgen::{JsCast, JsValue};

use super::arguments::{self, must_be};
use super::error::Thrown;
use crate::{Ending, Game, Position, Rules, Variant};

/// Declares an object of options, and reads its values unchecked.
macro_rules! options {
    ($(#[$meta:meta])* $name:ident { $($(#[$option_meta:meta])* $option:ident,)* }) => {
        #[derive(Tsify)]
        $(#[$meta])*
        pub struct $name {
            $($(#[$option_meta])* $option: Option<JsValue>,)*
        }

        impl $name {
            pub fn read(object: &JsValue) -> Result<Self, Thrown> {
                let options = Self { $($option: $crate::wasm::arguments::field(object, stringify!($option))?,)* };
                $crate::wasm::options::warn_of_others(object, &[$(stringify!($option)),*]);
                Ok(options)
            }
        }
    };
}

#[cfg(feature = "wasm")]
pub(super) use options;

options! {
    GameOptions {
        #[tsify(optional, type = "5 | 7 | 9")]
        size,
        #[tsify(optional, type = "Ending")]
        ending,
        #[tsify(optional, type = "Variant")]
        variant,
        /// Position text to start from. It sets the size.
        #[tsify(optional, type = "string")]
        position,
    }
}

impl GameOptions {
    pub fn game(self) -> Result<Game, Thrown> {
        let size = self.size.as_ref().map(arguments::size).transpose()?;
        let rules =
            Rules::new(size.unwrap_or_default()).with_ending(ending(self.ending)?).with_variant(variant(self.variant)?);
        let start = match self.position {
            Some(position) => Position::read(&arguments::text(&position, "position")?, rules)?,
            None => rules.start(),
        };
        if size.is_some_and(|size| size != start.size()) {
            return Err(must_be("size", "that of the position"));
        }
        Ok(start.into())
    }
}

pub fn ending(value: Option<JsValue>) -> Result<Ending, Thrown> {
    let ending = value.map_or(Some(Ending::default()), |ending| Ending::from_name(&ending.as_string()?));
    ending.ok_or_else(|| must_be("ending", "\"count\" or \"draw\""))
}

pub fn variant(value: Option<JsValue>) -> Result<Variant, Thrown> {
    let variant = value.map_or(Some(Variant::default()), |variant| variant.as_string()?.parse().ok());
    variant.ok_or_else(|| must_be("variant", "\"standard\", \"egyptian\" or \"kharbga\""))
}

/// An unknown option is no error, since programs may pass objects that hold more than options.
pub fn warn_of_others(object: &JsValue, known: &[&str]) {
    if !object.is_object() {
        return;
    }
    for name in Object::keys(object.unchecked_ref::<Object>()).iter().filter_map(|key| key.as_string()) {
        if !known.contains(&name.as_str()) {
            warn_once(&format!("Seega ignores the option \"{name}\". It knows: {}.", known.join(", ")));
        }
    }
}

fn warn_once(message: &str) {
    thread_local! {
        static GIVEN: Set = Set::default();
    }
    let message = JsValue::from(message);
    GIVEN.with(|given| {
        if !given.has(&message) {
            given.add(&message);
            web_sys::console::warn_1(&message);
        }
    });
}
