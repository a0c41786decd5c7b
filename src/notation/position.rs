//! Text for positions, such as `ox3/1x3/x4/5/5 x 3`, and the names of endings and variants.

use std::fmt::{self, Debug, Display, Write};
use std::str::FromStr;

use super::TextError;
use super::error::excerpt;
use super::plain::folded;
use crate::{Ending, Impossible, Position, Rules, Side, Size, Square, Variant};

const fn letter(side: Side) -> char {
    match side {
        Side::Dark => 'x',
        Side::Light => 'o',
    }
}

/// What position text says, whether or not a game could reach it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub size: Size,
    /// Dark's squares, then Light's, as [`Size::bit`] lays them out.
    pub stones: [u128; 2],
    pub side: Side,
    /// Absent while placing.
    pub quiet_turns: Option<u8>,
}

impl Setup {
    pub fn stone(&self, square: Square) -> Option<Side> {
        [Side::Dark, Side::Light].into_iter().find(|&side| self.stones[side as usize] & self.size.bit(square) != 0)
    }

    /// A square off the board takes no stone.
    pub fn put(&mut self, square: Square, side: Side) {
        self.stones[side as usize] |= self.size.bit(square);
    }

    /// The position under `rules`, whatever their size.
    pub fn checked(self, rules: Rules) -> Result<Position, Impossible> {
        Position::checked(rules.with_size(self.size), self.stones, self.side, self.quiet_turns)
    }
}

impl Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let stones = [Side::Dark, Side::Light].map(|side| self.stones(side).bits());
        Display::fmt(&Setup { size: self.size(), stones, side: self.side(), quiet_turns: self.quiet_turns() }, out)
    }
}

impl Display for Setup {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let width = self.size.width();
        for rank in (0..width).rev() {
            let row: Vec<_> = (0..width).map(|file| self.stone(Square::new(file, rank)?)).collect();
            for run in row.chunk_by(|left, right| left.is_none() && right.is_none()) {
                out.write_char(run[0].map_or(char::from(b'0' + run.len() as u8), letter))?;
            }
            out.write_char(if rank == 0 { ' ' } else { '/' })?;
        }
        match self.quiet_turns {
            None => write!(out, "{} place", letter(self.side)),
            Some(quiet) => write!(out, "{} {quiet}", letter(self.side)),
        }
    }
}

impl Debug for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(self, out)
    }
}

impl FromStr for Position {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        Self::read(text, Rules::default())
    }
}

impl Position {
    /// Reads position text under `rules`, whatever their size. Whether a blocked side is skipped depends on the variant.
    ///
    /// # Errors
    /// If it is no position, or one that no game could reach.
    pub fn read(text: &str, rules: Rules) -> Result<Self, TextError> {
        Ok(text.parse::<Setup>()?.checked(rules)?)
    }
}

impl FromStr for Setup {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let malformed = TextError::PositionFormat;
        if text.len() > 1000 {
            return Err(malformed("the text is far too long to be a position"));
        }
        let text = folded(text);
        let [rows, side, quiet] = text.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(malformed("a position is its rows, the side to play, and \"place\" or a count"));
        };
        let side = match side {
            "x" => Side::Dark,
            "o" => Side::Light,
            _ => return Err(malformed("the side to play is x (Dark) or o (Light)")),
        };
        let quiet_turns = match quiet {
            "place" => None,
            _ if quiet.bytes().all(|byte| byte.is_ascii_digit()) => Some(quiet.parse().unwrap_or(u8::MAX)),
            _ => return Err(malformed("a position ends with \"place\" or the turns since the last capture")),
        };
        let height = rows.split('/').count();
        let size = Size::from_width(height).ok_or(TextError::PositionSize(height))?;
        let mut setup = Self { size, stones: [0; 2], side, quiet_turns };
        for (rank, row) in rows.rsplit('/').enumerate() {
            read_row(row, rank, &mut setup)?;
        }
        Ok(setup)
    }
}

fn read_row(row: &str, rank: usize, setup: &mut Setup) -> Result<(), TextError> {
    let mut file = 0;
    for symbol in row.bytes() {
        let square = u8::try_from(file).ok().and_then(|file| Square::new(file, rank as u8));
        let mut put = |side| square.into_iter().for_each(|square| setup.put(square, side));
        match symbol {
            b'x' => put(Side::Dark),
            b'o' => put(Side::Light),
            b'1'..=b'9' => file += usize::from(symbol - b'1'),
            _ => return Err(TextError::PositionFormat("a row holds only x, o and the digits 1 to 9")),
        }
        file += 1;
    }
    let width = setup.size.width();
    if file == usize::from(width) { Ok(()) } else { Err(TextError::PositionRow { rank: rank + 1, found: file, width }) }
}

/// The text of a position, right or wrong, if `text` begins with rows. Quotes and a full stop are not part of it.
pub fn position_in(text: &str) -> Option<String> {
    let text = folded(text);
    let text = text.trim_matches(['"', '.', ' ']);
    let rows = text.split(' ').next()?;
    let is_rows = rows.bytes().all(|byte| matches!(byte, b'x' | b'o' | b'/' | b'0'..=b'9'));
    (is_rows && rows.split('/').count() > 3).then(|| text.into())
}

impl Ending {
    /// Its name in records and options: `count` or `draw`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Count => "count",
            Self::Draw => "draw",
        }
    }

    /// The ending called `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        [Self::Count, Self::Draw].into_iter().find(|ending| ending.name() == name)
    }
}

impl Variant {
    /// Its name in records and options: `standard`, `egyptian` or `kharbga`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Egyptian => "egyptian",
            Self::Kharbga => "kharbga",
        }
    }
}

impl Display for Variant {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl FromStr for Variant {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let name = folded(text);
        let known = Self::ALL.into_iter().find(|variant| variant.name() == name.trim());
        known.ok_or_else(|| TextError::Variant { name: excerpt(text) })
    }
}
