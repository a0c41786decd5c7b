//! `seega-cli tables`, `seega-cli probe` and the UGI option `tables`, on layers small enough to build here.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::Path;
use std::sync::LazyLock;

use assert_cmd::cargo::cargo_bin_cmd;
use seega::{Position, Rules, Side, Symmetry, Turn, Variant};
use tempfile::TempDir;

use crate::common::{game_in, position, text_of, turn};

const STONES: usize = 8;

/// The layers of up to `STONES`. Building them compares each with its published checksum.
static TABLES: LazyLock<String> = LazyLock::new(|| {
    let folder = format!("{}/small tables", env!("CARGO_TARGET_TMPDIR"));
    if Path::new(&folder).exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    run(&["tables", &folder, "--stones", &STONES.to_string()], "").unwrap();
    folder
});

/// The output, or the complaint.
fn run(arguments: &[&str], input: &str) -> Result<String, String> {
    let output = cargo_bin_cmd!("seega-cli").args(arguments).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn probe(positions: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    let input: String = positions.into_iter().map(|position| position.to_string() + "\n").collect();
    run(&["probe", &TABLES], &input).unwrap().lines().map(String::from).collect()
}

/// A folder of its own with the layers of up to four stones, for a test to spoil.
fn scratch() -> (TempDir, String) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().to_str().unwrap().to_owned();
    run(&["tables", &path, "--stones", "4"], "").unwrap();
    (folder, path)
}

fn stones(position: &Position) -> usize {
    position.stones(Side::Dark).len() + position.stones(Side::Light).len()
}

fn known_values() -> impl Iterator<Item = (Position, &'static str)> {
    let lines = include_str!("../data/values.txt").lines().filter_map(|line| line.split_once(" | "));
    lines.filter(|(text, _)| !text.starts_with('#')).map(|(text, value)| (text.parse().unwrap(), value))
}

fn result(position: Position) -> Option<&'static str> {
    Rules::default().outcome(position).map(|outcome| match outcome.winner {
        Some(Side::Dark) => "dark",
        Some(Side::Light) => "light",
        None => "draw",
    })
}

/// Minimax over every position of a few stones and every count, with nothing but the library's rules.
mod plain {
    use super::*;

    fn stones_of(position: &Position, side: Side) -> u32 {
        position.stones(side).map(|square| 1 << (5 * square.rank() + square.file())).sum()
    }

    /// The mover's stones and the opponent's.
    fn key(position: &Position) -> (u32, u32) {
        (stones_of(position, position.side()), stones_of(position, !position.side()))
    }

    fn text(dark: u32, light: u32) -> String {
        let owner = |square: u32| {
            [None, Some(Side::Dark), Some(Side::Light)][((dark >> square & 1) + 2 * (light >> square & 1)) as usize]
        };
        text_of(&(0..25).map(owner).collect::<Vec<_>>(), 5, "x 0")
    }

    /// One position of each symmetric family, with its value for the side to play: -1, 0 or 1.
    pub fn solve(variant: Variant, most: u32) -> Vec<(Position, i8)> {
        let (mut solved, mut indices) = (Vec::<(Position, i8)>::new(), HashMap::new());
        for count in 2..=most {
            let first = solved.len();
            for occupied in (0..1_u32 << 25).filter(|set| set.count_ones() == count) {
                let subsets = std::iter::successors(Some(occupied), |set| Some(set.checked_sub(1)? & occupied));
                for dark in subsets.skip(1).take_while(|&set| set != 0) {
                    if indices.contains_key(&(dark, occupied ^ dark)) {
                        continue;
                    }
                    let position = game_in(variant, &text(dark, occupied ^ dark)).position();
                    if position.side() == Side::Dark {
                        indices.extend(Symmetry::ALL.map(|image| (key(&position.transformed(image)), solved.len())));
                        solved.push((position, position.lead(Side::Dark).signum() as i8));
                    }
                }
            }
            // Each turn as a sign and a successor, or as none if it takes the last stone.
            let turns = |position: &Position| {
                let mut turns = Vec::new();
                position.each_turn(|_, after| {
                    let sign = if after.side() == position.side() { 1 } else { -1 };
                    turns.push((!after.is_over()).then(|| (sign, indices[&key(&after)])));
                });
                turns
            };
            let turns: Vec<_> = solved[first..].iter().map(|(position, _)| turns(position)).collect();
            for _ in 0..40 {
                let later: Vec<i8> = solved.iter().map(|&(_, value)| value).collect();
                for ((_, value), turns) in solved[first..].iter_mut().zip(&turns) {
                    *value = turns.iter().map(|turn| turn.map_or(1, |(sign, at)| sign * later[at])).max().unwrap();
                }
            }
        }
        solved
    }
}

