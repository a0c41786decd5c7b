//! Ten opponents, each a step stronger than the last, with a style and blind spots of its own.

use super::limits::Skill;
use super::oversight::Oversights;
use super::style::Style;
use super::{Level, Limits};

/// A named computer opponent. Later ones are stronger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
#[allow(missing_docs, reason = "docs/opponents.md describes them")]
pub enum Character {
    Beetle,
    Hare,
    Goose,
    Jackal,
    Tortoise,
    Cat,
    Cobra,
    Hippo,
    Falcon,
    Sphinx,
}

/// Enough for a search of one turn and the captures after it, on any board.
const GLANCE_NODES: u64 = 3000;
/// With the most that a style adds, this stays under one stone: chance never gives a stone away.
const MOVING_NOISE: i32 = 15;

impl Character {
    /// The ladder, from the bottom.
    pub const ALL: [Self; 10] = [
        Self::Beetle,
        Self::Hare,
        Self::Goose,
        Self::Jackal,
        Self::Tortoise,
        Self::Cat,
        Self::Cobra,
        Self::Hippo,
        Self::Falcon,
        Self::Sphinx,
    ];

    /// A stable name, such as `jackal`.
    pub const fn name(self) -> &'static str {
        ["beetle", "hare", "goose", "jackal", "tortoise", "cat", "cobra", "hippo", "falcon", "sphinx"][self as usize]
    }

    /// The opponent called `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|character| character.name() == name)
    }
}

impl Limits {
    /// The nodes, style and blind spots of `character`.
    pub fn character(character: Character) -> Self {
        match character {
            Character::Beetle => counter(1, Style::Plain, [80, 100, 100, 80]),
            Character::Hare => counter(1, Style::Plain, [40, 60, 70, 95]),
            Character::Goose => counter(1, Style::Central, [0, 10, 80, 5]),
            Character::Jackal => counter(2, Style::Raider, [0, 0, 10, 0]),
            Character::Tortoise => counter(3, Style::Builder, [0; 4]),
            Character::Cat => judge(300, Style::Plain, 900),
            Character::Cobra => judge(1_000, Style::Raider, 430),
            Character::Hippo => judge(3_000, Style::Blocker, 240),
            Character::Falcon => judge(8_000, Style::Raider, 150),
            Character::Sphinx => Self::level(Level::TOP),
        }
    }
}

/// One who counts stones, `depth` turns ahead, and has the oversights of [`Oversights`] in their order.
fn counter(depth: u8, style: Style, [chances, threats, chains, edges]: [u8; 4]) -> Limits {
    let oversights = Oversights { chances, threats, chains, edges };
    let skill = Skill { style, oversights, is_restless: true, ..Skill::weakened(true, MOVING_NOISE, 150) };
    Limits::capped(GLANCE_NODES, skill).depth(depth)
}

/// One who judges by the networks, and errs by not seeing far enough.
fn judge(nodes: u64, style: Style, placing_noise: i32) -> Limits {
    Limits::capped(nodes, Skill { style, ..Skill::weakened(false, MOVING_NOISE, placing_noise) })
}
