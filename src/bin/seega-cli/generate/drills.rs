//! The site's drills: 5×5 positions with an exact result, in five grades from clear to narrow.

use anyhow::{Context, Result};
use rayon::prelude::*;
use seega::engine::{Character, Engine, Limits, Value};
use seega::internals::{Rng, exact_value, turn_values};
use seega::{Position, Side, Size};
use serde_json::json;

use super::run::Run;
use super::self_play::seed;

const GRADES: usize = 5;
/// A full board is of a grade if that opponent gets its result, and the one before does not.
const RUNGS: [Character; GRADES + 1] =
    [Character::Beetle, Character::Jackal, Character::Tortoise, Character::Cobra, Character::Falcon, Character::Sphinx];
const GAMES: u64 = 2;
/// The strongest opponent plays with this many nodes, to save time.
const NODES: u64 = 8_000;
/// Each grade of placing has one more turn to find. At most so many in a hundred of the first pairs are right.
const RIGHT_PAIRS: [usize; GRADES] = [50, 40, 30, 50, 100];
const MOST_TRIES: u64 = 100_000;

pub fn mine(run: &Run) -> Result<()> {
    let kinds = ["convert", "hold", "keep"].into_iter().flat_map(|kind| (0..GRADES).map(move |grade| (kind, grade)));
    let drill = |(number, (kind, grade)): (usize, (&str, usize))| {
        let attempt = |attempt| {
            let rng = &mut Rng::new(seed(7, Size::Five, number as u64, attempt));
            match kind {
                "convert" => full_board(Value::Win, grade, rng),
                "hold" => full_board(Value::Draw, grade, rng),
                _ => placing(grade, rng),
            }
        };
        let position =
            (0..MOST_TRIES).find_map(attempt).with_context(|| format!("no board is of grade {}", grade + 1))?;
        let turns = if position.is_placing() { grade + 1 } else { 0 };
        Ok(json!({ "kind": kind, "grade": grade + 1, "position": position.to_string(), "turns": turns }).to_string())
    };
    let lines = kinds.enumerate().collect::<Vec<_>>().into_par_iter().map(drill).collect::<Result<Vec<_>>>()?;
    run.write_drills(&format!("[\n{}\n]\n", lines.join(",\n")))
}

fn full_board(goal: Value, grade: usize, rng: &mut Rng) -> Option<Position> {
    let mut start = Position::start(Size::Five);
    while start.is_placing() {
        let turns = start.turns();
        start = start.play(&turns[rng.below(turns.len())]).ok()?;
    }
    let all = |rung: usize, succeeds: bool| {
        (0..GAMES).all(|game| (play_out(start, RUNGS[rung], game) >= Some(goal)) == succeeds)
    };
    (exact_value(start) == Some(goal) && all(grade, false) && all(grade + 1, true)).then_some(start)
}

/// What `character` gets with the side to play, against the strongest opponent.
fn play_out(start: Position, character: Character, seed: u64) -> Option<Value> {
    let (mut position, mut engine, mut rng) = (start, Engine::new(1), Rng::new(seed));
    while !position.is_over() {
        let player = if position.side() == start.side() { character } else { Character::Sphinx };
        let choice = engine.best_turn(position, Limits::character(player).nodes(NODES).seed(rng.next_u64()), &())?;
        position = position.play(&choice.turn).ok()?;
    }
    Some([Value::Loss, Value::Draw, Value::Win][(position.lead(start.side()).signum() + 1) as usize])
}

/// Light has kept its win against the strongest opponent, by any turns that do, and has `grade + 1` more to find.
fn placing(grade: usize, rng: &mut Rng) -> Option<Position> {
    let (mut position, mut engine) = (Position::start(Size::Five), Engine::new(1));
    let winning = |position| -> Option<Vec<_>> {
        Some(
            turn_values(position)?
                .into_iter()
                .filter(|&(_, value)| value == Value::Win)
                .map(|(turn, _)| turn)
                .collect(),
        )
    };
    for _ in 0..2 * (GRADES - grade) - 1 {
        let turn = match position.side() {
            Side::Dark => engine.best_turn(position, Limits::NONE.seed(rng.next_u64()), &())?.turn,
            Side::Light => winning(position).map(|turns| turns[rng.below(turns.len())])?,
        };
        position = position.play(&turn).ok()?;
    }
    let right = winning(position)?.len();
    (right > 1 && 100 * right <= RIGHT_PAIRS[grade] * position.turns().len()).then_some(position)
}
