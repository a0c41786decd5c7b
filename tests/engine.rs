//! The computer player, its hints and its review. Strength is measured by matches, not here.

mod common;

use std::cell::Cell;
use std::collections::HashSet;

use common::*;
use proptest::prelude::*;
use seega::engine::{Choice, Engine, Hint, Host, Level, Limits, Motive, Verdict};
use seega::{Ending, Game, Position, Rules, Side, Size, Symmetry};

const COUNT: Rules = Rules::new(Size::Five);
const DRAW: Rules = COUNT.with_ending(Ending::Draw);

fn choose(position: Position, rules: Rules, limits: Limits) -> Choice {
    Engine::default().search(position, rules, limits, &()).unwrap()
}

fn best(start: &str, rules: Rules) -> String {
    choose(position(start), rules, Limits::NONE.nodes(50_000)).turn.to_string()
}

fn level(number: u8) -> Limits {
    Limits::level(Level::new(number).unwrap())
}

/// A clock that gains a millisecond each time it is read.
#[derive(Default)]
struct Ticking(Cell<f64>);

impl Host for Ticking {
    fn millis(&self) -> f64 {
        self.0.replace(self.0.get() + 1.0)
    }
}

struct Impatient;

impl Host for Impatient {
    fn millis(&self) -> f64 {
        0.0
    }

    fn is_cancelled(&self) -> bool {
        true
    }
}

#[test]
fn it_takes_a_whole_chain() {
    assert_eq!(best("2x2/2o2/1x3/xo1ox/4o x 0", COUNT), "b3xc3xc2");
}

#[test]
fn it_finds_the_deep_puzzles() {
    let puzzles: Vec<serde_json::Value> = serde_json::from_str(include_str!("../www/learn/puzzles.json")).unwrap();
    for puzzle in puzzles.iter().filter(|puzzle| puzzle["turns"] == 4) {
        let start = position(puzzle["position"].as_str().unwrap());
        assert!(choose(start, COUNT, Limits::NONE.nodes(100_000)).score > 0, "{start}");
    }
}

#[test]
fn every_level_takes_the_last_stone() {
    for (number, seed) in (1..=6).flat_map(|number| (0..10).map(move |seed| (number, seed))) {
        let choice = choose(position("5/5/5/1xo2/3x1 x 0"), COUNT, level(number).seed(seed));
        assert_eq!((choice.turn, choice.score), (turn("d1xd2"), 1999));
    }
}

#[test]
fn a_winning_engine_finishes_rather_than_shuffles() {
    for rules in [COUNT, DRAW] {
        let mut game = Game::from_position(position("xxx2/xx3/x4/3o1/2x1o x 0"), rules);
        while let Some(choice) = Engine::default().search(game.position(), rules, Limits::NONE.nodes(50_000), &()) {
            game.play(&choice.turn).unwrap();
        }
        assert!(game.position().stones(Side::Light).is_empty(), "{}", game.record());
    }
}

#[test]
fn the_ending_decides_what_a_stall_is_worth() {
    let ahead = position("5/5/xx3/4x/o4 x 39");
    assert!(choose(ahead, COUNT, Limits::NONE).score > 700);
    assert_eq!(choose(ahead, DRAW, Limits::NONE).score, 0);
}

/// The stones are the same, and the table is kept from one search to the next.
#[test]
fn a_wipeout_beyond_the_stall_is_not_believed() {
    let mut engine = Engine::default();
    let mut score = |quiet| {
        let start = position(&format!("5/2x2/x3x/x1o2/xx1x1 x {quiet}"));
        engine.search(start, DRAW, Limits::NONE.depth(14), &()).unwrap().score
    };
    assert!(score(0) > 1000);
    assert_eq!(score(39), 0);
    assert!(score(0) > 1000);
}

#[test]
fn the_clock_and_the_host_stop_a_search() {
    let start = position("2x1o/x1o2/1xo1o/x2o1/1x2x o 5");
    let clock = Ticking::default();
    let timed = Engine::default().search(start, COUNT, Limits::NONE.millis(20), &clock).unwrap();
    assert!(timed.depth > 0 && clock.0.get() < 25.0);
    assert!(Engine::default().search(start, COUNT, Limits::NONE, &Impatient).unwrap().nodes <= 1);
    let slow_device = Ticking::default();
    Engine::default().search(start, COUNT, level(6), &slow_device);
    assert!(slow_device.0.get() < 2000.0);
}

#[test]
fn games_differ_by_seed_alone() {
    let mut engine = Engine::default();
    let mut placing = |seed: u64| {
        (0..12).fold(position("5/5/5/5/5 x place"), |position, ply| {
            let choice = engine.search(position, COUNT, Limits::NONE.nodes(5000).seed(12 * seed + ply), &());
            position.play(&choice.unwrap().turn).unwrap()
        })
    };
    assert_eq!(placing(1), placing(1));
    assert!((0..12).map(placing).collect::<HashSet<_>>().len() >= 8);
}

/// Exact placing must be minimax: a position is worth the best that any turn leads to.
#[test]
fn exact_placing_agrees_with_itself_one_turn_on() {
    let limits = Limits::NONE.nodes(60_000).impartial();
    for start in [
        "xo2x/1xo2/1o1x1/2ox1/oo2x x place",
        "xox1x/1xo2/1o1xx/2ox1/oo2x o place",
        "oo1xx/ox1ox/x3o/xo1xo/xx1ox o place",
    ] {
        let start = position(start);
        let value = |position| choose(position, COUNT, limits).score;
        let best_reply = start.turns().iter().map(|turn| -value(start.play(turn).unwrap())).max();
        assert_eq!(Some(value(start)), best_reply, "{start}");
    }
}

