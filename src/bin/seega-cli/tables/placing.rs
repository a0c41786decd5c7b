//! `seega-cli tables --placing`: the value of the game, from the values of the full boards.
//!
//! It reads the tables themselves and shares no search with the engine, so each is a check on the other.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};

use anyhow::{Context, Result};
use seega::engine::Value;
use seega::internals::{Board, to_board};
use seega::{Position, Rules, Side, Square, Variant};

use super::Tables;
use super::grid::{ALL, ARMY, CENTRE, SQUARES, from_bitboard, images, members, sets_of, to_bitboard};
use super::layer::FULL;
use super::lookup::result_name;

const OPEN: u32 = ALL ^ 1 << CENTRE;

pub fn run(tables: &Tables) -> Result<()> {
    let (variant, name_of) = (tables.variant, |value| result_name(Side::Dark, value));
    let value = |side, stones: u32| {
        let board = Board::new(to_bitboard(stones), to_bitboard(OPEN ^ stones), side).under(variant);
        let value = tables.probe_for(side, board.offered_to(variant.customs().first_mover))?;
        Ok((stones, value.with_context(|| format!("the table of {FULL} stones is missing"))?))
    };
    let boards_of =
        |side| sets_of(ARMY).filter(|set| set & !OPEN == 0).map(|set| value(side, set)).collect::<Result<Vec<_>>>();
    let (boards, opening) = (boards_of(Side::Dark)?, Opening::of(variant));

    let possible: Vec<_> = boards.iter().filter(|board| opening.allows(board.0)).collect();
    for value in [Value::Win, Value::Draw, Value::Loss] {
        let count = possible.iter().filter(|board| board.1 == value).count();
        let share = 100.0 * count as f64 / possible.len() as f64;
        writeln!(io::stdout(), "full boards: {} {count} ({share:.2}%)", name_of(value))?;
    }
    let values: Vec<_> = opening.values(&boards).collect();
    for (alike, &value) in opening.families.iter().zip(&values) {
        let alike: Vec<_> = alike.iter().copied().map(name).collect();
        writeln!(io::stdout(), "first turn: {} {}", name_of(value), alike.join(" "))?;
    }
    writeln!(io::stdout(), "empty board: {}", best(values.into_iter()))?;

    // The same tables tell what two of the rules are worth.
    if variant != Variant::Standard {
        writeln!(io::stdout(), "were the first stones free: {}", best(Opening::of(Variant::Standard).values(&boards)))?;
    }
    Ok(writeln!(io::stdout(), "were the other side to move first: {}", best(opening.values(&boards_of(Side::Light)?)))?)
}

/// Dark's first choice, which comes after any turns that the rules force.
struct Opening {
    start: Placed,
    /// Its turns, with those that are alike by symmetry together.
    families: Vec<Vec<u32>>,
}

impl Opening {
    fn of(variant: Variant) -> Self {
        let mut position = Rules::default().with_variant(variant).start();
        while let [_] = position.turns()[..] {
            position.clone().each_turn(|_, after| position = after);
        }
        let (start, mut families) = (Placed::of(&position), BTreeMap::<_, Vec<_>>::new());
        position.each_turn(|_, after| {
            let after = Placed::of(&after);
            families.entry(after.key()).or_default().push(after.dark ^ start.dark);
        });
        Self { start, families: families.into_values().collect() }
    }

    fn allows(&self, dark: u32) -> bool {
        self.families.iter().flatten().any(|&pair| self.start.after(pair).allows(dark))
    }

    /// Dark's value after each family of turns.
    fn values(&self, boards: &[(u32, Value)]) -> impl Iterator<Item = Value> + use<> {
        values(boards, self.start, self.families.iter().map(|alike| alike[0]).collect())
    }
}

fn name(pair: u32) -> String {
    let mut squares: Vec<_> = members(pair).filter_map(|at| Square::new(at as u8 / 5, at as u8 % 5)).collect();
    squares.sort();
    format!("{},{}", squares[0], squares[1])
}

fn pairs(squares: u32) -> impl Iterator<Item = u32> {
    members(squares).flat_map(move |one| members(squares & ((1 << one) - 1)).map(move |other| 1 << one | 1 << other))
}

/// Dark's value after each of `turns` from `placed`, given its value on every full board that can follow.
fn values(boards: &[(u32, Value)], placed: Placed, turns: Vec<u32>) -> impl Iterator<Item = Value> + use<> {
    let goals = |least| boards.iter().filter(|board| board.1 >= least).map(|board| board.0).collect::<Vec<_>>();
    let mut searches = [Value::Win, Value::Draw].map(|least| (least, goals(least), Search::default()));
    turns.into_iter().map(move |pair| {
        let mut reached = searches
            .iter_mut()
            .map(|(least, goals, search)| search.dark_succeeds(placed.after(pair), goals).then_some(*least));
        reached.find_map(|value| value).unwrap_or(Value::Loss)
    })
}

