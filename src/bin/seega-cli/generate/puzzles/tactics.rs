//! Mines combinations that win stones from self-play.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use seega::internals::score::WIN;
use seega::internals::{Aim, Model, Skill, Task, to_board, to_position};
use seega::{Position, Size};

use super::{Puzzle, first_view};
use crate::generate::placing_game::PlacingGame;
use crate::generate::run::Run;
use crate::generate::self_play::{Player, seed};

const GRADES: u8 = 5;
const PER_GRADE: usize = 40;
const ROUNDS: u64 = 50;
const GAMES_A_ROUND: u64 = 200;
/// The players are weak and wilful, because a combination needs a mistake to come from.
const GAME_NODES: u64 = 200;
const GAME_SKILL: Skill = Skill::weakened(false, 80, 0);
const CHECK_NODES: u64 = 30_000;

pub fn mine(run: &Run, model: &Model) -> Result<Vec<Puzzle>> {
    let found = run.rounds("puzzles", ROUNDS, Vec::new(), |found: &mut Vec<Puzzle>, round| {
        let games = (0..GAMES_A_ROUND).into_par_iter();
        // Each game is asked for one grade, so that no two puzzles come from the same game.
        found.par_extend(games.filter_map(|game| {
            search_game(Player::new(model, seed(2, Size::Five, round, game)), 1 + (game % u64::from(GRADES)) as u8)
        }));
    })?;
    let (mut seen, mut puzzles) = (HashSet::new(), Vec::new());
    for grade in 1..=GRADES {
        let of_grade = found.iter().filter(|puzzle| puzzle.grade == grade && seen.insert(&puzzle.position));
        let mut chosen: Vec<_> = of_grade.take(PER_GRADE).collect();
        ensure!(
            chosen.len() == PER_GRADE || run.is_trial(),
            "only {} puzzles of grade {grade} were found",
            chosen.len()
        );
        chosen.sort_by_key(|puzzle| (puzzle.turns, puzzle.gain));
        puzzles.extend(chosen.into_iter().cloned());
    }
    Ok(puzzles)
}

fn search_game(mut player: Player, grade: u8) -> Option<Puzzle> {
    let mut position = to_position(PlacingGame::<u32>::play(&mut player, [0; 2]).board);
    loop {
        position = position.play(&player.choose(position, GAME_NODES, GAME_SKILL)?.turn).ok()?;
        if let Some(puzzle) = puzzle(first_view(position, 0), grade, &mut player) {
            return Some(puzzle);
        }
    }
}

/// The puzzle of `grade` that `position` holds, if it is a good one.
fn puzzle(position: Position, grade: u8, player: &mut Player) -> Option<Puzzle> {
    let (side, board) = (position.side(), to_board::<u32>(&position));
    let is_plain = position.turns().len() >= 5
        && !position.is_extra_turn()
        && position.lead(side).abs() <= 2
        && position.stones(side).len() >= 4;
    let turns = grade.saturating_sub(1).max(1);
    let most_gain = |turns| {
        (1..).take_while(|&gain| Task::new(position, Aim::Gain(gain)).can_force(&board, turns)).last().unwrap_or(0)
    };
    let gain = is_plain.then(|| most_gain(turns))?;
    let is_worthwhile = match grade {
        1 => (1..=2).contains(&gain),
        2 => gain >= 3,
        3 => gain > most_gain(1),
        _ => gain > most_gain(turns - 1) && gain >= most_gain(1) + 2,
    };
    if !is_worthwhile {
        return None;
    }
    let task = Task::new(position, Aim::Gain(gain));
    let &[solution] = &task.solutions(position, turns)[..] else { return None };
    // Beyond one turn, grabbing the most stones at once must not be the answer.
    let taken = position.play(&solution).ok()?.lead(side) - position.lead(side);
    let is_obvious = turns > 1 && taken > 0 && taken == i32::from(most_gain(1));
    // The solution must also be good Seega, not a grab that loses later.
    let choice = (!is_obvious && keeps_gain(&task, position, turns))
        .then(|| player.choose(position, CHECK_NODES, Skill::weakened(false, 0, 0)))??;
    (choice.turn == solution && choice.score > WIN / 2)
        .then(|| Puzzle { grade, ..Puzzle::new(position, Some(Aim::Gain(gain)), turns) })
}

/// Whether every accepted way to finish leaves the opponent no capture, so that no careless turn is praised.
pub fn keeps_gain(task: &Task, position: Position, turns: u8) -> bool {
    if task.is_met(&to_board(&position)) {
        return position.threatened(task.solver).is_empty();
    }
    let (next, turns) = if position.side() == task.solver {
        (task.solutions(position, turns), turns - 1)
    } else {
        (Vec::from_iter(task.toughest_reply(position, turns)), turns)
    };
    next.iter().all(|turn| position.play(turn).is_ok_and(|after| keeps_gain(task, after, turns)))
}
