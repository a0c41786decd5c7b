//! A record's tags, and their `[Name "value"]` form.

use super::TextError;
use super::error::excerpt;
use super::plain::{fold, folded, one_line};
use super::scanner::Scanner;
use crate::{Game, Position, Size, Variant};

pub const MOST_TAGS: usize = 100;

/// Tags that say what the game is. The game writes them itself.
pub const RESERVED: [&str; 5] = ["Size", "Ending", "Position", "Result", "Termination"];

/// Free tags whose names are put back in this spelling, whatever case they were typed in.
const CUSTOMARY: [&str; 6] = ["Dark", "Light", "Date", "Event", "Site", "Round"];

/// What else a `Variant` tag may call `standard`.
const STANDARD: [&str; 4] = ["", "?", "seega", "from position"];

impl Game {
    /// The record's free tags, such as `Dark`, `Light` and `Date`.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.free.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Sets a free tag. Line breaks in the value become spaces.
    ///
    /// # Errors
    /// If the name is not made of words, or is one that the game writes itself. If the tag would be the 101st, would
    /// contradict the game, or would make its record too large.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), TextError> {
        let mut tagged = self.clone();
        tagged.add_tag(name, value)?;
        tagged.check_size().map(|()| *self = tagged)
    }

    /// Version 0.1 let a tag contradict its game, and ignored it. Under another name it is still there, and still ignored.
    pub(super) fn add_stored_tag(&mut self, name: &str, value: &str) -> Result<(), TextError> {
        let prefix = if self.check_tag(name, value).is_ok() { "" } else { "Ignored" };
        self.add_tag(&(prefix.to_owned() + name), value)
    }

    pub(super) fn add_tag(&mut self, name: &str, value: &str) -> Result<(), TextError> {
        let name = spelled(name);
        if name.is_empty() || name != one_line(name) || !name.chars().filter_map(fold).all(is_name_character) {
            return Err(wrong(name, "needs a name of letters and digits"));
        }
        if RESERVED.contains(&spelled(&folded(name))) {
            return Err(wrong(name, "is set by the game itself"));
        }
        self.check_tag(name, value)?;
        match self.tags.free.iter().position(|(known, _)| known.eq_ignore_ascii_case(name)) {
            _ if folded(name) == "variant" && self.variant_tag().is_some() => {}
            Some(index) => self.tags.free[index].1 = one_line(value),
            None if self.tags.free.len() == MOST_TAGS => return Err(too_many(name)),
            None => self.tags.free.push((name.into(), one_line(value))),
        }
        Ok(())
    }

    /// The name of its variant, unless that is `standard`, which goes unnamed.
    pub(super) fn variant_tag(&self) -> Option<&'static str> {
        Some(self.rules().variant()).filter(|&variant| variant != Variant::Standard).map(Variant::name)
    }

    /// Other programs have tags of their own for the rules, the start and the size.
    fn check_tag(&self, name: &str, value: &str) -> Result<(), TextError> {
        match folded(name).as_str() {
            "variant" if variant(value)? != self.rules().variant() => Err(wrong(name, "does not fit the game's rules")),
            "fen" if !value.trim().is_empty() && Position::read(value, self.rules()) != Ok(self.start()) => {
                Err(wrong(name, "does not fit the game's start"))
            }
            "board" if is_dimensions(value) && size(value) != Some(self.start().size()) => {
                Err(wrong(name, "does not fit the game's size"))
            }
            _ => Ok(()),
        }
    }
}

pub fn variant(text: &str) -> Result<Variant, TextError> {
    if STANDARD.contains(&folded(text).as_str()) { Ok(Variant::Standard) } else { text.parse() }
}

/// Reads `5` or `5x5`.
pub fn size(text: &str) -> Option<Size> {
    let text = folded(text);
    let (width, height) = text.split_once('x').unwrap_or((&text, &text));
    Size::from_width(width.trim().parse().ok()?).filter(|_| width.trim() == height.trim())
}

/// Whether it is of the form `7x7`. A `Board` that is one number is a table in a club's match.
pub fn is_dimensions(text: &str) -> bool {
    let mut scanner = Scanner { rest: text.trim() };
    scanner.number().is_some() && scanner.find(|&next| next != ' ') == Some('x')
}

pub fn spelled(name: &str) -> &str {
    RESERVED.into_iter().chain(CUSTOMARY).find(|known| known.eq_ignore_ascii_case(name)).unwrap_or(name)
}

fn is_name_character(character: char) -> bool {
    !character.is_ascii() || character.is_ascii_alphanumeric() || " _-./".contains(character)
}

pub fn wrong(name: &str, problem: &'static str) -> TextError {
    TextError::Tag { name: excerpt(name), problem }
}

pub fn too_many(name: &str) -> TextError {
    wrong(name, "is past the limit of 100 tags")
}

/// Whether a tag begins here, well formed or not. A title in brackets is not one.
pub fn starts_tag(mut scanner: Scanner) -> bool {
    name(&mut scanner).is_some()
}

/// Reads up to the value. Only after a well-known name may that go without quotes.
fn name(scanner: &mut Scanner) -> Option<String> {
    scanner.eat("[")?;
    scanner.eat_all(" ");
    let known = |ahead: &mut Scanner| {
        let word = folded(ahead.span(|character| character.is_ascii_alphanumeric()));
        ahead.peek().filter(|&next| " :=]".contains(next))?;
        RESERVED.into_iter().chain(CUSTOMARY).chain(["Variant", "FEN"]).find(|name| name.eq_ignore_ascii_case(&word))
    };
    let quoted = |ahead: &mut Scanner| {
        let name = ahead.span(is_name_character).chars().filter(|&written| fold(written).is_some());
        ahead.eat_all(" :=");
        (ahead.peek() == Some('"')).then(|| one_line(&name.collect::<String>()))
    };
    let name = scanner.attempt(quoted).or_else(|| scanner.attempt(known).map(String::from));
    scanner.eat_all(" :=");
    name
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
    record.push_str("\"]");
}

fn is_escaped(character: char) -> bool {
    character == '"' || character == '\\' || fold(character) == Some(']')
}
