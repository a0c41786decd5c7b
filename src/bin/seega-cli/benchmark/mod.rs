//! `seega-cli benchmark`: measures an engine's play against the solution of 5×5.

mod client;
mod networks;

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressIterator;
use seega::engine::{Character, Engine, Level, Limits, fair_start_of};
use seega::internals::{Rng, exact_value, solved_rules};
use seega::{Game, Position, Side, Size, Turn, Variant};

use crate::tables::{TablePlayer, Tables, variant_in};
use client::Client;

const SAMPLE: &str = include_str!("moving-sample.txt");

#[derive(clap::Subcommand)]
pub enum Benchmark {
    /// Count the placing turns that lose value, in positions where some turn does
    Placing {
        #[arg(long, default_value_t)]
        variant: Variant,
        #[arg(long, default_value_t = 1000)]
        positions: usize,
        #[command(flatten)]
        engine: client::Arguments,
    },
    /// Count the moving turns that keep the exact value, on hard positions that training never saw
    Moving {
        #[arg(long, default_value_t = 500)]
        positions: usize,
        #[command(flatten)]
        engine: client::Arguments,
    },
    /// Play from the empty board, as the side that theory favours, against the engine that has the tables
    Conversion {
        /// The folder that `seega-cli tables` built
        tables: PathBuf,
        #[arg(long, default_value_t = 100)]
        games: usize,
        /// The nodes a turn of the engine that has the tables
        #[arg(long, default_value_t = 200_000)]
        defender_nodes: u64,
        #[command(flatten)]
        engine: client::Arguments,
    },
    /// Play named opponents against themselves, and measure the shuffling that their offers spare
    Endings {
        #[arg(default_values = ["hare", "jackal", "cat", "hippo", "falcon"], value_parser = |name: &str| Character::from_name(name).ok_or("no opponent has that name"))]
        characters: Vec<Character>,
        #[arg(long, default_value_t = 200)]
        games: u64,
    },
    /// Play one level against itself from fair starts, and count the results and captures
    FairStart {
        #[arg(long, default_value_t)]
        variant: Variant,
        #[arg(long, default_value = "5", value_parser = size)]
        size: Size,
        #[arg(long, default_value = "4", value_parser = |text: &str| text.parse().ok().and_then(Level::new).ok_or("it must be from 1 to 6"))]
        level: Level,
        #[arg(long, default_value_t = 400)]
        games: usize,
    },
    /// Play a variant's networks against those of standard, under the variant's rules and with no exact placing
    Networks(networks::Arguments),
}

fn size(text: &str) -> Result<Size, &'static str> {
    text.parse().ok().and_then(Size::from_width).ok_or("it must be 5, 7 or 9")
}

pub fn run(benchmark: &Benchmark) -> Result<()> {
    let report = match *benchmark {
        Benchmark::Placing { variant, positions, ref engine } => {
            placing(variant, positions, &mut Client::start(engine, variant)?)
        }
        Benchmark::Moving { positions, ref engine } => {
            moving(positions, &mut Client::start(engine, Variant::Standard)?)
        }
        Benchmark::Conversion { ref tables, games, defender_nodes, ref engine } => {
            let variant = variant_in(tables).unwrap_or_default();
            conversion(Tables::open(tables, variant)?, games, defender_nodes, &mut Client::start(engine, variant)?)
        }
        Benchmark::Endings { ref characters, games } => crate::ladder::endings::measure(characters, games),
        Benchmark::FairStart { variant, size, level, games } => fair_starts(variant, size, level, games),
        Benchmark::Networks(ref arguments) => networks::measure(arguments),
    };
    Ok(writeln!(io::stdout(), "{}", report?)?)
}

fn first_turn(client: &mut Client, position: Position) -> Result<Turn> {
    client.new_game()?;
    client.best_turn(&position.into())
}

/// The side that best play favours, or nobody.
fn winner(position: Position) -> Result<Option<Side>> {
    Ok(exact_value(position).with_context(|| format!("{position} is not solved"))?.winner(position.side()))
}

