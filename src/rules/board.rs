//! The rules as bit arithmetic, for one board size at a time. Everything else builds on this file.

use super::bits::Bits;
use super::variant::{Customs, FirstStones, Relief};
use super::{Rules, Side, Turn, Variant};

/// A position as the side to play sees it. Which phase it is in is the caller's knowledge.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board<B> {
    pub us: B,
    pub them: B,
    pub side: Side,
    /// Turns since the last capture.
    pub quiet: u8,
    pub rules: Rules,
}

/// What turn generation remembers of the way a stone went. A search needs nothing: `()`.
pub trait Trail<B>: Copy {
    fn start(from: B) -> Self;
    fn step(self, to: B, captures: bool) -> Self;

    fn sacrifice(stone: B) -> Self {
        Self::start(stone)
    }
}

impl<B> Trail<B> for () {
    fn start(_: B) {}
    fn step(self, _: B, _: bool) {}
}

impl<B: Bits> Board<B> {
    /// A board under the usual rules, with no quiet turn behind it.
    #[inline]
    pub const fn new(us: B, them: B, side: Side) -> Self {
        Self { us, them, side, quiet: 0, rules: Rules::new(B::SIZE) }
    }

    #[inline]
    pub const fn under(self, variant: Variant) -> Self {
        Self { rules: self.rules.with_variant(variant), ..self }
    }

    #[inline]
    const fn customs(&self) -> Customs {
        self.rules.variant().customs()
    }

    /// The squares on which a stone cannot be captured.
    #[inline]
    pub fn refuge(&self) -> B {
        if self.customs().is_centre_safe { B::CENTRE } else { B::NONE }
    }

    #[inline]
    pub fn empty(&self) -> B {
        B::ALL & !(self.us | self.them)
    }

    #[inline]
    pub fn lead(&self) -> i32 {
        self.us.count() - self.them.count()
    }

    /// The stones of `side`.
    #[inline]
    pub fn stones(&self, side: Side) -> B {
        if side == self.side { self.us } else { self.them }
    }

    /// The same stones with the other side to play.
    #[inline]
    pub fn flipped(self) -> Self {
        Self { us: self.them, them: self.us, side: !self.side, ..self }
    }

    /// The squares open to a stone being placed.
    #[inline]
    pub fn free(&self) -> B {
        self.empty() & !B::CENTRE
    }

    /// The squares on which the next stone may be placed.
    #[inline]
    pub fn places(&self) -> B {
        let (free, placed, gates) = (self.free(), (self.us | self.them).count(), B::CENTRE.around());
        let fixed = B::MIDDLES[self.side as usize];
        match self.customs().first_stones {
            // A set-up may have given a fixed square to the wrong side.
            FirstStones::Fixed if placed < 4 && !(fixed & self.them).any() => free & fixed,
            FirstStones::Gate if placed == 1 && !(self.us & gates).any() => free & gates,
            _ => free,
        }
    }

    /// Whether each side that has placed has its first stones where they belong. A set-up need not.
    pub fn has_first_stones(&self) -> bool {
        [Side::Dark, Side::Light].into_iter().all(|side| match (self.customs().first_stones, self.stones(side)) {
            (_, stones) if !stones.any() => true,
            (FirstStones::Fixed, stones) => !(B::MIDDLES[side as usize] & !stones).any(),
            (FirstStones::Gate, stones) if side == Side::Dark => (stones & B::CENTRE.around()).any(),
            _ => true,
        })
    }

    /// Places one stone. The turn passes after every second one, and to the first mover after the last.
    #[inline]
    pub fn place(self, square: B) -> Self {
        let placed = Self { us: self.us | square, ..self };
        if !placed.free().any() {
            placed.offered_to(self.customs().first_mover)
        } else if placed.us.count() % 2 == 0 {
            placed.flipped()
        } else {
            placed
        }
    }

    /// Whether the moving phase has ended.
    #[inline]
    pub fn is_over(&self) -> bool {
        !self.us.any() || !self.them.any() || self.quiet >= B::SIZE.stall_limit() || self.has_no_first_move()
    }

