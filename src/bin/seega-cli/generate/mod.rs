//! `seega-cli generate`: makes everything that the engine and the site ship as data.
//!
//! Every game has its own seed and no limit is a time, so the files come out the same on any number of cores.

mod board_map;
mod full_boards;
mod networks;
mod placing_five;
mod placing_game;
mod puzzles;
mod run;
mod self_play;
mod trainer;

use anyhow::Result;
use clap::ValueEnum;

use run::Run;
use seega::Size;

#[derive(clap::Args)]
pub struct Arguments {
    /// The stages to run, each from the files that earlier ones left [default: all, in order]
    stages: Vec<Stage>,
    #[command(flatten)]
    run: Run,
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
    let run = &arguments.run;
    run.prepare()?;
    let stages = if arguments.stages.is_empty() { Stage::value_variants() } else { &arguments.stages };
    stages.iter().try_for_each(|stage| match stage {
        Stage::Networks5 => networks::train::<u32>(run),
        Stage::Networks7 => networks::train::<u64>(run),
        Stage::Networks9 => networks::train::<u128>(run),
        Stage::FullBoards => {
            let (utilities, grades) = full_boards::grade(run, &run.model(Size::Five)?)?;
            placing_five::refit(run, utilities, grades)
        }
        Stage::Puzzles => puzzles::mine(run, &run.model(Size::Five)?),
    })
}
