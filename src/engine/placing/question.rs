//! One exact question about placing on 5×5: can Light force a full board of at least a given grade?
//!
//! The search carries the list of the full boards that are still possible and that give one side, the seeker, its way.
//! The seeker has lost once the list is empty, and the share of the list that a square keeps tells which to try first.

use super::full_boards::{self, FullBoards, SQUARES, Set};
use crate::engine::budget::Budget;
use crate::engine::dice::mix;
use crate::{Position, Side};

/// Going through this many boards of a list takes about as long as one node of the other searches.
const BOARDS_A_NODE: usize = 24;
const MEMO_SLOTS: usize = 1 << 18;
/// The natural replies are the pairs among this many of the most urgent squares.
const NATURAL_SQUARES: i32 = 5;

/// A board being filled.
#[derive(Clone, Copy)]
pub struct Partial {
    light: Set,
    free: Set,
}

impl Partial {
    pub fn of(position: &Position) -> Self {
        let light = full_boards::set_of(&position.stones(Side::Light));
        Self { light, free: full_boards::set_of(&position.free()) }
    }

    /// Who places the next stone.
    fn side(self) -> Side {
        if (SQUARES as u32 - self.free.count_ones()) % 4 < 2 { Side::Dark } else { Side::Light }
    }

    fn place(self, square: Set) -> Self {
        Self { light: self.light | if self.side() == Side::Light { square } else { 0 }, free: self.free ^ square }
    }

    fn each_completion(self, visit: &mut impl FnMut(Set)) {
        let light_in_hand = SQUARES as u32 / 2 - self.light.count_ones();
        if light_in_hand == 0 || light_in_hand == self.free.count_ones() {
            return visit(if light_in_hand == 0 { self.light } else { self.light | self.free });
        }
        let highest = 1 << self.free.ilog2();
        Self { free: self.free ^ highest, ..self }.each_completion(visit);
        Self { free: self.free ^ highest, light: self.light | highest }.each_completion(visit);
    }
}

/// How many ways there are to fill a board, by the number of its free squares.
const COMPLETIONS: [usize; SQUARES + 1] = {
    let (mut ways, mut free, mut in_hand) = ([1; SQUARES + 1], 1, [0; 2]);
    while free <= SQUARES {
        let side = (free - 1) / 2 % 2;
        in_hand[side] += 1;
        ways[free] = ways[free - 1] * free / in_hand[side];
        free += 1;
    }
    ways
};

/// Light wins by reaching a threshold grade, and Dark by staying below it.
pub struct Question<'a, 'b> {
    start: Partial,
    seeker: Side,
    /// The seeker's boards for each position on the way from the root, one list after another.
    lists: Vec<Set>,
    /// Positions between turns, each with its answer in the top bit.
    memo: Vec<u64>,
    budget: &'a mut Budget<'b>,
}

impl<'a, 'b> Question<'a, 'b> {
    pub fn new(start: Partial, threshold: u8, full_boards: &FullBoards, budget: &'a mut Budget<'b>) -> Option<Self> {
        let ways = COMPLETIONS[start.free.count_ones() as usize];
        budget.spend((ways / 8) as u64)?;
        let (mut light, mut dark) = (Vec::new(), Vec::new());
        start.each_completion(&mut |board| {
            if full_boards.grade(board) >= threshold { &mut light } else { &mut dark }.push(board)
        });
        let (seeker, lists) = if light.len() < dark.len() { (Side::Light, light) } else { (Side::Dark, dark) };
        Some(Self { start, seeker, lists, memo: vec![0; MEMO_SLOTS.min(16 * ways.next_power_of_two())], budget })
    }

    /// Who wins once the first turn has led to `after`.
    pub fn winner_after(&mut self, after: Partial) -> Option<Side> {
        self.descend(0, self.start.free ^ after.free, after, after.free)
    }

