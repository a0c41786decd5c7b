//! The shipped puzzles, checked by a search of every turn that shares nothing with the engine's.

mod common;

use std::collections::HashSet;

use common::*;
use seega::engine::{Goal, Progress};
use seega::{Game, Position, Rules, Side, Symmetry, Turn};

struct Puzzle {
    start: Position,
    gain: u8,
    turns: u8,
    grade: u8,
}

fn puzzles() -> Vec<Puzzle> {
    let list: Vec<serde_json::Value> = serde_json::from_str(include_str!("../www/site/puzzles/puzzles.json")).unwrap();
    let read = |puzzle: &serde_json::Value| {
        let [gain, turns, grade] = ["gain", "turns", "grade"].map(|name| puzzle[name].as_u64().unwrap() as u8);
        Puzzle { start: position(puzzle["position"].as_str().unwrap()), gain, turns, grade }
    };
    list.iter().map(read).collect()
}

impl Puzzle {
    fn solver(&self) -> Side {
        self.start.side()
    }

    fn is_forced(&self, position: Position, turns: u8) -> bool {
        if position.lead(self.solver()) - self.start.lead(self.solver()) >= self.gain.into() {
            true
        } else if turns == 0 || position.is_over() {
            false
        } else if position.side() == self.solver() {
            position.turns().iter().any(|turn| self.is_forced(position.play(turn).unwrap(), turns - 1))
        } else {
            position.turns().iter().all(|turn| self.is_forced(position.play(turn).unwrap(), turns))
        }
    }

    /// Follows every accepted turn to the end, and checks that exactly the turns that meet the goal are accepted.
    fn check(&self, game: &Game, turns: u8) {
        let (position, attempt) = (game.position(), Goal::new(self.gain, self.turns).unwrap().attempt(game).unwrap());
        let after = |turn: &Turn| played(game.clone(), &turn.to_string());
        if attempt.progress == Progress::Solved {
            assert!(self.is_forced(position, 0) && position.threatened(self.solver()).is_empty(), "{}", self.start);
        } else if let Some(reply) = attempt.reply {
            self.check(&after(&reply), turns);
        } else {
            let meets_goal = |turn: &Turn| self.is_forced(position.play(turn).unwrap(), turns - 1);
            assert_eq!(attempt.solutions, position.turns().into_iter().filter(meets_goal).collect::<Vec<_>>());
            assert!(attempt.progress == Progress::Open && !attempt.solutions.is_empty(), "{}", self.start);
            attempt.solutions.iter().for_each(|turn| self.check(&after(turn), turns - 1));
        }
    }
}

#[test]
fn every_puzzle_is_solved_in_its_turns_and_no_fewer() {
    for puzzle in puzzles() {
        puzzle.check(&Game::from_position(puzzle.start, Rules::default()), puzzle.turns);
        assert!(!puzzle.is_forced(puzzle.start, puzzle.turns - 1), "{}", puzzle.start);
    }
}

#[test]
fn they_differ_up_to_symmetry_and_rise_in_grade() {
    let (puzzles, mut seen) = (puzzles(), HashSet::new());
    assert!(puzzles.len() >= 150);
    for puzzle in &puzzles {
        assert!(!seen.contains(&puzzle.start), "{}", puzzle.start);
        seen.extend(Symmetry::ALL.map(|symmetry| puzzle.start.transformed(symmetry)));
    }
    assert!(puzzles.is_sorted_by_key(|puzzle| (puzzle.grade, puzzle.turns)));
    assert_eq!((puzzles[0].turns, puzzles[puzzles.len() - 1].turns), (1, 4));
}

#[test]
fn a_wrong_try_fails_and_is_answered() {
    let attempt = |turns| Goal::new(3, 1).unwrap().attempt(&played(game("2x2/2o2/1x3/xo1ox/4o x 0"), turns)).unwrap();
    assert_eq!(names(attempt("").solutions), ["b3xc3xc2"]);
    assert_eq!(attempt("b3xc3xc2").progress, Progress::Solved);
    assert_eq!(attempt("b3xc3").progress, Progress::Failed);
    assert!(attempt("b3xc3").reply.is_some());
    assert_eq!(Goal::new(1, 1).unwrap().attempt(&Game::default()), None);
}
