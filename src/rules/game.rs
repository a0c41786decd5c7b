//! A game: its history, the turn being entered, and its record's tags.

use super::tags::Tags;
use super::{Ending, Entry, Outcome, Played, Position, Reason, Refusal, Rules, Side, Square, Turn};

/// A whole game. Whatever it refuses leaves it unchanged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    /// Those of `start`. Positions compare without their rules, and games with them.
    rules: Rules,
    history: Vec<Played>,
    /// An end off the board, such as a resignation.
    settled: Option<Outcome>,
    entry: Entry,
    /// The turn that an end off the board cut short, kept for when that end is taken back.
    interrupted: Option<Entry>,
    pub(crate) tags: Tags,
}

impl Default for Game {
    fn default() -> Self {
        Self::with_rules(Rules::default())
    }
}

impl From<Position> for Game {
    /// A game that begins at `start`, under its rules.
    fn from(start: Position) -> Self {
        let (rules, entry, tags) = (start.rules(), Entry::new(start), Tags::default());
        Self { start, rules, history: Vec::new(), settled: None, entry, interrupted: None, tags }
    }
}

impl Game {
    /// A game that begins on the empty board.
    pub fn with_rules(rules: Rules) -> Self {
        rules.start().into()
    }

    /// A game that begins at `start`, which sets the size of the board.
    pub fn from_position(start: Position, rules: Rules) -> Self {
        start.with_rules(rules).into()
    }

    /// Where it began.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The rules it is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How it is settled if it stalls.
    pub fn ending(&self) -> Ending {
        self.rules().ending()
    }

    /// The turns played, oldest first.
    pub fn history(&self) -> &[Played] {
        &self.history
    }

    /// The position after the last whole turn.
    pub fn position(&self) -> Position {
        self.history.last().map_or(self.start, |played| played.after)
    }

