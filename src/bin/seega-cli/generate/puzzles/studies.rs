//! Mines puzzles on placing, defence, walls and the count, in which the goal and the exact result ask for the same turn.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use rayon::prelude::*;
use seega::engine::{Character, Engine, Goal, Limits, Pattern, Value};
use seega::internals::{Aim, Model, Task, has_wall, to_board, to_position, turn_values};
use seega::{Game, Position, Size};

use super::tactics::keeps_gain;
use super::{Puzzle, first_view};
use crate::generate::positions;
use crate::generate::run::Run;
use crate::generate::self_play::{Player, pick, seed};
use crate::tables::Tables;

const ROUNDS: u64 = 150;
const GAMES_A_ROUND: u64 = 600;
const GAME_NODES: u64 = 100;
/// With fewer turns to choose from, guessing would do.
const LEAST_TURNS: usize = 5;

#[derive(Clone, Copy)]
enum Kind {
    Placing,
    Defence,
    /// Close your own wall.
    Wall,
    /// Capture before the opponent closes its wall.
    Breach,
    /// Keep a lead through the last turns before the count.
    Count,
    /// Capture in the last turns before the count.
    LastChance,
}

/// Each kind, its theme, and how many are kept.
const PLAN: [(Kind, &str, usize); 6] = [
    (Kind::Placing, "placing", 100),
    (Kind::Defence, "defence", 40),
    (Kind::Wall, "wall", 20),
    (Kind::Breach, "wall", 10),
    (Kind::Count, "count", 20),
    (Kind::LastChance, "count", 10),
];

pub fn mine(run: &Run, model: &Model, tables: &Tables) -> Result<Vec<Puzzle>> {
    let found =
        run.try_rounds("studies", ROUNDS, vec![Vec::new(); PLAN.len()], |found: &mut Vec<Vec<Puzzle>>, round| {
            let wanting: Vec<_> = (0..PLAN.len()).filter(|&kind| found[kind].len() < PLAN[kind].2).collect();
            // Each game is asked for one kind, so that no two puzzles come from the same game.
            let search = |(game, &kind): (u64, &usize)| {
                Ok((kind, search_game(Player::new(model, seed(5, Size::Five, round, game)), PLAN[kind].0, tables)?))
            };
            let games: Vec<_> = (0..GAMES_A_ROUND).zip(wanting.iter().cycle()).collect();
            for (kind, puzzle) in games.into_par_iter().map(search).collect::<Result<Vec<_>>>()? {
                let is_new = |puzzle: &Puzzle| found.iter().flatten().all(|known| known.position != puzzle.position);
                let puzzle = puzzle.filter(is_new);
                found[kind].extend(puzzle);
            }
            Ok(())
        })?;
    let mut puzzles = Vec::new();
    for ((_, theme, wanted), found) in PLAN.into_iter().zip(found) {
        ensure!(
            found.len() >= wanted || run.is_trial(),
            "only {} of {wanted} studies on {theme} were found",
            found.len()
        );
        puzzles.extend(found.into_iter().take(wanted).map(|puzzle| Puzzle { themes: vec![theme.into()], ..puzzle }));
    }
    Ok(puzzles)
}

fn search_game(mut player: Player, kind: Kind, tables: &Tables) -> Result<Option<Puzzle>> {
    if let Kind::Placing = kind {
        return Ok(placing(&mut player));
    }
    let turns = pick(if let Kind::Wall = kind { &[1, 2, 2] } else { &[2, 2, 3] }, &mut player.rng);
    let positions = positions::game(&mut player, GAME_NODES).into_iter().map(to_position);
    positions.map(|position| moving(position, kind, turns, tables)).find_map(Result::transpose).transpose()
}

