//! Any reordering of the nine stones within a line, in at most five operations.
//!
//! Three of the stones choose the bit in a byte, and six the byte. A byte shuffle reorders those six at will, and a
//! quarter turn exchanges the first three of them with the three that choose the bit. So: shuffle, turn, shuffle, turn,
//! shuffle. More often than not the first three stones keep to themselves, and a table for the bits replaces the turns.

use std::array::from_fn;
use std::sync::LazyLock;

use bytemuck::cast;

use crate::tables::cube::{LANE_STONES, Lanes, Line};
use crate::tables::grid::members;
use crate::tables::vector::Vector;

const BYTE_STONES: [[u8; 3]; 2] = [[3, 4, 5], [6, 7, 8]];

/// The byte order for each way to arrange six stones. It is indexed by the places of the first five, in base 6.
static ORDERS: LazyLock<Vec<Lanes>> = LazyLock::new(|| {
    let order = |code: usize| {
        let mut places: [usize; 6] = from_fn(|stone| code / 6_usize.pow(stone as u32) % 6);
        places[5] = (0..6).find(|place| !places[..5].contains(place)).expect("five stones leave a place");
        cast::<[u8; 64], _>(from_fn(|byte| members(byte as u32).fold(0, |from, stone| from | 1 << places[stone])))
    };
    (0..6_usize.pow(5)).map(order).collect()
});

/// Each number below 64 in every byte.
static REPEATED: [Lanes; 64] = {
    let (mut repeated, mut byte) = ([Lanes::NONE; 64], 0);
    while byte < 64 {
        repeated[byte] = Lanes([byte as u64 * 0x0101_0101_0101_0101; 8]);
        byte += 1;
    }
    repeated
};

/// The tables that reorder the bits of a byte: by the places of its first two stones, in base 3, then by the stones
/// recoloured.
static TRANSLATIONS: LazyLock<[Translations; 9]> = LazyLock::new(|| {
    let table = |places: [usize; 3], recoloured: usize, shift: usize| {
        let origin = |bit: usize| members(bit as u32).fold(recoloured, |from, stone| from ^ 1 << places[stone]);
        cast::<[u8; 64], _>(from_fn(|at| {
            (0..8).map(|bit| ((at % 16) << shift >> origin(bit) & 1) << bit).sum::<usize>() as u8
        }))
    };
    from_fn(|code| {
        let places = [code % 3, code / 3, (6 - code % 3 - code / 3) % 3];
        from_fn(|recoloured| [0, 4].map(|shift| table(places, recoloured, shift)))
    })
});

type Translations = [[Lanes; 2]; 8];

#[derive(Clone, Copy)]
pub enum Shuffle {
    Turning([u16; 3]),
    Direct { bytes: u16, bits: u8 },
}

impl Shuffle {
    /// The shuffle that gives stone `i` the place of the old stone `from[i]`, and the old stones that it recolours.
    pub fn new(from: [u8; LANE_STONES]) -> (Self, u32) {
        let (wanted, rest) = ([from[0], from[1], from[2]], [[from[3], from[4], from[5]], [from[6], from[7], from[8]]]);
        let (bits, bytes) = (0b111, 0b1_1111_1000);
        if set_of(wanted) == bits {
            return (Self::Direct { bytes: code(BYTE_STONES, rest), bits: from[0] + 3 * from[1] }, 0);
        }
        // These wait among the bits, out of the way, between the turns.
        let parked = lowest_three(bytes & !set_of(wanted));
        let kept = lowest_three(bytes & !set_of(parked));
        let others = lowest_three((bits | set_of(kept)) & !set_of(wanted));
        let orders = [
            code(BYTE_STONES, [parked, kept]),
            code([[0, 1, 2], kept], [wanted, others]),
            code([parked, others], rest),
        ];
        (Self::Turning(orders), set_of(parked) | set_of(wanted))
    }

    #[inline(always)]
    pub fn load<V: Vector>(self) -> Orders<V> {
        let orders = &ORDERS[..];
        match self {
            Self::Turning(codes) => {
                let [first, second, third] = codes.map(usize::from);
                Orders::Turning([V::load(&orders[first]), V::load(&orders[second]), V::load(&orders[third])])
            }
            Self::Direct { bytes, bits } => {
                Orders::Direct(V::load(&orders[usize::from(bytes)]), &TRANSLATIONS[usize::from(bits)])
            }
        }
    }
}

/// A shuffle, in registers.
#[derive(Clone, Copy)]
pub enum Orders<V> {
    Turning([V; 3]),
    Direct(V, &'static Translations),
}

impl<V: Vector> Orders<V> {
    /// Shuffles both cubes of `line`, after changing the colours of the old stones in `recoloured`.
    #[inline(always)]
    pub fn apply(self, line: &Line, recoloured: u32) -> [V; 2] {
        let (bytes, bits) = (V::load(&REPEATED[recoloured as usize / 8 % 64]), recoloured as usize % 8);
        let (wins, holds) = (V::load(&line.wins), V::load(&line.holds));
        match self {
            Self::Turning([first, second, third]) => {
                let (first, second) = (first.xor(bytes), second.xor(V::load(&REPEATED[bits])));
                [
                    wins.shuffle(first).turn().shuffle(second).turn().shuffle(third),
                    holds.shuffle(first).turn().shuffle(second).turn().shuffle(third),
                ]
            }
            Self::Direct(order, translations) => {
                let (order, [low, high]) = (order.xor(bytes), &translations[bits]);
                let (low, high) = (V::load(low), V::load(high));
                [wins.shuffle(order).translate(low, high), holds.shuffle(order).translate(low, high)]
            }
        }
    }
}

fn set_of(stones: [u8; 3]) -> u32 {
    stones.iter().map(|stone| 1 << stone).sum()
}

fn lowest_three(mut set: u32) -> [u8; 3] {
    from_fn(|_| {
        let lowest = set.trailing_zeros() as u8;
        set &= set - 1;
        lowest
    })
}

/// The index in `ORDERS` of the byte shuffle between two arrangements of six stones.
fn code(before: [[u8; 3]; 2], after: [[u8; 3]; 2]) -> u16 {
    let mut places = [0; LANE_STONES];
    for (&stone, place) in before.as_flattened().iter().zip(0..) {
        places[usize::from(stone)] = place;
    }
    after.as_flattened()[..5].iter().rev().fold(0, |code, &stone| 6 * code + places[usize::from(stone)])
}