fn assert_agrees_with_a_plain_solver(variant: Variant) {
    let (solved, folder) = (plain::solve(variant, 5), TempDir::new().unwrap());
    assert!(solved.iter().any(|(position, _)| position.is_extra_turn()));
    let (path, name) = (folder.path().to_str().unwrap(), variant.name());
    run(&["tables", path, "--variant", name, "--stones", "5"], "").unwrap();
    let images = solved.iter().zip(Symmetry::ALL.iter().cycle()).map(|(solved, &image)| solved.0.transformed(image));
    let answers =
        run(&["probe", path, "--variant", name], &images.map(|image| format!("{image}\n")).collect::<String>());
    let answers: Vec<_> = answers.as_ref().unwrap().lines().collect();
    assert_eq!(answers.len(), solved.len());
    for ((position, value), answer) in solved.iter().zip(answers) {
        assert_eq!(answer, ["light", "draw", "dark"][(value + 1) as usize], "{position}");
    }
}

#[test]
fn every_position_of_a_few_stones_agrees_with_a_plain_solver() {
    assert_agrees_with_a_plain_solver(Variant::Standard);
}

#[test]
fn so_do_those_of_egyptian() {
    assert_agrees_with_a_plain_solver(Variant::Egyptian);
}

#[test]
fn so_do_those_of_kharbga() {
    assert_agrees_with_a_plain_solver(Variant::Kharbga);
}

#[test]
fn no_table_is_read_or_overwritten_under_another_variant() {
    let (folder, (standard, standard_path)) = (TempDir::new().unwrap(), scratch());
    let path = folder.path().to_str().unwrap();
    run(&["tables", path, "--variant", "egyptian", "--stones", "4"], "").unwrap();
    assert!(
        run(&["tables", path, "--variant", "egyptian", "--verify"], "").unwrap().contains("4 stones: checksum right")
    );
    for arguments in [&["probe", path][..], &["tables", path], &["tables", path, "--variant", "kharbga", "--verify"]] {
        assert!(run(arguments, "").unwrap_err().contains("holds the tables of the variant egyptian"));
    }
    let complaint = run(&["tables", &standard_path, "--variant", "kharbga"], "").unwrap_err();
    assert!(complaint.contains("holds the tables of the variant standard"));
    assert!(run(&["probe", path, "--variant", "siga"], "").unwrap_err().contains("standard, egyptian and kharbga"));

    fs::copy(folder.path().join("stones-03.bin"), standard.path().join("stones-03.bin")).unwrap();
    assert!(run(&["probe", &standard_path], "5/5/5/1xo2/3x1 x 0").unwrap_err().contains("stones-03.bin"));

    let reports = |variant| {
        let options = format!("setoption name tables value {path}\nsetoption name variant value {variant}\n");
        let answers = run(&[], &(options + "position fen 5/5/x1ox1/5/o4 x 0\ngo nodes 500\n")).unwrap();
        assert!(!answers.contains("error"), "{answers}");
        answers.matches("info depth").count()
    };
    assert!(reports("egyptian") == 1 && reports("standard") > 1, "only a search reports each depth");
}

#[test]
fn the_values_agree_with_those_of_another_solver() {
    let expected = known_values().map(|(position, value)| if stones(&position) > STONES { "unknown" } else { value });
    let answers = probe(known_values().map(|(position, _)| position));
    assert_eq!(answers, expected.collect::<Vec<_>>());
    assert!(["dark", "light", "draw", "unknown"].iter().all(|value| answers.iter().any(|answer| answer == value)));
}

#[test]
fn verify_passes_sound_tables_and_says_how_far_they_go() {
    let report = run(&["tables", &TABLES, "--verify"], "").unwrap();
    assert_eq!(report.matches("checksum right; no fault").count(), STONES - 1);
    assert!(report.ends_with("nothing above 8 stones was checked\n"));
}

#[test]
fn the_portable_path_builds_the_published_tables_too() {
    let folder = TempDir::new().unwrap();
    let report = run(&["tables", folder.path().to_str().unwrap(), "--stones", "6", "--instructions", "portable"], "");
    assert!(report.unwrap().contains("6 stones: built"));
}

#[test]
fn probe_answers_only_what_it_knows() {
    let cases = [
        ("5/5/5/1xo2/3x1 x 0", "dark"),
        ("5/5/5/1x1x1/5 o 0", "dark"),
        ("5/5/xx2x/5/o4 o 40", "dark"),
        ("5/5/5/1xo2/3x1 x 1", "unknown"),
        ("5/5/5/5/5 x place", "unknown"),
        ("7/7/7/7/7/1xo4/3x3 x 0", "unknown"),
    ];
    assert_eq!(probe(cases.map(|case| case.0)), cases.map(|case| case.1));
    assert_eq!(probe(["", " 5/5/5/1ox2/3o1 o 0\r"]), ["light"]);
    assert!(run(&["probe", &TABLES], "5/5/5/1xo2/3x1 x 0\nnonsense\n").unwrap_err().contains("line 2"));
    assert!(run(&["probe", &TABLES], &"5".repeat(1_000_001)).unwrap_err().contains("line 1: a line may be at most"));
    assert!(run(&["probe", "no such folder"], "").unwrap_err().contains("no such folder has no tables"));
}

