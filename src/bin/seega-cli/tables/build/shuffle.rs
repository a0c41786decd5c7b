//! Any reordering of the nine stones within a line, in five instructions.
//!
//! Three of the stones choose the bit in a byte, and six the byte. A byte shuffle reorders those six at will, and a
//! quarter turn exchanges the first three of them with the three that choose the bit. So: shuffle, turn, shuffle, turn,
//! shuffle.

use std::array::from_fn;
use std::sync::LazyLock;

use bytemuck::cast;

use crate::tables::cube::{LANE_STONES, Lanes};
use crate::tables::grid::members;
use crate::tables::vector::Vector;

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

#[derive(Clone, Copy)]
pub struct Shuffle([u16; 3]);

impl Shuffle {
    /// The shuffle that gives stone `i` the place of the old stone `from[i]`, and the old stones that it recolours.
    pub fn new(from: [u8; LANE_STONES]) -> (Self, u32) {
        let wanted = [from[0], from[1], from[2]];
        let (bits, bytes) = (0b111, 0b1_1111_1000);
        // These wait among the bits, out of the way, between the turns.
        let parked = lowest_three(bytes & !set_of(wanted));
        let kept = lowest_three(bytes & !set_of(parked));
        let others = lowest_three((bits | set_of(kept)) & !set_of(wanted));
        let orders = [
            code([[3, 4, 5], [6, 7, 8]], [parked, kept]),
            code([[0, 1, 2], kept], [wanted, others]),
            code([parked, others], [[from[3], from[4], from[5]], [from[6], from[7], from[8]]]),
        ];
        (Self(orders), set_of(parked) | set_of(wanted))
    }

    #[inline(always)]
    pub fn load<V: Vector>(self) -> Orders<V> {
        let (orders, [first, second, third]) = (&ORDERS[..], self.0.map(usize::from));
        Orders([V::load(&orders[first]), V::load(&orders[second]), V::load(&orders[third])])
    }
}

/// A shuffle, in registers.
#[derive(Clone, Copy)]
pub struct Orders<V>([V; 3]);

impl<V: Vector> Orders<V> {
    /// The same, after changing the colours of the old stones in `set`.
    #[inline(always)]
    pub fn recolouring(self, set: u32) -> Self {
        let [first, second, third] = self.0;
        let (bytes, bits) = (&REPEATED[set as usize / 8 % 64], &REPEATED[set as usize % 8]);
        Self([first.xor(V::load(bytes)), second.xor(V::load(bits)), third])
    }

    #[inline(always)]
    pub fn apply(self, lanes: &Lanes) -> V {
        let [first, second, third] = self.0;
        V::load(lanes).shuffle(first).turn().shuffle(second).turn().shuffle(third)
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
