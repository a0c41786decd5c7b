//! Cuts a text into the pieces that records are made of. It knows no rule of the game.

use super::numbering::Number;
use super::result::Stated;
use super::{FILLER, MAX_NESTING, annotation, bare_tag, lead_in, prose};
use crate::Glyph;
use crate::notation::plain::fold;
use crate::notation::scanner::Scanner;
use crate::notation::{TextError, glyph, tags, turn};

pub struct Token<'a> {
    pub kind: Kind,
    /// As it is written.
    pub text: &'a str,
    /// Where it begins.
    pub at: Scanner<'a>,
    pub gap: Gap,
}

pub enum Kind {
    Tag(String, String),
    Number(Number),
    Turn,
    Glyph(Glyph),
    Comment(String),
    /// The parentheses of a side line, which are always paired.
    Open,
    Close,
    Result(Stated),
    /// A line such as `Light resigns`.
    Verdict(Stated),
    /// A line with nothing of a record in it.
    Prose,
    /// Such words at the end of a line of the record.
    Aside,
    /// Neither prose nor anything else. It is the last token.
    Unreadable,
}

/// What parts a token from the one before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Nothing,
    Space,
    Line,
    BlankLine,
}

/// The number of the line of `text` that `place` is in, from 1.
pub fn line_of(text: &str, place: Scanner) -> usize {
    line_breaks(place.since(Scanner { rest: text })) + 1
}

fn line_breaks(text: &str) -> usize {
    let breaks = text.chars().filter(|&written| fold(written) == Some('\n')).count();
    breaks - text.as_bytes().windows(2).filter(|pair| pair == b"\r\n").count()
}

pub fn tokens(text: &str) -> Result<Vec<Token<'_>>, TextError> {
    let scanner = Scanner { rest: text };
    let mut lexer = Lexer { text, scanner, tokens: Vec::new(), open: Vec::new(), has_numbers: false, has_turns: false };
    while let Some(gap) = lexer.skip_filler() {
        let at = lexer.scanner;
        let kind = match lexer.whole_line(gap) {
            Some(kind) => kind,
            None => lexer.piece(gap)?,
        };
        let Some(kind) = kind else { continue };
        if lexer.push(Token { kind, text: lexer.scanner.since(at), at, gap })? {
            break;
        }
    }
    match lexer.open.first() {
        Some(&open) => Err(lexer.syntax(lexer.tokens[open].at, "a ( is never closed")),
        None => Ok(lexer.tokens),
    }
}

/// Each of its readers gives a kind of token, or none for what means nothing.
struct Lexer<'a> {
    text: &'a str,
    scanner: Scanner<'a>,
    tokens: Vec<Token<'a>>,
    /// Which tokens are the parentheses that are still open.
    open: Vec<usize>,
    has_numbers: bool,
    has_turns: bool,
}

impl<'a> Lexer<'a> {
    /// Moves on to the next token, if there is one.
    fn skip_filler(&mut self) -> Option<Gap> {
        let mut gap = if self.scanner.rest.len() == self.text.len() { Gap::Line } else { Gap::Nothing };
        loop {
            let filler = self.scanner.span(|character| character == '\n' || FILLER.contains(character));
            gap = gap.max(match line_breaks(filler) {
                0 if filler.ends_with(char::is_whitespace) => Gap::Space,
                0 => Gap::Nothing,
                1 => Gap::Line,
                _ => Gap::BlankLine,
            });
            let frown = |ahead: &mut Scanner| ahead.eat("(").filter(|_| filler.ends_with(':') && ahead.at_boundary());
            if self.scanner.attempt(frown).is_none() && !(gap >= Gap::Line && lead_in::skip(&mut self.scanner)) {
                return self.scanner.peek().map(|_| gap);
            }
        }
    }

    /// Reads what is what it is only because it has a line to itself.
    fn whole_line(&mut self, gap: Gap) -> Option<Option<Kind>> {
        let first = self.scanner.peek().filter(|_| gap >= Gap::Line && self.open.is_empty())?;
        let is_after_prose = matches!(self.tokens.last(), Some(Token { kind: Kind::Prose, .. }));
        let follows_turns = self.has_turns && gap == Gap::Line && !is_after_prose;
        let is_above_turns = !self.has_turns;
        if "{;%".contains(first) || first == '(' && follows_turns {
            None
        } else if let Some((name, value)) = self.scanner.attempt(|line| bare_tag::read(line, is_above_turns)) {
            Some(Some(Kind::Tag(name.into(), value)))
        } else if let Some(result) = self.scanner.attempt(lone_result) {
            Some(Some(result))
        } else if self.scanner.attempt(|line| Number::read(line).filter(|_| ends_line(line))).is_some() {
            // It may be a page's, or come from a table that was copied cell by cell.
            Some(None)
        } else if follows_turns && is_numbered_word(self.scanner) {
            None
        } else {
            self.scanner.attempt(prose::line).map(|()| Some(Kind::Prose))
        }
    }

