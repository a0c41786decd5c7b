//! Packs the grades of the full boards: a predictor that learns as it goes, and an arithmetic coder.
//!
//! Packing and unpacking run the same predictor over the same boards, so any change here needs the table packed again.

use super::full_boards::{BitPermutation, GRADES, Set, square};

/// The parts of the board whose patterns are learned, in all eight views. Each is five rows, from rank 5 down.
#[rustfmt::skip]
const PATTERNS: [[u8; 5]; 3] = [
    [0b00100, 0b01110, 0b11011, 0b01110, 0b00100],
    [0b00000, 0b00000, 0b11011, 0b11111, 0b01110],
    [0b00000, 0b00100, 0b11010, 0b11110, 0b11100],
];
const PATTERN_BITS: usize = 12;
const QUESTIONS: usize = GRADES - 1;
const RATE: f32 = 0.02;

/// Foretells a board's grade from its patterns, by logistic regression.
pub struct Predictor {
    patterns: Vec<BitPermutation>,
    /// For each context, the log odds that it adds to each question.
    weights: Vec<[f32; QUESTIONS]>,
}

impl Default for Predictor {
    fn default() -> Self {
        let gather = |rows: &[u8; 5]| {
            let is_part = |bit| rows[4 - usize::from(square(bit).rank())] >> (4 - square(bit).file()) & 1 == 1;
            BitPermutation::new(&|bit| Set::from(is_part(bit)) << (0..bit).filter(|&lower| is_part(lower)).count())
        };
        let weights = vec![[0.0; QUESTIONS]; PATTERNS.len() << PATTERN_BITS];
        Self { patterns: PATTERNS.iter().map(gather).collect(), weights }
    }
}

impl Predictor {
    /// Finds the grade of a family of boards by asking from the top down whether it `reaches` each, and learns from it.
    pub fn grade(&mut self, family: &[Set; 8], mut reaches: impl FnMut(u8, f32) -> bool) -> u8 {
        let mut contexts = [0; 8 * PATTERNS.len()];
        for (index, context) in contexts.iter_mut().enumerate() {
            *context = (index / 8) << PATTERN_BITS | self.patterns[index / 8].apply(family[index % 8]) as usize;
        }

        let mut log_odds = [0.0; QUESTIONS];
        for &context in &contexts {
            log_odds.iter_mut().zip(self.weights[context]).for_each(|(sum, weight)| *sum += weight);
        }
        let chances = log_odds.map(logistic);
        let (mut grade, mut steps) = (QUESTIONS, [0.0; QUESTIONS]);
        while grade > 0 {
            let is_reached = reaches(grade as u8, chances[grade - 1]);
            steps[grade - 1] = RATE * (f32::from(is_reached) - chances[grade - 1]);
            if is_reached {
                break;
            }
            grade -= 1;
        }
        for context in contexts {
            self.weights[context].iter_mut().zip(steps).for_each(|(weight, step)| *weight += step);
        }
        grade as u8
    }
}

/// Close to `1 / (1 + e^-x)`, and unlike `exp` the same on every machine.
fn logistic(log_odds: f32) -> f32 {
    let odds_against = (0..6).fold(1.0 - log_odds.clamp(-12.0, 12.0) / 64.0, |power, _| power * power);
    1.0 / (1.0 + odds_against)
}

/// The range of numbers that fit the answers so far. A likely answer narrows it only a little.
pub struct Range {
    pub low: u32,
    high: u32,
}

impl Range {
    pub const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// The last number that means yes.
    pub fn split(&self, chance: f32) -> u32 {
        let share = ((chance * 65536.0) as u64).clamp(1, 65535);
        self.low + ((u64::from(self.high - self.low) * share) >> 16) as u32
    }

    /// Keeps the part for `answer`, and hands over each leading byte that is thereby settled.
    pub fn narrow(&mut self, split: u32, answer: bool, mut settled: impl FnMut(u8)) {
        *self = if answer { Self { high: split, ..*self } } else { Self { low: split + 1, ..*self } };
        while self.low >> 24 == self.high >> 24 {
            settled((self.low >> 24) as u8);
            *self = Self { low: self.low << 8, high: self.high << 8 | 0xff };
        }
    }
}

pub struct Decoder<'a> {
    range: Range,
    number: u32,
    bytes: std::slice::Iter<'a, u8>,
}

impl<'a> Decoder<'a> {
    pub fn new(packed: &'a [u8]) -> Self {
        let mut bytes = packed.iter();
        let number = bytes.by_ref().take(4).fold(0, |number, &byte| number << 8 | u32::from(byte));
        Self { range: Range::WHOLE, number, bytes }
    }

    pub fn decide(&mut self, chance: f32) -> bool {
        let split = self.range.split(chance);
        let answer = self.number <= split;
        self.range
            .narrow(split, answer, |_| self.number = self.number << 8 | u32::from(*self.bytes.next().unwrap_or(&0)));
        answer
    }
}
