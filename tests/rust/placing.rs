//! The solved placing phase of 5×5: exact values, the top level's use of them, and fair starts.

use std::collections::HashSet;

use seega::engine::{Engine, Level, Limits, Value, fair_start, fair_start_of, prove, value};
use seega::{Ending, Position, Rules, Side, Size, Symmetry, Variant};

use crate::common::*;

const COUNT: Rules = Rules::new(Size::Five);

fn children(position: Position) -> Vec<Position> {
    position.turns().iter().map(|turn| position.play(turn).unwrap()).collect()
}

fn value_for(side: Side, position: Position) -> Value {
    match value(position, position.rules()).unwrap().winner(position.side()) {
        None => Value::Draw,
        Some(winner) if winner == side => Value::Win,
        Some(_) => Value::Loss,
    }
}

fn after(position: Position, limits: Limits) -> Position {
    position.play(&Engine::new(1).search(position, position.rules(), limits, &()).unwrap().turn).unwrap()
}

/// The position after `turns` of a game in which the first mover places at random, so that every result comes about.
fn placed(variant: Variant, turns: u64, seed: u64) -> Position {
    (0..turns).fold(COUNT.with_variant(variant).start(), |position, turn| {
        let is_random = position.side() == variant.customs().first_mover;
        let level = Level::new(if is_random { 1 } else { 1 + (seed % 3) as u8 }).unwrap();
        after(position, Limits::level(level).seed(12 * seed + turn))
    })
}

fn right_turns(position: Position) -> usize {
    let (side, best) = (position.side(), value_for(position.side(), position));
    children(position).into_iter().filter(|&child| value_for(side, child) == best).count()
}

#[test]
fn each_variant_has_its_own_result() {
    let starts = Variant::ALL.map(|variant| COUNT.with_variant(variant).start());
    assert_eq!(starts.map(|start| value_for(Side::Dark, start)), [Value::Loss, Value::Draw, Value::Win]);
    assert!(children(starts[2]).into_iter().all(|child| value_for(Side::Dark, child) == Value::Win));

    let lanes_opening = position("2x2/5/o3o/5/2x2 x place");
    assert_eq!(value_for(Side::Light, lanes_opening), Value::Win);
}

/// The book comes from a retrograde pass and the turns after it from a forward search, so each checks the other.
#[test]
fn a_position_is_worth_its_best_turn() {
    for variant in Variant::ALL {
        let mut seen = HashSet::new();
        for (turns, seed) in (0..12).flat_map(|turns| (0..6).map(move |seed| (turns, seed))) {
            let position = placed(variant, turns, seed);
            let (side, own) = (position.side(), value_for(position.side(), position));
            let best = children(position).into_iter().map(|child| value_for(side, child)).max();
            assert_eq!(best, Some(own), "{variant} {position}");
            // A quarter turn would swap Egypt's fixed stones, and such a board has no value.
            let views = Symmetry::ALL.map(|view| value(position.transformed(view), position.rules()));
            let alike = views.iter().flatten().filter(|&&value| value == own).count();
            assert!(alike == views.iter().flatten().count() && alike >= 4, "{variant} {position}");
            assert!(alike == 8 || variant == Variant::Egyptian, "{variant} {position}");
            seen.insert(own.winner(side));
        }
        assert_eq!(seen.len(), 3, "{variant}");
    }
}

#[test]
fn a_full_board_has_the_value_that_a_proof_gives_it() {
    for variant in Variant::ALL {
        let mut winners = Vec::new();
        for board in (0..300).map(|seed| placed(variant, 12, seed)) {
            if let Some(proved) = prove(board, board.rules(), Limits::NONE.nodes(20_000), &()).value {
                assert_eq!(value(board, board.rules()), Some(proved), "{variant} {board}");
                winners.push(proved.winner(board.side()));
            }
        }
        let has_both = winners.contains(&Some(Side::Dark)) && winners.contains(&Some(Side::Light));
        assert!(winners.len() >= 10 && has_both, "{variant}: {winners:?}");
    }
}

