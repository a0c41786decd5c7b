//! What a player does on one turn.

use super::bits::Bits;
use super::board::Trail;
use super::{Size, Square};

/// Two stones placed, the squares that one stone visits, or a stone given up. Only a position can tell if it is legal.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Turn {
    kind: Kind,
    length: u8,
    squares: [Square; Self::LONGEST],
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Placing,
    Step,
    Capture,
    Sacrifice,
}

impl Turn {
    /// The most squares in a turn: a chain that captures a whole 9×9 army one stone at a time.
    pub(crate) const LONGEST: usize = Size::Nine.stones() as usize + 1;

    /// Two stones placed, in either order.
    pub fn placing(one: Square, other: Square) -> Self {
        Self::blank(Kind::Placing).then(one.min(other)).then(one.max(other))
    }

    /// The stone on `square` given up, as the variant `egyptian` has it.
    pub fn sacrifice(square: Square) -> Self {
        Self::blank(Kind::Sacrifice).then(square)
    }

    /// A stone's way through `squares`, unless they are too few or too many to be a turn.
    pub(crate) fn moving(squares: &[Square], captures: bool) -> Option<Self> {
        let blank = Self::blank(if captures { Kind::Capture } else { Kind::Step });
        (2..=Self::LONGEST)
            .contains(&squares.len())
            .then(|| squares.iter().fold(blank, |turn, &square| turn.then(square)))
    }

    /// The two squares placed on, every square visited, or that of the stone given up.
    pub fn squares(&self) -> &[Square] {
        &self.squares[..usize::from(self.length)]
    }

    /// Whether it places two stones.
    pub fn is_placing(&self) -> bool {
        self.kind == Kind::Placing
    }

    /// Whether it is a capture or a chain.
    pub fn is_capture(&self) -> bool {
        self.kind == Kind::Capture
    }

    /// Whether it gives up a stone.
    pub fn is_sacrifice(&self) -> bool {
        self.kind == Kind::Sacrifice
    }

    pub(crate) fn takes_stones(&self) -> bool {
        self.is_capture() || self.is_sacrifice()
    }

    pub(crate) fn blank(kind: Kind) -> Self {
        Self { kind, length: 0, squares: [Square::default(); Self::LONGEST] }
    }

    pub(crate) fn then(mut self, square: Square) -> Self {
        self.squares[usize::from(self.length)] = square;
        self.length += 1;
        self
    }

    pub(crate) fn capturing(self) -> Self {
        Self { kind: Kind::Capture, ..self }
    }
}

impl<B: Bits> Trail<B> for Turn {
    fn start(from: B) -> Self {
        Self::blank(Kind::Step).step(from, false)
    }

    fn step(self, to: B, captures: bool) -> Self {
        let longer = self.then(B::SIZE.square_at(to.index() as u32));
        if captures { longer.capturing() } else { longer }
    }

    fn sacrifice(stone: B) -> Self {
        Self::sacrifice(B::SIZE.square_at(stone.index() as u32))
    }
}
