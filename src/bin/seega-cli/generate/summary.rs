//! What the site's page on the solution says of a variant, from its full boards and its book.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use seega::Side;
use seega::internals::book::INDEX;
use seega::internals::grade::{self, Grade};
use seega::internals::partial::PartialBoard;
use serde_json::json;

use super::run::Run;
use crate::tables::result_name;

pub fn make(run: &Run) -> Result<()> {
    let result = |grade: Grade| result_name(Side::Light, grade::value(grade));
    let (full_boards, mut boards) = (run.full_boards()?, BTreeMap::<_, u32>::new());
    PartialBoard::EMPTY.each_completion(&mut |light| {
        if (PartialBoard { light, free: 0 }).can_arise(run.variant) {
            *boards.entry(result(full_boards.grade(light))).or_default() += 1;
        }
        Some(())
    });
    let start = INDEX.of(PartialBoard::EMPTY).context("the book lacks the empty board")?;
    run.write_summary(&json!({
        "result": result(grade::read(&run.book()?, start)),
        "firstMover": if run.variant.customs().first_mover == Side::Dark { "dark" } else { "light" },
        "boards": boards,
    }))
}
