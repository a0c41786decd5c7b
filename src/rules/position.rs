//! A position on any of the three boards.

use std::hash::{Hash, Hasher};

use super::bits::{Bits, with_bits};
use super::board::Board;
use super::{Ending, Outcome, Played, Reason, Refusal, Rules, Side, Size, Square, Squares, Symmetry, Turn};
use crate::codes::codes;

/// The stones, the side to play, the turns since the last capture, and the rules. It has no history.
///
/// Position text names no rules, so a parsed position has the usual ones. Positions are equal if their text is.
#[derive(Clone, Copy, Eq)]
pub struct Position {
    dark: u128,
    light: u128,
    rules: Rules,
    side: Side,
    /// Absent while placing.
    quiet: Option<u8>,
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.written() == other.written()
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.written().hash(state);
    }
}

/// Why no game could reach a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is the documentation")]
pub enum Impossible {
    #[error("a side has more than the {0} stones it starts with")]
    TooManyStones(u32),
    #[error("the centre is closed while placing, but it holds a stone")]
    Centre,
    #[error("{dark} Dark and {light} Light stones do not fit that side being next to place two")]
    Counts { dark: u32, light: u32 },
    #[error("the count of turns since the last capture cannot pass {0} on this board")]
    Clock(u8),
    #[error("the board has no stones, but placing is over")]
    Empty,
}

impl Position {
    /// The empty board, under the usual rules.
    pub const fn start(size: Size) -> Self {
        Self::empty(Rules::new(size))
    }

    pub(crate) const fn empty(rules: Rules) -> Self {
        Self { dark: 0, light: 0, rules, side: Side::Dark, quiet: None }
    }

    /// Checks a set-up. If the side to play is blocked, it becomes the opponent's extra turn.
    pub(crate) fn checked(rules: Rules, stones: [u128; 2], side: Side, quiet: Option<u8>) -> Result<Self, Impossible> {
        let (size, position) = (rules.size(), Self { dark: stones[0], light: stones[1], rules, side, quiet });
        let [dark, light] = stones.map(u128::count_ones);
        let dark_lead = if side == Side::Dark { 0 } else { 2 };
        let counts_fit = dark % 2 == 0 && dark == light + dark_lead && light < size.stones();
        match quiet {
            _ if dark.max(light) > size.stones() => Err(Impossible::TooManyStones(size.stones())),
            None if position.stone(size.centre()).is_some() => Err(Impossible::Centre),
            None if !counts_fit => Err(Impossible::Counts { dark, light }),
            None => Ok(position),
            Some(_) if dark + light == 0 => Err(Impossible::Empty),
            Some(quiet) if quiet > size.stall_limit() => Err(Impossible::Clock(size.stall_limit())),
            Some(_) => Ok(position.offered()),
        }
    }

