//! Positions of the 5×5 moving phase as real games have them, split between training and the benchmark.

use seega::Symmetry;
use seega::internals::score::WIN;
use seega::internals::{Board, Rng, Skill, to_board, to_position};

use super::placing_game::PlacingGame;
use super::self_play::Player;

/// Of this many boards, a game starts from the most level.
const BOARDS_A_GAME: usize = 3;
const APPRAISAL_NODES: u64 = 100;
/// A little noise makes games differ, and lets each side err now and then.
const SKILL: Skill = Skill::weakened(false, 25, 0);
const MOST_TURNS: usize = 70;
/// Shuffling repeats what is known, so a game is left after this many quiet turns in a row.
const MOST_QUIET: u8 = 14;
const HELD_OUT_SHARE: usize = 16;

/// The positions of one game of `nodes` a turn, each at count 0, where the tables know it.
pub fn game(player: &mut Player, nodes: u64) -> Vec<Board<u32>> {
    let mut placed = || {
        let error_rates = player.draw_error_rates();
        let board = PlacingGame::<u32>::play(player, error_rates).board;
        (player.searched_utility(board, APPRAISAL_NODES, [0; 2]).abs() as i32 + player.rng.spread(WIN), board)
    };
    let start = (0..BOARDS_A_GAME).map(|_| placed()).min_by_key(|&(imbalance, _)| imbalance).map(|(_, board)| board);
    let next = |&board: &Board<u32>| {
        let position = to_position(board);
        Some(to_board(&position.play(&player.choose(position, nodes, SKILL)?.turn).ok()?))
    };
    let boards = std::iter::successors(start, next).take(MOST_TURNS);
    let boards = boards.take_while(|board| board.quiet < MOST_QUIET && !board.is_over());
    boards.map(|board| Board { quiet: 0, ..board }).collect()
}

/// Whether training must never see `board`. The answer is the same in every view, and with the colours exchanged.
pub fn is_held_out(board: &Board<u32>) -> bool {
    let image = |view: Symmetry| {
        let seen = to_board::<u32>(&to_position(*board).transformed(view));
        u64::from(seen.us.min(seen.them)) << u32::BITS | u64::from(seen.us.max(seen.them))
    };
    Rng::new(Symmetry::ALL.into_iter().map(image).fold(u64::MAX, u64::min)).below(HELD_OUT_SHARE) == 0
}
