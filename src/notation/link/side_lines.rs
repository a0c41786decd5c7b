//! Glyphs and side lines, which follow all else in a link.

use super::stream::{Reader, Writer};
use crate::notation::plain::{fold, one_line};
use crate::{Glyph, MAX_NESTING, MAX_RECORD_BYTES, Played, Position, Square, Turn};

/// No record has room for more turns.
pub const MOST_TURNS: usize = MAX_RECORD_BYTES / "1. a1,a2".len();

fn glyphs() -> Vec<Option<Glyph>> {
    std::iter::once(None).chain(Glyph::ALL.map(Some)).collect()
}

/// No more squares, then those of the board. Listing the legal turns of each side line would take too long.
fn squares(position: Position) -> Vec<Option<Square>> {
    std::iter::once(None).chain(position.size().squares().map(Some)).collect()
}

pub fn write_comment(out: &mut Writer, comment: &str) {
    if out.flag(!comment.is_empty()) {
        out.text(comment);
    }
}

pub fn read_comment(input: &mut Reader) -> Option<String> {
    let text = if input.flag()? { input.text()? } else { String::new() };
    // A closing brace would let a comment pass for turns once the game is written as a record.
    Some(one_line(&text)).filter(|text| !text.chars().any(|written| fold(written) == Some('}')))
}

/// Writes what hangs on each turn of a line.
pub fn write(out: &mut Writer, line: &[Played]) {
    for played in line {
        out.choice(&glyphs(), &played.glyph);
        for side_line in &played.side_lines {
            for played in side_line {
                out.flag(true);
                for square in played.turn.squares().iter().copied().map(Some).chain([None]) {
                    out.choice(&squares(played.before), &square);
                }
                write_comment(out, &played.comment);
            }
            out.flag(false);
            write(out, side_line);
        }
        out.flag(false);
    }
}

/// `room` is for how many more turns there is room.
pub fn read(input: &mut Reader, line: &mut [Played], depth: usize, room: &mut usize) -> Option<()> {
    for played in line {
        played.glyph = input.choice(&glyphs())?;
        loop {
            let mut side_line: Vec<Played> = Vec::new();
            while input.flag()? {
                *room = room.checked_sub(1).filter(|_| depth < MAX_NESTING)?;
                side_line.push(read_turn(input, side_line.last().map_or(played.before, |last| last.after))?);
            }
            if side_line.is_empty() {
                break;
            }
            read(input, &mut side_line, depth + 1, room).filter(|()| side_line[0].side_lines.is_empty())?;
            played.side_lines.push(side_line);
        }
    }
    Some(())
}

fn read_turn(input: &mut Reader, position: Position) -> Option<Played> {
    let (options, mut path) = (squares(position), Vec::new());
    while let Some(square) = input.choice(&options)? {
        path.push(square);
    }
    let turn = match path[..] {
        [one, other] if position.is_placing() => Turn::placing(one, other),
        [stone] => Turn::sacrifice(stone),
        _ => Turn::moving(&path, false)?,
    };
    Some(Played { comment: read_comment(input)?, ..Played::new(position, &turn).ok()? })
}
