//! The best that a capture or a sacrifice gets in each colouring of a block. It resets the count, so it is worked out only once.

use seega::internals::{Customs, Relief};

use super::link::{Ahead, Link, Scope};
use super::stones::Stones;
use crate::tables::cube::{Line, Pattern};
use crate::tables::file::Table;
use crate::tables::grid::{ARMY, around, members};
use crate::tables::layer::LAYERS;
use crate::tables::vector::{Kernel, Vector};

/// Every chain of captures and every sacrifice that some colouring of a block allows.
pub struct Captures<'a> {
    stones: u32,
    forces_chain: bool,
    /// The finished layers, from the smallest.
    smaller: &'a [Table],
    chains: Vec<Chain<'a>>,
    exceptions: Vec<Pattern>,
}

struct Chain<'a> {
    link: Link,
    exceptions: std::ops::Range<usize>,
    successors: &'a [Line],
}

impl<'a> Captures<'a> {
    pub fn new(occupied: u32, customs: Customs, smaller: &'a [Table]) -> Self {
        let (stones, forces_chain) = (Stones::new(occupied, customs), customs.forces_chain);
        let mut captures =
            Self { stones: occupied.count_ones(), forces_chain, smaller, chains: Vec::new(), exceptions: Vec::new() };
        for from in members(stones.front()) {
            captures.extend(stones, from, Pattern::ours(stones.on(1 << from)), &mut Vec::new());
        }
        if customs.relief == Relief::Sacrifice && stones.front().count_ones() <= ARMY {
            for square in members(occupied) {
                let blockade = Pattern::ours(stones.on(stones.front() | 1 << square));
                let touches_none = Pattern::ours(stones.on(around(1 << square)));
                captures.add(stones.without(square), blockade, &[touches_none]);
            }
        }
        captures
    }

    /// Adds the chains that go on from `from`, which is reached in colourings that fit `when` and nothing in `unless`.
    fn extend(&mut self, stones: Stones, from: usize, when: Pattern, unless: &mut Vec<Pattern>) {
        for to in stones.steps_from(from) {
            let stones = stones.stepped(from, to);
            let mut threats = stones.threats(to);
            threats.retain(|(_, pattern)| !when.excludes(*pattern));
            for taken in 1..1 << threats.len() {
                let (mut stones, mut when, inherited) = (stones, when, unless.len());
                for (index, &(victim, pattern)) in threats.iter().enumerate() {
                    if taken >> index & 1 == 1 {
                        (stones, when) = (stones.without(victim), when.and(pattern));
                    } else {
                        unless.push(pattern);
                    }
                }
                if !unless.iter().any(|&pattern| when.implies(pattern)) {
                    let reached = unless.len();
                    if self.forces_chain {
                        let onward = stones.steps_from(to).flat_map(|next| stones.stepped(to, next).threats(next));
                        unless.extend(onward.map(|(_, pattern)| pattern));
                    }
                    self.add(stones, when, unless);
                    unless.truncate(reached);
                    self.extend(stones, to, when, unless);
                }
                unless.truncate(inherited);
            }
        }
    }

    fn add(&mut self, stones: Stones, when: Pattern, unless: &[Pattern]) {
        if unless.iter().any(|&pattern| when.implies(pattern)) {
            return;
        }
        let (block, survivors) = stones.locate();
        let table = &self.smaller[survivors.len() - *LAYERS.start() as usize];
        let first = self.exceptions.len();
        self.exceptions.extend(unless.iter().filter(|&&pattern| !when.excludes(pattern)));
        self.chains.push(Chain {
            link: Link::new(self.stones, &survivors, when),
            exceptions: first..self.exceptions.len(),
            successors: table.layer.block(table.lines(), block),
        });
    }
}

/// Raises the values of a block to what its captures get.
pub struct Capture<'a>(pub &'a Captures<'a>, pub &'a mut [Line]);

impl Kernel for Capture<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self(Captures { chains, exceptions, .. }, block) = self;
        for (index, chain) in chains.iter().enumerate() {
            if let Some(later) = chains.get(index + 4) {
                later.link.prefetch::<V>(later.successors);
            }
            let scope = Scope::All(Ahead::NOTHING);
            chain.link.follow::<V>(&exceptions[chain.exceptions.clone()], chain.successors, block, scope);
        }
    }
}
