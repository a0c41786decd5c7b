//! `seega-cli solve`.

use std::io::{self, Write};
use std::time::Instant;

use anyhow::{Result, ensure};

use seega::engine::{Host, Limits, Value, prove};
use seega::{Ending, Position, Rules, Variant};

#[derive(clap::Args)]
pub struct Arguments {
    /// Position text, such as "ox3/1x3/x4/5/5 x 3"
    #[arg(required = true)]
    position: Vec<String>,
    /// How a stalled game is settled: count or draw
    #[arg(long, default_value = "count", value_parser = |name: &str| Ending::from_name(name).ok_or("it must be count or draw"))]
    ending: Ending,
    /// Whose rules it is played by: standard, egyptian or kharbga
    #[arg(long, default_value_t)]
    variant: Variant,
    /// Say "unknown" after this many positions
    #[arg(long, default_value_t = 200_000_000)]
    nodes: u64,
    /// Say "unknown" after this many seconds
    #[arg(long)]
    seconds: Option<u64>,
}

struct Stopwatch(Instant);

impl Host for Stopwatch {
    fn millis(&self) -> f64 {
        1000.0 * self.0.elapsed().as_secs_f64()
    }
}

/// Prints the result for the side to play, then the cost.
pub fn run(arguments: &Arguments) -> Result<()> {
    let rules = Rules::default().with_ending(arguments.ending).with_variant(arguments.variant);
    let position = Position::read(&arguments.position.join(" "), rules)?;
    ensure!(!position.is_placing(), "stones are still being placed, and the solver starts from the moving phase");
    let millis = arguments.seconds.map_or(u64::MAX, |seconds| seconds.saturating_mul(1000));
    let stopwatch = Stopwatch(Instant::now());
    let proof = prove(position, rules, Limits::NONE.nodes(arguments.nodes).millis(millis), &stopwatch);
    let value = match proof.value {
        Some(Value::Win) => "win",
        Some(Value::Draw) => "draw",
        Some(Value::Loss) => "loss",
        None => "unknown",
    };
    Ok(writeln!(io::stdout(), "{value}\n{} nodes {:.0} ms", proof.nodes, stopwatch.millis())?)
}
