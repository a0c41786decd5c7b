//! A whole game as a short code of letters and digits. `docs/records.md` gives the layout.

use super::plain::{fold, one_line};
use super::{MAX_RECORD_BYTES, TextError};
use crate::{Ending, Game, Outcome, Position, Reason, Side, Size, Turn};

const VERSION: u8 = b'1';
const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const DIGIT_BITS: u32 = 5;
const CHECK_DIGITS: usize = 4;
const PLACING: usize = 127;
/// No UTF-8 text holds this byte.
const END_OF_TEXT: u8 = 0xff;
const STONES: [Option<Side>; 3] = [None, Some(Side::Dark), Some(Side::Light)];
const SETTLEMENTS: [Option<Outcome>; 6] = [
    None,
    Some(Outcome { winner: Some(Side::Dark), reason: Reason::Resignation }),
    Some(Outcome { winner: Some(Side::Light), reason: Reason::Resignation }),
    Some(Outcome { winner: None, reason: Reason::Agreement }),
    Some(Outcome { winner: Some(Side::Dark), reason: Reason::Agreement }),
    Some(Outcome { winner: Some(Side::Light), reason: Reason::Agreement }),
];

impl Game {
    /// Everything in the record, as a code for the fragment of a link.
    pub fn link(&self) -> String {
        let mut out = Writer::default();
        out.start(self.start());
        out.choice(&[Ending::Count, Ending::Draw], &self.ending());
        let commented = !self.preface.is_empty() || self.history().iter().any(|played| !played.comment.is_empty());
        out.flag(commented);
        let comment = |out: &mut Writer, comment: &str| {
            if commented && out.flag(!comment.is_empty()) {
                out.text(comment);
            }
        };
        comment(&mut out, &self.preface);
        for played in self.history() {
            out.choice(&options(played.before), &Some(played.turn));
            comment(&mut out, &played.comment);
        }
        out.choice(&options(self.position()), &None);
        out.choice(&SETTLEMENTS, &self.settled());
        for (name, value) in self.tags() {
            out.flag(true);
            out.text(name);
            out.text(value);
        }
        out.flag(false);
        out.finish()
    }

    /// Reads a code made by [`Game::link`], in any letter case.
    ///
    /// # Errors
    /// If it is damaged, too large, or from a newer release.
    pub fn from_link(code: &str) -> Result<Self, TextError> {
        if code.len() > MAX_RECORD_BYTES {
            return Err(TextError::TooLarge);
        }
        let code = code.trim().as_bytes().to_ascii_lowercase();
        let (body, check) = code.split_at(code.len().saturating_sub(CHECK_DIGITS));
        match body.split_first().filter(|_| check == checksum(body)) {
            Some((&VERSION, digits)) => Reader { digits, bits_read: 0 }.game().ok_or(TextError::LinkDamaged),
            Some(_) => Err(TextError::LinkNewer),
            None => Err(TextError::LinkDamaged),
        }
    }
}

/// No more turns, then the legal ones in alphabetical order, which no change to the generator can upset.
fn options(position: Position) -> Vec<Option<Turn>> {
    let mut turns: Vec<Turn> = Vec::new();
    position.each_turn(|turn, _| turns.insert(turns.partition_point(|other| other.squares() < turn.squares()), turn));
    std::iter::once(None).chain(turns.into_iter().map(Some)).collect()
}

fn bits_to_choose_among(options: usize) -> u32 {
    options.next_power_of_two().ilog2()
}

