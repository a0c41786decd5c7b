//! The choices that are made before a game begins.

use super::{Outcome, Position, Reason, Side, Size};

/// How a stalled game is settled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ending {
    /// More stones wins, and equal is a draw.
    #[default]
    Count,
    /// It is a draw: only capturing everything wins.
    Draw,
}

/// The rules that a game is played by. The default is 5×5 with the ending `count`.
///
/// ```
/// use seega::{Ending, Game, Rules, Size};
///
/// let rules = Rules::new(Size::Seven).with_ending(Ending::Draw);
/// assert_eq!(Game::with_rules(rules).position(), rules.start());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    ending: Ending,
}

impl Rules {
    /// The usual rules on a board of `size`.
    pub const fn new(size: Size) -> Self {
        Self { size, ending: Ending::Count }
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
        Position::start(self.size)
    }

    /// How the game has ended in `position`, if it has.
    pub fn outcome(self, position: Position) -> Option<Outcome> {
        let leader = position.leader();
        let is_wiped_out = position.stones(Side::Dark).is_empty() || position.stones(Side::Light).is_empty();
        position.is_over().then_some(match self.ending {
            _ if is_wiped_out => Outcome { winner: leader, reason: Reason::CapturedAll },
            Ending::Count => Outcome { winner: leader, reason: Reason::Count },
            Ending::Draw => Outcome { winner: None, reason: Reason::Stall },
        })
    }
}
