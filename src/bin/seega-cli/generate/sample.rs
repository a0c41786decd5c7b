//! Draws the benchmark's sample: positions that training never sees, where some turn loses the exact value.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use rayon::prelude::*;
use seega::internals::{Model, to_board, to_position};
use seega::{Position, Size};

use super::positions;
use super::run::Run;
use super::self_play::{Player, seed};
use crate::tables::Tables;

const POSITIONS: usize = 2000;
const ROUNDS: u64 = 60;
const GAMES_A_ROUND: u64 = 100;
const GAME_NODES: u64 = 1000;

const HEADING: &str = "# position | the turns that keep its exact value. Made by `seega-cli generate sample`.";

pub fn draw(run: &Run, model: &Model, tables: &Tables) -> Result<()> {
    let mut lines = run.try_rounds("sample", ROUNDS, Vec::new(), |lines: &mut Vec<String>, round| {
        let line = |game| from_one_game(Player::new(model, seed(4, Size::Five, round, game)), tables);
        lines.extend((0..GAMES_A_ROUND).into_par_iter().map(line).collect::<Result<Vec<_>>>()?.into_iter().flatten());
        Ok(())
    })?;
    let mut seen = HashSet::new();
    lines.retain(|line| seen.insert(line.clone()));
    ensure!(lines.len() >= POSITIONS || run.is_trial(), "only {} positions were found", lines.len());
    lines.truncate(POSITIONS);
    run.write_sample(&format!("{HEADING}\n{}\n", lines.join("\n")))
}

fn from_one_game(mut player: Player, tables: &Tables) -> Result<Option<String>> {
    let mut boards = positions::game(&mut player, GAME_NODES);
    player.rng.shuffle(&mut boards);
    let mut lines = boards.into_iter().filter(positions::is_held_out).map(|board| line(to_position(board), tables));
    lines.find_map(Result::transpose).transpose()
}

/// A turn is judged by the value at count 0 of the position that it leads to.
fn line(position: Position, tables: &Tables) -> Result<Option<String>> {
    let mut values = Vec::new();
    for turn in position.turns() {
        let Some(value) = tables.probe_for(position.side(), to_board(&position.play(&turn)?))? else { return Ok(None) };
        values.push((value, turn));
    }
    let best = values.iter().map(|&(value, _)| value).max();
    let right: Vec<_> =
        values.iter().filter(|&&(value, _)| Some(value) == best).map(|(_, turn)| turn.to_string()).collect();
    Ok((right.len() < values.len()).then(|| format!("{position} | {}", right.join(" "))))
}
