//! What stands above the turns of a record, and the game that it begins.

use super::result::Stated;
use crate::notation::TextError;
use crate::notation::plain::{folded, one_line};
use crate::notation::tags::{self, MOST_TAGS, RESERVED, is_dimensions, spelled, wrong};
use crate::{Ending, Game, Position, Rules, Variant};

#[derive(Default)]
pub struct Header {
    /// The names and values as written.
    tags: Vec<(String, String)>,
    pub preface: String,
    /// Whether a title speaks of 7×7 or 9×9.
    names_larger_board: bool,
    names_kharbga: bool,
}

impl Header {
    pub fn add(&mut self, name: &str, value: &str) -> Result<(), TextError> {
        let (name, value) = (spelled(name), one_line(value));
        match self.tags.iter().position(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some(index) if self.tags[index].1.is_empty() => self.tags[index].1 = value,
            Some(index) if folded(&self.tags[index].1) == folded(&value) => {}
            Some(_) => return Err(wrong(name, "is given twice, with different values")),
            None if self.tags.len() == MOST_TAGS + RESERVED.len() => return Err(tags::too_many(name)),
            None => self.tags.push((name.into(), value)),
        }
        Ok(())
    }

    pub fn add_title(&mut self, title: &str) {
        let title = folded(title);
        for word in title.split(|next: char| !next.is_ascii_alphanumeric()) {
            self.names_larger_board |= word == "7x7" || word == "9x9";
            self.names_kharbga |= word == Variant::Kharbga.name();
        }
    }

    /// A tag's value as written, unless it is missing or empty.
    pub fn written(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(value.as_str()).filter(|value| !value.is_empty())
    }

    pub fn is_empty(&self) -> bool {
        self.tags.is_empty()
    }

    pub fn result(&self) -> Result<Option<Stated>, TextError> {
        self.written("Result").map(result_in).transpose()
    }

    /// The game before its first turn. In a record that `is_stored`, only the tags that a game writes itself are obeyed.
    pub fn game(&self, is_stored: bool) -> Result<Game, TextError> {
        let ending = self.written("Ending").map_or(Some(Ending::default()), |name| Ending::from_name(&folded(name)));
        let ending = ending.ok_or_else(|| wrong("Ending", "must be count or draw"))?;
        let rules = Rules::default().with_ending(ending).with_variant(self.variant(is_stored)?);
        let foreign = |name| self.written(name).filter(|_| !is_stored || self.written("Ending").is_none());
        let size = self.written("Size").or(foreign("Board").filter(|board| is_dimensions(board)));
        let size = size.map(|text| tags::size(text).ok_or_else(|| wrong("Size", "must be 5, 7 or 9")));
        let position = self.written("Position").or(foreign("FEN")).map(|text| Position::read(text, rules));
        let start = match (size.transpose()?, position.transpose()?) {
            (Some(size), Some(start)) if size != start.size() => {
                return Err(wrong("Size", "does not fit the Position"));
            }
            (None, None) if self.names_larger_board => {
                return Err(wrong("Size", "is missing, though a title speaks of a larger board"));
            }
            (size, start) => start.unwrap_or(Position::start(size.unwrap_or_default())),
        };
        let mut game = Game::from_position(start, rules);
        for (name, value) in self.tags.iter().filter(|(name, _)| !RESERVED.contains(&name.as_str())) {
            if is_stored { game.add_stored_tag(name, value) } else { game.add_tag(name, value) }?;
        }
        game.tags.preface.clone_from(&self.preface);
        Ok(game)
    }

    /// A game writes its `Variant` first. Further down a stored record it is a free tag, which version 0.1 ignored.
    fn variant(&self, is_stored: bool) -> Result<Variant, TextError> {
        let is_first = self.tags.first().is_some_and(|(name, _)| name == "Variant");
        match self.written("Variant") {
            Some(_) if is_stored && !is_first && self.written("Ending").is_some() => Ok(Variant::Standard),
            Some(name) => tags::variant(name),
            None if self.names_kharbga && self.written("Size").is_none() => {
                Err(wrong("Variant", "is missing, though a title speaks of Kharbga"))
            }
            None => Ok(Variant::Standard),
        }
    }
}

pub fn result_in(tag: &str) -> Result<Stated, TextError> {
    Stated::in_tag(tag).ok_or_else(|| wrong("Result", "must be 1-0, 0-1, 1/2-1/2 or *"))
}
