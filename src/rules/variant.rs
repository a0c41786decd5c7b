//! The named variants. All that differs between them stands in [`Variant::customs`].
//!
//! A variant is a value and not a type, since the browser would otherwise download the search three times.

use super::{Side, Size};

/// Whose rules a game is played by. Each is played on all three boards, with either ending.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// The rules that most books give.
    #[default]
    Standard,
    /// Egypt's, as E. W. Lane wrote them down in 1836.
    Egyptian,
    /// Tunisia's, without the exchange of two stones for one.
    Kharbga,
}

/// What a variant decides.
#[derive(Clone, Copy)]
pub struct Customs {
    pub usual_size: Size,
    pub first_stones: FirstStones,
    pub first_mover: Side,
    /// Whether the first move must leave the opponent a step. A side that has no such move has lost.
    pub first_move_frees: bool,
    pub is_centre_safe: bool,
    /// Whether a chain must go on while its stone can capture.
    pub forces_chain: bool,
    pub relief: Relief,
}

/// Where the first stones go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FirstStones {
    Anywhere,
    /// Dark's on the middle of the bottom and top ranks, and Light's on the middle of the outer files.
    Fixed,
    /// One of Dark's first two goes beside the centre.
    Gate,
}

/// What a blocked side is owed on the opponent's extra turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Relief {
    /// A step that frees it, if there is one.
    Opening,
    /// A stone that touches it, taken off the board.
    Sacrifice,
    Nothing,
}

impl Variant {
    /// Every variant, the default first.
    pub const ALL: [Self; 3] = [Self::Standard, Self::Egyptian, Self::Kharbga];

    #[doc(hidden)]
    #[inline]
    pub const fn customs(self) -> Customs {
        match self {
            Self::Standard => Customs {
                usual_size: Size::Five,
                first_stones: FirstStones::Anywhere,
                first_mover: Side::Light,
                first_move_frees: false,
                is_centre_safe: true,
                forces_chain: false,
                relief: Relief::Opening,
            },
            Self::Egyptian => Customs {
                usual_size: Size::Five,
                first_stones: FirstStones::Fixed,
                first_mover: Side::Light,
                first_move_frees: false,
                is_centre_safe: false,
                forces_chain: true,
                relief: Relief::Sacrifice,
            },
            Self::Kharbga => Customs {
                usual_size: Size::Seven,
                first_stones: FirstStones::Gate,
                first_mover: Side::Dark,
                first_move_frees: true,
                is_centre_safe: false,
                forces_chain: true,
                relief: Relief::Nothing,
            },
        }
    }

    /// The board that its players mostly use.
    pub const fn usual_size(self) -> Size {
        self.customs().usual_size
    }
}
