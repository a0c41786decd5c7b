//! Writes a record in its one clean form.

use super::result::Stated;
use crate::Game;
use crate::notation::{tags, termination};

const LINE_LENGTH: usize = 80;

impl Game {
    /// The game as a record, without any turn still being entered.
    pub fn record(&self) -> String {
        let mut record = self.header(&self.tags.free, '\n') + "\n";
        let mut line = record.len();
        let mut append = |text: String| {
            if record.len() > line && record.len() - line + text.len() >= LINE_LENGTH {
                record.push('\n');
                line = record.len();
            } else if record.len() > line {
                record.push(' ');
            }
            record.push_str(&text);
        };
        let braced = |comment: &str| (!comment.is_empty()).then(|| format!("{{{comment}}}"));
        braced(&self.tags.preface).into_iter().for_each(&mut append);
        for (index, played) in self.history().iter().enumerate() {
            append(format!("{}. {}", index + 1, played.turn));
            braced(&played.comment).into_iter().for_each(&mut append);
        }
        format!("{}\n", record.trim_end())
    }

    /// The game's own tags around those in `free`, each followed by `separator`.
    pub(super) fn header(&self, free: &[(String, String)], separator: char) -> String {
        let mut header = String::new();
        let mut tag = |name: &str, value: &str| {
            tags::write(&mut header, name, value);
            header.push(separator);
        };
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