#[test]
fn only_what_is_exact_has_a_value() {
    let full = position("xxxxo/oooxx/xo1xo/ooxxo/ooxxo o 0");
    assert!(value(full, COUNT).is_some());
    assert_eq!(value(position("5/5/5/1x1x1/5 o 0"), COUNT), Some(Value::Loss));
    for (position, rules) in [
        (COUNT.start(), COUNT.with_ending(Ending::Draw)),
        (full, COUNT.with_ending(Ending::Draw)),
        (Position::start(Size::Seven), COUNT),
        (children(full)[0], COUNT),
        (position("xxxxo/oooxx/xo1xo/ooxxo/ooxxo o 2"), COUNT),
        (position("xxxxo/oooxx/xo1xo/ooxxo/ooxxo x 0"), COUNT),
        (position("1xxxo/oooxx/xoxxo/ooxxo/ooxxo o 0"), COUNT),
        (full, COUNT.with_variant(Variant::Egyptian)),
        (full, COUNT.with_variant(Variant::Kharbga)),
        (position("x3x/5/5/5/5 o place"), COUNT.with_variant(Variant::Egyptian)),
        (position("x3x/5/5/5/5 o place"), COUNT.with_variant(Variant::Kharbga)),
    ] {
        assert_eq!(value(position, rules), None, "{position}");
    }
}

#[test]
fn the_top_level_never_gives_away_value_and_scores_it_truly() {
    for variant in Variant::ALL {
        let mut at_stake = 0;
        for (turns, seed) in (1..11).flat_map(|turns| (0..5).map(move |seed| (turns, seed))) {
            let position = placed(variant, turns, seed);
            let (side, own) = (position.side(), value_for(position.side(), position));
            let choice =
                Engine::new(1).search(position, position.rules(), Limits::level(Level::TOP).seed(seed), &()).unwrap();
            assert_eq!(value_for(side, position.play(&choice.turn).unwrap()), own, "{variant} {position}");
            assert_eq!((choice.score / 700).cmp(&0), own.cmp(&Value::Draw), "{variant} {position}");
            at_stake += usize::from(children(position).into_iter().any(|child| value_for(side, child) != own));
        }
        assert!(at_stake >= 20, "{variant}");
    }
}

#[test]
fn a_losing_top_level_varies_among_the_turns_with_few_right_replies() {
    let start = COUNT.start();
    let counts: Vec<_> = children(start).into_iter().map(right_turns).collect();
    let (fewest, most) = (*counts.iter().min().unwrap(), *counts.iter().max().unwrap());
    let chosen: HashSet<_> = (0..20).map(|seed| after(start, Limits::level(Level::TOP).seed(seed))).collect();
    assert!(chosen.len() >= 4 && most > 2 * fewest);
    assert!(chosen.into_iter().all(|position| 2 * right_turns(position) <= 3 * fewest));
}

#[test]
fn a_fair_start_is_a_full_board_that_the_seed_decides() {
    for size in Size::ALL {
        let boards: Vec<_> = (0..4).map(|seed| fair_start(size, seed)).collect();
        assert_eq!(boards.iter().collect::<HashSet<_>>().len(), 4);
        assert_eq!(boards[0], fair_start(size, 0));
        for board in boards {
            assert_eq!((board.size(), board.side(), board.quiet_turns()), (size, Side::Light, Some(0)));
            assert!([Side::Dark, Side::Light].iter().all(|&side| board.stones(side).len() == size.stones() as usize));
            assert_eq!(value(board, COUNT), (size == Size::Five).then_some(Value::Draw));
        }
    }
}

#[test]
fn a_fair_start_of_a_variant_is_an_exact_draw_under_its_rules() {
    for (variant, mover) in [(Variant::Egyptian, Side::Light), (Variant::Kharbga, Side::Dark)] {
        for board in (0..4).map(|seed| fair_start_of(variant, Size::Five, seed)) {
            assert_eq!((board.rules().variant(), board.side()), (variant, mover));
            assert_eq!(value(board, board.rules()), Some(Value::Draw));
        }
    }
}
