//! `seega-cli tables --verify`: checks the tables with the library's rules, which share no code with the solver.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use seega::engine::{Limits, Value, prove};
use seega::internals::{Bits, Board, Budget, Effort, Rng, to_position};
use seega::{Side, Variant};

use super::Tables;
use super::file::Table;
use super::grid::ARMY;
use super::layer::LAYERS;
use super::stall_search::{Aim, Distances, StallSearch};

const SAMPLES: usize = 1000;
/// One sample in this many also goes to the proof-number search.
const PROOF_EVERY: usize = 10;
const STALL_SEARCH_NODES: u64 = 2_000;
const PROOF_NODES: u64 = 20_000;

/// Checks the layers of up to `most` stones, or else up to the largest that is there.
pub fn run(folder: &Path, variant: Variant, most: Option<u32>) -> Result<()> {
    let tables = Tables::open(folder, variant)?;
    let largest = LAYERS.into_iter().rfind(|&stones| Table::exists(folder, stones));
    let most = most.or(largest).context("the tables have gone")?;
    for stones in *LAYERS.start()..=most {
        Table::open(folder, variant, stones)?
            .with_context(|| format!("the table of {stones} stones is missing"))?
            .check()?;
        let check = |index| {
            let board = sample(variant, stones, index);
            let value = tables.probe(board)?.context("a table is missing")?;
            let is_proved = index % PROOF_EVERY == 0 && agrees_with_proof(board, value)?;
            Ok((follows_from_rules(&tables, board, value)?, is_proved))
        };
        let checks: Vec<_> = (0..SAMPLES).into_par_iter().map(check).collect::<Result<_>>()?;
        writeln!(
            io::stdout(),
            "{stones} stones: checksum right; no fault in {SAMPLES} samples; {} settled by the rules, and {} of {} by proof numbers",
            checks.iter().filter(|(is_settled, _)| *is_settled).count(),
            checks.iter().filter(|(_, is_proved)| *is_proved).count(),
            SAMPLES / PROOF_EVERY
        )?;
    }
    if most < *LAYERS.end() {
        writeln!(io::stdout(), "nothing above {most} stones was checked")?;
    }
    Ok(())
}

/// Works the value out from the position's turns. Says whether the search got to the end, and fails if it differs.
///
/// Where the tables promise a breakthrough, it is played out to a smaller layer against every defence.
fn follows_from_rules(tables: &Tables, board: Board<u32>, value: Value) -> Result<bool> {
    let mut successors = Vec::new();
    board.turns(&mut |(), after| successors.push(after));
    let mut is_settled = true;
    for least in [Value::Draw, Value::Win] {
        let budget = &mut Budget::new(Effort { nodes: STALL_SEARCH_NODES, ..Effort::UNLIMITED }, &());
        let mut search =
            StallSearch { tables, distances: &mut Distances::default(), budget, aim: Aim::of(board, least) };
        let found = search.examine(board, &successors)?.succeeds;
        let agrees = found.is_none_or(|succeeds| succeeds == (value >= least));
        ensure!(agrees, "{} is a {value:?} in the tables, but not by its turns", to_position(board));
        is_settled &= found.is_some();
    }
    Ok(is_settled)
}

/// Says whether the proof-number search, which reads no table, got to the end, and fails if it differs.
fn agrees_with_proof(board: Board<u32>, value: Value) -> Result<bool> {
    let position = to_position(board);
    let Some(proved) = prove(position, position.rules(), Limits::NONE.nodes(PROOF_NODES), &()).value else {
        return Ok(false);
    };
    ensure!(proved == value, "{position} is a {value:?} in the tables, but proves to be a {proved:?}");
    Ok(true)
}

/// Most samples have nearly equal sides. Every third has one side kept from the empty squares, which chance seldom does.
fn sample(variant: Variant, stones: u32, index: usize) -> Board<u32> {
    let mut rng = Rng::new(u64::from(stones) << 32 | index as u64);
    let mut squares: Vec<u32> = u32::ALL.each().collect();
    rng.shuffle(&mut squares);
    if index.is_multiple_of(3) {
        // The empty squares gather round one of them, and the mover's stones round those.
        let distance = |square: u32, middle: u32| {
            std::iter::successors(Some(middle), |near| Some((near | near.around()) & u32::ALL))
                .position(|near| near & square != 0)
        };
        let middle = squares[0];
        squares.sort_by_key(|&square| distance(square, middle));
        let empty: u32 = squares[..25 - stones as usize].iter().sum();
        rng.shuffle(&mut squares);
        squares.sort_by_key(|&square| (square & empty == 0, square & empty.around() == 0));
    }
    let most = ARMY.min(stones - 1) as i32;
    let ours = ((stones as i32 + rng.below(2) as i32) / 2 + rng.spread(3)).clamp(stones as i32 - most, most);
    let (us, them) = squares[25 - stones as usize..].split_at(ours as usize);
    let side = [Side::Dark, Side::Light][rng.below(2)];
    Board::new(us.iter().sum(), them.iter().sum(), side).under(variant).hand_over()
}