    /// The turn being entered.
    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    /// How it ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.settled.or_else(|| self.position().outcome())
    }

    /// How many stones of `side` have been captured in this game, the turn being entered included.
    pub fn lost(&self, side: Side) -> u32 {
        let army =
            if self.start.is_placing() { self.start.size().stones() } else { self.start.stones(side).len() as u32 };
        if self.position().is_placing() { 0 } else { army - self.entry.stones(side).len() as u32 }
    }

    /// Every legal turn.
    pub fn turns(&self) -> Vec<Turn> {
        if self.settled().is_some() { Vec::new() } else { self.position().turns() }
    }

    /// Plays a whole turn, in place of any that was being entered.
    ///
    /// # Errors
    /// The rule that the turn breaks.
    pub fn play(&mut self, turn: &Turn) -> Result<(), Refusal> {
        self.check_open()?;
        self.commit(Entry::of(self.position(), turn)?).map(drop)
    }

    /// Takes one click, and returns the turn if that completed it.
    ///
    /// A second click on the selected square takes a first stone back or puts a lifted stone down.
    /// A chain that cannot go on ends by itself.
    ///
    /// # Errors
    /// The rule that the click breaks.
    pub fn pick(&mut self, square: Square) -> Result<Option<Turn>, Refusal> {
        self.check_open()?;
        self.entry = self.entry.picked(square)?;
        self.entry.is_complete().then(|| self.end_turn()).transpose()
    }

    /// Stops a chain that could go on.
    ///
    /// # Errors
    /// If no chain is under way, or the variant has it go on.
    pub fn end_turn(&mut self) -> Result<Turn, Refusal> {
        self.check_open()?;
        self.commit(self.entry)
    }

    /// Ends the game with a loss for `side`. A turn being entered is set aside until that is undone.
    ///
    /// # Errors
    /// If the game is over.
    pub fn resign(&mut self, side: Side) -> Result<(), Refusal> {
        self.settle(Outcome { winner: Some(!side), reason: Reason::Resignation })
    }

    /// Ends the game in a draw that both sides want.
    ///
    /// # Errors
    /// If the game is over.
    pub fn agree_draw(&mut self) -> Result<(), Refusal> {
        self.settle(Outcome { winner: None, reason: Reason::Agreement })
    }

    /// Ends the game by counting the stones as they stood after the last whole turn, as both sides want.
    ///
    /// # Errors
    /// If the game is over, stones are still being placed, or the ending is [`Ending::Draw`].
    pub fn count_now(&mut self) -> Result<(), Refusal> {
        self.check_open()?;
        self.settle(self.position().early_count()?)
    }

    /// Ends the game with a loss for `side`, whose time has run out.
    ///
    /// # Errors
    /// If the game is over.
    pub fn lose_on_time(&mut self, side: Side) -> Result<(), Refusal> {
        self.settle(Outcome { winner: Some(!side), reason: Reason::TimeForfeit })
    }

    /// Takes back an end off the board, such as a resignation, else the last pick, else the last turn.
    /// False if there is nothing to take back.
    pub fn undo(&mut self) -> bool {
        if self.settled.take().is_some() {
            let interrupted = self.interrupted;
            self.change_course();
            self.entry = interrupted.unwrap_or(self.entry);
        } else if let Some(shorter) = self.entry.shortened() {
            self.entry = shorter;
        } else if self.history.pop().is_some() {
            self.change_course();
        } else {
            return false;
        }
        true
    }

    /// The game as it stood after its first `turns` turns.
    pub fn rewound(&self, turns: usize) -> Self {
        let mut earlier = Self { entry: Entry::new(self.position()), interrupted: None, ..self.clone() };
        if turns < self.history().len() {
            earlier.history.truncate(turns);
            earlier.settled = None;
            earlier.change_course();
        }
        earlier
    }

    /// The game as it goes along side lines. `branches` are pairs: the ply of a turn, and which of its side lines is taken.
    pub(crate) fn along(&self, branches: &[usize]) -> Option<Self> {
        let mut game = self.clone();
        for &[ply, index] in branches.as_chunks().0 {
            let side_line = game.history.get(ply)?.side_lines.get(index)?.clone();
            game.history.truncate(ply);
            game.history.extend(side_line);
            game.settled = None;
            game.change_course();
        }
        Some(game)
    }

    /// Takes a line from its start in place of its history. An end off the board lapses unless the turns are the same.
    pub(crate) fn set_history(&mut self, line: Vec<Played>) {
        let is_same = line.iter().map(|played| played.turn).eq(self.history.iter().map(|played| played.turn));
        self.history = line;
        if !is_same {
            self.settled = None;
            self.change_course();
        }
    }

    /// The end off the board, if there was one.
    pub(crate) fn settled(&self) -> Option<Outcome> {
        self.settled
    }

    pub(crate) fn settle(&mut self, outcome: Outcome) -> Result<(), Refusal> {
        self.check_open()?;
        let entry = self.entry;
        self.settled = Some(outcome);
        self.change_course();
        self.set_aside(entry);
        Ok(())
    }

    /// The comment that follows the last turn played, or stands before the first.
    pub(crate) fn comment(&self) -> &str {
        self.history.last().map_or(&self.tags.preface, |played| &played.comment)
    }

    pub(crate) fn comment_mut(&mut self) -> &mut String {
        self.history.last_mut().map_or(&mut self.tags.preface, |played| &mut played.comment)
    }

    fn check_open(&self) -> Result<(), Refusal> {
        if self.outcome().is_some() { Err(Refusal::GameOver) } else { Ok(()) }
    }

    fn commit(&mut self, entry: Entry) -> Result<Turn, Refusal> {
        let played @ Played { turn, .. } = entry.finish()?;
        self.history.push(played);
        self.change_course();
        Ok(turn)
    }

    fn set_aside(&mut self, entry: Entry) {
        self.interrupted = entry.selected().is_some().then_some(entry);
    }

    /// Drops what was true only of the history as it stood.
    fn change_course(&mut self) {
        self.entry = Entry::new(self.position());
        self.interrupted = None;
        self.tags.termination = None;
    }
}

/// A record holds whole turns only, so a page stores the picks beside it.
impl Game {
    /// The squares picked in the turn being entered, even while it is set aside.
    pub(crate) fn picks(&self) -> &[Square] {
        self.interrupted.as_ref().unwrap_or(&self.entry).picks()
    }

    pub(crate) fn restore_picks(&mut self, picks: &[Square]) -> Result<(), Refusal> {
        let entry = Entry::new(self.position()).extended_by(picks)?;
        match self.settled() {
            _ if entry.is_complete() => return Err(Refusal::TurnUnfinished),
            Some(_) => self.set_aside(entry),
            None => self.entry = entry,
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn picks_survive_a_record_under_a_resignation() {
        let mut game = Game::from_record("2x2/2o2/1x3/xo1ox/4o x 0").unwrap();
        let chain = ["b3", "c3", "c2"].map(|name| name.parse().unwrap());
        assert_eq!(game.restore_picks(&chain), Err(Refusal::TurnUnfinished));
        game.restore_picks(&chain[..2]).unwrap();
        let in_mid_chain = game.clone();
        game.resign(Side::Dark).unwrap();

        let mut restored = Game::from_record(game.record()).unwrap();
        restored.restore_picks(game.picks()).unwrap();
        assert_eq!(restored, game);
        assert!(restored.undo());
        assert_eq!(restored, in_mid_chain);
    }
}
