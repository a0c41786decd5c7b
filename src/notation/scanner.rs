//! A cursor that sees text folded to plain ASCII, and can still quote it as it was written.

use super::plain::fold;

/// Copy it to look ahead.
#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    pub rest: &'a str,
}

impl Iterator for Scanner<'_> {
    type Item = char;

    fn next(&mut self) -> Option<char> {
        std::iter::from_fn(|| self.next_written()).find_map(fold)
    }
}

impl<'a> Scanner<'a> {
    /// The next character, unfolded.
    pub fn next_written(&mut self) -> Option<char> {
        let mut characters = self.rest.chars();
        let written = characters.next();
        self.rest = characters.as_str();
        written
    }

    pub fn peek(mut self) -> Option<char> {
        self.next()
    }

    /// Runs `read`, and goes back if it finds nothing.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    /// Takes the next character if it is one of `wanted`.
    pub fn eat(&mut self, wanted: &str) -> Option<char> {
        self.attempt(|ahead| ahead.next().filter(|&found| wanted.contains(found)))
    }

    /// Takes characters while they are among `wanted`.
    pub fn eat_all(&mut self, wanted: &str) {
        while self.eat(wanted).is_some() {}
    }

    /// Takes characters while they pass `test`, and returns them as written.
    pub fn span(&mut self, test: fn(char) -> bool) -> &'a str {
        let start = *self;
        while self.attempt(|ahead| ahead.next().filter(|&found| test(found))).is_some() {}
        self.since(start)
    }

    /// Takes the rest of the line, and returns it as written.
    pub fn line(&mut self) -> &'a str {
        self.span(|character| character != '\n')
    }

    /// The text taken since `start`, as written.
    pub fn since(&self, start: Self) -> &'a str {
        &start.rest[..start.rest.len() - self.rest.len()]
    }

    /// Takes a number of up to four digits.
    pub fn number(&mut self) -> Option<usize> {
        let digits = std::iter::from_fn(|| self.eat("0123456789")?.to_digit(10));
        digits.take(4).map(|digit| digit as usize).reduce(|number, digit| 10 * number + digit)
    }

    /// Whether a word would end here.
    pub fn at_boundary(&self) -> bool {
        self.peek().is_none_or(|next| next.is_ascii() && !next.is_ascii_alphanumeric())
    }
}
