//! A turn being entered one square at a time. Whole turns are checked the same way.
//!
//! It decides nothing itself: a square is legal if the sets that turn generation walks hold it.

use super::turn::Kind;
use super::variant::FirstStones;
use super::{Played, Position, Refusal, Side, Square, Squares, Turn};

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
        let kind = match before.sacrifices().is_empty() {
            _ if before.is_placing() => Kind::Placing,
            true => Kind::Step,
            false => Kind::Sacrifice,
        };
        Self { before, now: before, picks: Turn::blank(kind) }
    }

    /// Enters all of `turn`.
    pub(crate) fn of(before: Position, turn: &Turn) -> Result<Self, Refusal> {
        let entry = Self::new(before);
        match (before.is_placing(), turn.is_placing()) {
            _ if before.is_over() => Err(Refusal::GameOver),
            (true, false) => Err(Refusal::MustPlace),
            (false, true) => Err(Refusal::PlacingOver),
            _ if entry.picks.is_sacrifice() && !turn.is_sacrifice() => Err(Refusal::SacrificeOwed),
            _ if turn.is_sacrifice() && !entry.picks.is_sacrifice() => Err(Refusal::NoSacrifice),
            _ => entry.extended_by(turn.squares()),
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

    /// Whether a capture has been made, and the turn may go on.
    pub fn is_chain(&self) -> bool {
        self.picks.is_capture()
    }

    /// Whether the turn is a chain that may stop here.
    pub fn may_stop(&self) -> bool {
        self.is_chain() && (self.is_complete() || !self.before.rules().variant().customs().forces_chain)
    }

    /// The stones that may be picked up, or of which one must be given up.
    pub fn movable(&self) -> Squares {
        let stuck = self.before.is_placing() || self.before.is_over() || self.is_chain();
        match () {
            _ if stuck => self.no_squares(),
            _ if self.has_rare_turns() => Self::new(self.before).continuations(),
            _ => self.before.movers(),
        }
    }

    /// The squares that the next stone may be placed on, or the selected stone may step to, each with its captures.
    pub fn targets(&self) -> impl Iterator<Item = (Square, Squares)> {
        let is_aiming = self.before.is_placing() || self.selected().is_some();
        self.legal_picks().filter(move |_| is_aiming).map(|square| (square, self.captures_on(square)))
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
        self.picks().len() >= self.fewest_picks() && self.legal_picks().is_empty()
    }

    fn fewest_picks(&self) -> usize {
        if self.picks.is_sacrifice() { 1 } else { 2 }
    }

    /// The turn as it is properly written, with the position it leads to.
    pub(crate) fn finish(&self) -> Result<Played, Refusal> {
        let (turn, after) = match *self.picks() {
            _ if self.picks().len() < self.fewest_picks() => return Err(Refusal::TurnUnfinished),
            _ if self.is_chain() && !self.may_stop() => return Err(Refusal::ChainMustGoOn),
            [one, other] if self.before.is_placing() => (Turn::placing(one, other), self.now),
            _ => (self.picks, self.now.handed_over()),
        };
        Ok(Played { before: self.before, turn, after, comment: String::new(), glyph: None, side_lines: Vec::new() })
    }

    pub(crate) fn extended_by(self, squares: &[Square]) -> Result<Self, Refusal> {
        squares.iter().try_fold(self, |entry, &square| entry.extended(square))
    }

    fn extended(&self, square: Square) -> Result<Self, Refusal> {
        if !self.legal_picks().contains(square) {
            return Err(self.broken_rule(square));
        }
        let picks = self.picks.then(square);
        let (now, picks) = match self.selected() {
            _ if self.before.is_placing() => (self.now.placed(square), picks),
            None if picks.is_sacrifice() => (self.now.sacrificed(square), picks),
            None => (self.now, picks),
            Some(from) if self.captures_on(square).is_empty() => (self.now.stepped(from, square), picks),
            Some(from) => (self.now.stepped(from, square), picks.capturing()),
        };
        Ok(Self { now, picks, ..*self })
    }

    /// The squares that may come next.
    fn legal_picks(&self) -> Squares {
        match *self.picks() {
            [] | [_] if self.before.is_placing() => self.now.places(),
            _ if self.has_rare_turns() => self.continuations(),
            [] => self.movable(),
            [from] => self.now.steps_from(from),
            [.., from] if self.is_chain() => self.now.chain_steps_from(from),
            _ => self.no_squares(),
        }
    }

    /// A sacrifice is no step, and whether a first move frees the opponent shows only at its end.
    fn has_rare_turns(&self) -> bool {
        self.picks.is_sacrifice() || self.before.must_free()
    }

    /// The squares that may come next, by the whole turns. It is slower.
    fn continuations(&self) -> Squares {
        let (size, mut next) = (self.before.size(), 0);
        self.before.each_turn(|turn, _| {
            let rest = turn.squares().strip_prefix(self.picks());
            next |= rest.and_then(<[_]>::first).map_or(0, |&square| size.bit(square));
        });
        Squares::new(size, next)
    }

    /// Names the rule that keeps `square` out of the legal picks.
    fn broken_rule(&self, square: Square) -> Refusal {
        let (size, is_placing) = (self.before.size(), self.before.is_placing());
        match (self.selected(), self.now.stone(square)) {
            _ if self.before.is_over() => Refusal::GameOver,
            _ if !size.squares().contains(square) => Refusal::OffBoard,
            _ if is_placing && square == size.centre() => Refusal::CentreClosed,
            (Some(first), _) if is_placing && square == first => Refusal::SameSquare,
            (_, Some(_)) if is_placing => Refusal::Occupied,
            _ if is_placing => match self.before.rules().variant().customs().first_stones {
                FirstStones::Fixed => Refusal::FixedFirstStones,
                _ => Refusal::GateOwed,
            },
            _ if self.picks.is_sacrifice() => Refusal::SacrificeOwed,
            (None, None) => Refusal::NoStone,
            (None, Some(owner)) if owner != self.now.side() => Refusal::NotYourStone,
            (None, Some(_)) if self.now.steps_from(square).is_empty() => Refusal::StoneBlocked,
            (None, Some(_)) if self.before.must_free() => Refusal::FirstMoveBlocks,
            (None, Some(_)) => Refusal::OpeningOwed,
            (Some(_), Some(_)) => Refusal::Occupied,
            (Some(from), None) => match (from.file().abs_diff(square.file()), from.rank().abs_diff(square.rank())) {
                (1, 1) => Refusal::Diagonal,
                (0, 1) | (1, 0) if self.before.must_free() && !self.now.victims(square).is_empty() => {
                    Refusal::FirstMoveBlocks
                }
                (0, 1) | (1, 0) => Refusal::ChainMustCapture,
                _ => Refusal::TooFar,
            },
        }
    }

    fn captures_on(&self, square: Square) -> Squares {
        if self.before.is_placing() { self.no_squares() } else { self.now.victims(square) }
    }

    fn no_squares(&self) -> Squares {
        Squares::new(self.before.size(), 0)
    }
}
