//! Sets of squares as machine words. Each board has the narrowest word that holds it.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use super::Size;

/// One bit a square, laid out as [`Size::bit`] says.
pub trait Bits:
    Copy
    + Eq
    + Send
    + Sync
    + Into<u128>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + 'static
{
    const SIZE: Size;
    const STRIDE: u32 = Self::SIZE.stride();
    const NONE: Self;
    const ALL: Self;
    const CENTRE: Self;
    /// The middle of the bottom and top ranks, then of the outer files.
    const MIDDLES: [Self; 2];

    fn narrow(wide: u128) -> Self;
    fn count(self) -> i32;
    /// The index of the lowest bit.
    fn index(self) -> usize;
    fn lowest(self) -> Self;

    #[inline]
    fn any(self) -> bool {
        self != Self::NONE
    }

    /// Each square of the set, as a set of one.
    #[inline]
    fn each(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            self.any().then(|| {
                let square = self.lowest();
                self = self ^ square;
                square
            })
        })
    }

    /// The squares one step from the set. It may hold spare bits too, so intersect it with real squares.
    #[inline]
    fn around(self) -> Self {
        self << 1 | self >> 1 | self << Self::STRIDE | self >> Self::STRIDE
    }

    /// The squares that lie between two of the set: along a file, and along a rank.
    #[inline]
    fn between(self) -> (Self, Self) {
        (self << 1 & self >> 1, self << Self::STRIDE & self >> Self::STRIDE)
    }

    /// The squares of `open` that can be reached from the set without leaving `open`.
    #[inline]
    fn flood(self, open: Self) -> Self {
        let mut reached = self & open;
        loop {
            let further = reached | reached.around() & open;
            if further == reached {
                return reached;
            }
            reached = further;
        }
    }
}

macro_rules! impl_bits {
    ($($word:ty: $size:expr),*) => {$(
        impl Bits for $word {
            const SIZE: Size = $size;
            const NONE: Self = 0;
            const ALL: Self = $size.mask() as Self;
            const CENTRE: Self = $size.bit($size.centre()) as Self;
            const MIDDLES: [Self; 2] = {
                let (up, across) = ($size.width() as u32 / 2, $size.width() as u32 / 2 * $size.stride());
                [Self::CENTRE << up | Self::CENTRE >> up, Self::CENTRE << across | Self::CENTRE >> across]
            };

            #[inline]
            fn narrow(wide: u128) -> Self {
                wide as Self
            }

            #[inline]
            fn count(self) -> i32 {
                self.count_ones() as i32
            }

            #[inline]
            fn index(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline]
            fn lowest(self) -> Self {
                self & self.wrapping_neg()
            }
        }
    )*};
}

impl_bits!(u32: Size::Five, u64: Size::Seven, u128: Size::Nine);

/// Evaluates `$body` with `$word` naming the [`Bits`] type of the board `$size`.
macro_rules! with_bits {
    ($size:expr, $word:ident => $body:expr) => {
        match $size {
            $crate::Size::Five => {
                type $word = u32;
                $body
            }
            $crate::Size::Seven => {
                type $word = u64;
                $body
            }
            $crate::Size::Nine => {
                type $word = u128;
                $body
            }
        }
    };
}

pub(crate) use with_bits;
