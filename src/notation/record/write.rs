//! Writes a record in its one clean form.

use super::{RESULTS, UNFINISHED};
use crate::notation::tags;
use crate::{Game, Position};

const LINE_LENGTH: usize = 80;

impl Game {
    /// The game as a record, without any turn still being entered.
    pub fn record(&self) -> String {
        let mut record = self.header();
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
        braced(&self.preface).into_iter().for_each(&mut append);
        for (index, played) in self.history().iter().enumerate() {
            append(format!("{}. {}", index + 1, played.turn));
            braced(&played.comment).into_iter().for_each(&mut append);
        }
        format!("{}\n", record.trim_end())
    }

    fn header(&self) -> String {
        let mut header = String::new();
        let mut tag = |name: &str, value: &str| tags::write(&mut header, name, value);
        let start = self.start();
        tag("Size", &start.size().width().to_string());
        tag("Ending", self.ending().name());
        if start != Position::start(start.size()) {
            tag("Position", &start.to_string());
        }
        self.tags().for_each(|(name, value)| tag(name, value));
        let result = RESULTS.iter().find(|(_, winner)| self.outcome().is_some_and(|outcome| outcome.winner == *winner));
        tag("Result", result.map_or(UNFINISHED, |(text, _)| text));
        if let Some(settled) = self.settled() {
            tag("Termination", settled.reason.code());
        }
        header + "\n"
    }
}
