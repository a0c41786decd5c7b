//! One turn, made in every colouring of a block at once. Nearly all the solver's time is spent here.
//!
//! The turn leads to a block whose stones are numbered differently, and whose mover is the opponent. So a colouring
//! of this block finds its successor by reordering its bits and inverting them.

use arrayvec::ArrayVec;

use super::shuffle::{Orders, Shuffle};
use crate::tables::cube::{LANE_STONES, LANES, Lanes, Line, Pattern};
use crate::tables::grid::members;
use crate::tables::vector::Vector;

/// A turn captures at most 12 times, and passes by at most two other victims each time.
const MOST_EXCEPTIONS: usize = 24;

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

impl Link {
    /// `survivors` are our numbers for the successor's stones, in its order. `when` must colour all the captured.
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
        Self { when, shuffle, split, start: start ^ spare ^ recoloured, flips }
    }

    /// Starts fetching the first lines that `follow` reads.
    #[inline(always)]
    pub fn prefetch<V: Vector>(&self, successors: &[Line]) {
        let mut successor = self.start;
        for visit in 1..=8_u32 {
            let line = &successors[(successor / LANES) as usize];
            V::prefetch(&line.wins);
            V::prefetch(&line.holds);
            let Some(flip) = self.flips.get(visit.trailing_zeros() as usize) else { break };
            successor ^= 1 << flip.successor[0];
        }
    }

    /// Raises each value of `block` to what this turn gets, except in colourings that fit a pattern of `unless`.
    #[inline(always)]
    pub fn follow<V: Vector>(&self, unless: &[Pattern], successors: &[Line], block: &mut [Line], ahead: Ahead) {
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
        // The commonest numbers of guards get a loop of their own.
        match guards.len() {
            0 => self.walk(allowed, &[], successors, block, ahead),
            1 => self.walk(allowed, &guards[..1], successors, block, ahead),
            2 => self.walk(allowed, &guards[..2], successors, block, ahead),
            _ => self.walk(allowed, &guards, successors, block, ahead),
        }
    }

    /// Goes through the lines in Gray code, which changes one stone at a time.
    #[inline(always)]
    fn walk<V: Vector>(&self, allowed: V, guards: &[Guard], successors: &[Line], block: &mut [Line], ahead: Ahead) {
        let orders: Orders<V> = self.shuffle.load();
        let (mut colouring, mut successor) = (self.when.ours, self.start);
        let mut visited = allowed.and(V::load_both(Pattern { ours: 0, theirs: self.split }.lanes()));
        let mut fetched = 0;
        for visit in 1_u32.. {
            if let Some(line) = ahead.block.get(fetched) {
                V::prefetch(&line.wins);
                V::prefetch(&line.holds);
                fetched = ((fetched | ahead.skip) + 1) & !ahead.skip;
            }
            let mut lanes = visited;
            for guard in guards {
                lanes = lanes.and(V::load(&guard.allowed[usize::from(colouring & guard.stones == guard.ours)]));
            }
            let (theirs, ours) = (&successors[(successor / LANES) as usize], &mut block[(colouring / LANES) as usize]);
            let orders = orders.recolouring(successor);
            ours.wins = orders.apply(&theirs.holds).not().and(lanes).or(V::load(&ours.wins)).lanes();
            ours.holds = orders.apply(&theirs.wins).not().and(lanes).or(V::load(&ours.holds)).lanes();

            let Some(flip) = self.flips.get(visit.trailing_zeros() as usize) else { break };
            colouring ^= 1 << flip.stone;
            successor ^= 1 << flip.successor[0] | 1 << flip.successor[1];
            if usize::from(flip.stone) < LANE_STONES {
                let part = Pattern { ours: self.split & colouring, theirs: self.split & !colouring };
                visited = allowed.and(V::load_both(part.lanes()));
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

    struct Follow<'a>(&'a Link, &'a [Pattern], &'a [Line], usize);

    impl Kernel for Follow<'_> {
        type Output = Vec<Line>;

        #[inline(always)]
        fn run<V: Vector>(self) -> Vec<Line> {
            let mut block = vec![Line::zeroed(); self.3];
            self.0.follow::<V>(self.1, self.2, &mut block, Ahead { block: self.2, skip: 1 });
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
            rng.shuffle(&mut order);
            let (captured, survivors) = order.split_at(rng.below(4));
            let when = Pattern {
                ours: 1 << survivors[rng.below(survivors.len())],
                theirs: captured.iter().map(|stone| 1 << stone).sum(),
            };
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
            for instructions in Instructions::available() {
                let block = instructions.run(Follow(&link, &unless, &successors, expected.len()));
                assert!(block == expected, "{instructions:?}, seed {seed}");
            }
        }
    }
}
