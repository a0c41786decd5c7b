//! The hash table: what earlier parts of a search found out.
//!
//! The same stones can be worth more or less as the stall comes nearer. So a score searched far enough to meet the
//! stall holds only for its own count of quiet turns, and any other holds only where the stall is as far out of reach.

use super::dice::mix;
use super::score::turns_to_rout;
use crate::rules::bits::Bits;
use crate::rules::board::Board;

/// The count of quiet turns of a note that never met the stall.
const ANY_COUNT: u8 = u8::MAX;

/// What a search of one position found.
#[derive(Clone, Copy, Default)]
pub struct Note {
    key: u64,
    /// A rout is counted from this position, not from the root.
    score: i16,
    /// The best turn's place in the order of generation.
    pub best: u16,
    depth: u8,
    quiet: u8,
    at_least: bool,
    at_most: bool,
}

/// One visit to a position: how deep to look, and between which scores the answer matters.
#[derive(Clone, Copy)]
pub struct Window {
    pub depth: i32,
    /// Turns from the root.
    pub ply: i32,
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// The window as the opponent sees it.
    #[inline]
    pub const fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, ..self }
    }

    #[inline]
    pub const fn after_turn(self) -> Self {
        Self { depth: self.depth - 1, ply: self.ply + 1, ..self }
    }

    /// Asks only whether the score is above `alpha`.
    #[inline]
    pub const fn narrowed(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }

    #[inline]
    pub const fn is_narrow(self) -> bool {
        self.beta == self.alpha + 1
    }
}

impl Note {
    #[inline]
    pub fn new<B: Bits>(key: u64, board: &Board<B>, window: Window, score: i32, best: u16) -> Self {
        Self {
            key,
            score: turns_to_rout(score).map_or(score, |_| score + score.signum() * window.ply) as i16,
            best,
            depth: window.depth as u8,
            quiet: if window.depth < board.turns_to_stall() { ANY_COUNT } else { board.quiet },
            at_least: score > window.alpha,
            at_most: score < window.beta,
        }
    }

    /// The score, if this note makes a search of `board` needless.
    #[inline]
    pub fn settles<B: Bits>(&self, board: &Board<B>, window: Window) -> Option<i32> {
        let (score, depth) = (i32::from(self.score), i32::from(self.depth));
        let rout = turns_to_rout(score);
        let reach = depth.max(rout.unwrap_or(0));
        let fits_count = self.quiet == board.quiet || self.quiet == ANY_COUNT && reach < board.turns_to_stall();
        let score = rout.map_or(score, |_| score - score.signum() * window.ply);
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

/// A table of notes, in which a new one replaces whatever had its slot.
pub struct Memory {
    notes: Vec<Note>,
    most_notes: usize,
}

impl Memory {
    /// It takes no memory before [`Memory::reset`].
    pub fn new(megabytes: usize) -> Self {
        let most_notes = 1 << (megabytes.max(1).saturating_mul(1 << 20) / size_of::<Note>()).ilog2();
        Self { notes: Vec::new(), most_notes }
    }

    /// Forgets everything, and makes room for a search of `nodes`.
    pub fn reset(&mut self, nodes: u64) {
        self.notes.clear();
        self.notes.resize((nodes.min(self.most_notes as u64) as usize).next_power_of_two(), Note::default());
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Note> {
        Some(self.notes[key as usize & (self.notes.len() - 1)]).filter(|note| note.key == key)
    }

    #[inline]
    pub fn put(&mut self, note: Note) {
        let slot = note.key as usize & (self.notes.len() - 1);
        self.notes[slot] = note;
    }
}
