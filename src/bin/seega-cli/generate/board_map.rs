//! Something known of every full 5×5 board, and the packing of tables.

use anyhow::Result;
use rayon::prelude::*;
use seega::internals::full_boards::INDEX;
use seega::internals::grade::{DIGITS, Grade};
use seega::internals::partial::PartialBoard;
use seega::internals::set::{Set, VIEWS, canonical};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::run::Run;

const BOARDS_A_ROUND: usize = 2000;

/// One board of each family of symmetric ones, in rising order.
pub fn canonical_boards() -> Vec<Set> {
    let mut boards = Vec::new();
    PartialBoard::EMPTY.each_completion(&mut |board| {
        boards.extend((canonical(board).0 == board).then_some(board));
        Some(())
    });
    boards
}

pub struct BoardMap<T>(Vec<T>);

impl<T: Copy + Default> BoardMap<T> {
    /// Gives each value to the whole family of its board.
    pub fn new(values: impl IntoIterator<Item = (Set, T)>) -> Self {
        let mut slots = vec![T::default(); INDEX.len];
        for (board, value) in values {
            VIEWS.iter().for_each(|view| slots[INDEX.of(view.apply(board))] = value);
        }
        Self(slots)
    }

    /// Works out `value` once for each family, as the stage `name` of `run`.
    pub fn compute(run: &Run, name: &str, value: impl Fn(Set) -> T + Sync) -> Result<Self>
    where
        T: Send + Serialize + DeserializeOwned,
    {
        let boards = canonical_boards();
        let batches: Vec<_> = boards.chunks(BOARDS_A_ROUND).collect();
        let values = run.rounds(name, batches.len() as u64, Vec::new(), |values, round| {
            values.par_extend(batches[round as usize].par_iter().map(|&board| value(board)));
        })?;
        Ok(Self::new(boards.into_iter().zip(values)))
    }

    pub fn get(&self, board: Set) -> T {
        self.0[INDEX.of(board)]
    }
}

impl BoardMap<Grade> {
    /// The table that `FullBoards` reads.
    pub fn pack(&self) -> Vec<u8> {
        pack(&self.0)
    }
}

pub fn pack(grades: &[Grade]) -> Vec<u8> {
    let byte = |grades: &[Grade]| grades.iter().zip(DIGITS).map(|(grade, digit)| grade * digit).sum();
    grades.chunks(DIGITS.len()).map(byte).collect()
}
