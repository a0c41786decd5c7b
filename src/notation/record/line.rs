//! A line of turns as it is read: the game's own, or a side line.

use std::mem::{replace, take};

use super::annotation::append;
use super::numbering::{Number, Numbering};
use crate::notation::error::excerpt;
use crate::notation::scanner::Scanner;
use crate::notation::{TextError, turn};
use crate::{Game, Played, Position};

pub struct Line {
    pub turns: Vec<Played>,
    start: Position,
    /// How many turns come before its first.
    first_ply: usize,
    /// The comments before its first turn.
    pub preface: String,
    pub numbering: Numbering,
    /// The numbering as it stood after the last turn but one, where a side line takes it up, and after the last.
    numbered: [Numbering; 2],
}

impl Line {
    pub fn of(game: &Game) -> Self {
        Self::new(game.start(), 0, Numbering::new(game.start() != game.rules().start()))
    }

    fn new(start: Position, first_ply: usize, numbering: Numbering) -> Self {
        Self { turns: Vec::new(), start, first_ply, preface: String::new(), numbering, numbered: [numbering; 2] }
    }

    /// An empty side line in place of the last turn.
    pub fn branch(&self) -> Option<Self> {
        Some(Self::new(self.turns.last()?.before, self.ply() - 1, self.numbered[0]))
    }

    /// Hangs a finished side line on the last turn. Those on its own first turn are its equals.
    pub fn graft(&mut self, Self { mut turns, mut preface, .. }: Self) {
        let (Some(last), Some(first)) = (self.turns.last_mut(), turns.first_mut()) else { return };
        append(&mut preface, &first.comment);
        first.comment = preface;
        let equals = take(&mut first.side_lines);
        last.side_lines.push(turns);
        last.side_lines.extend(equals);
    }

    pub fn position(&self) -> Position {
        self.turns.last().map_or(self.start, |played| played.after)
    }

    pub fn comment(&mut self, text: &str) {
        append(self.turns.last_mut().map_or(&mut self.preface, |played| &mut played.comment), text);
    }

    /// Takes the number of the next turn, or gives the number that was due instead.
    pub fn count(&mut self, number: Number, next: Scanner) -> Result<(), usize> {
        let is_first_move = number.value == 1 && self.position().is_first_move() && !self.is_placing_at(next);
        let accepted = self.numbering.accept(number, self.ply());
        if accepted.is_err() && is_first_move {
            self.numbering.restart(self.ply());
            return Ok(());
        }
        accepted
    }

    /// Whether a placing turn is written there.
    pub fn is_placing_at(&self, mut at: Scanner) -> bool {
        turn::any_turn(&mut at, Some(self.position())).is_some_and(|turn| turn.is_placing())
    }

    /// Reads one turn and plays it.
    pub fn play(&mut self, scanner: &mut Scanner) -> Result<(), TextError> {
        let (at, position) = (*scanner, self.position());
        let turn = turn::any_turn(scanner, Some(position)).ok_or_else(|| self.no_turn(at))?;
        let played = Played::new(position, &turn).map_err(|cause| self.wrong(scanner.since(at), cause.into()))?;
        self.turns.push(played);
        self.numbered[0] = replace(&mut self.numbered[1], self.numbering);
        Ok(())
    }

    /// Plays the turn that is written `text`, with the sacrifice that may have been taken for a part of it.
    pub fn play_written(&mut self, text: &str) -> Result<(), TextError> {
        let mut scanner = Scanner { rest: text };
        while scanner.peek().is_some() {
            self.play(&mut scanner)?;
            scanner.eat_all(" ");
        }
        Ok(())
    }

    /// The refusal of a word that stands where a turn should.
    pub fn no_turn(&self, mut at: Scanner) -> TextError {
        self.wrong(at.span(|character| !character.is_whitespace()), TextError::Turn)
    }

    pub fn wrong(&self, text: &str, cause: TextError) -> TextError {
        TextError::WrongTurn { number: self.ply() + 1, text: excerpt(text), cause: cause.into() }
    }

    fn ply(&self) -> usize {
        self.first_ply + self.turns.len()
    }
}
