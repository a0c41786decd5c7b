//! Which lines of half a layer differ from what they were two counts later.
//!
//! After the first dozen sweeps few do, and only the lines that read them need be worked out again.

use rayon::prelude::*;

pub struct Changes {
    block_lines: usize,
    counts: Vec<u32>,
    /// A block's flags mean nothing while its count is 0.
    flags: Vec<bool>,
}

impl Changes {
    pub fn new(blocks: usize, block_lines: usize) -> Self {
        Self { block_lines, counts: vec![0; blocks], flags: vec![false; blocks * block_lines] }
    }

    pub fn count(&self, block: usize) -> usize {
        self.counts[block] as usize
    }

    pub fn lines(&self, block: usize) -> &[bool] {
        &self.flags[block * self.block_lines..][..self.block_lines]
    }

    /// Each block's count and flags, to be written.
    pub fn blocks(&mut self) -> impl IndexedParallelIterator<Item = (&mut u32, &mut [bool])> {
        self.counts.par_iter_mut().zip(self.flags.par_chunks_mut(self.block_lines))
    }
}
