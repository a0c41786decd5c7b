//! `seega-cli`, run as its users run it.

use std::time::Duration;

use assert_cmd::cargo::cargo_bin_cmd;

use crate::common::*;

/// Only so that a deaf engine fails its test and does not hang it.
const HUNG: Duration = Duration::from_secs(300);

fn output(arguments: &[&str], input: impl Into<Vec<u8>>) -> String {
    let run = cargo_bin_cmd!("seega-cli").args(arguments).write_stdin(input).timeout(HUNG).assert().success();
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

fn failure(arguments: &[&str], input: &str) -> String {
    let run = cargo_bin_cmd!("seega-cli").args(arguments).write_stdin(input).assert().failure().stdout("");
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}

/// The answers to UGI commands, without the progress reports.
fn answers(commands: &str) -> Vec<String> {
    output(&[], commands).lines().filter(|line| !line.starts_with("info depth")).map(String::from).collect()
}

#[test]
fn every_command_ends_quietly_on_a_closed_pipe() {
    for arguments in
        [&["replay", "tests/data/record-1.txt"][..], &["bench"], &["solve", "5/5/5/1xo2/3x1 x 0"], &["--help"]]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = std::process::Command::new(env!("CARGO_BIN_EXE_seega-cli"))
            .args(arguments)
            .stdout(writer)
            .output()
            .unwrap();
        assert!(run.status.success() && run.stderr.is_empty(), "{arguments:?}: {run:?}");
    }
}

#[test]
fn it_introduces_itself_and_its_options() {
    let answers = answers("ugi\nisready\nquit\nisready\n");
    assert!(answers[0].starts_with("id name Seega"));
    let options = answers.iter().filter_map(|line| line.strip_prefix("option name ")?.split(' ').next());
    assert_eq!(
        names(options),
        ["character", "ending", "hash", "level", "multipv", "seed", "size", "tables", "variant"]
    );
    assert_eq!(answers[answers.len() - 2..], ["ugiok", "readyok"]);
}

#[test]
fn every_kind_of_limit_gives_one_legal_turn() {
    let start = "xo1xo/o1xxo/xo1o1/x1xoo/oxx1o x 2";
    for go in [
        "movetime 5",
        "depth 3",
        "depth 0",
        "nodes 500",
        "p1time 100 p2time 100 p1inc 1 p2inc 1",
        "p1time -3 p2time 0",
        "infinite\nstop",
    ] {
        let output = output(&[], format!("position fen {start}\ngo {go}\n"));
        let (reports, best) = output.split_once("bestmove ").unwrap();
        assert!(position(start).play(&turn(best)).is_ok(), "{go}");
        let report = reports.lines().last().unwrap();
        assert!(report.starts_with("info depth ") && report.contains(&format!(" pv {}", best.trim())), "{report}");
    }
}

#[test]
fn it_is_ready_during_a_search_which_waits_for_stop() {
    let answers = answers("position fen 5/5/5/1xo2/3x1 x 0\ngo infinite\nisready\nstop\n");
    assert_eq!(answers, ["readyok", "bestmove d1xd2"]);
}

/// Such a search would take years, so any answer shows that `stop` was heard.
const ENDLESS: &str = "position fen 2x1o/x1o2/1xo1o/x2o1/1x2x o 5\ngo depth 90";

fn first_words(commands: &str) -> Vec<String> {
    answers(commands).iter().map(|answer| answer.split(' ').next().unwrap().into()).collect()
}

#[test]
fn no_command_makes_a_search_deaf() {
    for (command, expected) in [
        ("uginewgame", &["readyok", "bestmove"][..]),
        ("setoption name hash value 2", &["readyok", "bestmove"]),
        ("uginewgame\nquery p1turn", &["response", "readyok", "bestmove"]),
        ("go depth 90", &["readyok", "bestmove", "bestmove"]),
        ("go perft 1", &["readyok", "bestmove", "nodes"]),
    ] {
        for last in ["stop", "quit"] {
            assert_eq!(first_words(&format!("{ENDLESS}\n{command}\nisready\n{last}\n")), expected, "{command}");
        }
    }
}

#[test]
fn what_follows_stop_is_answered_after_the_turn() {
    assert_eq!(first_words(&format!("{ENDLESS}\nstop\nisready\nquery p1turn\n")), ["bestmove", "readyok", "response"]);
    assert_eq!(first_words("go infinite\nuginewgame\nisready\n"), ["bestmove", "readyok"]);
}

#[test]
fn a_count_can_be_stopped_and_otherwise_keeps_its_place() {
    assert_eq!(answers("go perft 30\nstop\nisready\n"), ["info string error: perft was stopped", "readyok"]);
    assert_eq!(answers("go perft 2\nisready\nquit\n"), ["nodes 63756", "readyok"]);
    let deep = format!("nodes {}", position("5/5/5/1xo2/3xo x 0").perft(6));
    assert_eq!(answers("position fen 5/5/5/1xo2/3xo x 0\ngo perft 6\n"), [deep]);
}

#[test]
fn a_new_game_forgets_the_last_even_if_it_comes_during_a_search() {
    let start = "position fen 2x1o/x1o2/1xo1o/x2o1/1x2x o 5\nsetoption name seed value 1\ngo depth 8\n";
    let nodes = |between: &str| {
        let output = output(&[], format!("{start}{between}\n{start}"));
        let last_reports = output.split("bestmove").filter_map(|search| search.rsplit_once(" nodes "));
        last_reports.map(|(_, rest)| rest.split(' ').next().unwrap().parse().unwrap()).collect::<Vec<u64>>()
    };
    let (kept, forgotten) = (nodes(""), nodes("uginewgame"));
    assert!(kept[1] < kept[0] && forgotten[1] == forgotten[0], "{kept:?} {forgotten:?}");
}