/// In hope of a mistake it may choose among equal turns, or among lost ones, but never a worse result.
#[test]
fn hope_never_gambles_away_a_level_or_won_placing() {
    let value = |position| choose(position, COUNT, Limits::NONE.nodes(200_000).impartial()).score;
    let mut checked = 0;
    for (seed, placed) in (0..40).zip([7, 8].into_iter().cycle()) {
        let start = (0..placed).fold(position("5/5/5/5/5 x place"), |position, ply| {
            position.play(&choose(position, COUNT, level(1).seed(12 * seed + ply)).turn).unwrap()
        });
        if value(start) > -175 {
            let hopeful = choose(start, COUNT, Limits::NONE.nodes(200_000)).turn;
            assert_eq!(-value(start.play(&hopeful).unwrap()), value(start), "{start} {hopeful}");
            checked += 1;
        }
    }
    assert!(checked >= 10);
}

#[test]
fn a_hint_gives_the_plainest_true_reason() {
    for (start, text, motive, squares) in [
        ("5/5/5/1xo2/3x1 x 0", "d1xd2", Motive::Wins, ""),
        ("2x2/2o2/1x3/xo1ox/4o x 0", "b3xc3xc2", Motive::Captures, "b2 c4 d2"),
        ("4x/5/5/1ox2/3o1 x 0", "c2-c3", Motive::Saves, "c2"),
        ("4o/5/5/1xo2/4x x 0", "e1-d1", Motive::Threatens, "c2"),
        ("4o/5/5/2x2/5 x 0", "c2-c3", Motive::TakesCentre, ""),
        ("ox3/x4/5/5/4x x 3", "b5-c5", Motive::Opens, ""),
        ("ox3/1x3/x4/5/5 x 3", "a3-a4", Motive::Blocks, ""),
        ("5/5/5/5/5 x place", "a1,c2", Motive::CentreSide, "c2"),
        ("5/5/5/5/5 x place", "a1,a2", Motive::Corner, "a1"),
        ("5/5/5/5/5 x place", "a2,b2", Motive::Edge, "a2"),
        ("5/5/5/5/5 x place", "b2,d4", Motive::BestFound, ""),
        ("xxxxo/oooxx/xo1xo/ooxxo/2xxo o place", "a1,b1", Motive::OnlyTurn, ""),
    ] {
        let hint = Hint::new(position(start), COUNT, turn(text)).unwrap();
        assert_eq!((hint.motive, names(hint.squares).join(" ")), (motive, squares.into()), "{start} {text}");
    }
}

#[test]
fn a_review_finds_a_planted_blunder_and_spares_the_best_turn() {
    let review = |text| {
        let game = played(game("o1x1o/2o2/1x3/xo1ox/oo2x x 0"), text);
        Engine::default().review_turn(&game.history()[0], COUNT).unwrap()
    };
    let blunder = review("c5-b5");
    assert_eq!((blunder.verdict, blunder.best.turn), (Verdict::Blunder, turn("b3xc3xc2")));
    assert!(blunder.before > blunder.after + 0.3);
    assert_eq!(review("b3xc3xc2").verdict, Verdict::Good);
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn every_level_plays_a_legal_line(game in any_game(), number in 1..=6_u8, seed: u64) {
        let choice = Engine::default().search(game.position(), game.rules(), level(number).nodes(20_000).seed(seed), &());
        prop_assert_eq!(choice.is_none(), game.position().is_over());
        let mut game = game;
        for turn in choice.iter().flat_map(|choice| std::iter::once(&choice.turn).chain(&choice.replies)) {
            prop_assert!(game.turns().contains(turn));
            game.play(turn)?;
        }
    }

    #[test]
    fn static_evaluation_scores_all_eight_views_alike(game in any_game()) {
        prop_assume!(!game.position().is_over());
        let score = |view| choose(game.position().transformed(view), game.rules(), Limits::NONE.depth(0)).score;
        // The noise that varies the games may pick a turn that is this much worse.
        prop_assert!(Symmetry::ALL.iter().all(|&view| score(view).abs_diff(score(Symmetry::ALL[0])) <= 16));
    }

    #[test]
    fn what_a_hint_says_is_so(start in any_endgame(2..12, 0..39)) {
        let (us, them) = (start.side(), !start.side());
        for turn in start.turns() {
            let (hint, after) = (Hint::new(start, COUNT, turn).unwrap(), start.play(&turn)?);
            let can_take = |attacker: Position, square| attacker.turns().iter().any(|turn| attacker.play(turn).unwrap().stone(square).is_none() && turn.squares()[0] != square);
            match hint.motive {
                Motive::Captures => prop_assert_eq!(hint.squares.len(), start.stones(them).len() - after.stones(them).len()),
                Motive::Saves => prop_assert!(hint.squares.iter().all(|&square| start.threatened(us).contains(square) && (after.stone(square).is_none() || after.side() == us || !can_take(after, square)))),
                Motive::Threatens => prop_assert!(hint.squares.iter().all(|&square| after.threatened(them).contains(square))),
                Motive::StaysSafe => prop_assert!(after.turns().iter().all(|reply| !reply.is_capture())),
                Motive::LimitsLoss => prop_assert!(after.turns().iter().any(|reply| reply.is_capture())),
                Motive::Blocks => prop_assert_eq!(after.side(), us),
                _ => {}
            }
        }
    }
}
