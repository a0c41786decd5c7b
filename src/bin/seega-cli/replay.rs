//! `seega-cli replay`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result};

use seega::{Game, MAX_RECORD_BYTES, Side};

pub fn run(path: &Path) -> Result<()> {
    let bytes = read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let game = Game::from_record(bytes).with_context(|| path.display().to_string())?;
    let result = game.outcome().map_or("unfinished".into(), |outcome| {
        let winner = outcome.winner.map_or("draw", |side| if side == Side::Dark { "dark" } else { "light" });
        format!("{winner} ({})", outcome.reason.code())
    });
    Ok(writeln!(io::stdout(), "position {}\nresult {result}", game.position())?)
}

/// Reads just enough to tell that a record is too large.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MAX_RECORD_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
