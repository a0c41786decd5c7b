//! `seega-cli principles`: finds the few maxims of placing that win most, by the exact values of the boards they make.

mod maxim;

use std::io::{self, Write};

use anyhow::Result;
use rayon::prelude::*;
use seega::engine::{Engine, Level, Limits};
use seega::internals::full_boards::FullBoards;
use seega::internals::partial::PartialBoard;
use seega::internals::{Bits, Board, Rng, grade, to_board, to_position};
use seega::{Game, Rules, Side};

use maxim::{CANDIDATES, Maxim};

const MOST_MAXIMS: usize = 4;
/// A maxim must add this much to the score, or it is not worth remembering.
const LEAST_GAIN: f64 = 0.015;
const PLACINGS: u64 = 10_000;
/// The level that moves for both sides in the match.
const MIDDLE_LEVEL: u8 = 4;
const SIDES: [Side; 2] = [Side::Dark, Side::Light];

#[derive(clap::Args)]
pub struct Arguments {
    /// Pairs of whole games, placed by the maxims against placing at random
    #[arg(long, default_value_t = 200)]
    pairs: u64,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut out = io::stdout();
    // Light wins nearly all against random placing, whatever it does. So it also meets a Dark who knows its maxims.
    let dark = mine(Side::Dark, &[&[]]);
    let rivals: [&[&[Maxim]]; 2] = [&[&[]], &[&[], &dark]];
    let taught = [dark.clone(), mine(Side::Light, rivals[1])];
    let scores =
        |lists: [&[Maxim]; 2]| SIDES.map(|side| exact_score(side, lists[side as usize], rivals[side as usize]));
    writeln!(out, "Exact score of one maxim                Dark  Light")?;
    for (name, maxims) in [("no maxim", vec![])].into_iter().chain(CANDIDATES.map(|maxim| (maxim.name, vec![maxim]))) {
        let [dark, light] = scores([&maxims; 2]);
        writeln!(out, "{name:38} {dark:5.2} {light:6.2}")?;
    }
    for ((side, maxims), score) in SIDES.iter().zip(&taught).zip(scores([&taught[0], &taught[1]])) {
        let names: Vec<_> = maxims.iter().map(|maxim| maxim.name).collect();
        writeln!(out, "{side:?}, {score:.2}: {}", names.join("; "))?;
    }
    let games = (0..2 * arguments.pairs).into_par_iter();
    let points =
        games.map(|seed| play(SIDES[seed as usize % 2], &taught[seed as usize % 2], seed)).sum::<Result<f64>>()?;
    let score = points / (2 * arguments.pairs).max(1) as f64;
    Ok(writeln!(
        out,
        "In {} pairs of games moved by level {MIDDLE_LEVEL}, the maxims score {score:.2}",
        arguments.pairs
    )?)
}

/// Starts from the best one or two maxims, since some work only together. Then adds one at a time, where it gains most.
fn mine(side: Side, rivals: &[&[Maxim]]) -> Vec<Maxim> {
    let worth = |maxims: &[Maxim]| exact_score(side, maxims, rivals) - LEAST_GAIN * maxims.len() as f64;
    let best = |lists: Vec<Vec<Maxim>>| {
        let scored = lists.into_iter().map(|list| (worth(&list), list));
        scored.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, list)| list).unwrap_or_default()
    };
    let with_one_more = |maxims: &[Maxim]| {
        let with = |maxim: Maxim, at: usize| [&maxims[..at], &[maxim], &maxims[at..]].concat();
        let longer = CANDIDATES.iter().flat_map(|&maxim| (0..=maxims.len()).map(move |at| with(maxim, at)));
        longer.chain([maxims.to_vec()]).collect::<Vec<_>>()
    };
    let pairs = CANDIDATES.iter().flat_map(|&first| CANDIDATES.map(|second| vec![first, second]));
    let start = best(pairs.chain(with_one_more(&[])).collect());
    (2..MOST_MAXIMS).fold(start, |maxims, _| best(with_one_more(&maxims)))
}

fn fill(side: Side, ours: &[Maxim], theirs: &[Maxim], rng: &mut Rng) -> Board<u32> {
    let mut board: Board<u32> = to_board(&Rules::default().start());
    while board.free().any() {
        board = board.place(maxim::choose(if board.side == side { ours } else { theirs }, board, rng));
    }
    board
}

/// The mean result against each of `rivals` in turn, with best play from the full board on.
fn exact_score(side: Side, maxims: &[Maxim], rivals: &[&[Maxim]]) -> f64 {
    let full_boards = FullBoards::shipped(seega::Variant::Standard);
    let half_points = |seed| {
        let board = fill(side, maxims, rivals[seed as usize % rivals.len()], &mut Rng::new(seed));
        grade::value(grade::for_side(side, full_boards.grade(PartialBoard::of_board(&board).light))) as u64
    };
    (0..PLACINGS).into_par_iter().map(half_points).sum::<u64>() as f64 / (2 * PLACINGS) as f64
}

fn play(side: Side, maxims: &[Maxim], seed: u64) -> Result<f64> {
    // These placings are not among those that chose the maxims.
    let (mut rng, mut engine) = (Rng::new(PLACINGS + seed), Engine::default());
    let mut game = Game::from(to_position(fill(side, maxims, &[], &mut rng)));
    let limits = Level::new(MIDDLE_LEVEL).map_or(Limits::NONE, Limits::level);
    while let Some(choice) = engine.best_turn(game.position(), limits.seed(rng.next_u64()), &()) {
        game.play(&choice.turn)?;
    }
    Ok(game.outcome().and_then(|outcome| outcome.winner).map_or(0.5, |winner| f64::from(winner == side)))
}
