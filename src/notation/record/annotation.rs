//! What PGN lets a writer say beside the turns: `{comments}`, `; comments`, `(variations)` and `$1` glyphs.

use crate::notation::plain::{fold, one_line};
use crate::notation::scanner::Scanner;

/// Reads a comment in braces.
pub fn braced<'a>(scanner: &mut Scanner<'a>) -> Option<&'a str> {
    scanner.eat("{")?;
    let text = scanner.span(|character| character != '}');
    scanner.next().map(|_| text)
}

/// Reads a comment that runs to the end of its line.
pub fn to_line_end(scanner: &mut Scanner) -> String {
    scanner.eat_all(";%");
    without_braces(scanner.line())
}

/// Reads a variation, with those nested in it. It is not played, but kept as a comment.
pub fn variation(scanner: &mut Scanner) -> Option<String> {
    let (start, mut depth) = (*scanner, 0_usize);
    loop {
        if scanner.attempt(braced).is_some() {
            continue;
        }
        match scanner.next()? {
            '{' => return None,
            '(' => depth += 1,
            ')' if depth <= 1 => return Some(without_braces(scanner.since(start))),
            ')' => depth -= 1,
            // Only after a space: `b2;d4` is a turn.
            ' ' | '\n' if scanner.peek() == Some(';') => drop(scanner.line()),
            _ => {}
        }
    }
}

/// Takes a numeric annotation glyph, which says no more than `!` or `?` does.
pub fn glyph(scanner: &mut Scanner) -> Option<usize> {
    scanner.eat("$")?;
    scanner.number()
}

pub fn append(comments: &mut String, text: &str) {
    let text = one_line(text);
    comments.extend((!comments.is_empty() && !text.is_empty()).then_some(' '));
    comments.push_str(&text);
}

/// Comments are written back in braces, which do not nest.
fn without_braces(text: &str) -> String {
    let bracket = |written| match fold(written) {
        Some('{') => '[',
        Some('}') => ']',
        _ => written,
    };
    text.chars().map(bracket).collect()
}
