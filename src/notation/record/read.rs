//! Reads games from a text's tokens. Whatever looks like a tag or a turn is obeyed or refused, never passed over.

use encoding_rs::UTF_8;

use super::MAX_RECORD_BYTES;
use super::annotation::{append, without_braces};
use super::header::{Header, result_in};
use super::line::Line;
use super::numbering::Number;
use super::result::Stated;
use super::tokens::{Gap, Kind, Token, line_of, tokens};
use crate::notation::plain::one_line;
use crate::notation::tags::{spelled, wrong};
use crate::notation::{TextError, termination};
use crate::{Game, Refusal};

impl Game {
    /// Reads a record from text, or from the bytes of a file in UTF-8, or in UTF-16 with a byte-order mark.
    ///
    /// # Errors
    /// The first thing wrong with it. A wrong turn is given with its number, its text and the rule it breaks.
    pub fn from_record(record: impl AsRef<[u8]>) -> Result<Self, TextError> {
        if record.as_ref().len() > MAX_RECORD_BYTES {
            return Err(TextError::TooLarge);
        }
        let (text, _, is_malformed) = UTF_8.decode(record.as_ref());
        if is_malformed { Err(TextError::Encoding) } else { Self::from_text(&text) }
    }

    /// Reads a record that is decoded, and known to be within the limit.
    pub(crate) fn from_text(text: &str) -> Result<Self, TextError> {
        only_game(unicode(text)?, false)
    }

    /// Reads a record that this or an earlier release has written and kept.
    #[cfg(any(test, feature = "wasm-page", feature = "wasm-site"))]
    pub(crate) fn from_stored(text: &str) -> Result<Self, TextError> {
        only_game(text, true)
    }
}

/// No text holds a zero, but UTF-16 without its byte-order mark does when it is read as UTF-8.
fn unicode(text: &str) -> Result<&str, TextError> {
    if text.contains('\0') { Err(TextError::Encoding) } else { Ok(text) }
}

fn only_game(text: &str, is_stored: bool) -> Result<Game, TextError> {
    let tokens = tokens(text)?;
    let mut reader = Reader::new(text, &tokens, is_stored);
    let game = reader.game()?;
    if reader.rest.is_empty() { Ok(game) } else { Err(TextError::SeveralGames) }
}

/// Every game in a text.
#[cfg(any(test, feature = "wasm-site"))]
pub fn games_in(text: &str) -> Result<Vec<Game>, TextError> {
    let tokens = tokens(unicode(text)?)?;
    let mut reader = Reader::new(text, &tokens, false);
    let mut games = vec![reader.game()?];
    while !reader.rest.is_empty() {
        games.push(reader.game()?);
    }
    Ok(games)
}

struct Reader<'a> {
    text: &'a str,
    rest: &'a [Token<'a>],
    /// How many tokens follow the text's last turn.
    trailing: usize,
    is_stored: bool,
}

