//! Solves placing backwards from the full boards, for every position at once: can Light reach one of a set of them?
//!
//! The board is cut in two halves, which a half turn exchanges. The positions with a given number of stones are then a
//! bit matrix, with a row for each way to fill one half and a column for each way to fill the other. A stone in the
//! first half leads from a row to another row, so those moves are ORs of whole rows. The set is symmetric, so the
//! moves in the second half are the transpose of the same work.

use std::collections::HashMap;

use rayon::prelude::*;
use seega::internals::Bits;

/// The stones on one half: Dark's squares and Light's.
pub type Half = [u32; 2];
/// How many stones Dark and Light have.
type Counts = [usize; 2];

const WORD: usize = u64::BITS as usize;
/// Transposing this many rows together uses all of each cache line that it reads.
const BAND: usize = 8 * WORD;

pub struct Solution {
    halves: Halves,
    /// By the number of stones. A bit says whether the side to place gets its way.
    layers: Vec<Layer>,
}

/// Every way to put stones on one half, grouped by their counts.
struct Halves {
    squares: usize,
    groups: HashMap<Counts, Vec<Half>>,
    /// Each one's place in its group, by [`Halves::code`].
    places: Vec<u16>,
}

/// The positions with one number of stones, by the counts of the first half.
type Layer = HashMap<Counts, Matrix>;

/// Both sides are padded to whole words. Padding is transposed only onto padding, so it may hold anything.
struct Matrix {
    row_words: usize,
    words: Vec<u64>,
}

impl Solution {
    /// Each half has `squares` squares. `is_goal` is asked about Light's squares in each half, and must not care which
    /// half is which. The positions with up to `kept` stones are kept.
    pub fn new(squares: usize, kept: usize, is_goal: impl Fn(u32, u32) -> bool + Sync) -> Self {
        let halves = Halves::new(squares);
        let (mut layer, mut layers) = (halves.full_boards(is_goal), Vec::new());
        for stones in (0..2 * squares).rev() {
            let first_half = halves.moves_in_first_half(stones, &layer);
            // Only two large layers are in memory at a time.
            layers.extend((stones < kept).then_some(layer));
            layer = either_half(&first_half, counts_after(stones));
        }
        layers.push(layer);
        layers.reverse();
        Self { halves, layers }
    }

    /// Whether Light can force a goal.
    pub fn light_succeeds(&self, first: Half, second: Half) -> bool {
        let stones: usize = [first, second].into_iter().flat_map(counts).sum();
        let (matrix, column) = (&self.layers[stones][&counts(first)], self.halves.place(second));
        let mover_succeeds = matrix.row(self.halves.place(first))[column / WORD] >> (column % WORD) & 1 == 1;
        mover_succeeds == (mover(stones) == LIGHT)
    }
}

const LIGHT: usize = 1;

/// Who places the stone that follows so many.
const fn mover(stones: usize) -> usize {
    stones / 2 % 2
}

fn counts_after(stones: usize) -> Counts {
    [0, LIGHT].map(|side| (0..stones).filter(|&earlier| mover(earlier) == side).count())
}

fn counts(half: Half) -> Counts {
    half.map(|squares| squares.count_ones() as usize)
}

fn minus(all: Counts, part: Counts) -> Option<Counts> {
    Some([all[0].checked_sub(part[0])?, all[1].checked_sub(part[1])?])
}

impl Halves {
    fn new(squares: usize) -> Self {
        let mut halves = Self { squares, groups: HashMap::new(), places: vec![0; 1 << (2 * squares)] };
        for dark in 0..1 << squares {
            for light in (0..1 << squares).filter(|light| light & dark == 0) {
                let (code, group) =
                    (halves.code([dark, light]), halves.groups.entry(counts([dark, light])).or_default());
                halves.places[code] = group.len() as u16;
                group.push([dark, light]);
            }
        }
        halves
    }

    fn code(&self, [dark, light]: Half) -> usize {
        (dark << self.squares | light) as usize
    }

    fn place(&self, half: Half) -> usize {
        self.places[self.code(half)].into()
    }

    /// Makes the layer of `stones` a row at a time. `fill` is given the row's half, the columns' halves, and zeros.
    fn layer(&self, stones: usize, fill: impl Fn(Half, &[Half], &mut [u64]) + Sync) -> Layer {
        let matrices = self.groups.iter().filter_map(|(&counts, rows)| {
            let columns = self.groups.get(&minus(counts_after(stones), counts)?)?;
            let row_words = columns.len().div_ceil(WORD);
            let mut words = vec![0; rows.len().next_multiple_of(WORD) * row_words];
            words.par_chunks_mut(row_words).zip(rows).for_each(|(row, &half)| fill(half, columns, row));
            Some((counts, Matrix { row_words, words }))
        });
        matrices.collect()
    }

