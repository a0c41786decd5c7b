//! Text around a record never changes the game, and whatever looks like a tag or a turn is obeyed or refused.

use proptest::prelude::*;
use proptest::sample::select;
use seega::{Ending, Game, MAX_RECORD_BYTES, Side, TextError};

use crate::common::*;

const PROSE: [&str; 22] = [
    "",
    "Thanks",
    "Sent from my iPhone",
    "1/2/26, 10:15 - see you",
    "0-1 down in the match",
    "1-0 to you, then!",
    "-- ",
    "Position: head teacher",
    "Date: Mon, 5 Jan 2026",
    "Board 3",
    "Ending soon",
    "$5 for the coffee",
    "Well played 😀",
    "👍🏽",
    ":( next time",
    "شكراً، إلى اللقاء",
    "On 26/12/2026 at 10:15, Ann <ann@example.org> wrote:",
    "[26/12/2026, 10:15:03] Ann: your turn",
    "https://example.org/seega/#rules",
    "+20 100 123 4567",
    "12",
    "Page 1/2",
];

const LEAD_INS: [&str; 10] = [
    "",
    "> ",
    "• ",
    "\u{f0b7}\t",
    "o\t",
    "* ",
    "👉 ",
    "[26/12/2026, 10:15:03] Ann Lee: ",
    "\u{200e}[10:15 pm, 26/12/2026] +20 100 123: ",
    "12/26/26, 10:15\u{202f}AM - أحمد: ",
];

fn read(record: &str) -> Game {
    Game::from_record(record).unwrap_or_else(|error| panic!("{record}: {error}"))
}

fn code(record: &str) -> &'static str {
    Game::from_record(record).expect_err(record).code()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn text_around_a_record_changes_nothing(
        game in any_game(),
        around in prop::array::uniform2(prop::collection::vec(select(&PROSE[..]), 0..4)),
        lead_in in select(&LEAD_INS[..]),
        has_tags: bool,
    ) {
        let record = game.record();
        let is_usual = game.rules() == Game::default().rules() && !game.history().is_empty();
        let lines = record.lines().filter(|line| has_tags || !is_usual || !line.starts_with('['));
        let lines: Vec<_> = lines.map(|line| format!("{lead_in}{line}")).collect();
        let text = [around[0].join("\n"), lines.join("\n"), around[1].join("\n")].join("\n");
        prop_assert_eq!(Game::from_record(&text), Ok(game), "{}", text);
    }
}

#[test]
fn words_may_share_a_line_with_the_turns() {
    for record in [
        "Here is our game: 1. b2,d4 2. a1,e5",
        "1. b2,d4 2. a1,e5 Thanks",
        "1. b2,d4 🙂 2. a1,e5 ;)",
        "Ann: 1. b2,d4\nBob: nice\nBob: 2. a1,e5",
        "[10:15] b2,d4\n[10:16] a1,e5",
        "*1. b2,d4*\n*2. a1,e5*",
        "1\nb2,d4\n2\na1,e5",
        "```\nb2,d4 a1,e5\n```",
    ] {
        assert_eq!(read(record), read("b2,d4 a1,e5"), "{record}");
    }
    for record in ["1. b2,d4\na2,e4 was better", "1. b2,d4\nPS: a2,e4", "1. b2,d4\n2. al,eS", "1. b2,d4 2. then"] {
        assert_eq!(code(record), "bad-turn", "{record}");
    }
}

#[test]
fn a_tag_that_sets_the_rules_is_obeyed_or_refused() {
    for head in ["[Variant \"Siga\"]", "[variant Siga]", "Variant: Siga", "Variant Siga"] {
        assert_eq!(Game::from_record(format!("{head}\nb2,d4")), Err(TextError::Variant { name: "Siga".into() }));
    }
    assert_eq!(Game::default().set_tag("Variant", "Siga").unwrap_err().code(), "record-variant");
    assert_eq!(read("[Variant \"Standard\"] b2,d4").position(), read("b2,d4").position());
    for head in ["Board: 7x7", "board 7 × 7", "[Board \"7x7\"]", "Seega 7x7\nSize 7"] {
        assert_eq!(read(&format!("{head}\nb2,d5")).position(), read("[Size 7] b2,d5").position(), "{head}");
    }
    assert_eq!(read("[Board \"7\"] b2,d4").position(), read("b2,d4").position());
    let from_fen = read("[Size \"5\"]\n[Ending \"count\"]\n[FEN \"5/3x1/5/1x3/5 o place\"]\n[Result \"*\"]\na1,e5");
    assert_eq!(from_fen.position(), position("4o/3x1/5/1x3/o4 x place"));
    assert_eq!(read("Ending draw\nb2,d4").ending(), Ending::Draw);
    for record in ["Seega 7x7\nb2,d5", "[Size 5] [Board \"7x7\"] b2,d5", "b2,d5\nSize: 7", "Ending: strict\nb2,d4"] {
        assert_eq!(code(record), "record-tag", "{record}");
    }
}

#[test]
fn any_other_tag_is_kept() {
    let game = read(
        "[Età \"9\"]\n[Time-Control \"x\"]\n[School year \"4\"]\n[Site \"https://a.org\"]\nDark: Ann\nb2,d4\n[Event \"Cup\"]",
    );
    let tags = [
        ("Età", "9"),
        ("Time-Control", "x"),
        ("School year", "4"),
        ("Site", "https://a.org"),
        ("Dark", "Ann"),
        ("Event", "Cup"),
    ];
    assert_eq!(game.tags().collect::<Vec<_>>(), tags);
    assert_eq!((read(&game.record()), Game::from_link(&game.link()).unwrap()), (game.clone(), game));
}

#[test]
fn a_result_is_obeyed_wherever_it_is_named() {
    for (record, winner) in [
        ("b2,d4\nResult: 0-1", Some(Side::Light)),
        ("[Result \"*\"]\nb2,d4\n\nThanks\nResult: 0-1", Some(Side::Light)),
        ("b2,d4\n\n1-0", Some(Side::Dark)),
        ("b2,d4\n1-0 Light resigned", Some(Side::Dark)),
        ("[Result \"draw\"] b2,d4", None),
        ("[Result \"Dark wins\"] b2,d4", Some(Side::Dark)),
    ] {
        assert_eq!(read(record).outcome().map(|outcome| outcome.winner), Some(winner), "{record}");
    }
    assert_eq!(code("b2,d4 1-0\nResult: 0-1"), "record-result");
}

#[test]
fn whatever_is_written_is_read() {
    let long = read(&format!("b2,d4 {{{}}}", "word ".repeat(140_000)));
    assert!(long.link().len() > MAX_RECORD_BYTES);
    assert_eq!(Game::from_link(&long.link()).as_ref(), Ok(&long));
    assert_eq!(long.clone().set_tag("Event", &"x".repeat(300_000)), Err(TextError::TooLarge));
    // Each quote is written with a backslash before it.
    assert_eq!(code(&format!("[Event \"{}\"]", "\"x".repeat(400_000))), "record-too-large");
}
