//! Builds the tables by retrograde analysis, a layer at a time. `docs/solver.md` explains the method.

mod captures;
mod changes;
mod counts;
mod link;
mod resources;
mod shuffle;
mod steps;
mod stones;
mod sweeps;
mod update;

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, bail};
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use seega::Variant;

use super::file::{Draft, Table, check_variant};
use super::layer::{LAYERS, Layer};
use super::machine::Instructions;

/// Builds whichever layers of up to `most` stones `folder` lacks, or has in a damaged state.
pub fn run(folder: &Path, variant: Variant, most: u32, instructions: Instructions) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
    let _lock = lock(folder)?;
    check_variant(folder, variant)?;
    let mut missing = Vec::new();
    for stones in *LAYERS.start()..=most {
        match Table::open(folder, variant, stones).and_then(|table| table.as_ref().map(Table::check).transpose()) {
            Ok(Some(())) => writeln!(io::stdout(), "{stones} stones: kept")?,
            Ok(None) => missing.push(Layer::of(stones)),
            Err(error) => {
                eprintln!("{error:#}; building it again");
                missing.push(Layer::of(stones));
            }
        }
    }
    resources::check(folder, variant, &missing)?;

    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, about {prefix} left")?;
    let progress = ProgressBar::new(missing.iter().map(|layer| weight(layer) * sweeps::EFFORT).sum()).with_style(style);
    for layer in missing {
        let started = Instant::now();
        progress.set_message(format!("{} stones", layer.stones));
        build(folder, variant, layer, instructions, |effort| {
            progress.inc(effort * weight(layer));
            progress.set_prefix(time_left(&progress).to_string());
        })?;
        // A log, which has no bar, learns the time left from these lines.
        let (stones, seconds, left) = (layer.stones, started.elapsed().as_secs_f32(), time_left(&progress));
        progress.suspend(|| writeln!(io::stdout(), "{stones} stones: built in {seconds:.1} s, about {left} left"))?;
    }
    progress.finish_and_clear();
    Ok(())
}

fn build(
    folder: &Path,
    variant: Variant,
    layer: &'static Layer,
    instructions: Instructions,
    report: impl FnMut(u64),
) -> Result<()> {
    let open = |stones| {
        Table::open(folder, variant, stones)?.with_context(|| format!("the table of {stones} stones has gone"))
    };
    let smaller = (*LAYERS.start()..layer.stones).map(open).collect::<Result<_>>()?;
    let mut draft = Draft::create(folder, variant, layer)?;
    sweeps::solve(layer, variant, smaller, instructions, report, |half| draft.append(half))?;
    draft.finish()
}

/// Keeps a second build out of the folder. The system lifts the lock when this process ends, however it ends.
fn lock(folder: &Path) -> Result<File> {
    let file = File::create(folder.join("lock")).with_context(|| format!("cannot write in {}", folder.display()))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => bail!("another process is building tables in {}", folder.display()),
        Err(TryLockError::Error(error)) => Err(error).with_context(|| format!("cannot lock {}", folder.display())),
    }
}

/// The time that a layer takes, in lines. Setting up a block costs about as much as 16.
fn weight(layer: &Layer) -> u64 {
    (layer.lines() + 16 * layer.blocks()) as u64
}

/// By the pace of the whole run: the bar's own estimate follows the last few seconds, and swings with each phase.
fn time_left(progress: &ProgressBar) -> HumanDuration {
    let (done, all) = (progress.position().max(1), progress.length().unwrap_or(0));
    HumanDuration(progress.elapsed().mul_f64(all.saturating_sub(done) as f64 / done as f64))
}
