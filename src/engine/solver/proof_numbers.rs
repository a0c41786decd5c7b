//! Depth-first proof-number search for one question: can a side, the attacker, force a win?
//!
//! A position's two numbers guess how much work it takes to prove the answer yes and no. The search always works
//! where that looks least. The network only sets the first guesses, so it can slow a proof but never falsify one.

use super::fortress;
use crate::engine::evaluation::NetworkEvaluator;
use crate::engine::search::budget::Budget;
use crate::engine::search::score::{WIPEOUT, published};
use crate::engine::search::transposition_table::key;
use crate::rules::bits::Bits;
use crate::rules::board::Board;
use crate::{Ending, Side};

const NEVER: u32 = u32::MAX / 4;
/// Positions that share a slot of the table.
const BUCKET: usize = 4;

/// The work left to show that one side gets its way, and that it does not.
#[derive(Clone, Copy, Default)]
struct Numbers {
    proof: u32,
    disproof: u32,
}

impl Numbers {
    const fn settled(succeeds: bool) -> Self {
        if succeeds { Self { proof: 0, disproof: NEVER } } else { Self { proof: NEVER, disproof: 0 } }
    }

    const fn flipped_if(self, flip: bool) -> Self {
        if flip { Self { proof: self.disproof, disproof: self.proof } } else { self }
    }
}

/// What is known of some stones with one side to play, at any count of quiet turns.
///
/// A stall suits one side, the holder. A higher count can only help it, so each answer covers a range of counts.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    /// For the side to play, at the count last searched.
    guess: Numbers,
    /// The holder fails at every count below this.
    fails_below: u8,
    /// The holder succeeds at every count from `!succeeds_from` on. Inverted, so that zero says nothing.
    succeeds_from: u8,
    /// The logarithm of the nodes spent here: the cheapest entry makes way for a new one.
    effort: u8,
}

pub struct ProofNumberSearch<'a, 'h, B> {
    attacker: Side,
    evaluator: &'a mut NetworkEvaluator<'static, B>,
    budget: &'a mut Budget<'h>,
    table: Vec<[Entry; BUCKET]>,
}

impl<'a, 'h, B: Bits> ProofNumberSearch<'a, 'h, B> {
    pub fn new(
        attacker: Side,
        evaluator: &'a mut NetworkEvaluator<'static, B>,
        budget: &'a mut Budget<'h>,
    ) -> Option<Self> {
        let buckets = (budget.likely_nodes() / 16).clamp(1 << 8, 1 << 22).next_power_of_two();
        let table = budget.allocate(buckets as usize)?;
        Some(Self { attacker, evaluator, budget, table })
    }

    /// The board that the side to play goes to, if it can get its way: to win as the attacker, or else not to lose.
    /// Gives nothing if the budget runs out.
    pub fn answer(&mut self, board: &Board<B>) -> Option<Option<Board<B>>> {
        if self.known(board).is_some_and(|numbers| numbers.disproof == 0) {
            return Some(None);
        }
        let (numbers, best) = self.expand(board, Numbers { proof: NEVER, disproof: NEVER })?;
        Some((numbers.proof == 0).then_some(best))
    }

    /// The side that would get its way if the game ended now.
    fn holder(&self, board: &Board<B>) -> Side {
        let is_beaten = !board.us.any() || !board.them.any() || board.has_no_first_move();
        let counts = board.rules.ending() == Ending::Count || is_beaten;
        let lead = if board.side == self.attacker { board.verdict() } else { -board.verdict() };
        if counts && lead > 0 { self.attacker } else { !self.attacker }
    }

    fn known(&self, board: &Board<B>) -> Option<Numbers> {
        let holder = self.holder(board);
        if board.is_over() || fortress::holds(board, board.stones(holder)) {
            return Some(Numbers::settled(board.side == holder));
        }
        let key = key(board);
        let entry = self.table[self.bucket(key)].iter().find(|entry| entry.key == key)?;
        Some(match board.quiet {
            quiet if quiet < entry.fails_below => Numbers::settled(board.side != holder),
            quiet if quiet >= !entry.succeeds_from => Numbers::settled(board.side == holder),
            _ => entry.guess,
        })
    }

    fn first_guess(&mut self, board: &Board<B>) -> Numbers {
        let work = |utility: i32| 1 + ((WIPEOUT - utility) * (WIPEOUT - utility) / 8000) as u32;
        let utility = published(self.evaluator.moving(board));
        Numbers { proof: work(utility), disproof: work(-utility) }
    }

    /// Searches until one of the numbers, for the side to play, reaches its limit. Gives them, and the best turn's board.
    fn expand(&mut self, board: &Board<B>, limits: Numbers) -> Option<(Numbers, Board<B>)> {
        let nodes_before = self.budget.nodes;
        let mut children = Vec::with_capacity(24);
        board.turns(&mut |(), after| {
            let numbers = self.known(&after).unwrap_or_else(|| self.first_guess(&after));
            children.push((after, numbers.flipped_if(after.side != board.side)));
        });
        self.budget.spend(children.len() as u64)?;
        loop {
            sort_by_proof(&mut children);
            // Turns lead to the same positions so often that a sum would count the work many times over.
            let hardest = children.iter().map(|(_, numbers)| numbers.disproof).max().unwrap_or(0);
            let others = children.iter().filter(|(_, numbers)| numbers.disproof > 0).count().saturating_sub(1) as u32;
            let numbers =
                Numbers { proof: children[0].1.proof, disproof: (hardest + others).min(NEVER - 1).max(hardest) };
            if numbers.proof >= limits.proof || numbers.disproof >= limits.disproof {
                self.record(board, numbers, self.budget.nodes - nodes_before);
                return Some((numbers, children[0].0));
            }
            // Staying with a turn a little past its rival's number saves going back and forth between them.
            let rival = children.get(1).map_or(NEVER, |(_, numbers)| numbers.proof + numbers.proof / 2 + 1);
            let narrower = Numbers { proof: limits.proof.min(rival), disproof: limits.disproof - others };
            let (child, flip) = (children[0].0, children[0].0.side != board.side);
            children[0].1 = self.expand(&child, narrower.flipped_if(flip))?.0.flipped_if(flip);
        }
    }

    fn record(&mut self, board: &Board<B>, numbers: Numbers, nodes: u64) {
        let (key, holder) = (key(board), self.holder(board));
        let bucket = self.bucket(key);
        let Some(entry) = self.table[bucket].iter_mut().min_by_key(|entry| (entry.key != key, entry.effort)) else {
            return;
        };
        if entry.key != key {
            *entry = Entry { key, guess: Numbers { proof: 1, disproof: 1 }, ..Entry::default() };
        }
        entry.effort = entry.effort.max(1 + nodes.max(1).ilog2() as u8);
        match numbers.flipped_if(board.side != holder) {
            Numbers { proof: 0, .. } => entry.succeeds_from = entry.succeeds_from.max(!board.quiet),
            Numbers { disproof: 0, .. } => entry.fails_below = entry.fails_below.max(board.quiet + 1),
            _ => entry.guess = numbers,
        }
    }

    fn bucket(&self, key: u64) -> usize {
        key as usize & (self.table.len() - 1)
    }
}

/// An insertion sort, since after the first time only one child is out of place.
fn sort_by_proof<B>(children: &mut [(Board<B>, Numbers)]) {
    for next in 1..children.len() {
        let mut at = next;
        while at > 0 && children[at - 1].1.proof > children[at].1.proof {
            children.swap(at - 1, at);
            at -= 1;
        }
    }
}