    /// The same position under `rules`. It keeps its board, whatever their size.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        let position = Self { rules: rules.with_size(self.size()), ..self };
        if self.is_placing() { position } else { position.offered() }
    }

    /// The rules it is played by, as is every position that follows from it.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The board it is played on.
    pub const fn size(&self) -> Size {
        self.rules.size()
    }

    /// The side to play.
    pub const fn side(&self) -> Side {
        self.side
    }

    /// Whether stones are still being placed.
    pub const fn is_placing(&self) -> bool {
        self.quiet.is_none()
    }

    /// The turns since the last capture, once placing is over.
    pub const fn quiet_turns(&self) -> Option<u8> {
        self.quiet
    }

    /// Where the stones of `side` stand.
    pub const fn stones(&self, side: Side) -> Squares {
        Squares::new(self.size(), if matches!(side, Side::Dark) { self.dark } else { self.light })
    }

    /// Whose stone is on `square`.
    pub fn stone(&self, square: Square) -> Option<Side> {
        [Side::Dark, Side::Light].into_iter().find(|&side| self.stones(side).contains(square))
    }

    /// How many more stones `side` has than its opponent.
    pub fn lead(&self, side: Side) -> i32 {
        self.stones(side).len() as i32 - self.stones(!side).len() as i32
    }

    /// Whether the game has ended here.
    pub fn is_over(&self) -> bool {
        !self.is_placing() && with_bits!(self.size(), B => self.board::<B>().is_over())
    }

    /// How the game has ended here, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.is_over().then_some(match self.rules.ending() {
            _ if self.dark == 0 || self.light == 0 => Outcome { winner: self.leader(), reason: Reason::CapturedAll },
            _ if self.must_free() => Outcome { winner: Some(!self.side), reason: Reason::NoFirstMove },
            Ending::Count => Outcome { winner: self.leader(), reason: Reason::Count },
            Ending::Draw => Outcome { winner: None, reason: Reason::Stall },
        })
    }

    /// Whether the side to play has this turn because the opponent is blocked.
    pub fn is_extra_turn(&self) -> bool {
        self.is_moving() && with_bits!(self.size(), B => self.board::<B>().is_extra_turn())
    }

    /// Whether only turns that leave the blocked opponent a step are legal.
    pub fn owes_opening(&self) -> bool {
        self.is_moving() && with_bits!(self.size(), B => self.board::<B>().openers().any())
    }

    /// The stones of which the side to play must give one up. There are none unless the variant has sacrifices.
    pub fn sacrifices(&self) -> Squares {
        let stones = with_bits!(self.size(), B => Into::into(self.board::<B>().sacrifices()));
        Squares::new(self.size(), if self.is_moving() { stones } else { 0 })
    }

    /// The stones of `side` that its opponent could capture in one turn, if it played next.
    pub fn threatened(&self, side: Side) -> Squares {
        let mut safe = self.stones(side).bits();
        if self.is_moving() {
            let attacker = Self { side: !side, quiet: self.quiet.min(Some(1)), ..*self };
            attacker.each_turn(|_, after| safe &= after.stones(side).bits());
        }
        Squares::new(self.size(), self.stones(side).bits() ^ safe)
    }

    /// Visits every legal turn with the position it leads to. It allocates nothing.
    pub fn each_turn(&self, mut visit: impl FnMut(Turn, Self)) {
        self.generate(&mut visit);
    }

    /// Every legal turn.
    pub fn turns(&self) -> Vec<Turn> {
        let mut turns = Vec::new();
        self.each_turn(|turn, _| turns.push(turn));
        turns
    }

    /// The position after `turn`.
    ///
    /// # Errors
    /// The rule that the turn breaks.
    pub fn play(&self, turn: &Turn) -> Result<Self, Refusal> {
        Ok(Played::new(*self, turn)?.after)
    }

    /// The same position rotated or reflected.
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let image = |side| self.stones(side).map(|square| self.size().bit(symmetry.apply(self.size(), square))).sum();
        Self { dark: image(Side::Dark), light: image(Side::Light), ..*self }
    }

    /// Counts the sequences of exactly `depth` legal turns, visiting the end of each.
    pub fn perft(&self, depth: u32) -> u64 {
        if depth == 0 || !self.is_placing() {
            return with_bits!(self.size(), B => self.board::<B>().perft(depth));
        }
        let mut leaves = 0;
        self.each_turn(|_, after| leaves += after.perft(depth - 1));
        leaves
    }

    // Not generic, so that the browser downloads it once.
    fn generate(&self, visit: &mut dyn FnMut(Turn, Self)) {
        if self.is_placing() {
            for one in self.places() {
                let half = self.placed(one);
                let others = half.places().filter(|&other| other > one);
                others.for_each(|other| visit(Turn::placing(one, other), half.placed(other)));
            }
        } else if !self.is_over() {
            with_bits!(self.size(), B => self.board::<B>().each_turn(&mut |turn, after| visit(turn, Self::moving(after))));
        }
    }

    /// Whether placing has just ended, and the first move is to be made.
    pub(crate) fn is_first_move(&self) -> bool {
        self.is_moving() && with_bits!(self.size(), B => self.board::<B>().is_first_move())
    }

    /// Whether this is a first move that must leave the opponent a step.
    pub(crate) fn must_free(&self) -> bool {
        with_bits!(self.size(), B => self.board::<B>().must_free())
    }

    /// The side with more stones, counting those in hand.
    pub(crate) fn leader(&self) -> Option<Side> {
        [Side::Dark, Side::Light].into_iter().find(|&side| !self.is_placing() && self.lead(side) > 0)
    }

    /// The result of counting the stones now, where the rules have a count.
    pub(crate) fn early_count(&self) -> Result<Outcome, Refusal> {
        match self.rules.ending() {
            _ if self.is_placing() => Err(Refusal::MustPlace),
            Ending::Draw => Err(Refusal::NoCount),
            Ending::Count => Ok(Outcome { winner: self.leader(), reason: Reason::EarlyCount }),
        }
    }

    /// All that its text says.
    const fn written(&self) -> (u128, u128, Size, Side, Option<u8>) {
        (self.dark, self.light, self.size(), self.side, self.quiet)
    }

    fn is_moving(&self) -> bool {
        !self.is_placing() && !self.is_over()
    }
}

