//! Searches every full 5×5 board, and packs their grades.

use std::path::Path;

use anyhow::Result;
use rayon::prelude::*;

use super::files::{DATA, Files, write};
use super::self_play::{Player, utility_to_light};
use seega::internals::Model;
use seega::internals::Skill;
use seega::internals::coder::Range;
use seega::internals::full_boards::{BoardMap, FullBoards, GRADES, Set, board_of};
use seega::internals::to_position;

const BOARDS_A_ROUND: usize = 2000;
/// A board is searched with each number of nodes in turn, until its utility is further from level than the number beside it.
const EFFORTS: [(u64, f32); 3] = [(800, 780.0), (4_000, 660.0), (16_000, 0.0)];
/// A utility counts only this much, unless a search of so many nodes that merely counts stones also finds a lead.
const UNCONFIRMED: f32 = 0.7;
const COUNTING_NODES: u64 = 4_000;
/// The least utility of each grade but the lowest.
const GRADE_FLOORS: [i32; GRADES - 1] = [-400, 200, 560, 720];

/// Writes the table, and returns it with the utilities to Light that lie behind it.
pub fn grade(files: &Files, model: &Model) -> Result<(BoardMap<Option<i16>>, FullBoards)> {
    let mut boards = Vec::new();
    BoardMap::build(|family| {
        boards.push(family[0]);
        true
    });
    let batches: Vec<_> = boards.chunks(BOARDS_A_ROUND).collect();
    let utility = |&board: &Set| doubt(model, board, search(model, board));
    let utilities = files.rounds("full-boards", batches.len() as u64, Vec::new(), |utilities, round| {
        utilities.par_extend(batches[round as usize].par_iter().map(utility));
    })?;
    let mut in_order = utilities.into_iter();
    let utilities = BoardMap::build(|_| in_order.next());
    let grade = |board| GRADE_FLOORS.partition_point(|&floor| floor <= utilities.get(board).map_or(0, i32::from)) as u8;
    let packed = pack(grade);
    write(&Path::new(DATA).join("full-boards.bin"), &packed)?;
    Ok((utilities, FullBoards::unpack(&packed)))
}

/// `grade` is asked about the least board of each family.
fn pack(grade: impl Fn(Set) -> u8) -> Vec<u8> {
    let (mut range, mut bytes) = (Range::WHOLE, Vec::new());
    FullBoards::code(&mut |board, at_least, chance| {
        let answer = grade(board) >= at_least;
        range.narrow(range.split(chance), answer, |byte| bytes.push(byte));
        answer
    });
    bytes.extend(range.low.to_be_bytes());
    bytes
}

fn search(model: &Model, board: Set) -> i16 {
    let (mut player, mut utility) = (Player::new(model, board.into()), 0.0);
    for (nodes, decisive) in EFFORTS {
        utility = player.searched_utility(board_of(board), nodes, [0; 2]);
        if utility.abs() > decisive {
            break;
        }
    }
    utility as i16
}

/// Placing seeks out the network's mistakes, and the commonest is to take a locked board, where nobody captures, for a win.
fn doubt(model: &Model, board: Set, utility: i16) -> i16 {
    let position = to_position(board_of(board));
    let counted = Player::new(model, board.into()).choose(position, COUNTING_NODES, Skill::weakened(true, 0, 0));
    let is_confirmed =
        counted.is_some_and(|choice| utility_to_light(&choice, position.side()) * f32::from(utility) > 0.0);
    if is_confirmed { utility } else { (UNCONFIRMED * f32::from(utility)) as i16 }
}
