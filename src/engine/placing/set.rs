//! The 24 squares of 5×5 that take a stone, as the bits of a word, and the board's symmetries on such words.

use std::sync::LazyLock;

use crate::rules::bits::Bits;
use crate::rules::board::Board;
use crate::{Side, Size, Square, Symmetry, Variant};

pub const SQUARES: usize = 24;

/// Some of the squares around the centre, one bit each. A full board is the set of Light's squares.
pub type Set = u32;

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

pub fn stones_of(set: Set) -> u32 {
    bits(set).map(on_board).sum()
}

/// The position in which the moving phase begins, if Light has the squares `light`.
pub fn board_of(variant: Variant, light: Set) -> Board<u32> {
    let us = stones_of(light);
    Board::new(us, u32::ALL ^ u32::CENTRE ^ us, Side::Light).under(variant).offered_to(variant.customs().first_mover)
}

pub fn bits(set: Set) -> impl Iterator<Item = usize> {
    set.each().map(Bits::index)
}

/// Each two squares of `set`, in rising order.
pub fn pairs(set: Set) -> impl Iterator<Item = Set> {
    set.each().flat_map(move |high| (set & (high - 1)).each().map(move |low| high | low))
}

/// The eight rotations and reflections.
pub static VIEWS: LazyLock<[BitPermutation; 8]> = LazyLock::new(|| Symmetry::ALL.map(BitPermutation::new));

/// Moves the bits of a set to other places, a byte at a time.
pub struct BitPermutation([[Set; 256]; 3]);

impl BitPermutation {
    fn new(symmetry: Symmetry) -> Self {
        let images: [Set; SQUARES] =
            std::array::from_fn(|bit| set_of(u32::narrow(Size::Five.bit(symmetry.apply(Size::Five, square(bit))))));
        let mut tables = [[0; 256]; 3];
        for (byte, table) in tables.iter_mut().enumerate() {
            for value in 1..256_usize {
                table[value] = table[value & (value - 1)] | images[8 * byte + value.trailing_zeros() as usize];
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

/// The least of the eight images of `set`, which stands for them all, and the view that gives it.
pub fn canonical(set: Set) -> (Set, &'static BitPermutation) {
    let images = VIEWS.iter().map(|view| (view.apply(set), view));
    images.min_by_key(|&(image, _)| image).expect("there are eight views")
}