fn placing(variant: Variant, positions: usize, client: &mut Client) -> Result<String> {
    let (mut rng, mut engine, mut lost) = (Rng::new(0), Engine::default(), 0);
    for _ in (0..positions).progress() {
        let (position, result) = critical_placing(variant, &mut rng, &mut engine)?;
        lost += usize::from(winner(position.play(&first_turn(client, position)?)?)? != result);
    }
    Ok(format!("{lost} of {positions} placing turns lose value"))
}

/// A position from a game between lower levels in which some turn loses value, and who should win it.
fn critical_placing(variant: Variant, rng: &mut Rng, engine: &mut Engine) -> Result<(Position, Option<Side>)> {
    loop {
        let mut position = solved_rules(variant).start();
        for _ in 0..rng.below(Size::Five.stones() as usize - 1) {
            let level = Level::new(1 + rng.below(4) as u8).context("there are six levels")?;
            let choice = engine.best_turn(position, Limits::level(level).seed(rng.next_u64()), &());
            position = position.play(&choice.context("placing has ended")?.turn)?;
        }
        let result = winner(position)?;
        for turn in position.turns().iter().filter(|_| result != Some(!position.side())) {
            if winner(position.play(turn)?)? != result {
                return Ok((position, result));
            }
        }
    }
}

fn moving(positions: usize, client: &mut Client) -> Result<String> {
    let sample: Vec<_> = SAMPLE
        .lines()
        .skip(1)
        .filter_map(|line| Some((line.split_once(" | ")?.0, line.rsplit_once(" | ")?.1)))
        .take(positions)
        .collect();
    let mut kept = 0;
    for (position, right_turns) in sample.iter().progress() {
        let turn = first_turn(client, position.parse()?)?.to_string();
        kept += usize::from(right_turns.split(' ').any(|right| right == turn));
    }
    Ok(format!("{kept} of {} moving turns keep the value", sample.len()))
}

fn conversion(tables: Tables, games: usize, nodes: u64, client: &mut Client) -> Result<String> {
    ensure!(tables.covers(2 * Size::Five.stones()), "some of the tables are missing; `seega-cli tables` finishes them");
    let rules = solved_rules(tables.variant);
    let (mut defender, mut engine, mut rng) = (TablePlayer::new(Arc::new(tables)), Engine::default(), Rng::new(0));
    let (theory, mut converted) = (winner(rules.start())?, 0);
    for _ in (0..games).progress() {
        let mut game = Game::with_rules(rules);
        client.new_game()?;
        while game.outcome().is_none() {
            let turn = if game.position().side() == theory.unwrap_or(Side::Light) {
                client.best_turn(&game)?
            } else {
                let limits = Limits::NONE.nodes(nodes).seed(rng.next_u64());
                defender.best_turn(&mut engine, game.position(), limits, &())?.context("the game is over")?.turn
            };
            game.play(&turn)?;
        }
        converted += usize::from(game.outcome().is_some_and(|outcome| outcome.winner == theory));
    }
    Ok(format!("{converted} of {games} games end in the theoretical result"))
}

fn fair_starts(variant: Variant, size: Size, level: Level, games: usize) -> Result<String> {
    let (mut rng, mut engine, mut winners, mut captured) = (Rng::new(0), Engine::default(), Vec::new(), 0);
    for seed in (0..games).progress() {
        let mut game = Game::from(fair_start_of(variant, size, seed as u64));
        while let Some(choice) = engine.best_turn(game.position(), Limits::level(level).seed(rng.next_u64()), &()) {
            game.play(&choice.turn)?;
        }
        winners.push(game.outcome().and_then(|outcome| outcome.winner));
        captured += [Side::Dark, Side::Light]
            .map(|side| size.stones() as usize - game.position().stones(side).len())
            .iter()
            .sum::<usize>();
    }
    let [dark, drawn, light] = [Some(Side::Dark), None, Some(Side::Light)]
        .map(|result| winners.iter().filter(|&&winner| winner == result).count());
    let captured = captured as f64 / games.max(1) as f64;
    Ok(format!("Dark wins {dark}, {drawn} are drawn, Light wins {light}; {captured:.1} stones are captured in a game"))
}
