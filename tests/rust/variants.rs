//! The variants `egyptian` and `kharbga`: their rules, their notation and the engine under them.

use proptest::prelude::*;
use seega::Variant::{Egyptian, Kharbga, Standard};
use seega::engine::{Engine, Hint, Level, Limits, Motive, Value, prove};
use seega::{Ending, Game, Outcome, Position, Reason, Refusal, Rules, Side, Size, TextError, Turn, Variant};

use crate::common::*;

const BOTH: [Variant; 2] = [Egyptian, Kharbga];
const EMPTY: &str = "5/5/5/5/5 x place";
const CHAIN: &str = "2x2/2o2/1x3/xo1ox/4o x 0";
const BLOCKED: &str = "ox3/xx3/5/5/4x x 4";
const EVERY_MOVE_BLOCKS: &str = "ooxoo/oxxxo/xo1ox/oxoxo/xoxxx x 0";

fn leads_to(variant: Variant, start: &str, turns: &str) -> String {
    played(game_in(variant, start), turns).position().to_string()
}

fn refusal(variant: Variant, start: &str, text: &str) -> Refusal {
    game_in(variant, start).play(&turn(text)).unwrap_err()
}

#[test]
fn the_turn_counts_are_those_of_another_program() {
    let lines: Vec<_> = include_str!("../data/variants-perft.txt").lines().skip(1).collect();
    assert_eq!(lines.len(), 46);
    for line in lines {
        let [variant, start, counts] = line.split(" ; ").collect::<Vec<_>>()[..] else { panic!("{line}") };
        let start = game_in(variant.parse().unwrap(), start).position();
        for (count, depth) in counts.split(' ').zip(1..) {
            assert_eq!(start.perft(depth).to_string(), count, "{line}");
        }
    }
}

#[test]
fn the_first_stones_are_fixed_in_egypt_and_take_a_gate_in_tunisia() {
    assert_eq!(leads_to(Egyptian, EMPTY, "c1,c5 a3,e3 a1,b2"), "2x2/5/o3o/1x3/x1x2 o place");
    assert_eq!(names(Rules::new(Size::Nine).with_variant(Egyptian).start().turns()), ["e1,e9"]);
    assert_eq!(refusal(Egyptian, EMPTY, "c1,d4"), Refusal::FixedFirstStones);
    assert_eq!(refusal(Egyptian, "2x2/5/5/5/2x2 o place", "a1,a3"), Refusal::FixedFirstStones);
    assert_eq!(refusal(Egyptian, "2x2/5/5/5/2x2 o place", "a3,c1"), Refusal::Occupied);
    assert_eq!(game_in(Egyptian, "5/5/x3x/5/5 o place").turns().len(), 231, "a set-up is never stuck");
    assert_eq!(leads_to(Kharbga, EMPTY, "a1,d3 a2,a3"), "5/5/o2x1/o4/x4 x place");
    assert_eq!(refusal(Kharbga, EMPTY, "b2,d4"), Refusal::GateOwed);
}

#[test]
fn the_centre_is_no_refuge_and_a_chain_goes_on() {
    for variant in BOTH {
        assert_eq!(leads_to(variant, "5/5/x1ox1/5/o4 x 0", "a3xb3"), "5/5/1x1x1/5/o4 o 0");
        assert_eq!(names(game_in(variant, "5/5/x1ox1/5/o4 o 0").position().threatened(Side::Light)), ["c3"]);
        assert_eq!(leads_to(variant, CHAIN, "b3xc3xc2"), "2x2/5/5/x1x1x/4o o 0");
        assert_eq!(refusal(variant, CHAIN, "b3xc3"), Refusal::ChainMustGoOn);
        assert_eq!(leads_to(variant, CHAIN, "b3-a3"), "2x2/2o2/x4/xo1ox/4o o 1", "the first capture is free");

        let mut game = game_in(variant, CHAIN);
        assert_eq!(["b3", "c3"].map(|name| game.pick(square(name))), [Ok(None); 2]);
        assert!(game.entry().is_chain() && !game.entry().may_stop());
        assert_eq!(game.end_turn(), Err(Refusal::ChainMustGoOn));
        assert_eq!(game.pick(square("c2")), Ok(Some(turn("b3xc3xc2"))));
    }
}