/// The name of the best result among `values`, which are worked out no further than to a win.
fn best(mut values: impl Iterator<Item = Value>) -> &'static str {
    let mut best = Value::Loss;
    while let Some(value) = (best < Value::Win).then(|| values.next()).flatten() {
        best = best.max(value);
    }
    result_name(Side::Dark, best)
}

#[derive(Clone, Copy)]
struct Placed {
    dark: u32,
    light: u32,
}

impl Placed {
    fn of(position: &Position) -> Self {
        let [dark, light] = [Side::Dark, Side::Light].map(|side| from_bitboard(to_board(position).stones(side)));
        Self { dark, light }
    }

    fn is_darks_turn(self) -> bool {
        self.dark.count_ones() == self.light.count_ones()
    }

    fn free(self) -> u32 {
        OPEN & !(self.dark | self.light)
    }

    fn after(self, pair: u32) -> Self {
        if self.is_darks_turn() {
            Self { dark: self.dark | pair, ..self }
        } else {
            Self { light: self.light | pair, ..self }
        }
    }

    /// Whether the full board on which Dark has `dark` can still come about.
    fn allows(self, dark: u32) -> bool {
        dark & (self.dark | self.light) == self.dark
    }

    /// How many full boards can.
    fn outcomes(self) -> usize {
        let free = self.free().count_ones() as usize;
        (0..(ARMY - self.dark.count_ones()) as usize).fold(1, |ways, chosen| ways * (free - chosen) / (chosen + 1))
    }

    /// The same for all eight symmetric images.
    fn key(self) -> u64 {
        let images = images(self.dark).into_iter().zip(images(self.light));
        images.fold(u64::MAX, |least, (dark, light)| least.min(u64::from(dark) << SQUARES | u64::from(light)))
    }
}

/// Asks whether Dark can steer the placing to one of a list of full boards, which must be closed under symmetry.
#[derive(Default)]
struct Search {
    answers: HashMap<u64, bool>,
}

impl Search {
    fn dark_succeeds(&mut self, placed: Placed, goals: &[u32]) -> bool {
        if let Some(&answer) = self.answers.get(&placed.key()) {
            return answer;
        }
        let goals: Vec<u32> = goals.iter().copied().filter(|&goal| placed.allows(goal)).collect();
        if goals.is_empty() || goals.len() == placed.outcomes() {
            return !goals.is_empty();
        }
        // Both sides want the squares that Dark has in the most goals.
        let mut demand = [0; SQUARES];
        goals.iter().flat_map(|&goal| members(goal & !placed.dark)).for_each(|square| demand[square] -= 1);
        let mut turns: Vec<(i32, u32)> =
            pairs(placed.free()).map(|pair| (members(pair).map(|square| demand[square]).sum(), pair)).collect();
        turns.sort_unstable();

        let is_dark = placed.is_darks_turn();
        let answer =
            turns.iter().any(|&(_, pair)| self.dark_succeeds(placed.after(pair), &goals) == is_dark) == is_dark;
        self.answers.insert(placed.key(), answer);
        answer
    }
}

#[cfg(test)]
mod tests {
    use seega::internals::Rng;

    use super::*;
    use crate::tables::grid::canonical;

    fn minimax(placed: Placed, value: &impl Fn(u32) -> Value) -> Value {
        let values = pairs(placed.free()).map(|pair| minimax(placed.after(pair), value));
        if placed.is_darks_turn() { values.max() } else { values.min() }.unwrap_or_else(|| value(placed.dark))
    }

    #[test]
    fn the_search_agrees_with_plain_minimax() {
        let mut seen = Vec::new();
        for seed in 0..12 {
            let odds = [Value::Loss, Value::Draw, Value::Win, Value::Loss, Value::Loss, Value::Draw];
            let value = |dark| odds[Rng::new(seed << 32 | u64::from(canonical(dark).0)).below(3 + seed as usize % 4)];
            let mut squares: Vec<u32> = members(OPEN).map(|square| 1 << square).collect();
            Rng::new(seed).shuffle(&mut squares);
            let placed = Placed { dark: squares[..8].iter().sum(), light: squares[8..16].iter().sum() };
            let turns: Vec<u32> = pairs(placed.free()).collect();
            let ends = turns.iter().flat_map(|&pair| pairs(placed.free() ^ pair).map(move |last| pair | last));
            let mut boards: Vec<_> = ends.map(|ends| (placed.dark | ends, value(placed.dark | ends))).collect();
            boards.sort();
            boards.dedup();

            let expected: Vec<_> = turns.iter().map(|&pair| minimax(placed.after(pair), &value)).collect();
            assert_eq!(values(&boards, placed, turns).collect::<Vec<_>>(), expected, "seed {seed}");
            seen.extend(expected);
        }
        assert!([Value::Loss, Value::Draw, Value::Win].iter().all(|value| seen.contains(value)));
    }
}