/// A position from a game between middling opponents in which few turns keep the result, for a reason that can be told.
fn placing(player: &mut Player) -> Option<Puzzle> {
    let (mut position, mut engine, first) =
        (Position::start(seega::Size::Five), Engine::new(1), 5 + player.rng.below(5));
    for played in 0..10 {
        if played >= first && is_placing_study(position) {
            return Some(Puzzle::new(first_view(position, 0), None, 1));
        }
        let limits = Limits::character(Character::Cat).seed(player.rng.next_u64());
        position = position.play(&engine.best_turn(position, limits, &())?.turn).ok()?;
    }
    None
}

fn is_placing_study(position: Position) -> bool {
    let values = turn_values(position).unwrap_or_default();
    let best = values.iter().map(|&(_, value)| value).max();
    let right: Vec<_> = values.iter().filter(|&&(_, value)| Some(value) == best).collect();
    let is_told = || {
        let mut game = Game::from(position);
        game.play(&right[0].0).ok()?;
        Some(Goal::place(1)?.attempt(&game)?.consequence?.pattern != Pattern::Unclear)
    };
    best > Some(Value::Loss) && right.len() <= 3 && 7 * right.len() <= values.len() && is_told() == Some(true)
}

fn moving(position: Position, kind: Kind, turns: u8, tables: &Tables) -> Result<Option<Puzzle>> {
    let (side, limit) = (position.side(), Size::Five.stall_limit());
    let (lead, is_attacked) = (position.lead(side), !position.threatened(side).is_empty());
    let (aim, quiet, fits) = match kind {
        Kind::Defence => (Aim::Hold, 0, is_attacked && lead.abs() <= 1),
        Kind::Wall => (Aim::Wall, 0, lead > 0 && !has_wall(position, side)),
        Kind::Breach => (Aim::Gain(1), 0, (-1..=0).contains(&lead) && threatens_wall(position)),
        Kind::Count => (Aim::Hold, limit - 2 * turns, lead == 1),
        Kind::LastChance => (Aim::Gain(1), limit + 1 - 2 * turns, lead == 0),
        Kind::Placing => return Ok(None),
    };
    let position = first_view(position, quiet);
    let can_capture = !position.threatened(!side).is_empty();
    if !fits || can_capture || position.turns().len() < LEAST_TURNS || position.is_extra_turn() {
        return Ok(None);
    }
    let task = Task::new(position, aim);
    let [solutions, shorter] = [turns, turns - 1].map(|turns| task.solutions(position, turns));
    // The last turn of the goal must matter.
    let is_deep = if aim == Aim::Hold { shorter.len() > 1 } else { shorter.is_empty() };
    if aim == Aim::Gain(1) && solutions.len() == 1 && !keeps_gain(&task, position, turns) {
        return Ok(None);
    }
    let is_good = solutions.len() == 1 && is_deep && (quiet > 0 || agrees_with_tables(&task, position, turns, tables)?);
    Ok(is_good.then(|| Puzzle::new(position, Some(aim), turns)))
}

/// Whether the side that is not to play could close a wall within two turns, were it left alone.
fn threatens_wall(position: Position) -> bool {
    let side = !position.side();
    let steps = |position: Position| {
        let board = to_board::<u32>(&position);
        let (board, mut children) = (if board.side == side { board } else { board.flipped() }, Vec::new());
        board.quiet_steps(&mut |(), child| children.push(to_position(child)));
        children
    };
    steps(position)
        .into_iter()
        .flat_map(|child| [vec![child], steps(child)].concat())
        .any(|later| has_wall(later, side))
}

/// Whether, on the first turn, the goal accepts just the turns that keep the exact result, which is no loss.
fn agrees_with_tables(task: &Task, position: Position, turns: u8, tables: &Tables) -> Result<bool> {
    let mut values = Vec::new();
    for turn in position.turns() {
        values.push((turn, tables.probe_for(task.solver, to_board(&position.play(&turn)?))?));
    }
    let best = values.iter().map(|&(_, value)| value).max().flatten();
    let right: HashSet<_> = values.iter().filter(|&&(_, value)| value == best).map(|&(turn, _)| turn).collect();
    Ok(best > Some(Value::Loss) && right == task.solutions(position, turns).into_iter().collect())
}