    /// How likely the side to play in `after` is to lose by a natural reply, in 85ths.
    pub fn pitfalls_after(&mut self, after: Partial) -> Option<i32> {
        let first = self.filter(0, self.start.free ^ after.free, after)?;
        let (urgency, mut open, mut natural) = (self.urgency(first), after.free, Vec::new());
        let mut pitfalls = 0;
        for weight in (1..=NATURAL_SQUARES).rev() {
            let Some(bit) = full_boards::bits(open).max_by_key(|&bit| urgency[bit]) else { break };
            open ^= 1 << bit;
            for &(partner, partner_weight) in &natural {
                let reply = after.place(partner).place(1 << bit);
                let winner = self.descend(first, partner | 1 << bit, reply, reply.free)?;
                pitfalls += weight * partner_weight * i32::from(winner != after.side());
            }
            natural.push((1 << bit, weight));
        }
        self.lists.truncate(first);
        Some(pitfalls)
    }

    /// Searches on from `after`, which the stones `placed` have reached from the position whose list is at `first`.
    fn descend(&mut self, first: usize, placed: Set, after: Partial, open: Set) -> Option<Side> {
        let key = u64::from(after.light) << 32 | u64::from(after.free);
        let slot = after.free.count_ones().is_multiple_of(2).then(|| mix(key) as usize & (self.memo.len() - 1));
        if let Some(known) = slot.map(|slot| self.memo[slot]).filter(|known| known << 1 >> 1 == key) {
            return Some(if known >> 63 == 1 { Side::Light } else { Side::Dark });
        }
        let end = self.filter(first, placed, after)?;
        let winner = self.winner(end, after, open)?;
        self.lists.truncate(end);
        if let Some(slot) = slot {
            self.memo[slot] = key | u64::from(winner == Side::Light) << 63;
        }
        Some(winner)
    }

    /// Adds a list of the boards from `first` on that agree with the stones `placed`, and returns where it begins.
    fn filter(&mut self, first: usize, placed: Set, after: Partial) -> Option<usize> {
        let end = self.lists.len();
        self.budget.spend(1 + ((end - first) / BOARDS_A_NODE) as u64)?;
        self.lists.extend_from_within(first..);
        let (list, mut kept) = (&mut self.lists[end..], 0);
        for at in 0..list.len() {
            let board = list[at];
            list[kept] = board;
            kept += usize::from((board ^ after.light) & placed == 0);
        }
        self.lists.truncate(end + kept);
        Some(end)
    }

    /// Each side does best where Light's stones are commonest on Light's boards, and rarest on Dark's.
    fn urgency(&self, first: usize) -> [i32; SQUARES] {
        let mut counts = [0; SQUARES];
        for &board in &self.lists[first..] {
            counts.iter_mut().enumerate().for_each(|(bit, count)| *count += i32::from(board & 1 << bit != 0));
        }
        if self.seeker == Side::Light { counts } else { counts.map(|count| -count) }
    }

    /// Who wins if the next stone goes on one of `open`. The seeker's boards are those from `first` on.
    fn winner(&mut self, first: usize, position: Partial, mut open: Set) -> Option<Side> {
        let (list, free, side) = (&self.lists[first..], position.free.count_ones() as usize, position.side());
        if list.is_empty() || list.len() == COMPLETIONS[free] {
            return Some(if list.is_empty() { !self.seeker } else { self.seeker });
        }
        // Dark's last two stones choose the board.
        if free <= 4 {
            return Some(Side::Dark);
        }
        let urgency = self.urgency(first);
        while let Some(bit) = full_boards::bits(open).max_by_key(|&bit| urgency[bit]) {
            open ^= 1 << bit;
            let after = position.place(1 << bit);
            // A pair with a square that has had its turn as the first stone has been tried the other way round.
            if self.descend(first, 1 << bit, after, if free % 2 == 0 { open } else { after.free })? == side {
                return Some(side);
            }
        }
        Some(!side)
    }
}
