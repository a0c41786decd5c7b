//! One turn, made in every colouring of a block at once. Nearly all the solver's time is spent here.
//!
//! The turn leads to a block whose stones are numbered differently, and whose mover is the opponent. So a colouring
//! of this block finds its successor by reordering its bits and inverting them.

use arrayvec::ArrayVec;

use super::shuffle::{Orders, Shuffle};
use crate::tables::cube::{LANE_STONES, LANES, Lanes, Line, Pattern};
use crate::tables::grid::members;
use crate::tables::vector::Vector;

/// A turn captures at most 12 times, and passes by at most two other victims each time. Where a chain must go on, it
/// ends beside at most four squares with three victims each.
const MOST_EXCEPTIONS: usize = 12 * 2 + 4 * 3;

#[derive(Clone)]
pub struct Link {
    /// The colourings in which the turn can be made.
    when: Pattern,
    shuffle: Shuffle,
    /// Stones of our lanes that choose the successor's line. Each colour of theirs takes a visit of its own.
    split: u32,
    /// The first successor: its line, and in the low bits the stones for the shuffle to recolour.
    start: u32,
    /// The stones to go through in both colours, the fastest first.
    flips: ArrayVec<Flip, 23>,
    /// How many of those, from the first, enter the successor's lanes.
    entering: u8,
}

/// A stone, and the one or two bits of the successor that change with its colour.
#[derive(Clone, Copy)]
struct Flip {
    stone: u8,
    successor: [u8; 2],
}

/// Lanes to leave alone in the lines where `stones` are coloured as `ours` says.
struct Guard {
    stones: u32,
    ours: u32,
    /// The lanes that remain in other lines, and in those.
    allowed: [Lanes; 2],
}

/// The lines that will be read next: those of `block` whose number has no bit of `skip`.
#[derive(Clone, Copy)]
pub struct Ahead<'a> {
    pub block: &'a [Line],
    pub skip: usize,
}

/// Which lines of a block to work out.
#[derive(Clone, Copy)]
pub enum Scope<'a> {
    All(Ahead<'a>),
    Lines(&'a [u32]),
    /// Those that lead to these lines of the successor, which are given one after another.
    Successors(&'a [u16]),
}

impl Ahead<'_> {
    pub const NOTHING: Self = Self { block: &[], skip: 0 };
}

/// A walk through lines: the first colouring, its successor, and the stones to go through in both colours.
#[derive(Clone, Copy)]
struct Walk<'a> {
    colouring: u32,
    successor: u32,
    flips: &'a [Flip],
}

impl Link {
    /// `survivors` are our numbers for the successor's stones, in its order. `when` must colour all the others.
    pub fn new(stones: u32, survivors: &[u8], when: Pattern) -> Self {
        let in_lane = |stone: u8| usize::from(stone) < LANE_STONES;
        let is_free = |stone: u8| when.stones() >> stone & 1 == 0;
        let (lane_survivors, line_survivors) = survivors.split_at(survivors.len().min(LANE_STONES));
        let mut start = (1 << survivors.len()) - 1;
        let mut flips = ArrayVec::new();

        // The shuffle needs nine stones on each side. Those that stay in the lanes come first, then any padding.
        let mut from = [0, 1, 2, 3, 4, 5, 6, 7, 8];
        let mut unmatched = (1 << stones.min(LANE_STONES as u32)) - 1;
        let (mut vacant, mut spare) = (unmatched, 0);
        for (&stone, place) in lane_survivors.iter().zip(0..) {
            if in_lane(stone) {
                from[usize::from(stone)] = place;
                vacant ^= 1 << stone;
                unmatched ^= 1 << place;
            } else if is_free(stone) {
                flips.push(Flip { stone, successor: [place; 2] });
            } else {
                start ^= (when.ours >> stone & 1) << place;
            }
        }
        // The rest have one colour throughout a visit, so they pair off anyhow, and recolouring makes up for it.
        for (stone, place) in members(vacant).zip(members(unmatched)) {
            from[stone] = place as u8;
            spare ^= (when.ours >> stone & 1) << place;
        }
        let entering = flips.len() as u8;
        let mut splits = ArrayVec::<_, LANE_STONES>::new();
        for (&stone, place) in line_survivors.iter().zip(LANE_STONES as u8..) {
            if !is_free(stone) {
                start ^= (when.ours >> stone & 1) << place;
            } else if in_lane(stone) {
                splits.push(Flip { stone, successor: [place, from[usize::from(stone)]] });
            } else {
                flips.push(Flip { stone, successor: [place; 2] });
            }
        }
        let split = splits.iter().map(|flip| 1 << flip.stone).sum();
        flips.extend(splits);
        let (shuffle, recoloured) = Shuffle::new(from);
        Self { when, shuffle, split, start: start ^ spare ^ recoloured, flips, entering }
    }

