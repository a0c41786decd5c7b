//! The clock and the seeds of a page, a worker or Node.

use wasm_bindgen::JsCast;
use web_sys::Performance;

use crate::engine::Host;

pub struct Clock(Option<Performance>);

impl Clock {
    pub fn new() -> Self {
        let performance = js_sys::Reflect::get(&js_sys::global(), &"performance".into()).ok();
        Self(performance.filter(|value| value.is_object()).map(JsCast::unchecked_into))
    }
}

impl Host for Clock {
    fn millis(&self) -> f64 {
        self.0.as_ref().map_or_else(js_sys::Date::now, Performance::now)
    }
}

/// A seed that differs from game to game. It guards no secret, so the time will do where there is no `crypto`.
pub fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64)
}