#[test]
fn every_option_takes_the_default_that_it_announces() {
    let mut commands = String::from("setoption name seed value\n");
    for option in answers("ugi\n").iter().filter_map(|line| line.strip_prefix("option name ")) {
        let words: Vec<_> = option.split(' ').collect();
        commands += &format!("setoption name {} value {}\n", words[0], words[4]);
    }
    assert!(commands.contains("seed value <empty>"));
    assert_eq!(answers(&(commands + "isready\n")), ["readyok"]);
}

#[test]
fn a_seed_and_a_level_repeat_a_turn() {
    let ask = |seed| answers(&format!("setoption name level value 2\nsetoption name seed value {seed}\ngo\n"));
    assert_eq!(ask(1), ask(1));
    assert_ne!(ask(1), ask(2));
}

#[test]
fn queries_follow_the_position_and_the_ending() {
    let answers = answers(
        "position startpos moves b2,d4\nquery p1turn\nquery gameover\nquery result\n\
         position fen 5/5/xx3/4x/o4 x 39 moves e2-e3\nquery gameover\nquery result\n\
         setoption name ending value draw\nquery result\n\
         setoption name size value 7\nposition startpos\ngo perft 1\n",
    );
    let responses = ["false", "false", "none", "true", "p1win", "draw"].map(|answer| format!("response {answer}"));
    assert_eq!(answers, [&responses[..], &["nodes 1128".into()]].concat());
}

#[test]
fn the_variant_decides_how_a_position_reads() {
    let answers = answers(
        "setoption name variant value kharbga\ngo perft 1\nposition fen xxxxx/xoooo/xo1oo/xoooo/xxxxo x 0\nquery result\n\
         setoption name variant value siga\nquery result\n",
    );
    assert_eq!([&answers[0], &answers[1], &answers[3]], ["nodes 86", "response p2win", "response p2win"]);
    assert!(answers[2].ends_with("the variants are standard, egyptian and kharbga"));
}

#[test]
fn anything_wrong_is_named_and_changes_nothing() {
    for (wrong, cause) in [
        (b"dance".to_vec(), "unknown command \"dance\""),
        (b"\xff\xfe".to_vec(), "unknown command"),
        (b"position startpos moves a1,a2 a1,b1".to_vec(), "turn 2, \"a1,b1\": that square already holds a stone"),
        (b"position fen 5/5 x place".to_vec(), "a board has 5, 7 or 9 rows"),
        (b"setoption name level value 9".to_vec(), "level must be a whole number from 0 to 6"),
        (b"go movetime soon".to_vec(), "movetime must be a whole number"),
        (vec![b'x'; 3_000_000], "a line may be at most"),
    ] {
        let output = output(&[], [&b"position startpos moves b2,d4\n"[..], &wrong, b"\ngo perft 1\n"].concat());
        let (error, rest) = output.split_once('\n').unwrap();
        assert!(error.starts_with(&format!("info string error: {cause}")), "{error}");
        assert_eq!(rest, "nodes 231\n");
    }
    assert_eq!(answers("position fen 5/5/5/1x1x1/5 o 0\ngo depth 1\n"), ["info string error: the game is over"]);
}

#[test]
fn replay_prints_the_last_position_and_the_result() {
    let record = "[Position \"5/5/5/1xo2/3x1 x 0\"]\n1. D1-D2";
    assert_eq!(output(&["replay", "-"], record), "position 5/5/5/1x1x1/5 o 0\nresult dark (captured-all)\n");
    assert!(output(&["replay", "tests/data/record-1.txt"], "").ends_with("(resignation)\n"));
    assert!(failure(&["replay", "-"], "b2,d4 a1,c3").contains("turn 2, \"a1,c3\": the centre is closed"));
    assert!(failure(&["replay", "no-such-file"], "").contains("cannot read no-such-file"));
}

#[test]
fn solve_proves_or_says_unknown() {
    assert!(output(&["solve", "5/5/5/1xo2/3x1 x 0"], "").starts_with("win\n"));
    assert!(output(&["solve", "--ending", "draw", "5/5/xx3/4x/o4", "x", "39"], "").starts_with("draw\n"));
    assert!(output(&["solve", "--nodes", "10", "2x1o/x1o2/1xo1o/x2o1/1x2x o 5"], "").starts_with("unknown\n"));
    assert!(failure(&["solve", "5/5/5/5/5 x place"], "").contains("still being placed"));
}

#[test]
fn help_lists_the_commands() {
    let help = output(&["--help"], "");
    assert!(["UGI", "replay", "bench", "solve", "generate"].iter().all(|word| help.contains(word)));
}

/// If you meant to change the search or its data, put the new count here and say so in the commit.
#[test]
fn the_bench_node_count_is_unchanged() {
    assert_eq!(output(&["bench"], "").split(' ').next(), Some("3445887"));
}

#[test]
fn multipv_reports_that_many_lines_and_a_character_plays() {
    let lines = output(&[], "setoption name multipv value 3\nposition fen 2x2/2o2/1x3/xo1ox/o3o x 0\ngo depth 2\n");
    assert!(lines.contains(" multipv 3 ") && !lines.contains(" multipv 4 ") && lines.ends_with("bestmove b3xc3xc2\n"));
    assert!(answers("setoption name character value hare\ngo\n")[0].starts_with("bestmove "));
    assert!(answers("setoption name character value horse\n")[0].contains("no opponent is called"));
}
