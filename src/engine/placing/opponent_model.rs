//! How a full board looks to a player who reads a few turns ahead and then counts the stones.

use crate::Side;
use crate::engine::search::score::{self, STONE};
use crate::rules::board::Board;

const TURNS_READ: i32 = 6;

/// The utility to Light that such a player sees in `board`.
pub fn apparent_utility(board: &Board<u32>) -> i16 {
    let lead = lead_for(Side::Light, board, TURNS_READ, (-i32::MAX, i32::MAX));
    score::utility((STONE * lead) as f32) as i16
}

/// Plain alpha-beta, which plays out the captures that follow its last turn.
fn lead_for(side: Side, board: &Board<u32>, depth: i32, (alpha, beta): (i32, i32)) -> i32 {
    if board.side != side {
        return -lead_for(!side, board, depth, (-beta, -alpha));
    }
    if board.is_over() {
        return board.verdict();
    }
    let mut best = if depth > 0 || board.sacrifices() != 0 { alpha } else { alpha.max(board.lead()) };
    let mut visit = |(), after| {
        if best < beta {
            best = best.max(lead_for(side, &after, depth - 1, (best, beta)));
        }
    };
    board.captures(&mut visit);
    if depth > 0 {
        board.quiet_steps(&mut visit);
    }
    best
}
