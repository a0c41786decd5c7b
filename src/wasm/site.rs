//! The notation that only the site's later views need. Games come and go as records that the site has written.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments::{self, field, must_be};
use super::error::Thrown;
use super::names::{Pairs, Side, Square, stones};
use super::{file, to_js};
use crate::notation::import::Import;
use crate::notation::{address, position};
use crate::{Edit, Game, Glyph, Study, Variant};

/// The code of a game's link.
#[wasm_bindgen(js_name = linkOf)]
pub fn link_of(record: &str) -> Result<String, Thrown> {
    let game = Game::from_stored(record)?;
    Ok(game.check_size().map(|()| game.link())?)
}

#[wasm_bindgen(js_name = recordOfLink)]
pub fn record_of_link(#[wasm_bindgen(unchecked_param_type = "string")] code: &JsValue) -> Result<String, Thrown> {
    Ok(arguments::link(code)?.record())
}

/// The last position of a game, as the text of an SVG file.
#[wasm_bindgen(js_name = diagramOf)]
pub fn diagram_of(record: &str, has_coordinates: bool, caption: Option<String>) -> Result<String, Thrown> {
    let mut diagram = Game::from_stored(record)?.diagram();
    (diagram.has_coordinates, diagram.caption) = (has_coordinates, caption.unwrap_or_default());
    Ok(diagram.to_string())
}

/// A game with a place in its tree, as `seega::Study` has it.
#[derive(Serialize, Tsify)]
struct Placed {
    record: String,
    place: Vec<u32>,
}

/// `detail` is the turns, the words, the glyph, or a drawing's two squares. Spaces part turns and squares.
#[wasm_bindgen(js_name = editStudy, unchecked_return_type = "Placed")]
pub fn edit_study(
    record: &str,
    #[wasm_bindgen(unchecked_param_type = "number[]")] place: &[usize],
    #[wasm_bindgen(unchecked_param_type = r#""play" | "promote" | "delete" | "remark" | "glyph" | "draw""#)] kind: &str,
    detail: &str,
) -> Result<JsValue, Thrown> {
    let mut study = study_at(record, place)?;
    match (kind, detail.split_once(' ')) {
        ("play", _) => detail.split_whitespace().try_for_each(|turn| study.edit(Edit::Play(turn.parse()?))),
        ("promote", _) => study.edit(Edit::Promote),
        ("delete", _) => study.edit(Edit::Delete),
        ("remark", _) => study.edit(Edit::Remark(detail)),
        ("glyph", _) => study.edit(Edit::Glyph(Glyph::from_text(detail))),
        ("draw", Some((from, to))) => study.edit(Edit::Draw(from.parse()?, to.parse()?)),
        _ => return Err(must_be("an edit", "of a known kind")),
    }?;
    let place = study.place().into_iter().map(|number| number as u32).collect();
    Ok(to_js(&Placed { record: study.game().record(), place }))
}

/// The record of the turns that lead to a place, with their comments.
#[wasm_bindgen(js_name = recordUpTo)]
pub fn record_up_to(
    record: &str,
    #[wasm_bindgen(unchecked_param_type = "number[]")] place: &[usize],
) -> Result<String, Thrown> {
    Ok(study_at(record, place)?.past().record())
}

/// The record of the rest of a place's line, from the position there, with its comments and side lines.
#[wasm_bindgen(js_name = recordFrom)]
pub fn record_from(
    record: &str,
    #[wasm_bindgen(unchecked_param_type = "number[]")] place: &[usize],
) -> Result<String, Thrown> {
    Ok(study_at(record, place)?.sequel().record())
}

fn study_at(record: &str, place: &[usize]) -> Result<Study, Thrown> {
    Study::new(Game::from_stored(record)?, place).ok_or_else(|| must_be("a place", "in the game"))
}

/// What position text says, whether or not a game could reach it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Setup {
    #[tsify(type = "5 | 7 | 9")]
    size: u32,
    #[tsify(type = "Record<Square, Side>")]
    stones: Pairs<Square, Side>,
    side: Side,
    /// Absent while placing.
    #[tsify(optional)]
    quiet_turns: Option<u32>,
}

/// Reads position text. It throws only if the text has not the shape of a position.
#[wasm_bindgen(js_name = readSetup, unchecked_return_type = "Setup")]
pub fn read_setup(#[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Result<JsValue, Thrown> {
    let setup: position::Setup = arguments::text(text, "a position")?.parse()?;
    Ok(to_js(&Setup {
        size: setup.size.width().into(),
        stones: stones(setup.size, &|square| setup.stone(square)),
        side: setup.side.into(),
        quiet_turns: setup.quiet_turns.map(u32::from),
    }))
}

/// Writes position text, legal or not. Stones off the board are left out.
#[wasm_bindgen(js_name = writeSetup)]
pub fn write_setup(#[wasm_bindgen(unchecked_param_type = "Setup")] setup: &JsValue) -> Result<String, Thrown> {
    let required = |name| field(setup, name).map(Option::unwrap_or_default);
    let quiet_turns = field(setup, "quietTurns")?.map(|turns| arguments::whole_number(&turns, "quietTurns", 0, 255));
    let mut written = position::Setup {
        size: arguments::size(&required("size")?)?,
        stones: [0; 2],
        side: arguments::side(&required("side")?)?,
        quiet_turns: quiet_turns.transpose()?.map(|turns| turns as u8),
    };
    let stones = required("stones")?;
    for square in written.size.squares() {
        if let Some(side) = field(&stones, &square.to_string())? {
            written.put(square, arguments::side(&side)?);
        }
    }
    Ok(written.to_string())
}

/// The board that the players of each variant mostly use.
#[wasm_bindgen(js_name = usualSizes, unchecked_return_type = "Record<Variant, 5 | 7 | 9>")]
pub fn usual_sizes() -> JsValue {
    to_js(&Pairs(Variant::ALL.map(|variant| (variant.name(), variant.usual_size().width())).into()))
}

/// What follows the `#` of an address, without what chat and mail programs have done to it.
#[wasm_bindgen(js_name = routeIn)]
pub fn route_in(address: &str) -> String {
    address::route_in(address)
}

/// The games in a text, or else what follows the `#` of the link that it is.
#[derive(Serialize, Tsify)]
struct Imported {
    records: Vec<String>,
    #[tsify(optional)]
    route: Option<String>,
}

/// Reads whatever a person pastes or picks. `variant` is for a bare position.
#[wasm_bindgen(js_name = readImport, unchecked_return_type = "Imported")]
pub fn read_import(
    #[wasm_bindgen(unchecked_param_type = "string | ArrayBuffer")] input: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Variant")] variant: Option<String>,
) -> Result<JsValue, Thrown> {
    let variant = variant.map_or(Ok(Variant::default()), |name| name.parse())?;
    Ok(to_js(&match Import::read_under(variant, &file::text(input)?)? {
        Import::Records(games) => Imported { records: games.iter().map(Game::record).collect(), route: None },
        Import::Link(route) => Imported { records: Vec::new(), route: Some(route) },
    }))
}
