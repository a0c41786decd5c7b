//! Helpers shared by the test files.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use seega::{Ending, Game, Position, Rules, Side, Size, Square, Turn, Variant};

pub fn position(text: &str) -> Position {
    text.parse().unwrap()
}

pub fn turn(text: &str) -> Turn {
    text.parse().unwrap()
}

pub fn square(text: &str) -> Square {
    text.parse().unwrap()
}

pub fn game(start: &str) -> Game {
    Game::from_position(position(start), Rules::default())
}

pub fn game_in(variant: Variant, start: &str) -> Game {
    Position::read(start, Rules::default().with_variant(variant)).unwrap().into()
}

pub fn played(mut game: Game, turns: &str) -> Game {
    turns.split_whitespace().for_each(|text| game.play(&turn(text)).unwrap());
    game
}

pub fn names<T: ToString>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    let mut names: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    names.sort();
    names
}

/// Position text for `width` × `width` squares, given row by row from the top.
pub fn text_of(stones: &[Option<Side>], width: usize, rest: &str) -> String {
    let letter = |stone: &Option<Side>| stone.map_or('1', |side| if side == Side::Dark { 'x' } else { 'o' });
    let rows: Vec<String> = stones.chunks(width).map(|row| row.iter().map(letter).collect()).collect();
    format!("{} {rest}", rows.join("/"))
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..ProptestConfig::default() }
}

/// A game of random turns on any board, stopped anywhere.
pub fn any_game() -> impl Strategy<Value = Game> {
    any_game_in(Variant::Standard)
}

pub fn any_game_in(variant: Variant) -> impl Strategy<Value = Game> {
    let choices = prop::collection::vec(any::<Index>(), 0..150);
    (select(&Size::ALL[..]), select(&[Ending::Count, Ending::Draw][..]), choices).prop_map(
        move |(size, ending, choices)| {
            let mut game = Game::with_rules(Rules::new(size).with_ending(ending).with_variant(variant));
            for choice in choices {
                let turns = game.turns();
                if !turns.is_empty() {
                    game.play(choice.get(&turns)).unwrap();
                }
            }
            game
        },
    )
}

/// A 5×5 position of the moving phase, with that many stones a side and that many turns since a capture.
pub fn any_endgame(stones: std::ops::Range<usize>, quiet: std::ops::Range<u8>) -> impl Strategy<Value = Position> {
    (stones.clone(), stones, quiet, select(&["x", "o"][..])).prop_flat_map(|(dark, light, quiet, side)| {
        let mut stones = [vec![Some(Side::Dark); dark], vec![Some(Side::Light); light]].concat();
        stones.resize(25, None);
        Just(stones).prop_shuffle().prop_map(move |stones| position(&text_of(&stones, 5, &format!("{side} {quiet}"))))
    })
}
