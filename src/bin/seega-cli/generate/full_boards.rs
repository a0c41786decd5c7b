//! Searches every full 5×5 board, and packs their grades.

use std::path::Path;

use anyhow::Result;
use rayon::prelude::*;

use super::self_play::{Player, worth_to_light};
use super::workshop::{DATA, Workshop, write};
use seega::internals::Knowledge;
use seega::internals::Manner;
use seega::internals::coder::Range;
use seega::internals::full_boards::{Atlas, FullBoards, GRADES, Set, board_of};
use seega::internals::to_position;

const BOARDS_A_ROUND: usize = 2000;
/// A board is searched with each number of nodes in turn, until its worth is further from level than the number beside it.
const EFFORTS: [(u64, f32); 3] = [(800, 780.0), (4_000, 660.0), (16_000, 0.0)];
/// A worth counts only this much, unless a search of so many nodes that merely counts stones also finds a lead.
const UNCONFIRMED: f32 = 0.7;
const COUNTING_NODES: u64 = 4_000;
/// The least worth of each grade but the lowest.
const GRADE_FLOORS: [i32; GRADES - 1] = [-400, 200, 560, 720];

/// Writes the table, and returns it with the worths to Light that lie behind it.
pub fn grade(workshop: &Workshop, knowledge: &Knowledge) -> Result<(Atlas<Option<i16>>, FullBoards)> {
    let mut boards = Vec::new();
    Atlas::survey(|family| {
        boards.push(family[0]);
        true
    });
    let batches: Vec<_> = boards.chunks(BOARDS_A_ROUND).collect();
    let worth = |&board: &Set| doubt(knowledge, board, search(knowledge, board));
    let worths = workshop.rounds("full-boards", batches.len() as u64, Vec::new(), |worths, round| {
        worths.par_extend(batches[round as usize].par_iter().map(worth));
    })?;
    let mut in_order = worths.into_iter();
    let worths = Atlas::survey(|_| in_order.next());
    let grade = |board| GRADE_FLOORS.partition_point(|&floor| floor <= worths.get(board).map_or(0, i32::from)) as u8;
    let packed = pack(grade);
    write(&Path::new(DATA).join("full-boards.bin"), &packed)?;
    Ok((worths, FullBoards::unpack(&packed)))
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

fn search(knowledge: &Knowledge, board: Set) -> i16 {
    let (mut player, mut worth) = (Player::new(knowledge, board.into()), 0.0);
    for (nodes, decisive) in EFFORTS {
        worth = player.appraise(board_of(board), nodes, [0; 2]);
        if worth.abs() > decisive {
            break;
        }
    }
    worth as i16
}

/// Placing seeks out the network's mistakes, and the commonest is to take a locked board, where nobody captures, for a win.
fn doubt(knowledge: &Knowledge, board: Set, worth: i16) -> i16 {
    let position = to_position(board_of(board));
    let counted = Player::new(knowledge, board.into()).choose(position, COUNTING_NODES, Manner::erring(true, 0, 0));
    let is_confirmed = counted.is_some_and(|choice| worth_to_light(&choice, position.side()) * f32::from(worth) > 0.0);
    if is_confirmed { worth } else { (UNCONFIRMED * f32::from(worth)) as i16 }
}
