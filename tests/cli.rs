//! `seega-cli`, run as its users run it.

mod common;

use assert_cmd::cargo::cargo_bin_cmd;
use common::*;

fn output(arguments: &[&str], input: impl Into<Vec<u8>>) -> String {
    let run = cargo_bin_cmd!("seega-cli").args(arguments).write_stdin(input).assert().success();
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
fn it_introduces_itself_and_its_options() {
    let answers = answers("ugi\nisready\nquit\nisready\n");
    assert!(answers[0].starts_with("id name Seega"));
    let options = answers.iter().filter_map(|line| line.strip_prefix("option name ")?.split(' ').next());
    assert_eq!(names(options), ["ending", "hash", "level", "seed", "size"]);
    assert_eq!(answers[answers.len() - 2..], ["ugiok", "readyok"]);
}

#[test]
fn every_kind_of_limit_gives_one_legal_turn() {
    let start = "xo1xo/o1xxo/xo1o1/x1xoo/oxx1o x 2";
    for go in
        ["movetime 5", "depth 3", "depth 0", "nodes 500", "p1time 100 p2time 100 p1inc 1 p2inc 1", "infinite\nstop"]
    {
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
    assert_eq!(output(&["bench"], "").split(' ').next(), Some("1147105"));
}
