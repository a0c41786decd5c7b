//! Reads records as people really write them. It skips nothing that could have been a turn.

use super::{MAX_RECORD_BYTES, RESULTS, UNFINISHED};
use crate::notation::error::excerpt;
use crate::notation::plain::{decode, one_line};
use crate::notation::scanner::Scanner;
use crate::notation::tags::{self, Header};
use crate::notation::{TextError, turn};
use crate::{Game, Outcome, Reason};

/// What may stand between turns without meaning anything: lists, quoted mail, praise and blame.
const FILLER: &str = " ,.\"!?+#>|:-";

impl Game {
    /// Reads a record from text, or from the bytes of a file.
    ///
    /// # Errors
    /// The first thing wrong with it. A wrong turn is given with its number, its text and the rule it breaks.
    pub fn from_record(record: impl AsRef<[u8]>) -> Result<Self, TextError> {
        let bytes = record.as_ref();
        if bytes.len() > MAX_RECORD_BYTES {
            return Err(TextError::TooLarge);
        }
        let text = decode(bytes);
        Reader { text: &text, scanner: Scanner { rest: &text } }.read()
    }
}

struct Reader<'a> {
    text: &'a str,
    scanner: Scanner<'a>,
}

impl Reader<'_> {
    fn read(mut self) -> Result<Game, TextError> {
        let (header, preface) = self.head()?;
        let mut game = header.game()?;
        game.preface = preface;
        let last_word = self.turns(&mut game)?;
        if header.is_empty() && game.history().is_empty() {
            return Err(TextError::Empty);
        }
        self.tail(&mut game)?;
        conclude(&mut game, &header, last_word)?;
        Ok(game)
    }

    /// Everything before the first turn: titles, tags and comments.
    fn head(&mut self) -> Result<(Header, String), TextError> {
        let (mut header, mut preface) = (Header::default(), String::new());
        while let Some(next) = self.skip_filler() {
            if next == '{' {
                self.comment(&mut preface)?;
            } else if tags::starts_tag(self.scanner) {
                let tag = self.scanner.attempt(tags::read);
                let (name, value) = tag.ok_or_else(|| self.syntax("a tag looks like [Name \"value\"]"))?;
                header.add(&name, &value)?;
            } else if self.scanner.attempt(prose_line).is_none() {
                break;
            }
        }
        Ok((header, preface))
    }

    /// Plays the turns, and returns the result written after them.
    fn turns(&mut self, game: &mut Game) -> Result<Option<&'static str>, TextError> {
        let mut last_number = None;
        while let Some(next) = self.skip_filler() {
            if next == '{' {
                self.comment(game.last_comment())?;
            } else if tags::starts_tag(self.scanner) {
                return Err(TextError::SeveralGames);
            } else if let Some(result) = self.scanner.attempt(result) {
                return Ok(Some(result));
            } else if let Some(number) = self.scanner.attempt(turn_number) {
                // Numbers may count pairs of turns, as in chess, but a gap means a lost line.
                if last_number.replace(number).is_some_and(|last| number > (last + 1).max(game.history().len() + 1)) {
                    return Err(self.syntax("the turn numbers jump, so a turn is missing"));
                }
            } else {
                self.turn(game)?;
            }
        }
        Ok(None)
    }

    fn turn(&mut self, game: &mut Game) -> Result<(), TextError> {
        let (start, number) = (self.scanner, game.history().len() + 1);
        let cause = match self.scanner.attempt(turn::turn) {
            Some(turn) => game.play(&turn).err().map(TextError::from),
            None => {
                self.scanner.span(|character| !character.is_whitespace());
                Some(TextError::Turn)
            }
        };
        let text = self.scanner.since(start);
        cause.map_or(Ok(()), |cause| Err(TextError::WrongTurn { number, text: excerpt(text), cause: cause.into() }))
    }

    /// Everything after the result. A signature may follow, but not another game.
    fn tail(&mut self, game: &mut Game) -> Result<(), TextError> {
        while let Some(next) = self.skip_filler() {
            if next == '{' {
                self.comment(game.last_comment())?;
            } else if tags::starts_tag(self.scanner) || self.scanner.attempt(prose_line).is_none() {
                return Err(TextError::SeveralGames);
            }
        }
        Ok(())
    }

    fn comment(&mut self, comments: &mut String) -> Result<(), TextError> {
        let text = self.scanner.attempt(|ahead| {
            ahead.next();
            let text = one_line(ahead.span(|character| character != '}'));
            ahead.next().map(|_| text)
        });
        let text = text.ok_or_else(|| self.syntax("a comment opens with { and is never closed"))?;
        comments.extend((!comments.is_empty() && !text.is_empty()).then_some(' '));
        comments.push_str(&text);
        Ok(())
    }

    fn skip_filler(&mut self) -> Option<char> {
        self.scanner.span(|character| character == '\n' || FILLER.contains(character));
        self.scanner.peek()
    }

    fn syntax(&self, problem: &'static str) -> TextError {
        let read = self.scanner.since(Scanner { rest: self.text });
        TextError::Syntax { line: read.matches('\n').count() + 1, problem }
    }
}

/// Takes the rest of a line that holds no tag, no turn, and no start of a mistyped one.
fn prose_line(scanner: &mut Scanner) -> Option<()> {
    let mut line = Scanner { rest: scanner.span(|character| character != '\n') };
    let mut opening = line;
    let is_numbered = opening.attempt(turn_number).is_some();
    opening.eat_all(FILLER);
    if turn::square(&mut opening).is_some() && (is_numbered || opening.peek().is_none_or(|next| ",-x".contains(next))) {
        return None;
    }
    while line.peek().is_some() {
        if tags::starts_tag(line) || line.attempt(turn::turn).is_some() {
            return None;
        }
        if line.span(|character| character.is_ascii_alphanumeric()).is_empty() {
            line.next();
        }
    }
    Some(())
}

fn turn_number(scanner: &mut Scanner) -> Option<usize> {
    let number = scanner.number().filter(|_| scanner.at_boundary())?;
    scanner.eat(")");
    Some(number)
}

fn result(scanner: &mut Scanner) -> Option<&'static str> {
    const DRAW: &str = RESULTS[2].0;
    let spellings = RESULTS.iter().map(|&(text, _)| (text, text));
    spellings.chain([("½-½", DRAW), ("0.5-0.5", DRAW), (UNFINISHED, UNFINISHED)]).find_map(|(spelling, result)| {
        scanner.attempt(|ahead| {
            let spelled = spelling.chars().all(|wanted| ahead.find(|&found| found != ' ') == Some(wanted));
            (spelled && ahead.at_boundary()).then_some(result)
        })
    })
}

/// Checks the stated result against the game, or ends the game with it.
fn conclude(game: &mut Game, header: &Header, last_word: Option<&str>) -> Result<(), TextError> {
    let tagged = header.get("Result").map(|text| {
        result(&mut Scanner { rest: text }).ok_or_else(|| tags::wrong("Result", "must be 1-0, 0-1, 1/2-1/2 or *"))
    });
    for stated in [tagged.transpose()?, last_word] {
        let Some(&(_, winner)) = RESULTS.iter().find(|(text, _)| Some(*text) == stated) else { continue };
        let agreed = winner.is_none() || header.get("Termination").is_some_and(|how| how.starts_with("agree"));
        let reason = if agreed { Reason::Agreement } else { Reason::Resignation };
        match game.outcome() {
            None => game.settle(Outcome { winner, reason })?,
            Some(outcome) if outcome.winner != winner => return Err(TextError::Result),
            Some(_) => {}
        }
    }
    Ok(())
}