    #[inline(always)]
    fn whole_walk(&self) -> Walk<'_> {
        Walk { colouring: self.when.ours, successor: self.start, flips: &self.flips }
    }

    /// The part of the walk that stays on one of our lines, if the turn can be made there.
    #[inline(always)]
    fn walk_on(&self, line: u32) -> Option<Walk<'_>> {
        if (line ^ (self.when.ours / LANES)) & (self.when.stones() / LANES) != 0 {
            return None;
        }
        let (outer, flips) = self.flips.split_at(self.flips.len() - self.split.count_ones() as usize);
        let (colouring, mut successor) = (self.when.ours | (line * LANES), self.start);
        for flip in outer {
            successor ^= (colouring >> flip.stone & 1) << flip.successor[0];
        }
        Some(Walk { colouring, successor, flips })
    }

    /// The part of the walk that leads to one line of the successor, as if that were its first.
    #[inline(always)]
    fn walk_to(&self, line: u16) -> Option<Walk<'_>> {
        let (flips, outer) = self.flips.split_at(self.entering.into());
        let (mut colouring, mut successor) = (self.when.ours, self.start ^ (u32::from(line) * LANES));
        for flip in outer {
            let is_flipped = successor >> flip.successor[0] & 1;
            colouring |= is_flipped << flip.stone;
            successor ^= is_flipped << flip.successor[0] | is_flipped << flip.successor[1];
        }
        // Any bit that is left is a stone of the wrong colour.
        (successor < LANES).then_some(Walk { colouring, successor, flips })
    }

    /// Starts fetching the first lines that `follow` reads for a whole block.
    #[inline(always)]
    pub fn prefetch<V: Vector>(&self, successors: &[Line]) {
        self.whole_walk().prefetch::<V>(successors);
    }

    /// The same for some of its lines.
    #[inline(always)]
    pub fn prefetch_for<V: Vector>(&self, lines: &[u32], successors: &[Line]) {
        for &line in lines {
            if let Some(walk) = self.walk_on(line) {
                walk.prefetch::<V>(successors);
            }
        }
    }

    /// Raises each value of `block` to what this turn gets, except in colourings that fit a pattern of `unless`.
    #[inline(always)]
    pub fn follow<V: Vector>(&self, unless: &[Pattern], successors: &[Line], block: &mut [Line], scope: Scope) {
        let mut allowed = V::load_both(self.when.lanes());
        let mut guards = ArrayVec::<_, MOST_EXCEPTIONS>::new();
        for pattern in unless {
            let others = V::load_both(pattern.lanes()).not();
            match pattern.stones() & !(LANES - 1) {
                0 => allowed = allowed.and(others),
                stones => {
                    guards.push(Guard { stones, ours: pattern.ours & stones, allowed: [Lanes::ALL, others.lanes()] })
                }
            }
        }
        let turn = Turn { orders: self.shuffle.load(), split: self.split, allowed, successors };
        // The commonest numbers of guards get a loop of their own.
        match (scope, guards.len()) {
            (Scope::All(ahead), 0) => turn.make(self.whole_walk(), &[], block, ahead),
            (Scope::All(ahead), 1) => turn.make(self.whole_walk(), &guards[..1], block, ahead),
            (Scope::All(ahead), 2) => turn.make(self.whole_walk(), &guards[..2], block, ahead),
            (Scope::All(ahead), _) => turn.make(self.whole_walk(), &guards, block, ahead),
            (Scope::Lines(lines), _) => {
                for &line in lines {
                    if let Some(walk) = self.walk_on(line) {
                        turn.make(walk, &guards, block, Ahead::NOTHING);
                    }
                }
            }
            (Scope::Successors(lines), _) => {
                for (at, &line) in lines.iter().enumerate() {
                    if let Some(later) = successors.get(at + 4) {
                        V::prefetch_line(later);
                    }
                    if let Some(walk) = self.walk_to(line) {
                        Turn { successors: &successors[at..], ..turn }.make(walk, &guards, block, Ahead::NOTHING);
                    }
                }
            }
        }
    }
}

impl Walk<'_> {
    #[inline(always)]
    fn prefetch<V: Vector>(mut self, successors: &[Line]) {
        for visit in 1..=8_u32 {
            V::prefetch_line(&successors[(self.successor / LANES) as usize]);
            let Some(flip) = self.flips.get(visit.trailing_zeros() as usize) else { break };
            self.successor ^= 1 << flip.successor[0];
        }
    }
}

/// A link, in registers.
#[derive(Clone, Copy)]
struct Turn<'a, V> {
    orders: Orders<V>,
    split: u32,
    allowed: V,
    successors: &'a [Line],
}

