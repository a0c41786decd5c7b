//! `seega-cli generate`: makes everything that the engine and the site ship as data.
//!
//! Every game has its own seed and no limit is a time, so the files come out the same on any number of cores.

mod filling;
mod full_boards;
mod learner;
mod networks;
mod placing_five;
mod puzzles;
mod self_play;
mod workshop;

use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;

use seega::Size;
use workshop::Workshop;

#[derive(clap::Args)]
pub struct Arguments {
    /// The stages to run, each from the files that earlier ones left [default: all, in order]
    stages: Vec<Stage>,
    /// Where progress is kept, so that a stopped run resumes; delete it to start afresh
    #[arg(long, value_name = "FOLDER", default_value = "target/generate")]
    progress: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
enum Stage {
    /// Both networks for 5×5, by self-play
    #[value(name = "networks-5")]
    Networks5,
    /// The same for 7×7
    #[value(name = "networks-7")]
    Networks7,
    /// The same for 9×9
    #[value(name = "networks-9")]
    Networks9,
    /// The grades of the full 5×5 boards, and the 5×5 placing network fitted to them
    FullBoards,
    /// The site's puzzles
    Puzzles,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let workshop = Workshop::open(&arguments.progress)?;
    let stages = if arguments.stages.is_empty() { Stage::value_variants() } else { &arguments.stages };
    stages.iter().try_for_each(|stage| match stage {
        Stage::Networks5 => networks::train::<u32>(&workshop),
        Stage::Networks7 => networks::train::<u64>(&workshop),
        Stage::Networks9 => networks::train::<u128>(&workshop),
        Stage::FullBoards => {
            let (worths, grades) = full_boards::grade(&workshop, &workshop.knowledge(Size::Five)?)?;
            placing_five::refit(&workshop, worths, grades)
        }
        Stage::Puzzles => puzzles::mine(&workshop, &workshop.knowledge(Size::Five)?),
    })
}
