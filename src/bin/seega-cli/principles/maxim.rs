//! Advice on placing that a person could remember. Each maxim names the squares that it would take.
//!
//! A *gate* is one of the four squares beside the centre, and its *post* is the edge square behind it.

use seega::internals::{Bits, Board, Rng};

const CENTRE: u32 = u32::CENTRE;
const FILE: u32 = u32::STRIDE;
const GATES: u32 = CENTRE << 1 | CENTRE >> 1 | CENTRE << FILE | CENTRE >> FILE;
const POSTS: u32 = behind(GATES);
/// The four squares diagonally beside the centre.
const SHOULDERS: u32 = CENTRE << (FILE + 1) | CENTRE << (FILE - 1) | CENTRE >> (FILE + 1) | CENTRE >> (FILE - 1);
const EDGE: u32 = u32::ALL ^ CENTRE ^ GATES ^ SHOULDERS;
const CORNERS: u32 = 1 | 1 << 4 | 1 << (4 * FILE) | 1 << (4 * FILE + 4);

#[derive(Clone, Copy)]
pub struct Maxim {
    pub name: &'static str,
    squares: fn(Board<u32>) -> u32,
}

const fn maxim(name: &'static str, squares: fn(Board<u32>) -> u32) -> Maxim {
    Maxim { name, squares }
}

pub const CANDIDATES: [Maxim; 19] = [
    maxim("a gate", |_| GATES),
    maxim("a gate, if you have none", |board| if (board.us & GATES).any() { 0 } else { GATES }),
    maxim("the last gate, to block", |board| if (board.us & GATES).count() == 3 { GATES } else { 0 }),
    maxim("a post", |_| POSTS),
    maxim("the post behind an enemy gate", |board| behind(board.them)),
    maxim("the post behind your gate", |board| behind(board.us)),
    maxim("a post behind a gate that is not yours", |board| behind(!board.us)),
    maxim("the gate before an enemy post", |board| GATES & (board.them & POSTS).around()),
    maxim("a shoulder", |_| SHOULDERS),
    maxim("the shoulder beside an enemy gate", |board| SHOULDERS & (board.them & GATES).around()),
    maxim("the shoulder beside your gate", |board| SHOULDERS & (board.us & GATES).around()),
    maxim("the edge behind an enemy shoulder", |board| EDGE & (board.them & SHOULDERS).around()),
    maxim("the edge behind your shoulder", |board| EDGE & (board.us & SHOULDERS).around()),
    maxim("a corner", |_| CORNERS),
    maxim("the edge", |_| EDGE),
    maxim("the edge, but no corner", |_| EDGE ^ CORNERS),
    maxim("beside your stone, as a pair", |board| board.us.around()),
    maxim("a pair on the edge", |board| EDGE & (board.us & EDGE).around()),
    maxim("between two of yours, as a wall", |board| board.us.between().0 | board.us.between().1),
];

/// The posts of those gates that are among `stones`.
const fn behind(stones: u32) -> u32 {
    (stones & CENTRE << 1) << 1
        | (stones & CENTRE >> 1) >> 1
        | (stones & CENTRE << FILE) << FILE
        | (stones & CENTRE >> FILE) >> FILE
}

/// A free square by the first of `maxims` that names one, or else any.
pub fn choose(maxims: &[Maxim], board: Board<u32>, rng: &mut Rng) -> u32 {
    let mut advised = maxims.iter().map(|maxim| (maxim.squares)(board) & board.free());
    let squares = advised.find(|squares| squares.any()).unwrap_or(board.free());
    squares.each().nth(rng.below(squares.count() as usize)).unwrap_or(0)
}