#[test]
fn in_egypt_a_blocked_side_is_owed_a_stone() {
    let mut game = game_in(Egyptian, BLOCKED);
    assert_eq!([names(game.turns()), names(game.entry().movable())], [["xa4", "xb5"], ["a4", "b5"]]);
    for wrong in ["xb4", "xa5", "b4-c4", "xc1"] {
        assert_eq!(refusal(Egyptian, BLOCKED, wrong), Refusal::SacrificeOwed, "{wrong}");
    }
    assert_eq!(game.pick(square("a4")), Ok(Some(turn("xa4"))));
    assert_eq!((game.position().to_string().as_str(), game.lost(Side::Dark)), ("ox3/1x3/5/5/4x o 0", 1));
    assert!(game.history()[0].steps().is_empty() && game.undo());
    assert_eq!(game, game_in(Egyptian, BLOCKED));

    assert_eq!(refusal(Egyptian, CHAIN, "xb3"), Refusal::NoSacrifice);
    assert_eq!(refusal(Standard, BLOCKED, "xa4"), Refusal::NoSacrifice);
    let first_move = game_in(Egyptian, "xxxxx/xoooo/xo1oo/xoooo/xxxxo o 0").turns();
    assert!(first_move.len() == 4 && !first_move.iter().any(Turn::is_sacrifice));
}

#[test]
fn in_tunisia_a_blocked_side_is_owed_nothing() {
    assert_eq!(leads_to(Kharbga, "ox3/x4/5/5/4x x 3", "e1-e2 e2-e3"), "ox3/x4/4x/5/5 x 5");
}

#[test]
fn in_tunisia_dark_moves_first_and_must_leave_light_a_step() {
    assert_eq!(leads_to(Kharbga, "ooxoo/oxxxo/xx1xx/xox2/ooxxo o place", "d2,e2"), "ooxoo/oxxxo/xx1xx/xoxoo/ooxxo x 0");
    assert_eq!(refusal(Kharbga, "ooxoo/oxxxo/xx1xx/xoxoo/ooxxo x 0", "c4-c3"), Refusal::FirstMoveBlocks);
    let lost = Some(Outcome { winner: Some(Side::Light), reason: Reason::NoFirstMove });
    for start in [EVERY_MOVE_BLOCKS, "xxxxx/xoooo/xo1oo/xoooo/xxxxo x 0"] {
        for ending in [Ending::Count, Ending::Draw] {
            let rules = Rules::default().with_variant(Kharbga).with_ending(ending);
            let game = Game::from(Position::read(start, rules).unwrap());
            assert_eq!((game.outcome(), game.turns()), (lost, Vec::new()));
            assert_eq!(Game::from_record(game.record()).as_ref(), Ok(&game));
            assert_eq!(Game::from_link(&game.link()).as_ref(), Ok(&game));
            assert!(!Game::from_position(game.start(), Rules::default()).turns().is_empty());
        }
    }
}

#[test]
fn a_record_names_its_variant_however_it_is_typed() {
    let game = played(game_in(Egyptian, "ox3/1x3/x4/5/4x x 3"), "a3-a4 xb5 a5-b5");
    let head = "Position: ox3/1x3/x4/5/4x x 3";
    for record in [
        game.record(),
        format!("[variant EGYPTIAN]\n{head}\na3-a4 xb5 a5-b5"),
        format!("{head}\nVariant: Egyptian\n1. a3 - a4  XB5 2. a5-b5"),
        format!("Variant egyptian\n{head}\na3a4 ×b5 a5b5"),
        format!("Variant: egyptian\n{head}\na3-a4\nxb5\na5-b5\nThanks for the game"),
    ] {
        assert_eq!(Game::from_record(&record).as_ref(), Ok(&game), "{record}");
    }
    assert!(game.record().starts_with("[Variant \"egyptian\"]\n") && game.tags().next().is_none());
    let spaced = Game::from_record(format!("Variant: egyptian\n{CHAIN}\nb3 xc3 xc2")).unwrap();
    assert_eq!(spaced.history()[0].turn, turn("b3xc3xc2"));
}

#[test]
fn a_side_line_may_be_a_sacrifice() {
    let game = Game::from_record(format!("Variant: egyptian\n{BLOCKED}\nxa4 (xb5 a5-b5)")).unwrap();
    assert_eq!(game.history()[0].side_lines[0][0].turn, turn("xb5"));
    assert_eq!(Game::from_link(&game.link()), Ok(game));
}

