//! The solver against plain exhaustive search.

mod common;

use std::collections::HashMap;

use common::*;
use proptest::prelude::*;
use seega::engine::{Engine, Limits, Value, prove};
use seega::{Ending, Position, Rules, Size};

const COUNT: Rules = Rules::new(Size::Five);
const DRAW: Rules = COUNT.with_ending(Ending::Draw);

const ENOUGH: u64 = 4_000_000;

/// Minimax with nothing clever: no pruning but a stop at a win, and positions told apart by their quiet turns.
fn exhaustive(position: Position, rules: Rules, known: &mut HashMap<Position, i8>) -> i8 {
    if let Some(outcome) = rules.outcome(position) {
        return outcome.winner.map_or(0, |winner| if winner == position.side() { 1 } else { -1 });
    }
    if let Some(&value) = known.get(&position) {
        return value;
    }
    let mut best = -1;
    position.each_turn(|_, after| {
        if best < 1 {
            best = best.max(exhaustive(after, rules, known) * if after.side() == position.side() { 1 } else { -1 });
        }
    });
    known.insert(position, best);
    best
}

fn assert_solved(position: Position, rules: Rules) {
    let expected =
        [Value::Loss, Value::Draw, Value::Win][(exhaustive(position, rules, &mut HashMap::new()) + 1) as usize];
    assert_eq!(prove(position, rules, Limits::NONE.nodes(ENOUGH), &()).value, Some(expected), "{position} {rules:?}");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn few_stones_far_from_the_stall(position in any_endgame(1..3, 28..34)) {
        assert_solved(position, COUNT);
        assert_solved(position, DRAW);
    }

    #[test]
    fn more_stones_near_the_stall(position in any_endgame(2..4, 37..41)) {
        prop_assume!(position.stones(position.side()).len() + position.stones(!position.side()).len() < 5 || is_calm(position));
        assert_solved(position, COUNT);
    }
}

/// One engine keeps its transposition table from each count of quiet turns to the next, so an entry used at the wrong count shows.
#[test]
fn a_wipeout_that_the_search_claims_is_real_at_that_count() {
    let (mut engine, mut known) = (Engine::new(1), HashMap::new());
    let claims = [34, 39, 35, 38, 36, 37].map(|quiet| {
        let start = position(&format!("5/3x1/x1x2/x2o1/xx2x x {quiet}"));
        let claims = engine.search(start, DRAW, Limits::NONE.depth(12), &()).unwrap().score > 1000;
        assert_eq!(claims, exhaustive(start, DRAW, &mut known) == 1, "{start}");
        claims
    });
    assert!(claims.contains(&true) && claims.contains(&false));
}

/// No capture can come before the stall.
fn is_calm(position: Position) -> bool {
    position.turns().iter().all(|turn| !turn.is_capture() && is_calm(position.play(turn).unwrap()))
}

#[test]
fn a_wall_with_room_behind_it_wins_at_once() {
    let proof = prove(position("3oo/4o/x4/1x3/x1x2 o 0"), COUNT, Limits::NONE.nodes(ENOUGH), &());
    assert_eq!((proof.value, proof.nodes), (Some(Value::Loss), 0));
}

#[test]
fn walls_are_judged_as_exhaustive_search_judges_them() {
    for start in ["4o/5/x4/1x3/x1x2 o 30", "4o/5/5/x4/xx3 x 30", "3oo/5/x4/1x3/2x2 x 36", "ox3/x4/5/5/4x x 32"] {
        assert_solved(position(start), COUNT);
    }
}

#[test]
fn it_says_unknown_rather_than_guess() {
    let limits = Limits::NONE.nodes(100);
    assert_eq!(prove(position("2x1o/x1o2/1xo1o/x2o1/1x2x o 5"), COUNT, limits, &()).value, None);
    assert_eq!(prove(position("5/5/5/5/5 x place"), COUNT, limits, &()).value, None);
}
