//! Works out one block at one count: afresh, or from what it was two counts later.
//!
//! With more turns left, a value can only move away from the verdict of the count, and does so at most once. So a step
//! that has begun to succeed settles a lane at once. One that has begun to fail puts it in doubt until another succeeds.

use bytemuck::Zeroable;

use super::changes::{Changes, Log};
use super::counts::Counts;
use super::steps::Steps;
use crate::tables::cube::{Lanes, Line};
use crate::tables::layer::Layer;
use crate::tables::vector::{Kernel, Vector};

#[derive(Clone, Copy)]
pub enum Method<'a> {
    Afresh,
    /// Afresh, for a full board at count 0, with the steps of a first move, which owes nothing.
    FirstMove(&'a Steps),
    ByChanges(&'a Changes),
}

pub struct Update<'a> {
    pub method: Method<'a>,
    pub layer: &'a Layer,
    pub counts: &'a Counts,
    pub steps: &'a Steps,
    pub captures: &'a [Line],
    /// The other half of the layer, one count later.
    pub later: &'a [Line],
    pub values: &'a mut [Line],
    pub log: Log<'a>,
    pub scratch: &'a mut Scratch,
}

/// What a thread keeps from one block to the next.
pub struct Scratch {
    /// The new values, which mean something only in the lines that are `open`.
    values: Vec<Line>,
    is_open: Vec<bool>,
    open: Vec<u32>,
    doubtful: Vec<u32>,
}

impl Scratch {
    pub fn new(lines: usize) -> Self {
        Self { values: vec![Line::zeroed(); lines], is_open: vec![false; lines], open: vec![], doubtful: vec![] }
    }
}

impl Kernel for Update<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(mut self) {
        match self.method {
            Method::ByChanges(changes) => self.follow_changes::<V>(changes),
            Method::Afresh | Method::FirstMove(_) => self.start_afresh::<V>(),
        }
        let new = &mut self.scratch.values;
        let last = new.last_mut().expect("a block has a line");
        *last = Line { wins: last.wins.or(self.counts.rout), holds: last.holds.or(self.counts.rout) };
        if let Method::FirstMove(steps) = self.method {
            // No capture leads to a full board, so its blocked entries are free to hold Light's first move.
            // That cannot capture, since no stone of a blocked side touches the empty square.
            self.values.fill(Line::zeroed());
            steps.follow::<V>(self.layer, self.later, self.values);
            self.steps.skip_blocked(new, Some(self.values));
        } else {
            self.steps.skip_blocked(new, None);
        }
        self.store::<V>();
    }
}

impl Update<'_> {
    #[inline(always)]
    fn start_afresh<V: Vector>(&mut self) {
        let Scratch { values, open, .. } = self.scratch;
        values.copy_from_slice(self.captures);
        self.steps.follow::<V>(self.layer, self.later, values);
        open.clear();
        open.extend(0..values.len() as u32);
    }

    #[inline(always)]
    fn follow_changes<V: Vector>(&mut self, changes: &Changes) {
        let Scratch { values, is_open, open, doubtful } = self.scratch;
        values.fill(Line::zeroed());
        self.steps.follow_changes::<V>(changes, values);
        for (flipped, is_open) in values.iter().zip(is_open.iter_mut()) {
            *is_open = V::load(&flipped.wins).or(V::load(&flipped.holds)).any();
        }
        self.steps.open_blocked(is_open);
        open.clear();
        open.extend((0..values.len() as u32).filter(|&line| is_open[line as usize]));

        doubtful.clear();
        for ahead in 0..open.len() + PREFETCHED_LINES {
            if let Some(&line) = open.get(ahead) {
                V::prefetch_line(&self.values[line as usize]);
                V::prefetch_line(&self.captures[line as usize]);
            }
            let Some(line) = ahead.checked_sub(PREFETCHED_LINES).map(|at| open[at] as usize) else { continue };
            let (old, captures, verdict) = (&self.values[line], &self.captures[line], &self.counts.of(line).verdict);
            let new = &mut values[line];
            new.wins = flip::<V>(&new.wins, &old.wins, &verdict.wins, &captures.wins);
            new.holds = flip::<V>(&new.holds, &old.holds, &verdict.holds, &captures.holds);
            if falls_short::<V>(new, old) {
                doubtful.push(line as u32);
            }
        }

        for step in 0..self.steps.len() {
            if doubtful.is_empty() {
                break;
            }
            self.steps.follow_one::<V>(step, doubtful, self.layer, self.later, values);
            let mut left = 0;
            for at in 0..doubtful.len() {
                let line = doubtful[at];
                doubtful[left] = line;
                left += usize::from(falls_short::<V>(&values[line as usize], &self.values[line as usize]));
            }
            doubtful.truncate(left);
        }
    }

    #[inline(always)]
    fn store<V: Vector>(&mut self) {
        for &line in &self.scratch.open {
            let line = line as usize;
            let (old, new) = (&mut self.values[line], &self.scratch.values[line]);
            let possible = V::load(&self.counts.of(line).possible);
            let (wins, holds) = (V::load(&new.wins).and(possible), V::load(&new.holds).and(possible));
            let flipped = [wins.xor(V::load(&old.wins)), holds.xor(V::load(&old.holds))];
            if flipped[0].or(flipped[1]).any() {
                self.log.add(line, Line { wins: flipped[0].not().lanes(), holds: flipped[1].not().lanes() });
                *old = Line { wins: wins.lanes(), holds: holds.lanes() };
            }
        }
    }
}

const PREFETCHED_LINES: usize = 4;

/// Moves the lanes in which a step has `flipped` away from the verdict, unless a capture holds them.
#[inline(always)]
fn flip<V: Vector>(flipped: &Lanes, old: &Lanes, verdict: &Lanes, captures: &Lanes) -> Lanes {
    let (flipped, verdict) = (V::load(flipped), V::load(verdict));
    V::load(old).and(flipped.not()).or(flipped.and(verdict.not())).or(V::load(captures)).lanes()
}

#[inline(always)]
fn falls_short<V: Vector>(new: &Line, old: &Line) -> bool {
    let wins = V::load(&old.wins).and(V::load(&new.wins).not());
    wins.or(V::load(&old.holds).and(V::load(&new.holds).not())).any()
}
