//! `seega-cli generate`: makes everything that the engine and the site ship as data.
//!
//! Every game has its own seed and no limit is a time, so the files come out the same on any number of cores.

mod board_map;
mod book;
mod drills;
mod full_boards;
mod moving_five;
mod networks;
mod placing_five;
mod placing_game;
mod positions;
mod puzzles;
mod results;
mod retrograde;
mod run;
mod sample;
mod self_play;
mod summary;
mod trainer;
mod traps_five;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use seega::{Size, Variant};

use crate::tables::Tables;
use run::Run;

#[derive(clap::Args)]
pub struct Arguments {
    /// The stages to run, each from the files that earlier ones left [default: all before puzzles, in order]
    stages: Vec<Stage>,
    /// The solved 5×5 tables. Without them the built-in results of the full boards serve, and three stages are left out
    #[arg(long, value_name = "FOLDER")]
    tables: Option<PathBuf>,
    #[command(flatten)]
    run: Run,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Stage {
    /// Both networks for 5×5, by self-play. A variant starts from the built-in ones of standard
    #[value(name = "networks-5")]
    Networks5,
    /// The same for 7×7
    #[value(name = "networks-7")]
    Networks7,
    /// The same for 9×9
    #[value(name = "networks-9")]
    Networks9,
    /// The 5×5 placing network afresh, on exact results
    #[value(name = "placing-5")]
    Placing5,
    /// The 5×5 moving network further, on exact values; needs --tables
    #[value(name = "moving-5")]
    Moving5,
    /// The positions on which `benchmark moving` measures; needs --tables
    Sample,
    /// The result network of 5×5, on exact values; needs --tables
    #[value(name = "results-5")]
    Results5,
    /// The grades of the full 5×5 boards
    FullBoards,
    /// The grades of the first three turns
    Book,
    /// The value of the empty board and the shares of the full boards, for the site
    Summary,
    /// The 5×5 placing network further, against an opponent with short sight
    #[value(name = "traps-5")]
    Traps5,
    /// The site's combinations. Other networks mine other puzzles, so this runs only when it is named
    Puzzles,
    /// The puzzles that follow them, on placing, defence, walls and the count; only when named, and needs --tables
    Studies,
    /// The ratings of the puzzles that there are, from the ladder's tries at them; only when named
    PuzzleRatings,
    /// The site's drills, graded by the opponents that this program was built with; only when named
    Drills,
}

impl Stage {
    /// Only `standard` has a result network, a benchmark's sample, puzzles and drills.
    fn is_for(self, variant: Variant) -> bool {
        use Stage::*;
        variant == Variant::Standard || !matches!(self, Sample | Results5 | Puzzles | Studies | PuzzleRatings | Drills)
    }
}

pub fn run(Arguments { stages, tables, run }: &Arguments) -> Result<()> {
    ensure!(
        stages.iter().all(|stage| stage.is_for(run.variant)),
        "one of those stages is for the variant standard alone"
    );
    let needs_tables =
        stages.iter().any(|stage| matches!(stage, Stage::Sample | Stage::Moving5 | Stage::Results5 | Stage::Studies));
    ensure!(
        tables.is_some() || !needs_tables,
        "sample, moving-5, results-5 and studies need --tables, which `seega-cli tables` builds"
    );
    let tables = tables.as_deref().map(|folder| Tables::open(folder, run.variant)).transpose()?;
    let is_complete = tables.as_ref().is_none_or(|tables| tables.covers(2 * Size::Five.stones()));
    ensure!(is_complete || run.is_trial(), "some of the tables are missing; `seega-cli tables` finishes them");
    run.prepare()?;
    let (tables, model) = (tables.as_ref(), || run.model(Size::Five));
    let usual = Stage::value_variants().iter().copied().take_while(|&stage| stage != Stage::Puzzles);
    let usual: Vec<_> = usual.filter(|stage| stage.is_for(run.variant)).collect();
    let stages = if stages.is_empty() { &usual } else { stages };
    stages.iter().try_for_each(|stage| match (stage, tables) {
        (Stage::Networks5, _) => networks::train::<u32>(run),
        (Stage::Networks7, _) => networks::train::<u64>(run),
        (Stage::Networks9, _) => networks::train::<u128>(run),
        (Stage::Placing5, _) => placing_five::train(run, &full_boards::results(run.variant, tables)?),
        (Stage::Sample, Some(tables)) => sample::draw(run, &model()?, tables),
        (Stage::Moving5, Some(tables)) => moving_five::train(run, tables),
        (Stage::Results5, Some(tables)) => results::train(run, tables),
        (Stage::Studies, Some(tables)) => puzzles::studies(run, &model()?, tables),
        (Stage::Sample | Stage::Moving5 | Stage::Results5 | Stage::Studies, None) => {
            Ok(writeln!(io::stderr(), "A stage is left out, since it needs --tables.")?)
        }
        (Stage::FullBoards, _) => full_boards::make(run, &model()?, &full_boards::results(run.variant, tables)?),
        (Stage::Traps5, _) => traps_five::train(run),
        (Stage::PuzzleRatings, _) => puzzles::rate(run),
        (Stage::Drills, _) => drills::mine(run),
        (Stage::Book, _) => book::make(run),
        (Stage::Summary, _) => summary::make(run),
        (Stage::Puzzles, _) => puzzles::combinations(run, &model()?),
    })
}
