//! The clock of a page, a worker or Node, for the engine to keep time by.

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