    fn full_boards(&self, is_goal: impl Fn(u32, u32) -> bool + Sync) -> Layer {
        let stones = 2 * self.squares;
        self.layer(stones, |half, columns, row| {
            for (column, other) in columns.iter().enumerate() {
                let mover_succeeds = is_goal(half[LIGHT], other[LIGHT]) == (mover(stones) == LIGHT);
                row[column / WORD] |= u64::from(mover_succeeds) << (column % WORD);
            }
        })
    }

    /// Where the side to place gets its way by a stone in the first half. `next` is the layer of one more stone.
    fn moves_in_first_half(&self, stones: usize, next: &Layer) -> Layer {
        let side = mover(stones);
        let flip = if mover(stones + 1) == side { 0 } else { u64::MAX };
        self.layer(stones, |half, _, row| {
            for square in (((1 << self.squares) - 1) ^ half[0] ^ half[LIGHT]).each() {
                let mut after = half;
                after[side] |= square;
                let outcomes = next[&counts(after)].row(self.place(after));
                row.iter_mut().zip(outcomes).for_each(|(word, outcome)| *word |= outcome ^ flip);
            }
        })
    }
}

/// Joins the moves in the first half with their transpose.
fn either_half(first_half: &Layer, all: Counts) -> Layer {
    let join = |(&counts, matrix): (&Counts, &Matrix)| {
        let mirror = minus(all, counts)?;
        Some((counts, matrix.or_transposed(&first_half[&mirror])))
    };
    first_half.iter().filter_map(join).collect()
}

impl Matrix {
    fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.row_words..][..self.row_words]
    }

    fn or_transposed(&self, other: &Self) -> Self {
        let (row_words, mut words) = (self.row_words, self.words.clone());
        words.par_chunks_mut(BAND * row_words).enumerate().for_each(|(band, rows)| {
            for word in 0..row_words {
                for (tile, rows) in rows.chunks_mut(WORD * row_words).enumerate() {
                    let mut bits = std::array::from_fn(|row| other.row(WORD * word + row)[band * BAND / WORD + tile]);
                    transpose(&mut bits);
                    rows.chunks_mut(row_words).zip(bits).for_each(|(row, bits)| row[word] |= bits);
                }
            }
        });
        Self { row_words, words }
    }
}

/// Swaps the two off-diagonal quarters of the square, then of each quarter, and so on.
fn transpose(rows: &mut [u64; WORD]) {
    for width in [32, 16, 8, 4, 2, 1] {
        let mask = u64::MAX / ((1 << width) + 1);
        for block in rows.chunks_exact_mut(2 * width) {
            let (upper, lower) = block.split_at_mut(width);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differences = (*upper >> width ^ *lower) & mask;
                *upper ^= differences << width;
                *lower ^= differences;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use seega::internals::Rng;

    use super::*;

    const SQUARES: usize = 6;

    fn minimax(sides: [u32; 2], is_goal: &impl Fn(u32, u32) -> bool, known: &mut HashMap<[u32; 2], bool>) -> bool {
        let free = ((1 << (2 * SQUARES)) - 1) ^ sides[0] ^ sides[LIGHT];
        let side = mover(2 * SQUARES - free.count_ones() as usize);
        let answers = free.each().map(|square| {
            let mut after = sides;
            after[side] |= square;
            known.get(&after).copied().unwrap_or_else(|| minimax(after, is_goal, known))
        });
        let best = if side == LIGHT { answers.max() } else { answers.min() };
        let answer = best.unwrap_or_else(|| is_goal(sides[LIGHT] % (1 << SQUARES), sides[LIGHT] >> SQUARES));
        known.insert(sides, answer);
        answer
    }

    #[test]
    fn it_agrees_with_plain_minimax_on_a_smaller_board() {
        let is_goal = |one: u32, other: u32| Rng::new(u64::from(one.min(other) << 16 | one.max(other))).below(10) < 7;
        let (solution, mut known) = (Solution::new(SQUARES, 2 * SQUARES, is_goal), HashMap::new());
        minimax([0; 2], &is_goal, &mut known);
        for (sides, &answer) in &known {
            let (first, second) = (sides.map(|all| all % (1 << SQUARES)), sides.map(|all| all >> SQUARES));
            assert_eq!(solution.light_succeeds(first, second), answer, "{sides:?}");
        }
        let successes = known.values().filter(|&&answer| answer).count();
        assert!(successes > known.len() / 20 && successes < known.len() / 20 * 19);
    }
}
