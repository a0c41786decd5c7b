//! What follows from the number of stones that each side has.

use crate::tables::cube::{LANE_STONES, Lanes, Line};
use crate::tables::grid::ARMY;

pub struct Counts {
    /// By how many of a line's own stones are the mover's.
    lines: Vec<Count>,
    /// The lanes of the last line in which the mover has every stone.
    pub rout: Lanes,
}

pub struct Count {
    /// Where neither side has more stones than it began with. Other lanes are kept clear.
    pub possible: Lanes,
    pub verdict: Line,
}

impl Counts {
    pub fn new(stones: u32) -> Self {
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
    pub fn of(&self, line: usize) -> &Count {
        &self.lines[line.count_ones() as usize]
    }
}
