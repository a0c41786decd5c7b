//! Searches every full 5×5 board, and packs their grades.

use anyhow::Result;
use seega::internals::full_boards::FullBoards;
use seega::internals::grade::{GRADES, Grade};
use seega::internals::set::{Set, board_of};
use seega::internals::{Model, Skill, to_position};

use super::board_map::BoardMap;
use super::run::Run;
use super::self_play::{Player, utility_to_light};

/// A board is searched with each number of nodes in turn, until its utility is further from level than the number beside it.
const EFFORTS: [(u64, f32); 3] = [(800, 780.0), (4_000, 660.0), (16_000, 0.0)];
/// A utility counts only this much, unless a search of so many nodes that merely counts stones also finds a lead.
const UNCONFIRMED: f32 = 0.7;
const COUNTING_NODES: u64 = 4_000;
/// The least utility of each grade but the lowest.
const GRADE_FLOORS: [i16; GRADES as usize - 1] = [-400, 200, 560, 720];

/// Writes the table, and returns it with the utilities to Light that lie behind it.
pub fn grade(run: &Run, model: &Model) -> Result<(BoardMap<i16>, FullBoards)> {
    let utilities = BoardMap::compute(run, "full-boards", |board| doubt(model, board, search(model, board)))?;
    let packed = utilities.pack(|utility| GRADE_FLOORS.partition_point(|&floor| floor <= utility) as Grade);
    run.write_data("full-boards.bin", &packed)?;
    Ok((utilities, FullBoards::new(packed.into())))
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
