//! A turn being entered one square at a time. Whole turns are checked the same way.

use super::turn::Kind;
use super::{Position, Refusal, Side, Square, Squares, Turn};

/// One step of a stone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The square it left.
    pub from: Square,
    /// The square it reached.
    pub to: Square,
    /// The stones it took.
    pub captures: Squares,
}

/// The part of a turn entered so far, which can always be completed to a legal one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    before: Position,
    /// `before` with the picks made, and the turn not yet handed over.
    now: Position,
    picks: Turn,
}

impl Entry {
    pub(crate) fn new(before: Position) -> Self {
        let kind = if before.is_placing() { Kind::Placing } else { Kind::Step };
        Self { before, now: before, picks: Turn::blank(kind) }
    }

    /// Enters all of `turn`.
    pub(crate) fn of(before: Position, turn: &Turn) -> Result<Self, Refusal> {
        match (before.is_placing(), turn.is_placing()) {
            _ if before.is_over() => Err(Refusal::GameOver),
            (true, false) => Err(Refusal::MustPlace),
            (false, true) => Err(Refusal::PlacingOver),
            _ => Self::new(before).extended_by(turn.squares()),
        }
    }

    /// The squares picked so far.
    pub fn picks(&self) -> &[Square] {
        self.picks.squares()
    }

    /// The first stone of two, the stone picked up, or the stone in mid-chain.
    pub fn selected(&self) -> Option<Square> {
        self.picks().last().copied()
    }

    /// Where the stones of `side` stand with the picks made.
    pub fn stones(&self, side: Side) -> Squares {
        self.now.stones(side)
    }

    /// Whether a capture has been made, so that the turn may go on or stop.
    pub fn is_chain(&self) -> bool {
        self.picks.is_capture()
    }

    /// The stones that may be picked up.
    pub fn movable(&self) -> Squares {
        let stuck = self.before.is_placing() || self.before.is_over() || self.is_chain();
        if stuck { Squares::new(self.before.size(), 0) } else { self.before.movers() }
    }

    /// The squares that the next stone may be placed on, or the selected stone may step to, each with its captures.
    pub fn targets(&self) -> impl Iterator<Item = (Square, Squares)> {
        self.now.empty().filter(|_| self.before.is_placing() || self.selected().is_some()).filter_map(|square| {
            let next = self.extended(square).ok()?;
            Some((square, self.captured_by(&next)))
        })
    }

    /// The steps made so far.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        let path = if self.before.is_placing() { &[] } else { self.picks() };
        path.windows(2).scan(self.before, |position, pair| {
            let step = Step { from: pair[0], to: pair[1], captures: position.victims(pair[1]) };
            *position = position.stepped(step.from, step.to);
            Some(step)
        })
    }

    /// The stones of `side` that its opponent could capture next, with the picks made.
    pub fn threatened(&self, side: Side) -> Squares {
        self.now.threatened(side)
    }

    /// What a click on `square` means: it may also put a stone back, or change to another.
    pub(crate) fn picked(&self, square: Square) -> Result<Self, Refusal> {
        let own_stone = self.now.stone(square) == Some(self.before.side());
        match self.selected() {
            Some(selected) if selected == square => Ok(if self.is_chain() { *self } else { Self::new(self.before) }),
            Some(_) if own_stone && self.is_chain() => Err(Refusal::ChainSameStone),
            Some(_) if own_stone && !self.before.is_placing() => Self::new(self.before).extended(square),
            _ => self.extended(square),
        }
    }

    /// The entry without its last pick.
    pub(crate) fn shortened(&self) -> Option<Self> {
        Self::new(self.before).extended_by(self.picks().split_last()?.1).ok()
    }

    /// Whether nothing more can be added.
    pub(crate) fn is_complete(&self) -> bool {
        self.picks().len() >= 2 && (self.before.is_placing() || self.targets().next().is_none())
    }

    /// The turn as it is properly written, and the position it leads to.
    pub(crate) fn finish(&self) -> Result<(Turn, Position), Refusal> {
        match *self.picks() {
            [] | [_] => Err(Refusal::TurnUnfinished),
            [one, other] if self.before.is_placing() => Ok((Turn::placing(one, other), self.now)),
            _ => Ok((self.picks, self.now.handed_over())),
        }
    }

    fn captured_by(&self, next: &Self) -> Squares {
        let enemy = !self.before.side();
        Squares::new(self.before.size(), self.stones(enemy).bits() ^ next.stones(enemy).bits())
    }

    fn extended_by(self, squares: &[Square]) -> Result<Self, Refusal> {
        squares.iter().try_fold(self, |entry, &square| entry.extended(square))
    }

    fn extended(&self, square: Square) -> Result<Self, Refusal> {
        match self.selected() {
            _ if !self.before.size().squares().contains(square) => Err(Refusal::OffBoard),
            _ if self.before.is_placing() => self.place(square),
            None => self.lift(square),
            Some(from) => self.step(from, square),
        }
    }

    fn place(&self, square: Square) -> Result<Self, Refusal> {
        if square == self.before.size().centre() {
            Err(Refusal::CentreClosed)
        } else if self.selected() == Some(square) {
            Err(Refusal::SameSquare)
        } else if self.now.stone(square).is_some() {
            Err(Refusal::Occupied)
        } else {
            Ok(Self { now: self.now.placed(square), picks: self.picks.then(square), ..*self })
        }
    }

    fn lift(&self, square: Square) -> Result<Self, Refusal> {
        match self.now.stone(square) {
            None => Err(Refusal::NoStone),
            Some(owner) if owner != self.now.side() => Err(Refusal::NotYourStone),
            Some(_) if self.now.steps_from(square).is_empty() => Err(Refusal::StoneBlocked),
            Some(_) if !self.now.movers().contains(square) => Err(Refusal::OpeningOwed),
            Some(_) => Ok(Self { picks: self.picks.then(square), ..*self }),
        }
    }

    fn step(&self, from: Square, to: Square) -> Result<Self, Refusal> {
        let captures = !self.now.victims(to).is_empty();
        let goes_on = self.picks().len() > 1;
        match (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank())) {
            _ if self.now.stone(to).is_some() => Err(Refusal::Occupied),
            (1, 1) => Err(Refusal::Diagonal),
            (across, up) if across + up > 1 => Err(Refusal::TooFar),
            _ if goes_on && !(captures && self.is_chain()) => Err(Refusal::ChainMustCapture),
            _ => {
                let picks = if captures { self.picks.then(to).capturing() } else { self.picks.then(to) };
                Ok(Self { now: self.now.stepped(from, to), picks, ..*self })
            }
        }
    }
}
