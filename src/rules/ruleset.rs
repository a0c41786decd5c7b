//! The choices that are made before a game begins.

use super::{Outcome, Position, Size, Variant};

/// How a stalled game is settled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ending {
    /// More stones wins, and equal is a draw.
    #[default]
    Count,
    /// It is a draw: only capturing everything wins.
    Draw,
}

/// The rules that a game is played by. The default is the variant `standard` on 5×5, with the ending `count`.
///
/// ```
/// use seega::{Ending, Game, Rules, Size};
///
/// let rules = Rules::new(Size::Seven).with_ending(Ending::Draw);
/// assert_eq!(Game::with_rules(rules).position(), rules.start());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
// Every step copies it, which is then one move and not three.
#[repr(align(4))]
pub struct Rules {
    size: Size,
    ending: Ending,
    variant: Variant,
}

impl Rules {
    /// The usual rules on a board of `size`.
    pub const fn new(size: Size) -> Self {
        Self { size, ending: Ending::Count, variant: Variant::Standard }
    }

    /// The same rules on another board.
    #[must_use]
    pub const fn with_size(self, size: Size) -> Self {
        Self { size, ..self }
    }

    /// The same rules with another ending.
    #[must_use]
    pub const fn with_ending(self, ending: Ending) -> Self {
        Self { ending, ..self }
    }

    /// The same board and ending under another variant.
    #[must_use]
    pub const fn with_variant(self, variant: Variant) -> Self {
        Self { variant, ..self }
    }

    /// Whose rules these are.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// The board.
    pub const fn size(self) -> Size {
        self.size
    }

    /// How a stalled game is settled.
    pub const fn ending(self) -> Ending {
        self.ending
    }

    /// The empty board.
    pub const fn start(self) -> Position {
        Position::empty(self)
    }

    /// How the game has ended in `position` under these rules, if it has.
    pub fn outcome(self, position: Position) -> Option<Outcome> {
        position.with_rules(self).outcome()
    }
}
