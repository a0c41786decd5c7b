//! Counts that a small network could not work out from the squares: safe stones, threats, room and walls.

use crate::Side;
use crate::rules::bits::Bits;
use crate::rules::board::Board;

const PER_SIDE: usize = 13;
pub const FEATURES: usize = 2 * PER_SIDE + 4 + 2;

pub type Features = [f32; FEATURES];

/// How much Dark and Light are expected to err: 0 as well as the engine can, 100 as one who only counts stones.
///
/// The networks learn from games at many settings. Told that the opponent may err, they prefer positions that give it
/// room to, which is how the engine presses in a level game and sets problems in a lost one.
pub type ErrorRates = [u8; 2];

/// For the side to play. The flags say whether it leads or trails, and by more than a stone.
#[inline]
pub fn moving<B: Bits>(board: &Board<B>, error_rates: ErrorRates) -> Features {
    let lead = board.lead();
    features(board, [lead > 0, lead > 1, lead < 0, lead < -1], error_rates)
}

/// For Light. The flags say which of a round's four stones is placed next.
#[inline]
pub fn placing<B: Bits>(board: &Board<B>, error_rates: ErrorRates) -> Features {
    let (next, for_light) =
        ((board.us | board.them).count() % 4, if board.side == Side::Light { *board } else { board.flipped() });
    features(&for_light, [0, 1, 2, 3].map(|stone| stone == next), error_rates)
}

#[inline]
fn features<B: Bits>(board: &Board<B>, flags: [bool; 4], error_rates: ErrorRates) -> Features {
    let empty = board.empty();
    let (our_reach, their_reach) = (board.us.around().flood(empty), board.them.around().flood(empty));
    let ours = counts(board, our_reach, their_reach);
    let theirs = counts(&board.flipped(), their_reach, our_reach);
    let mut counts = [0; FEATURES];
    counts[..PER_SIDE].copy_from_slice(&ours);
    counts[PER_SIDE..2 * PER_SIDE].copy_from_slice(&theirs);
    counts[2 * PER_SIDE..FEATURES - 2].copy_from_slice(&flags.map(|flag| 4 * i32::from(flag)));
    let mut features = counts.map(|count| count as f32 / 4.0);
    features[FEATURES - 2..]
        .copy_from_slice(&[board.side, !board.side].map(|side| f32::from(error_rates[side as usize]) * 0.01));
    features
}

#[inline]
fn counts<B: Bits>(board: &Board<B>, reach: B, enemy_reach: B) -> [i32; PER_SIDE] {
    let (stones, landings) = (board.us, board.landings());
    let (along_files, along_ranks) = (B::ALL & !stones).between();
    let mortal = stones & !board.refuge();
    // A pinned stone cannot leave without letting the enemy step in and capture.
    let pinned = stones & board.flipped().flanks() & board.them.around();
    let quiet_room = board.empty() & !board.them.around();
    let one_step = stones.around() & board.empty();
    // Counts that grow with the board are measured from the enemy's, to keep them small.
    let enemies = board.them.count();
    [
        stones.count() * 12 / B::SIZE.stones() as i32,
        (mortal & (along_files | along_ranks)).count() - enemies / 2,
        (mortal & along_files & along_ranks).count(),
        one_step.count().min(B::SIZE.stones() as i32) * 12 / B::SIZE.stones() as i32,
        2 * (stones.count() - enemies).clamp(0, 8),
        2 * board.prey().count().min(4),
        board.victims(landings & one_step.around()).count(),
        board.victims(landings & reach).count(),
        2 * (reach & !enemy_reach).count().min(3),
        (pinned & board.empty().around()).count(),
        2 * (stones & !pinned & quiet_room.around()).count().min(3),
        (mortal & !stones.around()).count(),
        (stones & (board.them.around() & board.empty()).around()).count() / 2,
    ]
}
