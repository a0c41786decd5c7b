//! How half a layer differs from what it was two counts later.
//!
//! After the first few sweeps most lines stay as they are, and following the changes back costs far less than a sweep.

use anyhow::Result;
use bytemuck::{cast_slice, cast_slice_mut};
use memmap2::MmapMut;
use rayon::prelude::*;

use super::resources::allocate;
use crate::tables::cube::Line;
use crate::tables::layer::Layer;

/// Over both halves. The largest layers get room for about half of their lines.
const MOST_BYTES: usize = 2_200_000_000;

pub struct Changes {
    /// How many changes of one block there is room for.
    room: usize,
    counts: Vec<u32>,
    numbers: Vec<u16>,
    kept: MmapMut,
}

/// The changed lines of one block, by their numbers, each with the lanes that have kept their values.
#[derive(Clone, Copy)]
pub struct Changed<'a> {
    pub numbers: &'a [u16],
    pub kept: &'a [Line],
}

/// Takes down the changes of one block.
pub struct Log<'a> {
    count: &'a mut u32,
    numbers: &'a mut [u16],
    kept: &'a mut [Line],
}

impl Changes {
    pub fn new(layer: &Layer, blocks: usize) -> Result<Self> {
        let room = room(layer);
        let kept = allocate(blocks * room * size_of::<Line>())?;
        Ok(Self { room, counts: vec![0; blocks], numbers: vec![0; blocks * room], kept })
    }

    /// About how many bytes the two halves take.
    pub fn memory(layer: &Layer) -> usize {
        layer.blocks() * room(layer) * (size_of::<Line>() + size_of::<u16>())
    }

    /// How many lines of `block` have changed, unless there was no room for them all.
    #[inline(always)]
    pub fn count(&self, block: usize) -> Option<usize> {
        Some(self.counts[block] as usize).filter(|&count| count <= self.room)
    }

    #[inline(always)]
    pub fn of(&self, block: usize) -> Changed<'_> {
        let places = block * self.room..block * self.room + self.counts[block] as usize;
        Changed { numbers: &self.numbers[places.clone()], kept: &cast_slice(&self.kept)[places] }
    }

    /// An empty log for each block.
    pub fn logs(&mut self) -> impl IndexedParallelIterator<Item = Log<'_>> {
        self.counts.fill(0);
        let kept = cast_slice_mut::<u8, Line>(&mut self.kept).par_chunks_mut(self.room);
        let parts = self.counts.par_iter_mut().zip(self.numbers.par_chunks_mut(self.room)).zip(kept);
        parts.map(|((count, numbers), kept)| Log { count, numbers, kept })
    }
}

impl Log<'_> {
    #[inline(always)]
    pub fn add(&mut self, number: usize, kept: Line) {
        let place = *self.count as usize;
        if place < self.numbers.len() {
            (self.numbers[place], self.kept[place]) = (number as u16, kept);
        }
        *self.count += 1;
    }
}

fn room(layer: &Layer) -> usize {
    layer.block_lines().min(MOST_BYTES / layer.blocks() / size_of::<Line>())
}
