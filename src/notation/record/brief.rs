//! A game on one line, for the page's attributes and for telling games apart.

use super::FILLER;
use super::line::Line;
use super::result::Stated;
use crate::notation::scanner::Scanner;
use crate::{Game, TextError};

impl Game {
    /// The turns, with a space between them.
    pub(crate) fn moves(&self) -> String {
        self.history().iter().map(|played| played.turn.to_string()).collect::<Vec<_>>().join(" ")
    }

    /// Plays a list of turns. Those before a wrong one stay played.
    pub(crate) fn play_all(&mut self, moves: &str) -> Result<(), TextError> {
        let (mut scanner, mut line) = (Scanner { rest: moves }, Line::of(self));
        line.turns = self.history().into();
        let mut played = Ok(());
        while played.is_ok() {
            scanner.span(|character| "\n;!?".contains(character) || FILLER.contains(character));
            let Some(_) = scanner.peek() else { break };
            played = line.play(&mut scanner);
        }
        self.set_history(line.turns);
        played
    }

    /// The record on one line, without comments or free tags.
    pub(crate) fn bare_record(&self) -> String {
        (self.header(&[], ' ') + &self.moves()).trim_end().into()
    }

    /// The course of the game as text that starts with the line of each earlier moment in it.
    pub(crate) fn line(&self) -> String {
        let turns: String = self.history().iter().map(|played| format!("{};", played.turn)).collect();
        let result = self.outcome().map_or("", |outcome| Stated::of(Some(outcome)).text());
        format!("{}{};{};{turns}{result}", self.variant_tag().unwrap_or_default(), self.start(), self.ending().name())
    }
}

#[cfg(test)]
mod tests {
    use crate::{Game, Side};

    #[test]
    fn the_turns_before_a_wrong_one_stay_played() {
        let mut game = Game::default();
        let error = game.play_all(" D4, b2\na1,e5 c2,c3 a2,a3").unwrap_err();
        assert!(error.to_string().starts_with("turn 3, \"c2,c3\""), "{error}");
        assert_eq!(game.moves(), "b2,d4 a1,e5");
    }

    #[test]
    fn a_bare_record_keeps_the_end_and_drops_the_words() {
        let game = Game::from_record("[Dark Ann] [Termination time forfeit] b2,d4 {slowly} 0-1").unwrap();
        let bare = r#"[Size "5"] [Ending "count"] [Result "0-1"] [Termination "time forfeit"] b2,d4"#;
        assert_eq!(game.bare_record(), bare);
        assert_eq!(Game::from_record(bare).unwrap().outcome(), game.outcome());
    }

    #[test]
    fn a_line_starts_with_those_of_its_past_and_no_other() {
        let after = |moves: &str| Game::from_record(format!("2x2/2o2/1x3/xo1ox/4o x 0\n{moves}")).unwrap();
        let mut game = after("b3xc3xc2");
        game.resign(Side::Light).unwrap();
        assert!(game.line().starts_with(&after("").line()));
        assert!(game.line().starts_with(&after("b3xc3xc2").line()));
        assert!(!game.line().starts_with(&after("b3xc3").line()));
        assert!(!after("b3xc3xc2").line().starts_with(&game.line()));
    }
}
