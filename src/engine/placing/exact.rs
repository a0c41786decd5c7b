//! Exact minimax of placing on 5×5, over the grades of the full boards.
//!
//! Each search asks one question: can Light force at least a given grade? It carries the list of the full boards that
//! are still possible and that give one side, the seeker, its way. The seeker has lost once the list is empty, and the
//! share of the list that a square keeps tells which squares to try first.

use super::full_boards::{self, FullBoards, GRADE_SCORES, SQUARES, Set};
use crate::engine::Limits;
use crate::engine::budget::Budget;
use crate::engine::dice::mix;
use crate::engine::root::Root;
use crate::{Position, Side};

/// Going through this many boards of a list takes about as long as one node of the other searches.
const BOARDS_A_NODE: usize = 24;
const MEMO_SLOTS: usize = 1 << 18;

/// Whether a search of `position` has a fair chance to finish within `limits`.
pub fn is_in_reach(position: &Position, limits: &Limits) -> bool {
    // Each further turn multiplies the work by about eight.
    let nodes = 8_u64.saturating_pow(position.free().len() as u32 / 2) / 1000;
    limits.manner.places_exactly && nodes <= limits.nodes.min(limits.millis.saturating_mul(3000))
}

/// Puts first the earliest candidate with the best exact grade. Gives nothing if the budget runs out before that is sure.
///
/// The candidates come in the network's order, so among equals it is the one that leaves the opponent most to get wrong.
pub fn improve(root: &mut Root, full_boards: &FullBoards, budget: &mut Budget) -> Option<()> {
    let (side, start) = (root.position.side(), Partial::of(&root.position));
    let top = GRADE_SCORES.len() as u8 - 1;
    // Ranks are grades from the side to play's point of view.
    let grade = |rank: u8| if side == Side::Light { rank } else { top - rank };
    let score = |rank: u8| GRADE_SCORES[usize::from(grade(rank))] * if side == Side::Light { 1 } else { -1 };
    let mut proved = 0;
    while proved < top {
        let mut question = Question::new(start, grade(proved).max(grade(proved + 1)), full_boards, budget)?;
        let mut better = None;
        for (index, candidate) in root.candidates.iter().enumerate() {
            if question.winner_after(start, Partial::of(&candidate.after))? == side {
                better = Some(index);
                break;
            }
        }
        let Some(index) = better else { break };
        proved += 1;
        root.promote(index, root.candidates[index].score.max(score(proved)));
    }
    root.candidates[0].score = score(proved);
    Some(())
}

/// A board being filled.
#[derive(Clone, Copy)]
struct Partial {
    light: Set,
    free: Set,
}

impl Partial {
    fn of(position: &Position) -> Self {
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
struct Question<'a, 'b> {
    seeker: Side,
    /// The seeker's boards for each position on the way from the root, one list after another.
    lists: Vec<Set>,
    /// Positions between turns, each with its answer in the top bit.
    memo: Vec<u64>,
    budget: &'a mut Budget<'b>,
}

impl<'a, 'b> Question<'a, 'b> {
    fn new(start: Partial, threshold: u8, full_boards: &FullBoards, budget: &'a mut Budget<'b>) -> Option<Self> {
        let ways = COMPLETIONS[start.free.count_ones() as usize];
        budget.spend((ways / 8) as u64)?;
        let (mut light, mut dark) = (Vec::new(), Vec::new());
        start.each_completion(&mut |board| {
            if full_boards.grade(board) >= threshold { &mut light } else { &mut dark }.push(board)
        });
        let (seeker, lists) = if light.len() < dark.len() { (Side::Light, light) } else { (Side::Dark, dark) };
        Some(Self { seeker, lists, memo: vec![0; MEMO_SLOTS.min(16 * ways.next_power_of_two())], budget })
    }

    fn winner_after(&mut self, before: Partial, after: Partial) -> Option<Side> {
        self.descend(0, before.free ^ after.free, after, after.free)
    }

    /// Keeps the boards of the list at `first` that agree with the stones `placed`, and searches on from `after`.
    fn descend(&mut self, first: usize, placed: Set, after: Partial, open: Set) -> Option<Side> {
        let key = u64::from(after.light) << 32 | u64::from(after.free);
        let slot = (after.free.count_ones() % 2 == 0).then(|| mix(key) as usize & (self.memo.len() - 1));
        if let Some(known) = slot.map(|slot| self.memo[slot]).filter(|known| known << 1 >> 1 == key) {
            return Some(if known >> 63 == 1 { Side::Light } else { Side::Dark });
        }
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
        let winner = self.winner(end, after, open)?;
        self.lists.truncate(end);
        if let Some(slot) = slot {
            self.memo[slot] = key | u64::from(winner == Side::Light) << 63;
        }
        Some(winner)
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
        // Each side does best where Light's stones are commonest on Light's boards, and rarest on Dark's.
        let sign = if self.seeker == Side::Light { 1 } else { -1 };
        let mut urgency = [0; SQUARES];
        for &board in list {
            urgency.iter_mut().enumerate().for_each(|(bit, count)| *count += i32::from(board & 1 << bit != 0));
        }
        while let Some(bit) = full_boards::bits(open).max_by_key(|&bit| sign * urgency[bit]) {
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
