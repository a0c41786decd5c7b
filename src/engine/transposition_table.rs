//! The transposition table: what earlier parts of a search found out.
//!
//! The same stones can be worth more or less as the stall comes nearer. So a score searched far enough to meet the
//! stall holds only for its own count of quiet turns, and any other holds only where the stall is as far out of reach.

use super::rng::mix;
use super::score::turns_to_wipeout;
use super::window::Window;
use crate::rules::bits::Bits;
use crate::rules::board::Board;

/// The count of quiet turns of an entry that never met the stall.
const ANY_COUNT: u8 = u8::MAX;

/// What a search of one position found.
#[derive(Clone, Copy, Default)]
pub struct TableEntry {
    key: u64,
    /// A wipeout is counted from this position, not from the root.
    score: i16,
    /// The best turn's place in the order of generation.
    pub best: u16,
    depth: u8,
    quiet: u8,
    at_least: bool,
    at_most: bool,
}

impl TableEntry {
    #[inline]
    pub fn new<B: Bits>(key: u64, board: &Board<B>, window: Window, score: i32, best: u16) -> Self {
        Self {
            key,
            score: turns_to_wipeout(score).map_or(score, |_| score + score.signum() * window.ply) as i16,
            best,
            depth: window.depth as u8,
            quiet: if window.depth < board.turns_to_stall() { ANY_COUNT } else { board.quiet },
            at_least: score > window.alpha,
            at_most: score < window.beta,
        }
    }

    /// The score, if this entry makes a search of `board` needless.
    #[inline]
    pub fn cutoff<B: Bits>(&self, board: &Board<B>, window: Window) -> Option<i32> {
        let (score, depth) = (i32::from(self.score), i32::from(self.depth));
        let wipeout = turns_to_wipeout(score);
        let reach = depth.max(wipeout.unwrap_or(0));
        let fits_count = self.quiet == board.quiet || self.quiet == ANY_COUNT && reach < board.turns_to_stall();
        let score = wipeout.map_or(score, |_| score - score.signum() * window.ply);
        let decides = (self.at_least || score <= window.alpha) && (self.at_most || score >= window.beta);
        (depth >= window.depth && fits_count && decides).then_some(score)
    }
}

/// Names the stones and the side to play, and whether this is Light's free first move.
#[inline]
pub fn key<B: Bits>(board: &Board<B>) -> u64 {
    let salt = board.side as u64 | u64::from(board.is_first_move()) << 1 | u64::from(B::STRIDE) << 2;
    let fold = |hash: u64, stones: B| {
        let wide: u128 = stones.into();
        let hash = mix(hash ^ wide as u64);
        if size_of::<B>() > 8 { mix(hash ^ (wide >> 64) as u64) } else { hash }
    };
    fold(fold(mix(salt), board.us), board.them)
}

/// A table of entries, in which a new one replaces whatever had its slot.
pub struct TranspositionTable {
    entries: Vec<TableEntry>,
    most_entries: usize,
}

impl TranspositionTable {
    /// It takes no memory before [`TranspositionTable::reset`].
    pub fn new(megabytes: usize) -> Self {
        let most_entries = 1 << (megabytes.max(1).saturating_mul(1 << 20) / size_of::<TableEntry>()).ilog2();
        Self { entries: Vec::new(), most_entries }
    }

    /// Forgets everything, and makes room for a search of `nodes`.
    pub fn reset(&mut self, nodes: u64) {
        self.entries.clear();
        self.entries.resize((nodes.min(self.most_entries as u64) as usize).next_power_of_two(), TableEntry::default());
    }

    #[inline]
    pub fn probe(&self, key: u64) -> Option<TableEntry> {
        Some(self.entries[key as usize & (self.entries.len() - 1)]).filter(|entry| entry.key == key)
    }

    #[inline]
    pub fn store(&mut self, entry: TableEntry) {
        let slot = entry.key as usize & (self.entries.len() - 1);
        self.entries[slot] = entry;
    }
}