/// The 32-bit FNV-1a hash, folded to 20 bits.
fn checksum(body: &[u8]) -> [u8; CHECK_DIGITS] {
    let hash = body.iter().fold(0x811c_9dc5_u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    std::array::from_fn(|place| DIGITS[((hash ^ hash >> 12) >> (DIGIT_BITS * place as u32)) as usize % DIGITS.len()])
}

#[derive(Default)]
struct Writer {
    bits: Vec<bool>,
}

impl Writer {
    fn flag(&mut self, flag: bool) -> bool {
        self.bits.push(flag);
        flag
    }

    fn number(&mut self, number: usize, bits: u32) {
        self.bits.extend((0..bits).map(|bit| number >> bit & 1 == 1));
    }

    fn choice<T: PartialEq>(&mut self, options: &[T], chosen: &T) {
        let index = options.iter().take_while(|option| *option != chosen).count();
        self.number(index, bits_to_choose_among(options.len()));
    }

    fn text(&mut self, text: &str) {
        text.bytes().chain([END_OF_TEXT]).for_each(|byte| self.number(byte.into(), 8));
    }

    fn start(&mut self, start: Position) {
        self.choice(&Size::ALL, &start.size());
        if self.flag(start != Position::start(start.size())) {
            start.size().squares().for_each(|square| self.choice(&STONES, &start.stone(square)));
            self.choice(&[Side::Dark, Side::Light], &start.side());
            self.number(start.quiet_turns().map_or(PLACING, usize::from), 7);
        }
    }

    fn finish(self) -> String {
        let digit = |bits: &[bool]| DIGITS[bits.iter().rfold(0, |value, &bit| 2 * value + usize::from(bit))];
        let body: Vec<u8> = std::iter::once(VERSION).chain(self.bits.chunks(DIGIT_BITS as usize).map(digit)).collect();
        body.iter().chain(&checksum(&body)).copied().map(char::from).collect()
    }
}

struct Reader<'a> {
    digits: &'a [u8],
    bits_read: usize,
}

impl Reader<'_> {
    fn flag(&mut self) -> Option<bool> {
        let (place, bit) = (self.bits_read / DIGIT_BITS as usize, self.bits_read % DIGIT_BITS as usize);
        self.bits_read += 1;
        Some(DIGITS.binary_search(self.digits.get(place)?).ok()? >> bit & 1 == 1)
    }

    fn number(&mut self, bits: u32) -> Option<usize> {
        (0..bits).map(|bit| Some(usize::from(self.flag()?) << bit)).sum()
    }

    fn choice<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        options.get(self.number(bits_to_choose_among(options.len()))?).copied()
    }

    fn text(&mut self) -> Option<String> {
        let mut bytes = Vec::new();
        loop {
            match self.number(8)? as u8 {
                END_OF_TEXT => return String::from_utf8(bytes).ok(),
                byte => bytes.push(byte),
            }
        }
    }

    fn start(&mut self) -> Option<Position> {
        let size = self.choice(&Size::ALL)?;
        if !self.flag()? {
            return Some(Position::start(size));
        }
        let mut stones = [0; 2];
        for square in size.squares() {
            if let Some(side) = self.choice(&STONES)? {
                stones[side as usize] |= size.bit(square);
            }
        }
        let (side, quiet) = (self.choice(&[Side::Dark, Side::Light])?, self.number(7)?);
        Position::checked(size, stones, side, (quiet != PLACING).then_some(quiet as u8)).ok()
    }

    fn game(mut self) -> Option<Game> {
        let mut game = Game::new(self.start()?, self.choice(&[Ending::Count, Ending::Draw])?);
        let commented = self.flag()?;
        loop {
            if commented && self.flag()? {
                // A closing brace would let a comment pass for turns once the game is written as a record.
                let comment = self.text().filter(|text| !text.chars().any(|written| fold(written) == Some('}')))?;
                *game.last_comment() = one_line(&comment);
            }
            let Some(turn) = self.choice(&options(game.position()))? else { break };
            game.play(&turn).ok()?;
        }
        if let Some(outcome) = self.choice(&SETTLEMENTS)? {
            game.settle(outcome).ok()?;
        }
        while self.flag()? {
            game.set_tag(&self.text()?, &self.text()?).ok()?;
        }
        Some(game)
    }
}
