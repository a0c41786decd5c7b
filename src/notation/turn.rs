//! Text for squares and turns.

use std::fmt::{self, Debug, Display};
use std::str::FromStr;

use super::TextError;
use super::scanner::Scanner;
use crate::{Position, Square, Turn};

impl Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

impl FromStr for Square {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        whole(text, square).ok_or(TextError::Square)
    }
}

impl Display for Turn {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let joiner = match self {
            turn if turn.is_placing() => ",",
            turn if turn.is_capture() => "x",
            _ => "-",
        };
        let joiners = std::iter::once(if self.is_sacrifice() { "x" } else { "" }).chain(std::iter::repeat(joiner));
        joiners.zip(self.squares()).try_for_each(|(joiner, square)| write!(out, "{joiner}{square}"))
    }
}

impl Debug for Turn {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(self, out)
    }
}

impl FromStr for Turn {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        whole(text, turn).ok_or(TextError::Turn)
    }
}

fn whole<T>(text: &str, read: fn(&mut Scanner) -> Option<T>) -> Option<T> {
    let mut scanner = Scanner { rest: text.trim() };
    read(&mut scanner).filter(|_| scanner.peek().is_none())
}

pub fn square(scanner: &mut Scanner) -> Option<Square> {
    let file = scanner.next().filter(char::is_ascii_lowercase)? as u8 - b'a';
    Square::new(file, u8::try_from(scanner.number()?.checked_sub(1)?).ok()?)
}

/// Reads a turn. Spaces may surround its commas, dashes and crosses.
pub fn turn(scanner: &mut Scanner) -> Option<Turn> {
    turn_in(scanner, None)
}

/// `a3-a4 xb5` looks like one chain, and only its position tells that it is a step and a sacrifice.
fn turn_in(scanner: &mut Scanner, position: Option<Position>) -> Option<Turn> {
    let blocks = |turn: Turn| {
        position.and_then(|before| before.play(&turn).ok()).is_some_and(|after| !after.sacrifices().is_empty())
    };
    if scanner.eat("x").is_some() {
        return square(scanner).map(Turn::sacrifice).filter(|_| scanner.at_boundary());
    }
    let mut squares = vec![square(scanner)?];
    if let Some((_, other)) = joined(scanner, ",;") {
        return scanner.at_boundary().then(|| Turn::placing(squares[0], other));
    }
    let mut captures = false;
    while !(is_before_sacrifice(*scanner) && Turn::moving(&squares, captures).is_some_and(blocks)) {
        let Some((joiner, next)) = joined(scanner, "-x") else { break };
        captures |= joiner == 'x';
        squares.push(next);
        if squares.len() > Turn::LONGEST {
            return None;
        }
    }
    // A dangling dash is a chain with its end cut off.
    let is_whole = scanner.at_boundary() && scanner.peek() != Some('-');
    Turn::moving(&squares, captures).filter(|_| is_whole)
}

fn is_before_sacrifice(mut scanner: Scanner) -> bool {
    !scanner.span(|next| next == ' ').is_empty() && scanner.eat("x").is_some() && square(&mut scanner).is_some()
}

/// Reads a turn in any spelling, for `position` if that is known.
pub fn any_turn(scanner: &mut Scanner, position: Option<Position>) -> Option<Turn> {
    let is_placing = position.is_some_and(|position| position.is_placing());
    scanner
        .attempt(|ahead| turn_in(ahead, position))
        .or_else(|| scanner.attempt(|ahead| unjoined_turn(ahead, is_placing)))
}

/// Reads squares that stand side by side, as in `b2 d4` or `c2c3`. Only the phase tells what kind of turn they are.
fn unjoined_turn(scanner: &mut Scanner, is_placing: bool) -> Option<Turn> {
    let mut squares: Vec<_> = std::iter::from_fn(|| scanner.attempt(square)).take(Turn::LONGEST + 1).collect();
    if squares.len() == 1 {
        scanner.eat_all(" ");
        squares.push(square(scanner)?);
    }
    let mut ahead = *scanner;
    let goes_on = !is_before_sacrifice(ahead) && joined(&mut ahead, "-x").is_some() || scanner.peek() == Some('-');
    match squares[..] {
        _ if goes_on || !scanner.at_boundary() => None,
        [one, other] if is_placing => Some(Turn::placing(one, other)),
        _ => Turn::moving(&squares, false),
    }
}

fn joined(scanner: &mut Scanner, joiners: &str) -> Option<(char, Square)> {
    scanner.attempt(|ahead| {
        ahead.eat_all(" ");
        let joiner = ahead.eat(joiners)?;
        ahead.eat_all(if joiner == '-' { "-> \n" } else { " \n" });
        Some((joiner, square(ahead)?))
    })
}