/// What has come since a game's last turn.
#[derive(Default)]
struct Tail<'a> {
    result: Option<Stated>,
    /// After prose, a placing turn begins another game unless its number says otherwise.
    has_prose: bool,
    /// It is a comment if the game goes on.
    aside: &'a str,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str, tokens: &'a [Token<'a>], is_stored: bool) -> Self {
        let trailing = tokens.iter().rev().take_while(|token| !matches!(token.kind, Kind::Turn)).count();
        Self { text, rest: tokens, trailing, is_stored }
    }

    fn game(&mut self) -> Result<Game, TextError> {
        let mut header = self.head()?;
        let begun = header.game(self.is_stored)?;
        let mut line = Line::of(&begun);
        let last_word = self.body(&mut line, &mut header)?;
        if header.is_empty() && line.turns.is_empty() {
            return Err(TextError::Empty);
        }
        // Tags may have followed the turns.
        let mut game = header.game(self.is_stored)?;
        if (game.start(), game.rules()) != (begun.start(), begun.rules()) {
            return Err(wrong("Variant, Size, Ending or Position", "must stand above the turns"));
        }
        append(&mut game.tags.preface, &line.preface);
        game.set_history(line.turns);
        conclude(&mut game, &header, last_word)?;
        game.check_end(|game| one_line(self.text).starts_with(game.header(&game.tags.free, ' ').trim_end()))?;
        if self.is_stored { Ok(game) } else { game.check_size().map(|()| game) }
    }

    /// Everything before the first turn.
    fn head(&mut self) -> Result<Header, TextError> {
        let mut header = Header::default();
        while let Some((token, rest)) = self.rest.split_first() {
            match &token.kind {
                Kind::Tag(name, value) => header.add(name, value)?,
                Kind::Result(result) if result.outcome().is_some() => header.add("Result", result.text())?,
                Kind::Comment(text) => append(&mut header.preface, text),
                Kind::Prose | Kind::Aside => header.add_title(token.text),
                Kind::Result(_) | Kind::Verdict(_) | Kind::Glyph(_) => {}
                _ => break,
            }
            self.rest = rest;
        }
        Ok(header)
    }

    /// Everything up to the next game. Returns the result that is written after the turns.
    fn body(&mut self, line: &mut Line, header: &mut Header) -> Result<Option<Stated>, TextError> {
        let (mut tail, mut turns_in_paragraph) = (Tail::default(), 0);
        while let Some((token, rest)) = self.rest.split_first() {
            let has_ended = tail.has_prose || tail.result.is_some();
            match &token.kind {
                Kind::Tag(name, value) if !self.take_late_tag(token, (name, value), &mut tail, header)? => break,
                Kind::Result(Stated::Unfinished) | Kind::Prose => tail.has_prose = true,
                Kind::Result(result) if !has_ended => tail.result = Some(*result),
                Kind::Verdict(result) if !has_ended && header.written("Result").is_none() => {
                    tail.result = Some(*result)
                }
                Kind::Aside => tail.aside = token.text,
                Kind::Glyph(_) if has_ended => {}
                Kind::Number(number) => match self.count(line, *number) {
                    Ok(()) => tail.has_prose = false,
                    Err(_) if number.value == 1 => break,
                    Err(due) => return Err(self.miscount(*number, due)),
                },
                Kind::Turn if (has_ended || line.position().is_over()) && line.is_placing_at(token.at) => break,
                Kind::Turn if tail.result.is_some() => return Err(line.wrong(token.text, Refusal::GameOver.into())),
                Kind::Turn => {
                    if token.gap == Gap::BlankLine {
                        let is_undivided = header.is_empty() && !line.numbering.is_used();
                        if is_undivided && turns_in_paragraph > 1 && line.is_placing_at(token.at) {
                            return Err(TextError::BlankLine { line: line_of(self.text, token.at) });
                        }
                        turns_in_paragraph = 0;
                    }
                    line.comment(&without_braces(tail.aside));
                    line.play_written(token.text)?;
                    (tail, turns_in_paragraph) = (Tail::default(), turns_in_paragraph + 1);
                }
                _ => {
                    self.take(line)?;
                    continue;
                }
            }
            self.rest = rest;
        }
        Ok(tail.result)
    }

    /// Takes what any line may hold, side lines included.
    fn take(&mut self, line: &mut Line) -> Result<(), TextError> {
        let token = &self.rest[0];
        match &token.kind {
            Kind::Number(number) => self.count(line, *number).map_err(|due| self.miscount(*number, due))?,
            Kind::Turn => line.play_written(token.text)?,
            Kind::Glyph(glyph) => line.turns.last_mut().into_iter().for_each(|last| last.glyph = Some(*glyph)),
            Kind::Comment(text) => line.comment(text),
            Kind::Open => {
                let mut side_line = line.branch().ok_or_else(|| line.no_turn(token.at))?;
                self.rest = &self.rest[1..];
                while !matches!(self.rest[0].kind, Kind::Close) {
                    self.take(&mut side_line)?;
                }
                line.graft(side_line);
            }
            Kind::Unreadable => return Err(line.no_turn(token.at)),
            _ => {}
        }
        self.rest = &self.rest[1..];
        Ok(())
    }

    /// Takes a tag below the turns, unless it begins another game.
    fn take_late_tag(
        &self,
        token: &Token,
        (name, value): (&str, &str),
        tail: &mut Tail,
        header: &mut Header,
    ) -> Result<bool, TextError> {
        let name = spelled(name);
        let is_footnote =
            ["Result", termination::TAG].contains(&name) && !tail.has_prose && token.at.peek() != Some('[');
        if self.rest.len() > self.trailing && !is_footnote {
            return Ok(false);
        }
        match (name, header.written(name)) {
            ("Result", _) => match (result_in(value)?, tail.result) {
                (result, Some(earlier)) if result != earlier => return Err(TextError::Result),
                (result, _) => tail.result = Some(result),
            },
            (_, Some(_)) => return Ok(false),
            (_, None) => header.add(name, value)?,
        }
        Ok(true)
    }

    fn count(&self, line: &mut Line, number: Number) -> Result<(), usize> {
        line.count(number, self.rest.get(1).unwrap_or(&self.rest[0]).at)
    }

    fn miscount(&self, Number { value: found, .. }: Number, expected: usize) -> TextError {
        let line = line_of(self.text, self.rest[0].at);
        if found > expected {
            TextError::TurnMissing { line, expected, found }
        } else {
            TextError::TurnRepeated { line, expected, found }
        }
    }
}

/// Ends the game as the tags and the result after the turns say.
fn conclude(game: &mut Game, header: &Header, last_word: Option<Stated>) -> Result<(), TextError> {
    let termination = header.written(termination::TAG);
    let stated = match [header.result()?, last_word].map(|result| result.map(Stated::outcome)) {
        [None, None] => termination.and_then(|termination| game.outcome_implied_by(termination)),
        [Some(Some(one)), Some(Some(other))] if one != other => return Err(TextError::Result),
        [tagged, last_word] => tagged.flatten().or(last_word.flatten()),
    };
    game.conclude(stated, termination)
}

#[cfg(test)]
mod tests {
    use crate::Game;

    #[test]
    fn a_stored_tag_that_contradicts_its_game_is_still_ignored() {
        for (name, value) in [("Variant", "Kharbga"), ("FEN", "5/3x1/5/1x3/5 o place"), ("Board", "7x7")] {
            let record =
                format!("[Size \"5\"]\n[Ending \"count\"]\n[{name} \"{value}\"]\n[Result \"*\"]\n\n1. a1,e5\n");
            let game = Game::from_stored(&record).unwrap();
            assert_eq!(game.position().to_string(), "4x/5/5/5/x4 o place");
            assert_eq!(game.record(), record.replace(name, &format!("Ignored{name}")));
            assert_eq!(Game::from_record(game.record()).unwrap(), game);
        }
    }
}