impl<V: Vector> Turn<'_, V> {
    /// The lanes of one visit to a line.
    #[inline(always)]
    fn part(self, colouring: u32) -> Pattern {
        Pattern { ours: self.split & colouring, theirs: self.split & !colouring }
    }

    /// Goes through the lines in Gray code, which changes one stone at a time.
    #[inline(always)]
    fn make(self, walk: Walk, guards: &[Guard], block: &mut [Line], ahead: Ahead) {
        let Self { orders, allowed, successors, .. } = self;
        let Walk { mut colouring, mut successor, flips } = walk;
        let mut visited = allowed.and(V::load_both(self.part(colouring).lanes()));
        let mut fetched = 0;
        for visit in 1_u32.. {
            if let Some(line) = ahead.block.get(fetched) {
                V::prefetch_line(line);
                fetched = ((fetched | ahead.skip) + 1) & !ahead.skip;
            }
            let mut lanes = visited;
            for guard in guards {
                lanes = lanes.and(V::load(&guard.allowed[usize::from(colouring & guard.stones == guard.ours)]));
            }
            let (theirs, ours) = (&successors[(successor / LANES) as usize], &mut block[(colouring / LANES) as usize]);
            let [they_win, they_hold] = orders.apply(theirs, successor);
            ours.wins = they_hold.not().and(lanes).or(V::load(&ours.wins)).lanes();
            ours.holds = they_win.not().and(lanes).or(V::load(&ours.holds)).lanes();

            let Some(flip) = flips.get(visit.trailing_zeros() as usize) else { break };
            colouring ^= 1 << flip.stone;
            successor ^= 1 << flip.successor[0] | 1 << flip.successor[1];
            if usize::from(flip.stone) < LANE_STONES {
                visited = allowed.and(V::load_both(self.part(colouring).lanes()));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use bytemuck::Zeroable;
    use seega::internals::Rng;

    use super::*;
    use crate::tables::machine::Instructions;
    use crate::tables::vector::Kernel;

    struct Follow<'a>(&'a Link, &'a [Pattern], &'a [Line], usize, Scope<'a>);

    impl Kernel for Follow<'_> {
        type Output = Vec<Line>;

        #[inline(always)]
        fn run<V: Vector>(self) -> Vec<Line> {
            let mut block = vec![Line::zeroed(); self.3];
            self.0.follow::<V>(self.1, self.2, &mut block, self.4);
            block
        }
    }

    fn lines(stones: usize, bits: impl Fn(u32) -> [bool; 2]) -> Vec<Line> {
        let lanes = |line: u32, cube: usize| Lanes::such_that(|lane| bits((line * LANES + lane) % (1 << stones))[cube]);
        (0..1 << stones.saturating_sub(LANE_STONES))
            .map(|at| Line { wins: lanes(at, 0), holds: lanes(at, 1) })
            .collect()
    }

    #[test]
    fn every_instruction_set_does_what_one_colouring_at_a_time_does() {
        for seed in 0..300 {
            let mut rng = Rng::new(seed);
            let stones = 4 + rng.below(13);
            let mut order: Vec<u8> = (0..stones as u8).collect();
            // Half of the turns leave the first three stones among themselves.
            let (first, rest) = order.split_at_mut(3 * rng.below(2));
            rng.shuffle(first);
            rng.shuffle(rest);
            let (survivors, captured) = order.split_at(stones - rng.below(4));
            let (mover, gone) =
                (1 << survivors[rng.below(survivors.len())], captured.iter().map(|stone| 1 << stone).sum());
            let is_sacrifice = seed % 4 == 0;
            let when = if is_sacrifice { Pattern::ours(mover | gone) } else { Pattern { ours: mover, theirs: gone } };
            let unless: Vec<_> = (0..rng.below(5))
                .map(|_| Pattern {
                    ours: 1 << rng.below(stones / 2),
                    theirs: 1 << (stones - 1 - rng.below(stones / 2)),
                })
                .collect();
            let noise = |colouring: u32| [1, 2].map(|cube| Rng::new(cube << 32 | u64::from(colouring)).below(2) == 0);

            let expected = lines(stones, |ours| {
                let colouring = Pattern { ours, theirs: !ours };
                let is_legal = colouring.implies(when) && !unless.iter().any(|&pattern| colouring.implies(pattern));
                let [wins, holds] = noise(survivors.iter().zip(0..).map(|(from, to)| (!ours >> from & 1) << to).sum());
                [is_legal && !holds, is_legal && !wins]
            });
            let (link, successors) = (Link::new(stones as u32, survivors, when), lines(survivors.len(), noise));
            let each_line: Vec<_> = (0..expected.len() as u32).collect();
            let each_successor: Vec<_> = (0..successors.len() as u16).collect();
            for instructions in Instructions::available() {
                for scope in [
                    Scope::All(Ahead { block: &successors, skip: 1 }),
                    Scope::Lines(&each_line),
                    Scope::Successors(&each_successor),
                ] {
                    let block = instructions.run(Follow(&link, &unless, &successors, expected.len(), scope));
                    assert!(block == expected, "{instructions:?}, seed {seed}");
                }
            }
        }
    }
}
