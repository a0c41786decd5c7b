//! `seega-cli probe`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use seega::{Position, Rules, Variant};

use super::Tables;
use super::lookup::result_name;
use crate::input::next_line;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder of tables
    folder: PathBuf,
    /// Whose rules the positions and the tables are under: standard, egyptian or kharbga
    #[arg(long, default_value_t)]
    variant: Variant,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let tables = Tables::open(&arguments.folder, arguments.variant)?;
    let rules = Rules::default().with_variant(arguments.variant);
    for (line, number) in std::iter::from_fn(|| next_line().transpose()).zip(1..) {
        let line = line?.with_context(|| format!("line {number}"))?;
        if !line.trim().is_empty() {
            let position = Position::read(&line, rules).with_context(|| format!("line {number}"))?;
            let value = tables.value(&position)?;
            writeln!(io::stdout(), "{}", value.map_or("unknown", |value| result_name(position.side(), value)))?;
        }
    }
    Ok(())
}
