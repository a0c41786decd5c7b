//! A grade for each of the 2,704,156 ways to fill the 5×5 board, from a search of the game that follows.

use super::coder::{Decoder, Predictor};
use crate::rules::bits::Bits;
use crate::rules::board::Board;
use crate::{Side, Size, Square, Symmetry};

pub const SQUARES: usize = 24;

/// Some of the squares around the centre, one bit each. A full board is the set of Light's squares.
pub type Set = u32;

/// The typical utility, to Light, of a board of each grade.
pub const GRADE_UTILITIES: [i32; 5] = [-700, -80, 400, 660, 850];
pub const GRADES: usize = GRADE_UTILITIES.len();

/// The file and rank of each bit. The squares that matter least come first, so that boards close in order are alike.
#[rustfmt::skip]
const PLACES: [(u8, u8); SQUARES] = [
    (0, 0), (0, 4), (4, 0), (4, 4),
    (0, 1), (1, 0), (0, 3), (1, 4), (3, 0), (4, 1), (3, 4), (4, 3),
    (0, 2), (2, 0), (2, 4), (4, 2),
    (1, 1), (1, 3), (3, 1), (3, 3),
    (1, 2), (2, 1), (2, 3), (3, 2),
];

pub fn square(bit: usize) -> Square {
    Square::new(PLACES[bit].0, PLACES[bit].1).unwrap_or_default()
}

/// The bit of a board that stands for the same square as `bit` of a set.
pub fn on_board(bit: usize) -> u32 {
    u32::narrow(Size::Five.bit(square(bit)))
}

pub fn set_of(stones: u32) -> Set {
    (0..SQUARES).map(|bit| Set::from(stones & on_board(bit) != 0) << bit).sum()
}

/// The position in which the moving phase begins, if Light has the squares `light`.
pub fn board_of(light: Set) -> Board<u32> {
    let us = bits(light).map(on_board).sum();
    // Had Dark just played, a blocked Light would be skipped.
    Board { us, them: u32::ALL ^ u32::CENTRE ^ us, side: Side::Light, quiet: 0 }.flipped().hand_over()
}

pub fn bits(set: Set) -> impl Iterator<Item = usize> {
    set.each().map(Bits::index)
}

/// Moves the bits of a set to other places, a byte at a time.
pub struct BitPermutation([[Set; 256]; 3]);

impl BitPermutation {
    /// `image` gives the set that each bit becomes.
    pub fn new(image: &dyn Fn(usize) -> Set) -> Self {
        let mut tables = [[0; 256]; 3];
        for (byte, table) in tables.iter_mut().enumerate() {
            for value in 1..256_usize {
                table[value] = table[value & (value - 1)] | image(8 * byte + value.trailing_zeros() as usize);
            }
        }
        Self(tables)
    }

    #[inline]
    pub fn apply(&self, set: Set) -> Set {
        let [low, middle, high, _] = set.to_le_bytes().map(usize::from);
        self.0[0][low] | self.0[1][middle] | self.0[2][high]
    }
}

/// Something known of every full board.
pub struct BoardMap<T>(Vec<T>);

impl<T: Copy + Default + PartialEq> BoardMap<T> {
    /// Asks `value` about the least board of each family of symmetric ones, in rising order, and gives its answer to
    /// the whole family. It is shown the family, that board first. An answer must not be the default.
    pub fn build(mut value: impl FnMut(&[Set; 8]) -> T) -> Self {
        let image =
            |view: Symmetry, bit| (0..SQUARES).position(|other| square(other) == view.apply(Size::Five, square(bit)));
        let views: Vec<_> =
            Symmetry::ALL.iter().map(|&view| BitPermutation::new(&|bit| 1 << image(view, bit).unwrap_or(0))).collect();
        let mut map = Self(vec![T::default(); 1 << (SQUARES - 1)]);
        let mut board: Set = (1 << (SQUARES / 2)) - 1;
        while board < 1 << SQUARES {
            if map.get(board) == T::default() {
                let family = std::array::from_fn(|view| views[view].apply(board));
                let answer = value(&family);
                family.iter().for_each(|&member| map.0[member as usize / 2] = answer);
            }
            // The next number with as many bits set.
            let carried = board + (board & board.wrapping_neg());
            board = carried | (board ^ carried) >> (board.trailing_zeros() + 2);
        }
        map
    }

    /// The lowest bit follows from the others, so it is left out of the index.
    #[inline]
    pub fn get(&self, board: Set) -> T {
        self.0[board as usize / 2]
    }
}

/// The grades, from 0 where Dark wins to 4 where Light wins by far.
pub struct FullBoards(BoardMap<u8>);

impl FullBoards {
    pub fn unpack(packed: &[u8]) -> Self {
        let mut decoder = Decoder::new(packed);
        Self::code(&mut |_, _, chance| decoder.decide(chance))
    }

    #[inline]
    pub fn grade(&self, board: Set) -> u8 {
        self.0.get(board) - 1
    }

    /// `reaches` says whether a board has at least a grade, and is told how likely that seemed.
    pub fn code(reaches: &mut dyn FnMut(Set, u8, f32) -> bool) -> Self {
        let mut predictor = Predictor::default();
        Self(BoardMap::build(|family| {
            1 + predictor.grade(family, |at_least, chance| reaches(family[0], at_least, chance))
        }))
    }
}
