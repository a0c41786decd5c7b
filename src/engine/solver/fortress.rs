//! Recognises a wall that holds for ever, which spares a proof all the shuffling before the stall.

use crate::rules::bits::Bits;
use crate::rules::board::Board;

/// Whether `holder` can keep every stone until the stall, whoever is to play.
///
/// It can if the enemy, roaming wherever the holder's stones let it, could never flank one of them, and the holder
/// has a stone to step to and fro out of the enemy's reach. The enemy must have a step too, so that nothing is owed to it;
/// it then always has one, because it can step back.
#[inline]
pub fn holds<B: Bits>(board: &Board<B>, holder: B) -> bool {
    let (enemy, empty) = ((board.us | board.them) ^ holder, board.empty());
    let reach = enemy.flood(enemy | empty);
    let (along_files, along_ranks) = reach.between();
    let is_safe = !(holder & (along_files | along_ranks) & !board.refuge()).any();
    let shuttles = holder & !reach.around() & (empty & !reach).around();
    is_safe && shuttles.any() && (reach & empty).any()
}
