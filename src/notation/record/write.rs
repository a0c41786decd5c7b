//! Writes a record in its one clean form.

use super::MAX_RECORD_BYTES;
use super::result::Stated;
use crate::notation::{tags, termination};
use crate::{Game, Glyph, Played, TextError};

const LINE_LENGTH: usize = 80;

/// Adds the pieces of a line, between which the text may be broken.
fn write_line(pieces: &mut Vec<String>, line: &[Played], first_ply: usize, opening: &str) {
    for (played, ply) in line.iter().zip(first_ply..) {
        let (opening, glyph) = (if ply == first_ply { opening } else { "" }, played.glyph.map_or("", Glyph::text));
        pieces.push(format!("{opening}{}. {}{glyph}", ply + 1, played.turn));
        pieces.extend(braced(&played.comment));
        for side_line in &played.side_lines {
            write_line(pieces, side_line, ply, "(");
            pieces.last_mut().into_iter().for_each(|last| last.push(')'));
        }
    }
}

fn braced(comment: &str) -> Option<String> {
    (!comment.is_empty()).then(|| format!("{{{comment}}}"))
}

impl Game {
    /// The game as a record, without any turn still being entered.
    pub fn record(&self) -> String {
        let mut pieces = Vec::from_iter(braced(&self.tags.preface));
        write_line(&mut pieces, self.history(), 0, "");
        let mut record = self.header(&self.tags.free, '\n') + "\n";
        let mut line = record.len();
        for piece in pieces {
            if record.len() > line && record.len() - line + piece.len() >= LINE_LENGTH {
                record.push('\n');
                line = record.len();
            } else if record.len() > line {
                record.push(' ');
            }
            record.push_str(&piece);
        }
        format!("{}\n", record.trim_end())
    }

    /// Refuses a game whose record would be too large to read back.
    pub(crate) fn check_size(&self) -> Result<(), TextError> {
        if self.record().len() > MAX_RECORD_BYTES { Err(TextError::TooLarge) } else { Ok(()) }
    }

    /// The game's own tags around those in `free`, each followed by `separator`.
    pub(super) fn header(&self, free: &[(String, String)], separator: char) -> String {
        let mut header = String::new();
        let mut tag = |name: &str, value: &str| {
            tags::write(&mut header, name, value);
            header.push(separator);
        };
        self.variant_tag().inspect(|name| tag("Variant", name));
        tag("Size", &self.rules().size().width().to_string());
        tag("Ending", self.ending().name());
        if self.start() != self.rules().start() {
            tag("Position", &self.start().to_string());
        }
        free.iter().for_each(|(name, value)| tag(name, value));
        tag("Result", Stated::of(self.outcome()).text());
        if let Some(value) = self.termination() {
            tag(termination::TAG, value);
        }
        header
    }
}
