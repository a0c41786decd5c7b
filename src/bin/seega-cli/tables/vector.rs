//! What the solver asks of a 512-bit vector, and the portable way to do it.

use std::array::from_fn;

use bytemuck::{cast, cast_ref};

use super::cube::{Lanes, Line};

pub trait Vector: Copy {
    fn load(lanes: &Lanes) -> Self;
    fn lanes(self) -> Lanes;
    /// Hints that the start of `data` will be read soon.
    fn prefetch(data: &(impl ?Sized + Sync));
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn any(self) -> bool;
    /// Byte `i` becomes the byte that byte `i` of `order` names, from 0 to 63.
    fn shuffle(self, order: Self) -> Self;
    /// Gives each word, as a square of bits, a quarter turn: bit `i` of byte `j` comes from bit `j` of byte `7 - i`.
    fn turn(self) -> Self;
    /// Each byte becomes the OR of what its two nibbles name in two tables. A table repeats every 16 bytes.
    fn translate(self, low: Self, high: Self) -> Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.xor(Self::load(&Lanes::ALL))
    }

    #[inline(always)]
    fn prefetch_line(line: &Line) {
        Self::prefetch(&line.wins);
        Self::prefetch(&line.holds);
    }

    #[inline(always)]
    fn load_both([one, other]: [&Lanes; 2]) -> Self {
        Self::load(one).and(Self::load(other))
    }
}

/// Work that is compiled once for each kind of vector. Whatever it does with them must be inlined into `run`.
pub trait Kernel {
    type Output;
    fn run<V: Vector>(self) -> Self::Output;
}

impl Vector for Lanes {
    fn load(lanes: &Lanes) -> Self {
        *lanes
    }

    fn lanes(self) -> Lanes {
        self
    }

    fn prefetch(_: &(impl ?Sized + Sync)) {}

    fn and(self, other: Self) -> Self {
        self.zip(other, |one, other| one & other)
    }

    fn or(self, other: Self) -> Self {
        self.zip(other, |one, other| one | other)
    }

    fn xor(self, other: Self) -> Self {
        self.zip(other, |one, other| one ^ other)
    }

    fn any(self) -> bool {
        self != Self::NONE
    }

    fn shuffle(self, order: Self) -> Self {
        let (bytes, order): (&[u8; 64], &[u8; 64]) = (cast_ref(&self), cast_ref(&order));
        cast::<[u8; 64], _>(from_fn(|byte| bytes[usize::from(order[byte] % 64)]))
    }

    fn turn(self) -> Self {
        let swap = |word: u64, (by, mask): (u32, u64)| {
            let differ = (word ^ word >> by) & mask;
            word ^ differ ^ differ << by
        };
        let transposition = [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0xf0f0_f0f0)];
        Self(self.0.map(|word| transposition.into_iter().fold(word.swap_bytes(), swap)))
    }

    fn translate(self, low: Self, high: Self) -> Self {
        let [bytes, low, high] = [self, low, high].map(cast::<_, [u8; 64]>);
        cast(bytes.map(|byte| low[usize::from(byte % 16)] | high[usize::from(byte / 16)]))
    }
}
