//! Solves one layer, from the verdict of the count back to count 0.
//!
//! A step leads from one half of the layer to the other, so each half is worked out from the other alone, in place.
//! Forty such sweeps end on one half, and forty more on the other.

use std::ops::Range;

use anyhow::Result;
use bytemuck::cast_slice_mut;
use rayon::prelude::*;
use seega::internals::{Customs, Relief};
use seega::{Size, Variant};

use super::captures::{Capture, Captures};
use super::changes::Changes;
use super::counts::Counts;
use super::resources::allocate;
use super::steps::Steps;
use super::update::{Method, Scratch, Update};
use crate::tables::cube::Line;
use crate::tables::file::Table;
use crate::tables::layer::{FULL, Layer};
use crate::tables::machine::Instructions;

const STALL: u8 = Size::Five.stall_limit();
/// The captures take about as long as this many sweeps.
const CAPTURE_COST: u64 = 16;
/// What `solve` reports in all.
pub const EFFORT: u64 = CAPTURE_COST + 2 * STALL as u64;

/// With more changes than this in the lines that it reads, a block is sooner worked out afresh.
const MOST_CHANGED_PERCENT: usize = 40;

/// About how many bytes `solve` allocates.
pub fn memory(layer: &Layer) -> u64 {
    (2 * layer.bytes() + Changes::memory(layer) + 4096 * layer.blocks()) as u64
}

/// Gives `finished` the even half at its first count, then the odd. `smaller` holds the earlier layers.
pub fn solve(
    layer: &Layer,
    variant: Variant,
    smaller: Vec<Table>,
    instructions: Instructions,
    mut report: impl FnMut(u64),
    mut finished: impl FnMut(&[Line]) -> Result<()>,
) -> Result<()> {
    let (customs, first_count) = (variant.customs(), layer.first_count(variant));
    let mut memory = [allocate(layer.bytes())?, allocate(layer.bytes())?];
    let [captures, values] = memory.each_mut().map(|memory| cast_slice_mut::<u8, Line>(memory));
    captures.par_chunks_mut(layer.block_lines()).enumerate().for_each(|(block, lines)| {
        instructions.run(Capture(&Captures::new(layer.occupied(block), customs, &smaller), lines));
    });
    drop(smaller);
    report(CAPTURE_COST);

    let steps: Vec<_> = (0..layer.blocks()).into_par_iter().map(|at| Steps::new(layer, at, customs)).collect();
    let solver = Solver { layer, customs, instructions, captures, steps, counts: Counts::new(layer.stones) };
    let (even, odd) = values.split_at_mut(layer.even_blocks() * layer.block_lines());
    let mut one = Half::new(layer, 0..layer.even_blocks(), even)?;
    let mut other = Half::new(layer, layer.even_blocks()..layer.blocks(), odd)?;
    for _ in 0..2 {
        if first_count % 2 == 1 {
            (one, other) = (other, one);
        }
        solver.stall(&mut one);
        for count in (first_count..STALL).rev() {
            solver.sweep(count, &one, &mut other);
            (one, other) = (other, one);
            report(1);
        }
        finished(one.values)?;
        (one, other) = (other, one);
    }
    Ok(())
}

struct Solver<'a> {
    layer: &'a Layer,
    customs: Customs,
    instructions: Instructions,
    captures: &'a [Line],
    steps: Vec<Steps>,
    counts: Counts,
}

struct Half<'a> {
    blocks: Range<usize>,
    values: &'a mut [Line],
    changes: Changes,
}

impl<'a> Half<'a> {
    fn new(layer: &Layer, blocks: Range<usize>, values: &'a mut [Line]) -> Result<Self> {
        Ok(Self { changes: Changes::new(layer, blocks.len())?, blocks, values })
    }
}

impl Solver<'_> {
    fn stall(&self, half: &mut Half) {
        half.values.par_chunks_mut(self.layer.block_lines()).for_each(|block| {
            block.iter_mut().enumerate().for_each(|(index, line)| *line = self.counts.of(index).verdict);
        });
    }

    fn sweep(&self, count: u8, later: &Half, half: &mut Half) {
        let lines = self.layer.block_lines();
        let is_first_move = self.layer.stones == FULL && count == 0;
        let blocks = half.values.par_chunks_mut(lines).zip(half.changes.logs()).zip(half.blocks.clone());
        blocks.for_each_init(
            || Scratch::new(lines),
            |scratch, ((values, log), block)| {
                let (layer, counts, steps) = (self.layer, &self.counts, &self.steps[block]);
                let owing_nothing = Customs { relief: Relief::Nothing, ..self.customs };
                let first_steps = is_first_move.then(|| Steps::new(layer, block, owing_nothing));
                let method = match (&first_steps, steps.changes_ahead(&later.changes)) {
                    (Some(steps), _) => Method::FirstMove(steps),
                    // The first two sweeps have no earlier one to go by.
                    _ if count + 2 >= STALL => Method::Afresh,
                    (_, Some(0)) => return,
                    (_, Some(changes)) if changes * 100 <= MOST_CHANGED_PERCENT * steps.len() * lines => {
                        Method::ByChanges(&later.changes)
                    }
                    _ => Method::Afresh,
                };
                let (captures, later) = (layer.block(self.captures, block), &*later.values);
                self.instructions.run(Update { method, layer, counts, steps, captures, later, values, log, scratch });
            },
        );
    }
}
