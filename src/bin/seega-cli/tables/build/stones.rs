//! A block's stones as they move about, each keeping its number.

use arrayvec::ArrayVec;
use seega::internals::Customs;

use crate::tables::cube::Pattern;
use crate::tables::grid::{self, ALL, CENTRE, SQUARES, around, members};
use crate::tables::layer::Layer;

#[derive(Clone, Copy)]
pub struct Stones {
    pub occupied: u32,
    numbers: [u8; SQUARES],
    refuge: u32,
}

impl Stones {
    pub fn new(occupied: u32, customs: Customs) -> Self {
        let mut numbers = [0; SQUARES];
        for (square, number) in grid::numbered(occupied, 0).zip(0..) {
            numbers[square] = number;
        }
        Self { occupied, numbers, refuge: u32::from(customs.is_centre_safe) << CENTRE }
    }

    /// The stones that stand on any of `squares`.
    pub fn on(&self, squares: u32) -> u32 {
        members(squares & self.occupied).map(|square| 1 << self.numbers[square]).sum()
    }

    /// The squares of the stones that have a step.
    pub fn front(&self) -> u32 {
        around(ALL & !self.occupied) & self.occupied
    }

    pub fn steps_from(&self, from: usize) -> impl Iterator<Item = usize> + use<> {
        members(around(1 << from) & !self.occupied)
    }

    pub fn stepped(mut self, from: usize, to: usize) -> Self {
        self.occupied ^= 1 << from | 1 << to;
        self.numbers[to] = self.numbers[from];
        self
    }

    pub fn without(mut self, square: usize) -> Self {
        self.occupied ^= 1 << square;
        self
    }

    /// Each square on which the stone that has come to `to` might capture, with the colourings in which it does.
    pub fn threats(&self, to: usize) -> ArrayVec<(usize, Pattern), 3> {
        let pattern =
            |victim: usize, helper: usize| Pattern { ours: self.on(1 << helper), theirs: self.on(1 << victim) };
        grid::flanks(self.occupied, to, self.refuge).map(|(victim, helper)| (victim, pattern(victim, helper))).collect()
    }

    /// The block that they now form, and their numbers in its order.
    pub fn locate(&self) -> (usize, ArrayVec<u8, SQUARES>) {
        let (block, squares) = Layer::of(self.occupied.count_ones()).locate(self.occupied);
        (block, squares.map(|square| self.numbers[square]).collect())
    }
}
