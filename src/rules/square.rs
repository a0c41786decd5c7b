//! Boards, their squares, and the ways to turn a board over.

/// The three boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Size {
    /// 5×5, the traditional board.
    #[default]
    Five = 5,
    /// 7×7.
    Seven = 7,
    /// 9×9.
    Nine = 9,
}

impl Size {
    /// Every size, smallest first.
    pub const ALL: [Self; 3] = [Self::Five, Self::Seven, Self::Nine];

    /// The board that is `width` squares wide, if there is one.
    pub fn from_width(width: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| usize::from(size.width()) == width)
    }

    /// The number of squares along one edge.
    pub const fn width(self) -> u8 {
        self as u8
    }

    /// The stones each side holds at the start.
    pub const fn stones(self) -> u32 {
        (self as u32).pow(2) / 2
    }

    /// The number of turns in a row without a capture that ends the game.
    pub const fn stall_limit(self) -> u8 {
        10 * (self.width() - 1)
    }

    /// The marked square in the middle.
    pub const fn centre(self) -> Square {
        Square { file: self.width() / 2, rank: self.width() / 2 }
    }

    /// Every square, in alphabetical order.
    pub const fn squares(self) -> Squares {
        Squares::new(self, self.mask())
    }

    /// Its place in [`Size::ALL`].
    pub(crate) const fn index(self) -> usize {
        (self as usize - Self::Five as usize) / 2
    }

    /// Bits from one file to the next. A spare bit after each file stops shifts from wrapping.
    pub(crate) const fn stride(self) -> u32 {
        self as u32 + 1
    }

    pub(crate) const fn mask(self) -> u128 {
        let (mut mask, mut files) = (0, 0);
        while files < self.width() {
            mask = mask << self.stride() | ((1 << self.width()) - 1);
            files += 1;
        }
        mask
    }

    /// The bit of `square`, or no bit if it is off this board.
    pub(crate) const fn bit(self, square: Square) -> u128 {
        if square.file < self.width() && square.rank < self.width() {
            1 << (square.file as u32 * self.stride() + square.rank as u32)
        } else {
            0
        }
    }

    pub(crate) const fn square_at(self, index: u32) -> Square {
        Square { file: (index / self.stride()) as u8, rank: (index % self.stride()) as u8 }
    }
}

/// A square, which need not lie on a given board. Squares sort as their names do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    file: u8,
    rank: u8,
}

impl Square {
    /// The square in column `file` and row `rank`, both from 0, as far as `z26`.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < 26 && rank < 26 { Some(Self { file, rank }) } else { None }
    }

    /// The column, from 0 on the left.
    pub const fn file(self) -> u8 {
        self.file
    }

    /// The row, from 0 at the bottom.
    pub const fn rank(self) -> u8 {
        self.rank
    }
}

/// A set of squares, which iterates in alphabetical order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Squares {
    size: Size,
    bits: u128,
}

impl Squares {
    pub(crate) const fn new(size: Size, bits: u128) -> Self {
        Self { size, bits }
    }

    pub(crate) const fn bits(&self) -> u128 {
        self.bits
    }

    /// Whether `square` is in the set.
    pub const fn contains(&self, square: Square) -> bool {
        self.bits & self.size.bit(square) != 0
    }

    /// Whether the set has no square.
    pub const fn is_empty(&self) -> bool {
        self.bits == 0
    }
}

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let index = self.bits.trailing_zeros();
        self.bits &= self.bits.checked_sub(1)?;
        Some(self.size.square_at(index))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.bits.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Squares {}

/// One of the eight rotations and reflections, none of which changes the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// All eight, the identity first.
    pub const ALL: [Self; 8] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// Where `square` goes on a board of `size`.
    pub fn apply(self, size: Size, square: Square) -> Square {
        let mirror = |line: u8, flag: u8| match (size.width() - 1).checked_sub(line) {
            Some(mirrored) if self.0 & flag != 0 => mirrored,
            _ => line,
        };
        let (file, rank) = (mirror(square.file, 1), mirror(square.rank, 2));
        if self.0 & 4 == 0 { Square { file, rank } } else { Square { file: rank, rank: file } }
    }
}
