//! Solves one layer, from the verdict of the count back to count 0.
//!
//! A step leads from one half of the layer to the other, so each half is worked out from the other alone, in place.
//! Forty such sweeps end on one half, and forty more on the other.

use std::ops::Range;

use anyhow::{Context, Result};
use bytemuck::{Zeroable, cast_slice_mut};
use memmap2::MmapMut;
use rayon::prelude::*;
use seega::Size;

use super::captures::{Capture, Captures};
use super::steps::{Opening, Steps};
use crate::tables::cube::{LANE_STONES, Lanes, Line};
use crate::tables::file::Table;
use crate::tables::grid::ARMY;
use crate::tables::layer::{FULL, Layer};
use crate::tables::machine::Instructions;
use crate::tables::vector::{Kernel, Vector};

const STALL: u8 = Size::Five.stall_limit();
/// The captures take about as long as this many sweeps.
const CAPTURE_COST: u64 = 16;
/// What `solve` reports in all.
pub const EFFORT: u64 = CAPTURE_COST + 2 * STALL as u64;

/// About how many bytes `solve` allocates.
pub fn memory(layer: &Layer) -> u64 {
    (2 * layer.bytes() + 4096 * layer.blocks()) as u64
}

/// Gives `finished` the even half at count 0, then the odd. `smaller` holds the earlier layers.
pub fn solve(
    layer: &Layer,
    smaller: Vec<Table>,
    instructions: Instructions,
    mut report: impl FnMut(u64),
    mut finished: impl FnMut(&[Line]) -> Result<()>,
) -> Result<()> {
    let mut memory = [allocate(layer)?, allocate(layer)?];
    let [captures, values] = memory.each_mut().map(|memory| cast_slice_mut::<u8, Line>(memory));
    captures.par_chunks_mut(layer.block_lines()).enumerate().for_each(|(block, lines)| {
        instructions.run(Capture(&Captures::new(layer.occupied(block), &smaller), lines));
    });
    drop(smaller);
    report(CAPTURE_COST);

    let steps: Vec<_> = (0..layer.blocks()).into_par_iter().map(|at| Steps::new(layer, at, Opening::Owed)).collect();
    let solver = Solver { layer, instructions, captures, steps, counts: Counts::new(layer.stones) };
    let (even, odd) = values.split_at_mut(layer.even_blocks() * layer.block_lines());
    let half = |blocks: Range<usize>, values| Half { changed: vec![true; blocks.len()], blocks, values };
    let (mut one, mut other) = (half(0..layer.even_blocks(), even), half(layer.even_blocks()..layer.blocks(), odd));
    for _ in 0..2 {
        solver.stall(&mut one);
        for count in (0..STALL).rev() {
            solver.sweep(count, &one, &mut other);
            (one, other) = (other, one);
            report(1);
        }
        finished(one.values)?;
        (one, other) = (other, one);
    }
    Ok(())
}

fn allocate(layer: &Layer) -> Result<MmapMut> {
    let memory = MmapMut::map_anon(layer.bytes()).context("there is not enough memory")?;
    // Only a hint: it makes the sweeps faster where the system follows it.
    #[cfg(target_os = "linux")]
    memory.advise(memmap2::Advice::HugePage).ok();
    Ok(memory)
}

struct Solver<'a> {
    layer: &'a Layer,
    instructions: Instructions,
    captures: &'a [Line],
    steps: Vec<Steps>,
    counts: Counts,
}

struct Half<'a> {
    blocks: Range<usize>,
    values: &'a mut [Line],
    /// Whether each block differs from what it was two counts later.
    changed: Vec<bool>,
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
        // The first two sweeps have no earlier one to go by.
        let is_fresh = count + 2 >= STALL || is_first_move;
        let blocks = half.values.par_chunks_mut(lines).zip(&mut half.changed).zip(half.blocks.clone());
        blocks.for_each_init(
            || vec![Line::zeroed(); lines],
            |scratch, ((values, changed), block)| {
                let is_stale = is_fresh || self.steps[block].neighbours.iter().any(|&at| later.changed[at as usize]);
                let update = Update { solver: self, block, is_first_move, later: later.values, scratch, values };
                *changed = is_stale && self.instructions.run(update) || count + 1 == STALL;
            },
        );
    }
}

/// Works out one block at one count, and says whether that changed it.
struct Update<'a> {
    solver: &'a Solver<'a>,
    block: usize,
    is_first_move: bool,
    later: &'a [Line],
    scratch: &'a mut [Line],
    values: &'a mut [Line],
}

impl Kernel for Update<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<V: Vector>(self) -> bool {
        let Self { solver: Solver { layer, captures, steps, counts, .. }, block, later, scratch, values, .. } = self;
        scratch.copy_from_slice(layer.block(captures, block));
        steps[block].follow::<V>(layer, later, scratch);
        let last = scratch.last_mut().expect("a block has a line");
        *last = Line { wins: last.wins.or(counts.rout), holds: last.holds.or(counts.rout) };
        if self.is_first_move {
            // No capture leads to a full board, so its blocked entries are free to hold Light's first move.
            values.copy_from_slice(layer.block(captures, block));
            Steps::new(layer, block, Opening::Free).follow::<V>(layer, later, values);
        }
        steps[block].skip_blocked(scratch, self.is_first_move.then_some(values));

        let mut differences = V::load(&Lanes::NONE);
        for (index, (old, new)) in values.iter_mut().zip(scratch).enumerate() {
            let possible = V::load(&counts.of(index).possible);
            let (wins, holds) = (V::load(&new.wins).and(possible), V::load(&new.holds).and(possible));
            differences = differences.or(wins.xor(V::load(&old.wins))).or(holds.xor(V::load(&old.holds)));
            *old = Line { wins: wins.lanes(), holds: holds.lanes() };
        }
        differences.lanes() != Lanes::NONE
    }
}

/// What follows from the number of stones that each side has.
struct Counts {
    /// By how many of a line's own stones are the mover's.
    lines: Vec<Count>,
    /// The lanes of the last line in which the mover has every stone.
    rout: Lanes,
}

struct Count {
    /// Where neither side has more stones than it began with. Other lanes are kept clear.
    possible: Lanes,
    verdict: Line,
}

impl Counts {
    fn new(stones: u32) -> Self {
        let in_lane = stones.min(LANE_STONES as u32);
        let ours = |lane: u32| (lane % (1 << in_lane)).count_ones();
        let count = |in_line: u32| {
            let such_that = |holds: fn(u32, u32) -> bool| {
                Lanes::such_that(|lane| {
                    let (ours, theirs) = (in_line + ours(lane), stones - in_line - ours(lane));
                    ours.max(theirs) <= ARMY && holds(ours, theirs)
                })
            };
            let verdict = Line { wins: such_that(|us, them| us > them), holds: such_that(|us, them| us >= them) };
            Count { possible: such_that(|_, _| true), verdict }
        };
        Self {
            lines: (0..=stones - in_lane).map(count).collect(),
            rout: Lanes::such_that(|lane| ours(lane) == in_lane),
        }
    }

    #[inline(always)]
    fn of(&self, line: usize) -> &Count {
        &self.lines[line.count_ones() as usize]
    }
}
