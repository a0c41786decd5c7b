//! How hard the engine tries, and the six levels.

use super::oversight::Oversights;
use super::style::Style;

/// A playing strength, from 1 (gentle) to 6 (merciless).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    /// The strongest.
    pub const TOP: Self = Self(LEVELS.len() as u8);

    /// Level `number`, if there is one.
    pub const fn new(number: u8) -> Option<Self> {
        if number >= 1 && number <= Self::TOP.0 { Some(Self(number)) } else { None }
    }
}

/// What makes a level weaker than its nodes alone would.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skill {
    /// It evaluates as a beginner does, by counting stones, and so needs no network.
    pub is_novice: bool,
    /// On 5×5 it places from the solution.
    pub places_exactly: bool,
    /// The error rates that it assumes of itself and of its opponent.
    pub error_rates: [u8; 2],
    /// The most by which noise changes the score of a step.
    pub moving_noise: i32,
    /// The same for a pair of stones placed.
    pub placing_noise: i32,
    /// What it likes among steps that score about the same.
    pub style: Style,
    /// What it fails to see.
    pub oversights: Oversights,
    /// It changes its play when captures pause: see [`Limits::in_lull`].
    pub is_restless: bool,
}

impl Skill {
    /// Just enough noise to vary among equally good turns.
    pub const BEST: Self = Self {
        is_novice: false,
        places_exactly: true,
        error_rates: [0, 100],
        moving_noise: 1,
        placing_noise: 2,
        style: Style::Plain,
        oversights: Oversights::NONE,
        is_restless: false,
    };

    /// The skill of a lower level.
    pub const fn weakened(is_novice: bool, moving_noise: i32, placing_noise: i32) -> Self {
        Self { is_novice, places_exactly: false, error_rates: [0; 2], moving_noise, placing_noise, ..Self::BEST }
    }
}

const LEVELS: [(u64, Skill); 6] = [
    (0, Skill::weakened(true, 215, 200)),
    (40, Skill::weakened(true, 210, 150)),
    (120, Skill::weakened(false, 150, 1000)),
    (1_500, Skill::weakened(false, 40, 350)),
    (12_000, Skill::weakened(false, 12, 120)),
    (600_000, Skill::BEST),
];

/// On a device too slow for a level's nodes, the level answers after this long.
const LEVEL_MILLIS: u64 = 1800;

/// Where a search stops: at the first limit it reaches. Each method can only tighten a limit.
///
/// While the time limit is not reached, the same nodes and seed give the same turn on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub(crate) nodes: u64,
    pub(crate) millis: u64,
    pub(crate) depth: u8,
    pub(crate) seed: u64,
    pub(crate) lines: usize,
    pub(crate) skill: Skill,
}

impl Limits {
    /// Full strength, until the host cancels or there is nothing left to find.
    pub const NONE: Self =
        Self { nodes: u64::MAX, millis: u64::MAX, depth: 100, seed: 0, lines: 1, skill: Skill::BEST };

    /// The nodes, noise and time cap of `level`.
    pub const fn level(level: Level) -> Self {
        let (nodes, skill) = LEVELS[level.0 as usize - 1];
        Self::capped(nodes, skill)
    }

    pub(super) const fn capped(nodes: u64, skill: Skill) -> Self {
        Self { nodes, skill, millis: LEVEL_MILLIS, ..Self::NONE }
    }

    /// At most about `nodes` positions. The legal turns are evaluated even with none.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: self.nodes.min(nodes), ..self }
    }

    /// At most `millis` milliseconds by the host's clock.
    #[must_use]
    pub fn millis(self, millis: u64) -> Self {
        Self { millis: self.millis.min(millis), ..self }
    }

    /// At most `depth` turns ahead, not counting the captures that follow them.
    #[must_use]
    pub fn depth(self, depth: u8) -> Self {
        Self { depth: self.depth.min(depth), ..self }
    }

    /// Expects the best play from both sides, as analysis should. Otherwise the engine hopes for mistakes.
    #[must_use]
    pub const fn impartial(self) -> Self {
        Self { skill: Skill { error_rates: [0; 2], ..self.skill }, ..self }
    }

    /// Another seed makes other choices among turns that are about as good.
    #[must_use]
    pub const fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Finds the best `count` lines instead of one, without the noise and style that would upset their order.
    #[must_use]
    pub fn lines(self, count: usize) -> Self {
        let skill = if count > 1 {
            Skill { style: Style::Plain, oversights: Oversights::NONE, is_restless: false, ..self.skill }
        } else {
            self.skill
        };
        Self { lines: count.max(1), skill, ..self }
    }

    /// Whether these are the limits of a level that plays without the networks.
    pub(crate) const fn is_novice(&self) -> bool {
        self.skill.is_novice
    }
}