#[test]
fn the_centre_is_a_motive_only_where_it_is_safe() {
    for variant in Variant::ALL {
        let start = game_in(variant, "5/5/1x3/5/o4 x 0").position();
        let motive = Hint::new(start, start.rules(), turn("b3-c3")).unwrap().motive;
        assert_eq!(motive == Motive::TakesCentre, variant == Standard);
    }
}

#[test]
fn nothing_is_read_under_the_wrong_rules() {
    let complaint = |record| Game::from_record(record).unwrap_err().to_string();
    assert!(complaint("[Variant \"siga\"] b2,d4").ends_with("the variants are standard, egyptian and kharbga"));
    assert!(complaint("Kharbga with my uncle\nc2,c4").contains("the Variant tag is missing"));
    assert!(complaint("c2,c4\n[Variant \"kharbga\"]").contains("must stand above the turns"));
    for (variant, other) in [(Standard, "kharbga"), (Kharbga, "standard"), (Kharbga, "egyptian")] {
        assert_eq!(game_in(variant, EMPTY).set_tag("Variant", other).unwrap_err().code(), "record-tag");
    }
    assert_eq!("x".parse::<Variant>(), Err(TextError::Variant { name: "x".into() }));
}

#[test]
fn the_first_record_and_link_of_a_variant_still_open() {
    let game = Game::from_record(include_str!("../data/record-3.txt")).unwrap();
    assert!(game.rules().variant() == Egyptian && game.history().iter().any(|played| played.turn.is_sacrifice()));
    assert_eq!(Game::from_link(include_str!("../data/link-3.txt")), Ok(game));
}

#[test]
fn the_engine_ranks_and_explains_a_sacrifice() {
    let blocked = game_in(Egyptian, "oxxox/xxxx1/5/5/5 x 1").position();
    let choice = Engine::new(1).best_turn(blocked, Limits::NONE.depth(3).lines(9), &()).unwrap();
    assert_eq!(1 + choice.others.len(), blocked.turns().len());
    assert_eq!(Hint::new(blocked, blocked.rules(), choice.turn).unwrap().motive, Motive::Sacrifices);
}

#[test]
fn a_board_without_a_first_move_is_a_loss_to_the_search_and_the_prover() {
    let rules = Rules::default().with_variant(Kharbga).with_ending(Ending::Draw);
    let lost = Position::read(EVERY_MOVE_BLOCKS, rules).unwrap();
    assert_eq!(prove(lost, rules, Limits::NONE.nodes(100), &()).value, Some(Value::Loss));
    let before = Position::read("ooxoo/oxxxo/xo1ox/1x1xo/xoxxx o place", rules).unwrap();
    assert!(Engine::new(1).best_turn(before, Limits::NONE.depth(1), &()).unwrap().score > 990);
}

fn any_variant_game() -> impl Strategy<Value = Game> {
    prop_oneof![any_game_in(Egyptian), any_game_in(Kharbga)]
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_game_survives_its_record_its_link_and_its_picks(game in any_variant_game()) {
        prop_assert_eq!(Game::from_record(game.record()), Ok(game.clone()));
        prop_assert_eq!(Game::from_link(&game.link()), Ok(game.clone()));
        prop_assert!(game.link().starts_with('3'));
        let mut picked = Game::with_rules(game.rules());
        for &square in game.history().iter().flat_map(|played| played.turn.squares()) {
            picked.pick(square).unwrap();
        }
        prop_assert_eq!(picked, game);
    }

    #[test]
    fn every_level_plays_by_the_variant_and_a_review_follows_it(game in any_variant_game(), level in 1..=6_u8) {
        let (mut engine, position) = (Engine::new(1), game.position());
        let choice = engine.best_turn(position, Limits::level(Level::new(level).unwrap()).nodes(2000), &());
        prop_assert_eq!(choice.is_some(), !position.is_over());
        prop_assert!(choice.is_none_or(|choice| position.turns().contains(&choice.turn)));
        let rare = game.history().iter().position(|played| played.before.is_extra_turn());
        prop_assert!(rare.is_none_or(|ply| engine.review_ply(game.history(), ply).is_some()));
    }
}
