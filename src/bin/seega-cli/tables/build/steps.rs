//! The turns of a block that capture nothing, planned once and made at every count.

use arrayvec::ArrayVec;
use seega::internals::{Customs, Relief};

use super::changes::{Changed, Changes};
use super::link::{Ahead, Link, Scope};
use super::stones::Stones;
use crate::tables::cube::{LANE_STONES, LANES, Lanes, Line, Pattern};
use crate::tables::grid::{ARMY, around, members};
use crate::tables::layer::Layer;
use crate::tables::vector::Vector;

/// How far ahead the lines of a single step are fetched, at the risk that they are not needed.
const STEPS_AHEAD: usize = 1;

pub struct Steps {
    steps: Vec<Step>,
    /// The blocks that the steps lead to, counted within the other half of the layer.
    neighbours: Vec<u32>,
    /// The stones that have a step. A side that owns none of them is blocked.
    front: u32,
}

struct Step {
    link: Link,
    /// Where it would capture, or not give a blocked opponent what it is owed.
    unless: ArrayVec<Pattern, 4>,
    /// The successor's lines in which the stone that moved has the wrong colour have this bit.
    skip: u32,
}

impl Steps {
    pub fn new(layer: &Layer, block: usize, customs: Customs) -> Self {
        let stones = Stones::new(layer.occupied(block), customs);
        let front = stones.front();
        let other_half = if block < layer.even_blocks() { layer.even_blocks() } else { 0 };
        let (mut steps, mut neighbours) = (Vec::new(), Vec::new());
        let all_ours = |squares| Some(Pattern::ours(stones.on(squares))).filter(|all| all.ours.count_ones() <= ARMY);
        // No step makes an opening if the stones behind the front are ours too, and then every step is legal.
        let double_wall = all_ours(front | around(front)).filter(|_| customs.relief == Relief::Opening);
        for from in members(front) {
            let mover = stones.on(1 << from);
            let no_relief = match customs.relief {
                Relief::Opening => all_ours(front | around(1 << from)),
                Relief::Sacrifice => all_ours(front),
                Relief::Nothing => None,
            };
            for to in stones.steps_from(from) {
                let after = stones.stepped(from, to);
                let (neighbour, survivors) = after.locate();
                let place = survivors.iter().position(|stone| 1 << stone == mover).expect("nothing is captured");
                let mut add = |when, unless| {
                    let link = Link::new(layer.stones, &survivors, when);
                    steps.push(Step { link, unless, skip: 1 << place >> LANE_STONES });
                    neighbours.push((neighbour - other_half) as u32);
                };
                let captures = after.threats(to).into_iter().map(|(_, pattern)| pattern);
                add(Pattern::ours(mover), captures.chain(no_relief).collect());
                // If the wall is every stone there is, the game is over.
                if let Some(wall) = double_wall.filter(|wall| wall.ours.count_ones() < layer.stones) {
                    add(wall, ArrayVec::new());
                }
            }
        }
        steps.shrink_to_fit();
        Self { steps, neighbours, front: stones.on(front) }
    }

    /// Raises the values of `block` to what its steps get, given the other half of the layer one count later.
    #[inline(always)]
    pub fn follow<V: Vector>(&self, layer: &Layer, later: &[Line], block: &mut [Line]) {
        let successors = |step: usize| layer.block(later, self.neighbours[step] as usize);
        let distance = (32 / block.len()).max(1);
        for (index, step) in self.steps.iter().enumerate().take(distance) {
            step.link.prefetch::<V>(successors(index));
        }
        for (index, step) in self.steps.iter().enumerate() {
            let ahead = match self.steps.get(index + distance) {
                Some(next) => Ahead { block: successors(index + distance), skip: next.skip as usize },
                None => Ahead::NOTHING,
            };
            step.link.follow::<V>(&step.unless, successors(index), block, Scope::All(ahead));
        }
    }

    pub fn len(&self) -> usize {
        self.steps.len()
    }

    /// The same for one step, in some `lines` alone. It expects the steps in order.
    #[inline(always)]
    pub fn follow_one<V: Vector>(
        &self,
        index: usize,
        lines: &[u32],
        layer: &Layer,
        later: &[Line],
        block: &mut [Line],
    ) {
        let successors = |step: usize| layer.block(later, self.neighbours[step] as usize);
        let ahead = if index == 0 { 0..=STEPS_AHEAD } else { index + STEPS_AHEAD..=index + STEPS_AHEAD };
        for ahead in ahead.take_while(|&ahead| ahead < self.len()) {
            self.steps[ahead].link.prefetch_for::<V>(lines, successors(ahead));
        }
        let step = &self.steps[index];
        step.link.follow::<V>(&step.unless, successors(index), block, Scope::Lines(lines));
    }

    /// How many lines have changed in the blocks that the steps lead to, if all those changes are known.
    pub fn changes_ahead(&self, later: &Changes) -> Option<usize> {
        self.neighbours.iter().map(|&neighbour| later.count(neighbour as usize)).sum()
    }

    /// Sets the lanes of `block` in which some step leads to a value that has changed.
    #[inline(always)]
    pub fn follow_changes<V: Vector>(&self, later: &Changes, block: &mut [Line]) {
        for (step, &neighbour) in self.steps.iter().zip(&self.neighbours) {
            let Changed { numbers, kept } = later.of(neighbour as usize);
            if let Some(first) = kept.first() {
                V::prefetch_line(first);
                V::prefetch(numbers);
                V::prefetch(step);
                V::prefetch(&step.unless);
            }
        }
        for (step, &neighbour) in self.steps.iter().zip(&self.neighbours) {
            let Changed { numbers, kept } = later.of(neighbour as usize);
            if !numbers.is_empty() {
                step.link.follow::<V>(&step.unless, kept, block, Scope::Successors(numbers));
            }
        }
    }

    /// A blocked mover's line and that of the extra turn are worked out together or not at all.
    pub fn open_blocked(&self, is_open: &mut [bool]) {
        for (blocked, extra) in self.blocked_lines(is_open.len()) {
            let either = is_open[blocked] || is_open[extra];
            (is_open[blocked], is_open[extra]) = (either, either);
        }
    }

    /// Each line in which the mover may be blocked, with the line of the opponent's extra turn.
    #[inline(always)]
    fn blocked_lines(&self, lines: usize) -> impl Iterator<Item = (usize, usize)> {
        let front = (self.front / LANES) as usize;
        let next = move |line: &usize| Some(((line | front) + 1) & !front).filter(|&next| next < lines);
        // Exchanging the colours reverses the order of the colourings.
        std::iter::successors(Some(0), next).map(move |line| (line, lines - 1 - line))
    }

    /// Gives each colouring with a blocked mover the value of the opponent's extra turn, which `values` holds.
    #[inline(always)]
    pub fn skip_blocked(&self, block: &mut [Line], values: Option<&[Line]>) {
        let blocked = Lanes::load_both(Pattern { ours: 0, theirs: self.front }.lanes());
        let opposite = |lanes: Lanes| Lanes(std::array::from_fn(|word| !lanes.0[7 - word].reverse_bits()));
        for (line, extra) in self.blocked_lines(block.len()) {
            let extra = values.unwrap_or(block)[extra];
            block[line].wins = opposite(extra.holds).and(blocked).or(block[line].wins.and(blocked.not()));
            block[line].holds = opposite(extra.wins).and(blocked).or(block[line].holds.and(blocked.not()));
        }
    }
}
