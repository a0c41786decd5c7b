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
use super::changes::Changes;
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

/// With this many changed lines ahead for each line of its own, a block is worked out whole.
const MANY_CHANGES: usize = 3;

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
    let half = |blocks: Range<usize>, values| Half {
        changes: Changes::new(blocks.len(), layer.block_lines()),
        blocks,
        values,
    };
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
    changes: Changes,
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
        let blocks = half.values.par_chunks_mut(lines).zip(half.changes.blocks()).zip(half.blocks.clone());
        blocks.for_each_init(
            || (vec![Line::zeroed(); lines], vec![false; lines], Vec::new()),
            |(scratch, marks, stale), ((values, (changes, changed)), block)| {
                let steps = &self.steps[block];
                stale.clear();
                match steps.changes_ahead(&later.changes) {
                    ahead if is_fresh || ahead >= MANY_CHANGES * lines => stale.extend(0..lines as u32),
                    0 => {}
                    _ => {
                        steps.mark_stale(&later.changes, marks);
                        stale.extend((0..lines as u32).filter(|&line| marks[line as usize]));
                    }
                }
                let later = &*later.values;
                let update = Update { solver: self, block, is_first_move, later, stale, scratch, values, changed };
                *changes = if stale.is_empty() { 0 } else { self.instructions.run(update) };
            },
        );
    }
}

/// Works out the stale lines of one block at one count, and says how many that changed.
struct Update<'a> {
    solver: &'a Solver<'a>,
    block: usize,
    is_first_move: bool,
    later: &'a [Line],
    stale: &'a [u32],
    scratch: &'a mut [Line],
    values: &'a mut [Line],
    changed: &'a mut [bool],
}

impl Kernel for Update<'_> {
    type Output = u32;

    #[inline(always)]
    fn run<V: Vector>(self) -> u32 {
        let Self { block, later, stale, scratch, values, changed, .. } = self;
        let Solver { layer, captures, steps, counts, .. } = self.solver;
        let captures = layer.block(captures, block);
        for &line in stale {
            scratch[line as usize] = captures[line as usize];
            V::prefetch(&values[line as usize].wins);
            V::prefetch(&values[line as usize].holds);
        }
        // A line costs about half as much again when it is taken alone.
        if 3 * stale.len() > 2 * scratch.len() {
            steps[block].follow::<V>(layer, later, scratch);
        } else {
            steps[block].follow_on::<V>(stale, layer, later, scratch);
        }
        let last = scratch.last_mut().expect("a block has a line");
        *last = Line { wins: last.wins.or(counts.rout), holds: last.holds.or(counts.rout) };
        if self.is_first_move {
            // No capture leads to a full board, so its blocked entries are free to hold Light's first move.
            values.copy_from_slice(captures);
            Steps::new(layer, block, Opening::Free).follow::<V>(layer, later, values);
        }
        steps[block].skip_blocked(scratch, self.is_first_move.then_some(values));

        changed.fill(false);
        let mut changes = 0;
        for &line in stale {
            let line = line as usize;
            let (old, new, possible) = (&mut values[line], &scratch[line], V::load(&counts.of(line).possible));
            let (wins, holds) = (V::load(&new.wins).and(possible), V::load(&new.holds).and(possible));
            let differences = wins.xor(V::load(&old.wins)).or(holds.xor(V::load(&old.holds)));
            changed[line] = differences.lanes().0.into_iter().fold(0, |any, word| any | word) != 0;
            changes += u32::from(changed[line]);
            *old = Line { wins: wins.lanes(), holds: holds.lanes() };
        }
        changes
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