    /// Whether the side to play has lost, because no first move leaves the opponent a step.
    #[inline]
    pub fn has_no_first_move(&self) -> bool {
        self.must_free() && !self.has_turn()
    }

    #[cold]
    fn has_turn(&self) -> bool {
        let mut has_turn = false;
        self.each_turn(&mut |_, _| has_turn = true);
        has_turn
    }

    /// Above 0 if the side to play would win by the count, or has won. Below 0 likewise for the opponent.
    #[inline]
    pub fn verdict(&self) -> i32 {
        if self.has_no_first_move() { -self.them.count() } else { self.lead() }
    }

    /// How many more turns without a capture end the game.
    #[inline]
    pub fn turns_to_stall(&self) -> i32 {
        i32::from(B::SIZE.stall_limit()) - i32::from(self.quiet)
    }

    #[inline]
    fn opponent_is_blocked(&self) -> bool {
        !(self.them.around() & self.empty()).any() && self.them.any()
    }

    /// Ends a turn: the opponent plays next, unless it is blocked.
    #[inline]
    pub fn hand_over(self) -> Self {
        if self.opponent_is_blocked() { self } else { self.flipped() }
    }

    /// Gives `side` the turn, or the opponent an extra one if it is blocked. A first move that must free is never skipped.
    pub fn offered_to(self, side: Side) -> Self {
        let offered = if side == self.side { self } else { self.flipped() };
        if offered.must_free() { offered } else { offered.flipped().hand_over() }
    }

    /// Whether nothing has moved yet.
    #[inline]
    pub fn is_first_move(&self) -> bool {
        self.quiet == 0 && self.empty().count() == 1 && self.side == self.customs().first_mover
    }

    /// Whether this is a first move that must leave the opponent a step.
    #[inline]
    pub fn must_free(&self) -> bool {
        self.customs().first_move_frees && self.is_first_move()
    }

    /// Whether this turn is an extra one. The very first move is not, even against a blocked side.
    #[inline]
    pub fn is_extra_turn(&self) -> bool {
        self.opponent_is_blocked() && !self.is_first_move()
    }

    /// The stones that owe an opening: on an extra turn, those whose step frees the opponent.
    ///
    /// No step can capture then, because no enemy stone touches an empty square.
    #[inline]
    pub fn openers(&self) -> B {
        if self.owes(Relief::Opening) { self.us & self.empty().around() & self.them.around() } else { B::NONE }
    }

    /// The stones of which one must be given up: on an extra turn, those that touch the opponent. There always is one.
    #[inline]
    pub fn sacrifices(&self) -> B {
        if self.owes(Relief::Sacrifice) { self.us & self.them.around() } else { B::NONE }
    }

    #[inline]
    fn owes(&self, relief: Relief) -> bool {
        self.customs().relief == relief && self.is_extra_turn()
    }

    /// The stones that may begin a turn. On a first move that must free, a capture may do so from elsewhere too.
    #[inline]
    pub fn movers(&self) -> B {
        let (front, openers) = (self.us & self.empty().around(), self.openers());
        match () {
            _ if openers.any() => openers,
            _ if self.owes(Relief::Sacrifice) => B::NONE,
            _ if self.must_free() => front & self.them.around(),
            _ => front,
        }
    }

    /// Where the stone on `from` may step to begin a turn.
    #[inline]
    pub fn steps_from(&self, from: B) -> B {
        from.around() & self.empty()
    }

    /// Where the stone on `from` may step to go on with a chain.
    #[inline]
    pub fn chain_steps_from(&self, from: B) -> B {
        self.steps_from(from) & self.flanks()
    }

    /// Whether a chain may stop with its stone on `at`.
    #[inline]
    pub fn may_stop(&self, at: B) -> bool {
        !self.customs().forces_chain || !self.chain_steps_from(at).any()
    }

    /// The empty squares on which an arriving stone would capture.
    #[inline]
    pub fn landings(&self) -> B {
        self.flanks() & self.empty()
    }

