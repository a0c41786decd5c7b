//! Text for results: `1-0`, `0-1`, `1/2-1/2` and `*`.

use crate::notation::scanner::Scanner;
use crate::notation::termination::usual_reason;
use crate::{Outcome, Side};

/// A result as a record states it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stated {
    Win(Side),
    Draw,
    Unfinished,
}

/// The first spelling of each result is the one that is written.
const SPELLINGS: [(&str, Stated); 10] = [
    ("1-0", Stated::Win(Side::Dark)),
    ("0-1", Stated::Win(Side::Light)),
    ("1/2-1/2", Stated::Draw),
    ("*", Stated::Unfinished),
    ("1:0", Stated::Win(Side::Dark)),
    ("0:1", Stated::Win(Side::Light)),
    ("½-½", Stated::Draw),
    ("½:½", Stated::Draw),
    ("0.5-0.5", Stated::Draw),
    ("1/2", Stated::Draw),
];

impl Stated {
    pub fn of(outcome: Option<Outcome>) -> Self {
        outcome.map_or(Self::Unfinished, |outcome| outcome.winner.map_or(Self::Draw, Self::Win))
    }

    pub fn read(scanner: &mut Scanner) -> Option<Self> {
        SPELLINGS.into_iter().find_map(|(spelling, result)| {
            scanner.attempt(|ahead| {
                let spelled = spelling.chars().all(|wanted| ahead.find(|&found| found != ' ') == Some(wanted));
                (spelled && ahead.at_boundary()).then_some(result)
            })
        })
    }

    pub fn text(self) -> &'static str {
        SPELLINGS.into_iter().find(|&(_, result)| result == self).map_or("", |(spelling, _)| spelling)
    }

    /// The outcome that it stands for, if nothing else is said.
    pub fn outcome(self) -> Option<Outcome> {
        let winner = match self {
            Self::Win(side) => Some(side),
            Self::Draw => None,
            Self::Unfinished => return None,
        };
        Some(Outcome { winner, reason: usual_reason(winner) })
    }
}
