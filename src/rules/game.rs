//! A game: where it began, the turns played, the one being entered, and how it ended.

use super::{Ending, Entry, Outcome, Position, Reason, Refusal, Rules, Side, Square, Step, Turn};

/// A turn that has been played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// The position it was played in.
    pub before: Position,
    /// The turn, as it is properly written.
    pub turn: Turn,
    /// The position it led to.
    pub after: Position,
    /// What the record says after it. Often empty.
    pub comment: String,
}

impl Played {
    /// Its steps with their captures. A placing turn has none.
    pub fn steps(&self) -> Vec<Step> {
        Entry::of(self.before, &self.turn).map(|entry| entry.steps().collect()).unwrap_or_default()
    }
}

/// A whole game. Whatever it refuses leaves it unchanged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    rules: Rules,
    history: Vec<Played>,
    entry: Entry,
    /// An end that the players chose.
    settled: Option<Outcome>,
    /// The record's free tags, such as the players' names.
    pub(crate) tags: Vec<(String, String)>,
    /// What the record says before the first turn.
    pub(crate) preface: String,
}

impl Default for Game {
    fn default() -> Self {
        Self::with_rules(Rules::default())
    }
}

impl Game {
    /// A game that begins on the empty board.
    pub fn with_rules(rules: Rules) -> Self {
        Self::from_position(rules.start(), rules)
    }

    /// A game that begins at `start`, under the usual rules but for `ending`.
    pub fn new(start: Position, ending: Ending) -> Self {
        Self::from_position(start, Rules::default().with_ending(ending))
    }

    /// A game that begins at `start`, which sets the size of the board.
    pub fn from_position(start: Position, rules: Rules) -> Self {
        let rules = rules.with_size(start.size());
        let (history, tags, preface) = Default::default();
        Self { start, rules, history, entry: Entry::new(start), settled: None, tags, preface }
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
        self.rules.ending()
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
        self.settled.or_else(|| self.rules.outcome(self.position()))
    }

    /// Every legal turn.
    pub fn turns(&self) -> Vec<Turn> {
        if self.settled.is_some() { Vec::new() } else { self.position().turns() }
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
    /// If no chain is under way.
    pub fn end_turn(&mut self) -> Result<Turn, Refusal> {
        self.check_open()?;
        self.commit(self.entry)
    }

    /// Ends the game with a loss for `side`.
    ///
    /// # Errors
    /// If the game is over.
    pub fn resign(&mut self, side: Side) -> Result<(), Refusal> {
        self.settle(Outcome { winner: Some(!side), reason: Reason::Resignation })
    }

    /// Takes back a resignation, else the last pick, else the last turn. False if there is nothing to take back.
    pub fn undo(&mut self) -> bool {
        if self.settled.take().is_some() {
            return true;
        }
        let shorter = self.entry.shortened().or_else(|| self.history.pop().map(|played| Entry::new(played.before)));
        shorter.inspect(|&entry| self.entry = entry).is_some()
    }

    /// The game as it stood after its first `turns` turns.
    pub fn rewound(&self, turns: usize) -> Self {
        let mut earlier = self.clone();
        if turns < self.history.len() {
            earlier.history.truncate(turns);
            earlier.settled = None;
        }
        earlier.entry = Entry::new(earlier.position());
        earlier
    }

    pub(crate) fn settled(&self) -> Option<Outcome> {
        self.settled
    }

    pub(crate) fn settle(&mut self, outcome: Outcome) -> Result<(), Refusal> {
        self.check_open()?;
        self.entry = Entry::new(self.position());
        self.settled = Some(outcome);
        Ok(())
    }

    /// The comment that follows the last turn played.
    pub(crate) fn last_comment(&mut self) -> &mut String {
        self.history.last_mut().map_or(&mut self.preface, |played| &mut played.comment)
    }

    fn check_open(&self) -> Result<(), Refusal> {
        if self.outcome().is_some() { Err(Refusal::GameOver) } else { Ok(()) }
    }

    fn commit(&mut self, entry: Entry) -> Result<Turn, Refusal> {
        let (turn, after) = entry.finish()?;
        self.history.push(Played { before: self.position(), turn, after, comment: String::new() });
        self.entry = Entry::new(after);
        Ok(turn)
    }
}
