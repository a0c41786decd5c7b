//! `seega-cli generate`, on trial runs of a round or two.

use std::fs;
use std::path::Path;

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;
use seega::Variant;
use seega::engine::Goal;
use tempfile::tempdir;

use crate::common::*;

const HEADER: usize = 8;

fn generate(folder: &Path, arguments: &str) -> Assert {
    cargo_bin_cmd!("seega-cli").current_dir(folder).arg("generate").args(arguments.split_whitespace()).assert()
}

fn failure(folder: &Path, arguments: &str) -> String {
    String::from_utf8(generate(folder, arguments).failure().get_output().stderr.clone()).unwrap()
}

fn shipped(name: &str) -> Vec<u8> {
    fs::read(Path::new("src/engine/data/standard").join(name)).unwrap()
}

#[test]
fn training_is_repeatable_and_resumes_where_it_stopped() {
    let folder = tempdir().unwrap();
    let train = |name: &str, rounds: u8| {
        generate(folder.path(), &format!("networks-5 --output {name} --progress {name} --rounds {rounds}")).success();
        fs::read(folder.path().join(name).join("networks-5.bin")).unwrap()
    };
    let (after_one, after_two) = (train("resumed", 1), train("resumed", 2));
    assert_ne!(after_one, after_two);
    assert_eq!(after_two, train("straight", 2));
    assert_eq!(after_two.len(), shipped("networks-5.bin").len());
}

#[test]
fn mined_puzzles_have_one_solution() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("networks-5.bin"), shipped("networks-5.bin")).unwrap();
    fs::copy("www/site/ladder/ratings.json", folder.path().join("ratings.json")).unwrap();
    generate(folder.path(), "puzzles --output . --rounds 1").success();
    let puzzles: Vec<serde_json::Value> =
        serde_json::from_slice(&fs::read(folder.path().join("puzzles.json")).unwrap()).unwrap();
    assert!(puzzles.len() >= 20);
    for puzzle in puzzles {
        let [gain, turns] = ["gain", "turns"].map(|name| puzzle[name].as_u64().unwrap() as u8);
        let attempt = Goal::new(gain, turns).unwrap().attempt(&game(puzzle["position"].as_str().unwrap())).unwrap();
        assert_eq!(attempt.solutions.len(), 1, "{puzzle}");
    }
}

#[test]
fn the_placing_network_is_trained_afresh_beside_the_moving_one() {
    let (folder, before) = (tempdir().unwrap(), shipped("networks-5.bin"));
    fs::write(folder.path().join("networks-5.bin"), &before).unwrap();
    generate(folder.path(), "placing-5 --output . --rounds 1").success();
    let (after, half) = (fs::read(folder.path().join("networks-5.bin")).unwrap(), before.len() / 2 + HEADER / 2);
    assert!(after[..half] == before[..half] && after[half..] != before[half..] && after.len() == before.len());
}

/// A trial searches only the first boards, so a later win that was clear comes out narrow.
#[test]
fn grading_the_full_boards_changes_no_result() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("networks-5.bin"), shipped("networks-5.bin")).unwrap();
    generate(folder.path(), "full-boards --output . --rounds 1").success();
    let grades =
        |table: Vec<u8>| table.into_iter().skip(HEADER).flat_map(|byte| [1, 5, 25].map(|digit| byte / digit % 5));
    let made: Vec<_> = grades(fs::read(folder.path().join("full-boards.bin")).unwrap()).collect();
    let result = |grade: u8| grade.cmp(&2);
    assert!(made.iter().copied().map(result).eq(grades(shipped("full-boards.bin")).map(result)));
    assert!(made.iter().filter(|&&grade| grade == 0 || grade == 4).count() > 500);
}

#[test]
fn the_site_sums_up_the_tables_that_ship() {
    let folder = tempdir().unwrap();
    for variant in Variant::ALL {
        for name in ["book.bin", "full-boards.bin"] {
            fs::copy(format!("src/engine/data/{variant}/{name}"), folder.path().join(name)).unwrap();
        }
        generate(folder.path(), &format!("summary --variant {variant} --output .")).success();
        let summary = |folder: &Path| fs::read_to_string(folder.join(format!("{variant}.json"))).unwrap();
        assert_eq!(summary(folder.path()), summary(Path::new("www/site/solved")));
    }
}

#[test]
fn what_is_missing_or_damaged_is_named() {
    let folder = tempdir().unwrap();
    assert!(failure(folder.path(), "").contains("run this at the root of a checkout, or give --output"));
    assert!(failure(folder.path(), "--rounds 1").contains("--output"));
    assert!(failure(folder.path(), "moving-5 --output .").contains("need --tables"));
    assert!(failure(folder.path(), "puzzles --output .").contains("which the stage networks-5 makes"));
    assert!(failure(folder.path(), "drills --variant kharbga --output .").contains("for the variant standard alone"));
    fs::write(folder.path().join("networks-5.bin"), shipped("networks-5.bin")).unwrap();
    assert!(failure(folder.path(), "placing-5 --variant kharbga --output .").contains("is not of the variant kharbga"));
    fs::create_dir(folder.path().join("standard")).unwrap();
    fs::write(folder.path().join("standard/networks-5"), "damaged").unwrap();
    assert!(failure(folder.path(), "networks-5 --output . --progress .").contains("is damaged; delete it"));
}
