//! `seega-cli generate`: makes everything that the engine and the site ship as data.
//!
//! Every game has its own seed and no limit is a time, so the files come out the same on any number of cores.

mod files;
mod full_boards;
mod networks;
mod placing_five;
mod placing_game;
mod puzzles;
mod self_play;
mod trainer;

use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;

use files::Files;
use seega::Size;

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
    let files = Files::open(&arguments.progress)?;
    let stages = if arguments.stages.is_empty() { Stage::value_variants() } else { &arguments.stages };
    stages.iter().try_for_each(|stage| match stage {
        Stage::Networks5 => networks::train::<u32>(&files),
        Stage::Networks7 => networks::train::<u64>(&files),
        Stage::Networks9 => networks::train::<u128>(&files),
        Stage::FullBoards => {
            let (utilities, grades) = full_boards::grade(&files, &files.model(Size::Five)?)?;
            placing_five::refit(&files, utilities, grades)
        }
        Stage::Puzzles => puzzles::mine(&files, &files.model(Size::Five)?),
    })
}