#[test]
fn a_build_that_was_killed_goes_on_from_its_last_layer() {
    let (folder, path) = scratch();
    fs::write(folder.path().join("stones-05.part"), "half a layer").unwrap();
    let report = run(&["tables", &path, "--stones", "5"], "").unwrap();
    assert!(report.starts_with("2 stones: kept\n3 stones: kept\n4 stones: kept\n5 stones: built"), "{report}");
    assert!(!folder.path().join("stones-05.part").exists());
}

#[test]
fn a_damaged_or_partial_table_is_refused_and_built_again() {
    let (folder, path) = scratch();
    let file = folder.path().join("stones-03.bin");
    let sound = fs::read(&file).unwrap();
    let one_bit_a_page = sound.iter().enumerate().map(|(at, byte)| byte ^ u8::from(at % 4096 == 100)).collect();
    for damaged in [one_bit_a_page, vec![0; sound.len()], sound[..sound.len() / 2].to_vec(), Vec::new()] {
        fs::write(&file, damaged).unwrap();
        for arguments in [&["probe", &path][..], &["tables", &path, "--verify"]] {
            assert!(run(arguments, "5/5/5/1xo2/3x1 x 0").unwrap_err().contains("stones-03.bin is damaged"));
        }
        let commands = format!("setoption name tables value {path}\nposition fen 5/5/5/1xo2/3x1 x 0\ngo nodes 99\n");
        let answers = run(&[], &commands).unwrap();
        assert!(answers.contains("stones-03.bin is damaged") && answers.contains("bestmove"), "{answers}");
        assert!(run(&["tables", &path, "--stones", "4"], "").unwrap().contains("4 stones: kept\n3 stones: built"));
        assert!(fs::read(&file).unwrap() == sound);
    }
}

#[test]
fn a_request_that_cannot_be_met_names_the_cause() {
    let (folder, path) = scratch();
    let complaint = |options: &[&str]| run(&[&["tables", &path], options].concat(), "").unwrap_err();
    assert!(complaint(&["--stones", "25"]).contains("2..=24"));
    assert!(complaint(&["--instructions", "abacus"]).contains("portable"));
    assert!(complaint(&["--placing"]).contains("the table of 24 stones is missing"));
    assert!(complaint(&["--verify", "--stones", "5"]).contains("the table of 5 stones is missing"));
    fs::remove_file(folder.path().join("stones-03.bin")).unwrap();
    assert!(complaint(&["--verify"]).contains("the table of 3 stones is missing"));

    let lock = File::create(folder.path().join("lock")).unwrap();
    lock.lock().unwrap();
    assert!(complaint(&["--stones", "4"]).contains("another process is building"));
}

/// The turn that the engine chooses in each position, given the tables.
fn tabled_turns(positions: &[Position]) -> Vec<Turn> {
    let options = format!("setoption name tables value {}\nsetoption name seed value 1\n", *TABLES);
    let searches: String = positions.iter().map(|at| format!("position fen {at}\ngo nodes 5000\n")).collect();
    let answers = run(&[], &(options + &searches)).unwrap();
    assert!(!answers.contains("error"), "{answers}");
    answers.lines().filter_map(|line| line.strip_prefix("bestmove ")).map(turn).collect()
}

#[test]
fn with_tables_games_end_as_promised_where_the_count_says_otherwise() {
    let by_count = |position: &Position| ["light", "draw", "dark"][(position.lead(Side::Dark).signum() + 1) as usize];
    let mut games: Vec<_> =
        known_values().filter(|(at, value)| stones(at) <= STONES && by_count(at) != *value).collect();
    assert!(games.len() > 20);
    while !games.is_empty() {
        let turns = tabled_turns(&games.iter().map(|game| game.0).collect::<Vec<_>>());
        assert_eq!(turns.len(), games.len());
        games.iter_mut().zip(turns).for_each(|(game, turn)| game.0 = game.0.play(&turn).unwrap());
        games.retain(|&(at, value)| result(at).inspect(|&result| assert_eq!(result, value, "{at}")).is_none());
    }
}

#[test]
fn what_the_tables_do_not_cover_is_left_to_the_search() {
    let positions = ["5/5/5/5/5 x place", "xo1xo/o1xxo/xo1o1/x1xoo/oxx1o x 2", "7/7/7/7/7/1xo4/3x3 x 0"].map(position);
    let turns = tabled_turns(&positions);
    assert!((0..positions.len()).all(|index| positions[index].play(&turns[index]).is_ok()));
    let answers = run(&[], "setoption name tables value no such folder\nsetoption name tables value <empty>\n");
    assert_eq!(answers.unwrap(), "info string error: no such folder has no tables; `seega-cli tables` builds them\n");
}