    /// The squares across an enemy stone from one of ours. It may hold spare bits too.
    #[inline]
    pub fn flanks(&self) -> B {
        let (us, prey, file) = (self.us, self.them & !self.refuge(), B::STRIDE);
        let along_files = (us << 1 & prey) << 1 | (us >> 1 & prey) >> 1;
        along_files | (us << file & prey) << file | (us >> file & prey) >> file
    }

    /// The stones captured by arriving on any square of `to`.
    #[inline]
    pub fn victims(&self, to: B) -> B {
        let (us, file) = (self.us, B::STRIDE);
        let flanked = to << 1 & us >> 1 | to >> 1 & us << 1 | to << file & us >> file | to >> file & us << file;
        flanked & self.them & !self.refuge()
    }

    /// The stones that a single step could capture.
    #[inline]
    pub fn prey(&self) -> B {
        self.victims(self.empty() & self.us.around())
    }

    /// Makes one step and its captures, without ending the turn.
    #[inline]
    pub fn step(self, from: B, to: B) -> Self {
        let victims = self.victims(to);
        let quiet = if victims.any() { 0 } else { self.quiet + 1 };
        Self { us: self.us ^ from ^ to, them: self.them ^ victims, quiet, ..self }
    }

    /// Gives up a stone, without ending the turn.
    #[inline]
    pub fn sacrifice(self, stone: B) -> Self {
        Self { us: self.us ^ stone, quiet: 0, ..self }
    }

    /// Visits every turn of the moving phase with the position it leads to, captures first.
    #[inline]
    pub fn turns<T: Trail<B>>(&self, visit: &mut impl FnMut(T, Self)) {
        self.captures(visit);
        self.quiet_steps(visit);
    }

    /// The same with the whole turns. It is not generic, so that the browser downloads it once for each board.
    #[inline(never)]
    pub fn each_turn(&self, mut visit: &mut dyn FnMut(Turn, Self)) {
        self.turns(&mut visit);
    }

    /// Visits every turn that takes stones off the board: a capture, or a sacrifice.
    #[inline]
    pub fn captures<T: Trail<B>>(&self, visit: &mut impl FnMut(T, Self)) {
        for to in (self.landings() & self.us.around()).each() {
            for from in (to.around() & self.us).each() {
                self.chain(T::start(from), from, to, self.must_free(), visit);
            }
        }
        for stone in self.sacrifices().each() {
            visit(T::sacrifice(stone), self.sacrifice(stone).flipped());
        }
    }

    fn chain<T: Trail<B>>(&self, trail: T, from: B, to: B, must_free: bool, visit: &mut impl FnMut(T, Self)) {
        let (trail, after) = (trail.step(to, true), self.step(from, to));
        if after.may_stop(to) && !(must_free && after.opponent_is_blocked()) {
            visit(trail, after.hand_over());
        }
        for next in after.chain_steps_from(to).each() {
            after.chain(trail, to, next, must_free, visit);
        }
    }

    /// Whether some turn leaves every stone on the board.
    #[inline]
    pub fn has_quiet_step(&self) -> bool {
        (self.movers().around() & self.empty() & !self.landings()).any()
    }

    /// Visits every turn that leaves every stone on the board.
    #[inline]
    pub fn quiet_steps<T: Trail<B>>(&self, visit: &mut impl FnMut(T, Self)) {
        let calm = self.empty() & !self.landings();
        for from in (self.movers() & calm.around()).each() {
            for to in (self.steps_from(from) & calm).each() {
                let after = Self { us: self.us ^ from ^ to, quiet: self.quiet + 1, ..*self };
                visit(T::start(from).step(to, false), after.hand_over());
            }
        }
    }

    /// Counts the sequences of `depth` turns of the moving phase, making every last position.
    pub fn perft(&self, depth: u32) -> u64 {
        if depth == 0 || self.is_over() {
            return u64::from(depth == 0);
        }
        let mut leaves = 0;
        if depth == 1 {
            // Without `black_box` the compiler would count the leaves instead of visiting them.
            self.turns(&mut |(), after| {
                std::hint::black_box(after);
                leaves += 1;
            });
        } else {
            self.turns(&mut |(), after| leaves += after.perft(depth - 1));
        }
        leaves
    }
}