    fn piece(&mut self, gap: Gap) -> Result<Option<Kind>, TextError> {
        let at = self.scanner;
        let first = at.peek().unwrap_or_default();
        Ok(Some(if tags::starts_tag(at) {
            let tag = tags::read(&mut self.scanner).map(|(name, value)| Kind::Tag(name, value));
            tag.ok_or_else(|| self.syntax(at, "a tag looks like [Name \"value\"]"))?
        } else if first == '{' {
            Kind::Comment(annotation::braced(&mut self.scanner).ok_or_else(|| self.syntax(at, "a { is never closed"))?)
        } else if first == ';' && self.divides_turns(gap)? || first == ')' && self.open.is_empty() {
            self.scanner.next();
            return Ok(None);
        } else if first == ';' || first == '%' && gap >= Gap::Line {
            Kind::Comment(annotation::to_line_end(&mut self.scanner))
        } else if let Some(glyph) = self.scanner.attempt(glyph::read) {
            return Ok(glyph.map(Kind::Glyph));
        } else if let Some(result) = self.scanner.attempt(Stated::read) {
            Kind::Result(result)
        } else if let Some(number) = self.scanner.attempt(Number::read) {
            Kind::Number(number)
        } else if self.scanner.eat("()").is_some() {
            if first == '(' { Kind::Open } else { Kind::Close }
        } else if turn::any_turn(&mut self.scanner, None).is_some() {
            Kind::Turn
        } else if self.may_have_aside() && self.scanner.attempt(prose::line).is_some() {
            Kind::Aside
        } else {
            Kind::Unreadable
        }))
    }

    /// Says whether the token is the last. A parenthesis with words in it, or with no turn, becomes one comment.
    fn push(&mut self, token: Token<'a>) -> Result<bool, TextError> {
        let lacks_turn = |open: usize| !self.tokens[open..].iter().any(|token| matches!(token.kind, Kind::Turn));
        match (&token.kind, self.open.last().copied()) {
            (Kind::Open, _) if self.open.len() == MAX_NESTING => return Err(TextError::TooDeep),
            (Kind::Open, _) => self.open.push(self.tokens.len()),
            (Kind::Close, Some(open)) if lacks_turn(open) => return self.close_as_comment(open),
            (Kind::Unreadable | Kind::Tag(..), Some(open)) => return self.close_as_comment(open),
            (Kind::Close, _) => drop(self.open.pop()),
            (Kind::Number(_), _) => self.has_numbers = true,
            (Kind::Turn, _) => self.has_turns = true,
            _ => {}
        }
        let is_last = matches!(token.kind, Kind::Unreadable);
        self.tokens.push(token);
        Ok(is_last)
    }

    fn close_as_comment(&mut self, open: usize) -> Result<bool, TextError> {
        let at = self.tokens[open].at;
        self.scanner = at;
        let words = annotation::parenthesis(&mut self.scanner).ok_or_else(|| self.syntax(at, "a ( is never closed"))?;
        self.tokens[open].kind = Kind::Comment(words);
        self.tokens.truncate(open + 1);
        self.open.pop();
        Ok(false)
    }

    /// After a number a turn is due, and a line such as `a2,e4 was better` may be no turn at all.
    fn may_have_aside(&self) -> bool {
        match &self.tokens[..] {
            [.., Token { kind: Kind::Number(_), .. }]
            | [_, .., Token { kind: Kind::Turn, gap: Gap::Line | Gap::BlankLine, .. }] => false,
            _ => self.open.is_empty(),
        }
    }

    /// Whether the `;` here stands between two turns, as in a list, or winks, instead of opening a comment.
    fn divides_turns(&self, gap: Gap) -> Result<bool, TextError> {
        let mut ahead = self.scanner;
        ahead.next();
        ahead.eat("-");
        if ahead.eat(")").is_some() {
            return Ok(true);
        }
        ahead.eat_all(" ");
        let is_result = ahead.attempt(Stated::read).is_some();
        let is_numbered = is_result || ahead.attempt(Number::read).is_some();
        let opens_with_square = turn::square(&mut ahead.clone()).is_some();
        let is_whole = is_result || turn::any_turn(&mut ahead, None).is_some();
        ahead.eat_all(FILLER);
        let is_letter = |next: char| next.is_ascii_alphabetic() || !next.is_ascii();
        let has_words = ahead.peek().is_some_and(is_letter) && turn::square(&mut ahead).is_none();
        match gap {
            Gap::Line | Gap::BlankLine => Ok(false),
            Gap::Nothing if opens_with_square => Ok(true),
            _ if !is_whole || has_words => Ok(false),
            _ if is_numbered || !self.has_numbers => Ok(true),
            _ => Err(TextError::Semicolon { line: line_of(self.text, self.scanner) }),
        }
    }

    fn syntax(&self, at: Scanner, problem: &'static str) -> TextError {
        TextError::Syntax { line: line_of(self.text, at), problem }
    }
}

/// A result at the start of a line is one only if no other words follow, unlike `0-1 down in the match`.
fn lone_result(line: &mut Scanner) -> Option<Kind> {
    let result = Stated::read(line).map(Kind::Result);
    line.eat_all(FILLER);
    let verdict = line.attempt(Stated::read_words).map(Kind::Verdict);
    line.eat_all("!");
    result.or(verdict).filter(|_| ends_line(line) || line.peek().is_some_and(|next| "{(;".contains(next)))
}

fn ends_line(scanner: &mut Scanner) -> bool {
    scanner.eat_all(FILLER);
    scanner.peek().is_none_or(|next| next == '\n')
}

/// Whether the line is like `12. al,e5`, whose word can only be meant for a turn.
fn is_numbered_word(mut line: Scanner) -> bool {
    let is_numbered = line.number().is_some() && line.eat(".)").is_some() && line.eat(" ").is_some();
    is_numbered && !line.line().trim().contains(' ')
}
