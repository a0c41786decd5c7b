//! The `[Name "value"]` lines at the head of a record.

use super::TextError;
use super::error::excerpt;
use super::plain::{fold, folded, one_line};
use super::scanner::Scanner;
use crate::{Ending, Game, Position, Size};

const MOST_TAGS: usize = 100;

/// Tags that say what the game is. The game writes them itself.
const RESERVED: [&str; 5] = ["Size", "Ending", "Position", "Result", "Termination"];

/// Free tags whose names are put back in this spelling, whatever case they were typed in.
const CUSTOMARY: [&str; 6] = ["Dark", "Light", "Date", "Event", "Site", "Round"];

impl Game {
    /// The record's free tags, such as `Dark`, `Light` and `Date`.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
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
        match self.tags.iter().position(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some(index) => self.tags[index].1 = one_line(value),
            None if self.tags.len() == MOST_TAGS => return Err(wrong(name, "is past the limit of 100 tags")),
            None => self.tags.push((name.into(), one_line(value))),
        }
        Ok(())
    }
}

/// The tags of a record being read.
#[derive(Default)]
pub struct Header {
    /// Folded values, in the order of [`RESERVED`].
    reserved: [Option<String>; RESERVED.len()],
    /// Holds the free tags.
    free: Game,
}

impl Header {
    pub fn add(&mut self, name: &str, value: &str) -> Result<(), TextError> {
        let Some(index) = RESERVED.iter().position(|&reserved| reserved == spelled(name)) else {
            return self.free.set_tag(name, value);
        };
        match self.reserved[index].replace(folded(value)) {
            Some(earlier) if earlier != folded(value) => Err(wrong(name, "is given twice, with different values")),
            _ => Ok(()),
        }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        let index = RESERVED.iter().position(|&reserved| reserved == name)?;
        self.reserved[index].as_deref().filter(|value| !value.is_empty())
    }

    pub fn is_empty(&self) -> bool {
        self.reserved.iter().all(Option::is_none) && self.free.tags.is_empty()
    }

    /// The game that these tags begin.
    pub fn game(&self) -> Result<Game, TextError> {
        let size = self.get("Size").map(|text| size(text).ok_or_else(|| wrong("Size", "must be 5, 7 or 9")));
        let start = match (size.transpose()?, self.get("Position").map(str::parse::<Position>).transpose()?) {
            (Some(size), Some(start)) if size != start.size() => {
                return Err(wrong("Size", "does not fit the Position"));
            }
            (size, start) => start.unwrap_or(Position::start(size.unwrap_or_default())),
        };
        let ending = self.get("Ending").map_or(Some(Ending::default()), Ending::from_name);
        let mut game = Game::new(start, ending.ok_or_else(|| wrong("Ending", "must be count or draw"))?);
        game.tags.clone_from(&self.free.tags);
        Ok(game)
    }
}

/// Reads `5` or `5x5`.
fn size(text: &str) -> Option<Size> {
    let (width, height) = text.split_once('x').unwrap_or((text, text));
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

pub fn write(record: &mut String, name: &str, value: &str) {
    record.extend(["[", name, " \""]);
    for character in value.chars() {
        record.extend(is_escaped(character).then_some('\\'));
        record.push(character);
    }
    record.push_str("\"]\n");
}

fn is_escaped(character: char) -> bool {
    character == '"' || character == '\\' || fold(character) == Some(']')
}
