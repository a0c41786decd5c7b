//! Grades the full 5×5 boards: the exact result of each, and whether the engine can see a win in it.

use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use rayon::prelude::*;
use seega::engine::Value;
use seega::internals::Model;
use seega::internals::full_boards::FullBoards;
use seega::internals::grade::{self, CLEAR_LOSS, CLEAR_WIN, DRAW, Grade, NARROW_LOSS, NARROW_WIN};
use seega::internals::partial::PartialBoard;
use seega::internals::set::{Set, VIEWS, board_of};
use seega::{Side, Variant};

use super::board_map::{BoardMap, canonical_boards};
use super::run::Run;
use super::self_play::Player;
use crate::tables::Tables;

const GLANCE_NODES: u64 = 300;
/// A win that a glance puts within this range is searched further.
const DOUBTFUL: RangeInclusive<i16> = 450..=800;
const SEARCH_NODES: u64 = 2_000;
/// The utility that the winner's search must see in a clear win.
const CLEAR: i16 = 650;

/// The exact result of each board, with every win taken as narrow. A board that `variant` cannot have gets 0.
///
/// Without `tables` the results are those that this program was built with.
pub fn results(variant: Variant, tables: Option<&Tables>) -> Result<BoardMap<Grade>> {
    let shipped = FullBoards::shipped(variant);
    let result = |board: Set| {
        if !VIEWS.iter().any(|view| PartialBoard { light: view.apply(board), free: 0 }.can_arise(variant)) {
            return Ok((board, CLEAR_LOSS));
        }
        let value = match tables {
            Some(tables) => {
                tables.probe_for(Side::Light, board_of(variant, board))?.context("the table of 24 stones is missing")?
            }
            None => grade::value(shipped.grade(board)),
        };
        Ok(match value {
            Value::Loss => (board, NARROW_LOSS),
            Value::Draw => (board, DRAW),
            Value::Win => (board, NARROW_WIN),
        })
    };
    Ok(BoardMap::new(canonical_boards().into_par_iter().map(result).collect::<Result<Vec<_>>>()?))
}

pub fn make(run: &Run, model: &Model, results: &BoardMap<Grade>) -> Result<()> {
    let seen = BoardMap::compute(run, "full-boards", |board| match results.get(board) {
        CLEAR_LOSS | DRAW => 0,
        result => seen_by_winner(run.variant, model, board, if result == NARROW_WIN { 1.0 } else { -1.0 }),
    })?;
    let grade = |board| match (results.get(board), seen.get(board) >= CLEAR) {
        (NARROW_LOSS, true) => (board, CLEAR_LOSS),
        (NARROW_WIN, true) => (board, CLEAR_WIN),
        (result, _) => (board, result),
    };
    run.write_data("full-boards.bin", &BoardMap::new(canonical_boards().into_iter().map(grade)).pack())
}

/// The utility that a search finds. `sign` turns one to Light into one to the winner.
fn seen_by_winner(variant: Variant, model: &Model, board: Set, sign: f32) -> i16 {
    let mut player = Player::new(model, board.into());
    let mut search = |nodes| (sign * player.searched_utility(board_of(variant, board), nodes, [0; 2])) as i16;
    let glance = search(GLANCE_NODES);
    if DOUBTFUL.contains(&glance) { search(SEARCH_NODES) } else { glance }
}
