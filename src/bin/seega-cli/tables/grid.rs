//! The 5×5 board as the tables see it: square `5 * file + rank`, and a set of squares as 25 bits.

use std::array::from_fn;
use std::sync::LazyLock;

pub const SQUARES: usize = 25;
pub const CENTRE: usize = 12;
pub const ALL: u32 = (1 << SQUARES) - 1;
/// The most stones that one side has.
pub const ARMY: u32 = 12;

const BOTTOM: u32 = 0x0010_8421;
const TOP: u32 = BOTTOM << 4;
const BLACK: u32 = 0x0155_5555;

/// The members of a set of bits, lowest first.
pub fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// Every set of `size` squares, in ascending order (Gosper's hack).
pub fn sets_of(size: u32) -> impl Iterator<Item = u32> {
    let next = |&set: &u32| {
        let carried = set + (1 << set.trailing_zeros());
        Some(carried | (set ^ carried) >> 2 >> set.trailing_zeros()).filter(|&next| next <= ALL)
    };
    std::iter::successors(Some((1 << size) - 1), next)
}

/// The squares of one of the library's bitboards, which have a spare bit after each file.
pub fn from_bitboard(bitboard: u32) -> u32 {
    (0..5).map(|file| (bitboard >> (6 * file) & 31) << (5 * file)).sum()
}

pub fn to_bitboard(set: u32) -> u32 {
    (0..5).map(|file| (set >> (5 * file) & 31) << (6 * file)).sum()
}

/// The squares one step from any of `set`.
pub fn around(set: u32) -> u32 {
    ((set & !TOP) << 1 | (set & !BOTTOM) >> 1 | set << 5 | set >> 5) & ALL
}

/// Whether an odd number of stones stand on the black squares of a chequering. Every step changes it.
pub fn is_odd(occupied: u32) -> bool {
    (occupied & BLACK).count_ones() % 2 == 1
}

/// Each stone that one arriving on `to` might capture, with the stone beyond it that would have to help.
pub fn flanks(occupied: u32, to: usize, refuge: u32) -> impl Iterator<Item = (usize, usize)> {
    members(around(1 << to) & occupied & !refuge).filter_map(move |victim| {
        let helper = (2 * victim).checked_sub(to).filter(|&helper| helper < SQUARES)?;
        (around(1 << victim) & occupied & 1 << helper != 0).then_some((victim, helper))
    })
}

/// Where one of the eight symmetries takes a square.
fn image(symmetry: usize, square: usize) -> usize {
    let (file, rank) = (square / 5, square % 5);
    let rank = if symmetry & 1 == 0 { rank } else { 4 - rank };
    let file = if symmetry & 2 == 0 { file } else { 4 - file };
    if symmetry & 4 == 0 { 5 * file + rank } else { 5 * rank + file }
}

/// A set of squares under each of the eight symmetries.
pub fn images(set: u32) -> [u32; 8] {
    static BY_FILE: LazyLock<[[[u32; 8]; 32]; 5]> = LazyLock::new(|| {
        let images = |set| from_fn(|symmetry| members(set).map(|square| 1 << image(symmetry, square)).sum());
        from_fn(|file| from_fn(|ranks| images((ranks as u32) << (5 * file))))
    });
    BY_FILE.iter().enumerate().fold([0; 8], |sum, (file, by_ranks)| {
        let part = by_ranks[(set >> (5 * file) & 31) as usize];
        from_fn(|symmetry| sum[symmetry] | part[symmetry])
    })
}

/// The least image of a set of squares, which stands for all eight, and the first symmetry that gives it.
pub fn canonical(set: u32) -> (u32, usize) {
    let least = images(set).iter().zip(0..).fold(u32::MAX, |least, (image, symmetry)| least.min(image << 3 | symmetry));
    (least >> 3, least as usize & 7)
}

/// The stones of `occupied`, in the order that its image under `symmetry` numbers them.
///
/// The order goes orbit by orbit, so that a symmetry changes a stone's number only a little. The squares with the
/// most neighbours come last, because a step by a late stone reads only half of a block.
pub fn numbered(occupied: u32, symmetry: usize) -> impl Iterator<Item = usize> {
    const ORDER: [usize; SQUARES] =
        [0, 4, 20, 24, 1, 3, 5, 9, 15, 19, 21, 23, 2, 10, 14, 22, 6, 8, 16, 18, 7, 11, 13, 17, CENTRE];
    static ORDERS: LazyLock<[[u8; SQUARES]; 8]> = LazyLock::new(|| {
        let origin = |symmetry, square| (0..SQUARES).find(|&origin| image(symmetry, origin) == square);
        from_fn(|symmetry| ORDER.map(|square| origin(symmetry, square).expect("a symmetry is one to one") as u8))
    });
    let order = &ORDERS[symmetry];
    let taken = order.iter().rev().fold(0, |taken, square| taken << 1 | occupied >> square & 1);
    members(taken).map(|place| order[place].into())
}
