//! Searches every full 5×5 board, and packs their grades.

use std::path::Path;

use anyhow::Result;
use rayon::prelude::*;

use super::self_play::Player;
use super::workshop::{DATA, Workshop, write};
use crate::engine::knowledge::Knowledge;
use crate::engine::placing::full_boards::{Atlas, FullBoards, GRADES, SQUARES, Set, square};
use crate::{Position, Side, Size};

const BOARDS_A_ROUND: usize = 2000;
/// A board is searched with each number of nodes in turn, until its score is further from level than the number beside it.
const EFFORTS: [(u64, i32); 3] = [(800, 780), (4_000, 660), (16_000, 0)];
/// The least score of each grade but the lowest.
const GRADE_FLOORS: [i32; GRADES - 1] = [-400, 200, 560, 720];

/// Writes the table, and returns the scores behind it, for Light.
pub fn grade(workshop: &Workshop, knowledge: &Knowledge) -> Result<Atlas<Option<i16>>> {
    let mut boards = Vec::new();
    Atlas::survey(|family| {
        boards.push(family[0]);
        true
    });
    let batches: Vec<_> = boards.chunks(BOARDS_A_ROUND).collect();
    let scores = workshop.rounds("full-boards", batches.len() as u64, Vec::new(), |scores, round| {
        scores.par_extend(batches[round as usize].par_iter().map(|&board| search(knowledge, board)));
    })?;
    let mut in_order = scores.into_iter();
    let scores = Atlas::survey(|_| in_order.next());
    let grade = |board| GRADE_FLOORS.partition_point(|&floor| floor <= scores.get(board).map_or(0, i32::from)) as u8;
    write(&Path::new(DATA).join("full-boards.bin"), &FullBoards::pack(grade))?;
    Ok(scores)
}

fn search(knowledge: &Knowledge, board: Set) -> i16 {
    let stones = |set: Set| (0..SQUARES).filter(|bit| set >> bit & 1 == 1).map(|bit| Size::Five.bit(square(bit))).sum();
    let position = Position::checked(Size::Five, [stones(!board), stones(board)], Side::Light, Some(0));
    let position = position.expect("twelve stones a side fill the board");
    let (mut player, mut score) = (Player::new(knowledge, board.into()), 0);
    for (nodes, decisive) in EFFORTS {
        score = player.appraise(position, nodes);
        if score.abs() > decisive {
            break;
        }
    }
    score as i16
}
