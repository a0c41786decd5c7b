//! The `[Name "value"]` lines at the head of a record.

use super::TextError;
use super::error::excerpt;
use super::plain::{fold, folded, one_line};
use super::scanner::Scanner;
use crate::{Ending, Game, Position, Rules, Size};

const MOST_TAGS: usize = 100;

/// Tags that say what the game is. The game writes them itself.
const RESERVED: [&str; 5] = ["Size", "Ending", "Position", "Result", "Termination"];

/// Free tags whose names are put back in this spelling, whatever case they were typed in.
const CUSTOMARY: [&str; 6] = ["Dark", "Light", "Date", "Event", "Site", "Round"];

impl Game {
    /// The record's free tags, such as `Dark`, `Light` and `Date`.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.free.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Sets a free tag. Line breaks in the value become spaces.
    ///
    /// # Errors
    /// If the name is not a word, is one that the game writes itself, or would be the 101st.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), TextError> {
        let name = spelled(name);
        if name.is_empty() || !name.chars().all(is_name_character) {
            return Err(wrong(name, "needs a name of letters and digits"));
        }
        if RESERVED.contains(&name) {
            return Err(wrong(name, "is set by the game itself"));
        }
        match self.tags.free.iter().position(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some(index) => self.tags.free[index].1 = one_line(value),
            None if self.tags.free.len() == MOST_TAGS => return Err(wrong(name, "is past the limit of 100 tags")),
            None => self.tags.free.push((name.into(), one_line(value))),
        }
        Ok(())
    }
}

/// The tags of a record being read.
#[derive(Default)]
pub struct Header {
    /// The values as written, in the order of [`RESERVED`].
    reserved: [Option<String>; RESERVED.len()],
    /// Holds the free tags, and the comments among them.
    pub notes: Game,
}

impl Header {
    pub fn add(&mut self, name: &str, value: &str) -> Result<(), TextError> {
        let value = one_line(value);
        if self.written(name).is_some_and(|earlier| folded(earlier) != folded(&value)) {
            return Err(wrong(name, "is given twice, with different values"));
        }
        match reserved_index(name) {
            Some(index) => self.reserved[index] = Some(value),
            None => self.notes.set_tag(name, &value)?,
        }
        Ok(())
    }

    /// A tag's value as written, unless it is missing or empty.
    pub fn written(&self, name: &str) -> Option<&str> {
        let value = match reserved_index(name) {
            Some(index) => self.reserved[index].as_deref(),
            None => self.notes.tags().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value),
        };
        value.filter(|value| !value.is_empty())
    }

    pub fn is_empty(&self) -> bool {
        self.reserved.iter().all(Option::is_none) && self.notes.tags.free.is_empty()
    }

    /// The game that these tags begin.
    pub fn game(&self) -> Result<Game, TextError> {
        let size = self.written("Size").map(|text| size(text).ok_or_else(|| wrong("Size", "must be 5, 7 or 9")));
        let start = match (size.transpose()?, self.position()?) {
            (Some(size), Some(start)) if size != start.size() => {
                return Err(wrong("Size", "does not fit the Position"));
            }
            (size, start) => start.unwrap_or(Position::start(size.unwrap_or_default())),
        };
        let ending = self.written("Ending").map_or(Some(Ending::default()), |name| Ending::from_name(&folded(name)));
        let ending = ending.ok_or_else(|| wrong("Ending", "must be count or draw"))?;
        let mut game = Game::from_position(start, Rules::default().with_ending(ending));
        game.tags.clone_from(&self.notes.tags);
        Ok(game)
    }

    /// PGN calls it `FEN`. In the records that this crate writes, which all state an `Ending`, that is a free tag.
    fn position(&self) -> Result<Option<Position>, TextError> {
        let fen = self.written("FEN").filter(|_| self.written("Ending").is_none());
        self.written("Position").or(fen).map(str::parse).transpose()
    }
}

fn reserved_index(name: &str) -> Option<usize> {
    RESERVED.iter().position(|reserved| reserved.eq_ignore_ascii_case(name))
}

/// Reads `5` or `5x5`.
fn size(text: &str) -> Option<Size> {
    let text = folded(text);
    let (width, height) = text.split_once('x').unwrap_or((&text, &text));
    Size::from_width(width.trim().parse().ok()?).filter(|_| width.trim() == height.trim())
}

fn spelled(name: &str) -> &str {
    RESERVED.into_iter().chain(CUSTOMARY).find(|known| known.eq_ignore_ascii_case(name)).unwrap_or(name)
}

fn is_name_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

pub fn wrong(name: &str, problem: &'static str) -> TextError {
    TextError::Tag { name: excerpt(name), problem }
}

/// Whether a tag begins here, well formed or not. A title in brackets is not one.
pub fn starts_tag(mut scanner: Scanner) -> bool {
    name(&mut scanner).is_some_and(|name| {
        let name = spelled(&name);
        scanner.peek() == Some('"') || RESERVED.contains(&name) || CUSTOMARY.contains(&name)
    })
}

fn name(scanner: &mut Scanner) -> Option<String> {
    scanner.eat("[")?;
    scanner.eat_all(" ");
    let name = scanner.span(is_name_character).chars().filter(char::is_ascii).collect();
    scanner.eat_all(" :=");
    Some(name)
}

/// Reads a tag's name and value. Any kind of quotes will do, or none.
pub fn read(scanner: &mut Scanner) -> Option<(String, String)> {
    let name = name(scanner)?;
    let quoted = scanner.eat("\"").is_some();
    let mut value = String::new();
    loop {
        let written = scanner.next_written()?;
        let closes = |ahead: &mut Scanner| {
            ahead.eat_all(" ");
            ahead.eat("]")
        };
        match fold(written) {
            Some('\n') => return None,
            Some(']') if !quoted => return Some((name, value)),
            Some('"') if quoted && scanner.attempt(closes).is_some() => return Some((name, value)),
            _ if written == '\\' && scanner.rest.starts_with(is_escaped) => value.extend(scanner.next_written()),
            _ => value.push(written),
        }
    }
}

/// Reads a line such as `Size: 7`: a tag that says what the game is, typed without its brackets.
pub fn read_bare(scanner: &mut Scanner) -> Option<(&'static str, String)> {
    let name = RESERVED[reserved_index(&folded(scanner.span(is_name_character)))?];
    scanner.eat_all(" ");
    scanner.peek().filter(|&next| ":=\"".contains(next) || next.is_ascii_digit())?;
    scanner.eat_all(" :=\"");
    let value = scanner.line().trim_end_matches(|last| fold(last).is_none_or(|last| " \"].".contains(last)));
    Some((name, value.into()))
}

pub fn write(record: &mut String, name: &str, value: &str) {
    record.extend(["[", name, " \""]);
    for character in value.chars() {
        record.extend(is_escaped(character).then_some('\\'));
        record.push(character);
    }
    record.push_str("\"]");
}

fn is_escaped(character: char) -> bool {
    character == '"' || character == '\\' || fold(character) == Some(']')
}
