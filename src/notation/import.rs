//! Tells apart what a person may paste or pick: a record, a position or a link.

use super::link::address::{Address, route_in};
use super::plain::folded;
use super::record::{games_in, has_line_of_record};
use crate::{Game, TextError, Variant};

/// A message may have a few, and each try reads the rest of it.
const MOST_ADDRESSES: usize = 8;

#[derive(Debug, PartialEq, Eq)]
pub enum Import {
    /// A position is a record without turns.
    Records(Vec<Game>),
    /// What follows the `#` of its address.
    Link(String),
}

impl Import {
    /// As [`Self::read`], but a bare position, which cannot name its rules, is under `variant`.
    pub fn read_under(variant: Variant, text: &str) -> Result<Self, TextError> {
        let (import, has_no_tag) = (Self::read(text)?, !text.contains('[') && !folded(text).contains("variant"));
        let is_bare = matches!(&import, Self::Records(games) if games.iter().all(|game| game.history().is_empty()));
        // It is read afresh, since `standard` may have skipped its side to play.
        if is_bare && has_no_tag && variant != Variant::Standard {
            Self::read(&format!("Variant: {variant}\n{text}"))
        } else {
            Ok(import)
        }
    }

    /// A link is looked for last, since a record's title may hold one.
    pub fn read(text: &str) -> Result<Self, TextError> {
        let refusal = match games_in(text) {
            Ok(games) => return Ok(Self::Records(games)),
            Err(refusal) => refusal,
        };
        // An invitation to a live game holds no notation.
        let mut routes = text.match_indices('#').map(|(at, _)| &text[at..]).take(MOST_ADDRESSES).map(route_in);
        if let Some(route) = routes.find(|route| route.starts_with("live/")) {
            return Ok(Self::Link(route));
        }
        let link = Address::read(text).map(|address| Self::Link(address.route));
        match Address::text_before(text) {
            None => link.or(Err(refusal)),
            Some(_) if refusal == TextError::Empty => link,
            // A link must not open in place of the faulty record that mentions it.
            Some(before) if has_line_of_record(text) || before.rfind('{') > before.rfind('}') => Err(refusal),
            Some(_) => link,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SITE: &str = "https://example.org/seega/";
    const POSITION: &str = "4o/3x1/5/1x3/o4 x place";

    fn game() -> Game {
        Game::from_record("b2,d4 a1,e5").unwrap()
    }

    #[test]
    fn a_link_gives_its_route() {
        let code = game().link();
        let (start, end) = code.split_at(5);
        for (text, view, path) in [
            (code.clone(), "game", ""),
            (format!("{SITE}#game/{code}"), "game", ""),
            (format!("{{{SITE}#game/{code}}}"), "game", ""),
            (format!("I played a1,e5. Your move: <{SITE}#GAME/{code}>"), "game", ""),
            (format!("> {SITE}#review/{start}\n> {end}/1."), "review", "/1"),
            (format!("({SITE}#review/{code}/0/try/a2%2Ca3/c2,c4), I think"), "review", "/0/try/a2,a3/c2,c4"),
            (format!("https://mail.example/?to=example.org%2F%23review%2F{code}%2F2&id=7"), "review", "/2"),
        ] {
            assert_eq!(Import::read(&text), Ok(Import::Link(format!("{view}/{code}{path}"))), "{text}");
        }
        assert_eq!(Import::read(&format!("Game #2: ({SITE}#Live/ab2/cd3).")), Ok(Import::Link("live/ab2/cd3".into())));
        assert_eq!(Import::read(&format!("{SITE}#game/{start}")), Err(TextError::LinkDamaged));
    }

    #[test]
    fn a_record_comes_before_a_link_in_it() {
        let link = format!("{SITE}#review/{}/0/try/a1,a2", Game::default().link());
        assert_eq!(
            Import::read(&format!("Our rematch after {link}\n1. b2,d4 2. a1,e5")),
            Ok(Import::Records(vec![game()]))
        );
        for faulty in [
            format!("Our rematch after {link}\n1. b2,d4 2. a1,c3"),
            format!("[Site \"{link}\"] b2,d4 a1,c3"),
            format!("b2,d4 {{unlike {link}}} a1,c3"),
        ] {
            assert_eq!(Import::read(&faulty).unwrap_err().code(), "centre-closed", "{faulty}");
        }
    }

    #[test]
    fn each_of_several_games_is_read() {
        let other = Game::from_record("[Size 7] c2,c4 0-1").unwrap();
        for text in [
            "Game 1\nb2,d4 a1,e5\nGame 2\nSize: 7\nc2,c4\nResult: 0-1\nThanks".into(),
            format!("{}\n{}", game().record(), other.record()),
        ] {
            assert_eq!(Import::read(&text), Ok(Import::Records(vec![game(), other.clone()])), "{text}");
        }
    }

    #[test]
    fn only_a_bare_position_takes_the_variant_that_is_offered() {
        let read = |text: &str| match Import::read_under(Variant::Kharbga, text) {
            Ok(Import::Records(games)) => (games[0].rules().variant(), games[0].outcome().is_some()),
            other => panic!("{other:?}"),
        };
        assert_eq!(read("Look at this\nxxxxx/xoooo/xo1oo/xoooo/xxxxo x 0"), (Variant::Kharbga, true));
        for text in [format!("Variant: standard\n{POSITION}"), "c2,c4".into(), Game::default().record()] {
            assert_eq!(read(&text), (Variant::Standard, false), "{text}");
        }
    }

    #[test]
    fn a_position_is_read_or_refused_as_one() {
        let start = Game::from_position(game().position(), game().rules());
        for text in [format!(" {POSITION}\n"), format!("“{POSITION}”.")] {
            assert_eq!(Import::read(&text), Ok(Import::Records(vec![start.clone()])), "{text}");
        }
        assert_eq!(Import::read("5/5/4/5/5 x place").unwrap_err().code(), "position-row");
        assert_eq!(Import::read("just some words"), Err(TextError::Empty));
    }
}