/// Parts of a turn, unchecked, and the bridge to the narrow boards that carry them out.
impl Position {
    pub(crate) fn board<B: Bits>(&self) -> Board<B> {
        let (us, them) = (B::narrow(self.stones(self.side).bits()), B::narrow(self.stones(!self.side).bits()));
        Board { us, them, side: self.side, quiet: self.quiet.unwrap_or(0), rules: self.rules }
    }

    /// The position of a board in the moving phase.
    pub(crate) fn moving<B: Bits>(board: Board<B>) -> Self {
        let (dark, light) = (board.stones(Side::Dark).into(), board.stones(Side::Light).into());
        Self { dark, light, rules: board.rules, side: board.side, quiet: Some(board.quiet) }
    }

    pub(crate) fn free(&self) -> Squares {
        Squares::new(self.size(), with_bits!(self.size(), B => Into::into(self.board::<B>().free())))
    }

    pub(crate) fn places(&self) -> Squares {
        Squares::new(self.size(), with_bits!(self.size(), B => Into::into(self.board::<B>().places())))
    }

    pub(crate) fn movers(&self) -> Squares {
        Squares::new(self.size(), with_bits!(self.size(), B => Into::into(self.board::<B>().movers())))
    }

    pub(crate) fn steps_from(&self, from: Square) -> Squares {
        let from = self.size().bit(from);
        Squares::new(
            self.size(),
            with_bits!(self.size(), B => Into::into(self.board::<B>().steps_from(B::narrow(from)))),
        )
    }

    pub(crate) fn chain_steps_from(&self, from: Square) -> Squares {
        let from = self.size().bit(from);
        let steps = with_bits!(self.size(), B => Into::into(self.board::<B>().chain_steps_from(B::narrow(from))));
        Squares::new(self.size(), steps)
    }

    pub(crate) fn victims(&self, to: Square) -> Squares {
        let to = self.size().bit(to);
        Squares::new(self.size(), with_bits!(self.size(), B => Into::into(self.board::<B>().victims(B::narrow(to)))))
    }

    pub(crate) fn placed(&self, square: Square) -> Self {
        let square = self.size().bit(square);
        let placed = with_bits!(self.size(), B => Self::moving(self.board::<B>().place(B::narrow(square))));
        Self { quiet: placed.free().is_empty().then_some(0), ..placed }
    }

    pub(crate) fn stepped(&self, from: Square, to: Square) -> Self {
        let (from, to) = (self.size().bit(from), self.size().bit(to));
        with_bits!(self.size(), B => Self::moving(self.board::<B>().step(B::narrow(from), B::narrow(to))))
    }

    pub(crate) fn sacrificed(&self, stone: Square) -> Self {
        let stone = self.size().bit(stone);
        with_bits!(self.size(), B => Self::moving(self.board::<B>().sacrifice(B::narrow(stone))))
    }

    pub(crate) fn handed_over(&self) -> Self {
        with_bits!(self.size(), B => Self::moving(self.board::<B>().hand_over()))
    }

    fn offered(&self) -> Self {
        with_bits!(self.size(), B => Self::moving(self.board::<B>().offered_to(self.side)))
    }
}

codes! {
    /// A stable name, such as `position-centre`.
    Impossible, Self {
        Self::TooManyStones(_) => "position-too-many-stones",
        Self::Centre => "position-centre",
        Self::Counts { .. } => "position-counts",
        Self::Clock(_) => "position-clock",
        Self::Empty => "position-empty",
    }
}
