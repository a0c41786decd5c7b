//! The solution of 5×5: `seega-cli tables` builds and verifies it, and [`Tables`] reads it.

mod build;
mod cube;
mod file;
mod grid;
mod layer;
mod lookup;
mod machine;
mod placing;
mod player;
pub mod probe;
mod stall_search;
mod vector;
mod verify;

use std::path::PathBuf;

use anyhow::Result;
use clap::value_parser;
use seega::Variant;

pub use file::variant_in;
use layer::{FULL, LAYERS};
pub use lookup::{Tables, result_name};
use machine::Instructions;
pub use player::TablePlayer;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder of tables. All of them take 27 GB
    folder: PathBuf,
    /// Whose rules to solve: standard, egyptian or kharbga. Each needs a folder of its own
    #[arg(long, default_value_t)]
    variant: Variant,
    /// Stop at this many stones [default: all]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(i64::from(*LAYERS.start())..=FULL.into()))]
    stones: Option<u32>,
    /// Build nothing: check the checksums, and sample each layer against the rules
    #[arg(long)]
    verify: bool,
    /// Build nothing: solve the placing phase over the finished tables, and print the value of the game
    #[arg(long, conflicts_with_all = ["stones", "verify"])]
    placing: bool,
    /// The vector instructions to use: gfni, avx512, avx2 or portable [default: the fastest here]
    #[arg(long, value_name = "SET", value_parser = instructions, conflicts_with_all = ["verify", "placing"])]
    instructions: Option<Instructions>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    if arguments.verify {
        return verify::run(&arguments.folder, arguments.variant, arguments.stones);
    }
    if arguments.placing {
        return placing::run(&Tables::open(&arguments.folder, arguments.variant)?);
    }
    let instructions = arguments.instructions.unwrap_or_else(|| Instructions::available()[0]);
    build::run(&arguments.folder, arguments.variant, arguments.stones.unwrap_or(FULL), instructions)
}

fn instructions(name: &str) -> Result<Instructions, String> {
    let available = Instructions::available();
    available.iter().copied().find(|set| set.name() == name).ok_or_else(|| {
        format!("this processor has {}", available.iter().map(|set| set.name()).collect::<Vec<_>>().join(", "))
    })
}
