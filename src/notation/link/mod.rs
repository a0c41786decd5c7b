//! A whole game as a short code of letters and digits. `docs/records.md` gives the layout.

pub mod address;
mod side_lines;
mod stream;

use super::position::Setup;
use super::termination::{self, usual_reason};
use super::{MAX_RECORD_BYTES, TextError};
use crate::{Ending, Game, Outcome, Position, Reason, Rules, Side, Size, Turn, Variant};
use address::Address;
use side_lines::{MOST_TURNS, read_comment, write_comment};
use stream::{Checksum, Reader, Writer};

/// A link has the lowest version that holds it. The second has what a reader of the first would lose or refuse, and the
/// third begins with its variant.
const VERSIONS: [u8; 3] = *b"123";
const VARIANT_BITS: u32 = 5;
/// Each character holds five bits, so the link of the largest record is longer than that record.
const LONGEST_LINK: usize = 2 * MAX_RECORD_BYTES;
const PLACING: usize = 127;
const SIDES: [Side; 2] = [Side::Dark, Side::Light];
const ENDINGS: [Ending; 2] = [Ending::Count, Ending::Draw];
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
        let names_variant = self.variant_tag().is_some();
        if names_variant {
            out.number(self.rules().variant() as usize, VARIANT_BITS);
        }
        write_start(&mut out, self.start());
        out.choice(&ENDINGS, &self.ending());
        let commented = !self.tags.preface.is_empty() || self.history().iter().any(|played| !played.comment.is_empty());
        out.flag(commented);
        let comment = |out: &mut Writer, comment: &str| {
            if commented {
                write_comment(out, comment);
            }
        };
        comment(&mut out, &self.tags.preface);
        for played in self.history() {
            out.choice(&options(played.before), &Some(played.turn));
            comment(&mut out, &played.comment);
        }
        out.choice(&options(self.position()), &None);
        // An end that has no number of its own is written as the usual one for its result, with a tag to correct it.
        let is_numbered = SETTLEMENTS.contains(&self.settled()) && self.tags.termination.is_none();
        let as_usual = self.settled().map(|Outcome { winner, .. }| Outcome { winner, reason: usual_reason(winner) });
        out.choice(&SETTLEMENTS, &if is_numbered { self.settled() } else { as_usual });
        let termination = self.termination().filter(|_| !is_numbered).map(|value| (termination::TAG, value));
        for (name, value) in self.tags().chain(termination) {
            out.flag(true);
            out.text(name);
            out.text(value);
        }
        out.flag(false);
        let has_side_lines = self.history().iter().any(|played| !played.side_lines.is_empty());
        if has_side_lines || self.history().iter().any(|played| played.glyph.is_some()) {
            out.flag(true);
            side_lines::write(&mut out, self.history());
        }
        let is_word = |name: &str| name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        let is_second = has_side_lines || !self.tags().all(|(name, _)| is_word(name));
        out.finish(VERSIONS[if names_variant { 2 } else { is_second.into() }])
    }

    /// Reads a code made by [`Game::link`], alone or in its address, also as chat and mail programs pass it on.
    ///
    /// # Errors
    /// If it is cut short or altered, too large, or from a newer release.
    pub fn from_link(code: &str) -> Result<Self, TextError> {
        if code.len() > LONGEST_LINK {
            return Err(TextError::TooLarge);
        }
        let cause = |error| if code.len() > MAX_RECORD_BYTES { TextError::TooLarge } else { error };
        Ok(Address::read(code).map_err(cause)?.game)
    }
}

/// Reads a whole code, whose checksum is known to be right.
fn read_code(code: &[u8]) -> Result<Game, TextError> {
    match code[..code.len() - Checksum::LENGTH] {
        [version, ref digits @ ..] if VERSIONS.contains(&version) => {
            let mut input = Reader::new(digits);
            let variant = if version == VERSIONS[2] { read_variant(&mut input)? } else { Variant::Standard };
            let game = read_game(&mut input, Rules::default().with_variant(variant)).ok_or(TextError::LinkDamaged)?;
            game.check_size().map(|()| game)
        }
        _ => Err(TextError::LinkNewer),
    }
}

fn read_variant(input: &mut Reader) -> Result<Variant, TextError> {
    let number = input.number(VARIANT_BITS).ok_or(TextError::LinkDamaged)?;
    Variant::ALL.get(number).copied().ok_or_else(|| TextError::Variant { name: format!("number {number}") })
}

fn read_game(input: &mut Reader, rules: Rules) -> Option<Game> {
    let mut game = Game::from_position(read_start(input, rules)?, rules.with_ending(input.choice(&ENDINGS)?));
    let commented = input.flag()?;
    loop {
        if commented {
            *game.comment_mut() = read_comment(input)?;
        }
        let Some(turn) = input.choice(&options(game.position()))? else { break };
        game.play(&turn).ok()?;
    }
    let settled = input.choice(&SETTLEMENTS)?;
    let mut termination = None;
    while input.flag()? {
        match (input.text()?, input.text()?) {
            (name, value) if name == termination::TAG => termination = Some(value),
            (name, value) => game.add_stored_tag(&name, &value).ok()?,
        }
    }
    if input.flag() == Some(true) {
        let mut line = game.history().to_vec();
        side_lines::read(input, &mut line, 0, &mut { MOST_TURNS })?;
        game.set_history(line);
    }
    game.conclude(settled, termination.as_deref()).ok()?;
    game.check_end(|_| true).ok()?;
    Some(game)
}

fn write_start(out: &mut Writer, start: Position) {
    out.choice(&Size::ALL, &start.size());
    if out.flag(start != Position::start(start.size())) {
        start.size().squares().for_each(|square| out.choice(&STONES, &start.stone(square)));
        out.choice(&SIDES, &start.side());
        out.number(start.quiet_turns().map_or(PLACING, usize::from), 7);
    }
}

fn read_start(input: &mut Reader, rules: Rules) -> Option<Position> {
    let size = input.choice(&Size::ALL)?;
    let mut setup = Setup { size, stones: [0; 2], side: Side::Dark, quiet_turns: None };
    if input.flag()? {
        for square in size.squares() {
            if let Some(side) = input.choice(&STONES)? {
                setup.put(square, side);
            }
        }
        setup.side = input.choice(&SIDES)?;
        setup.quiet_turns = Some(input.number(7)?).filter(|&quiet| quiet != PLACING).map(|quiet| quiet as u8);
    }
    setup.checked(rules).ok()
}

/// No more turns, then the legal ones in alphabetical order, which no change to the generator can upset.
fn options(position: Position) -> Vec<Option<Turn>> {
    let mut turns: Vec<Turn> = Vec::new();
    position.each_turn(|turn, _| turns.insert(turns.partition_point(|other| other.squares() < turn.squares()), turn));
    std::iter::once(None).chain(turns.into_iter().map(Some)).collect()
}
