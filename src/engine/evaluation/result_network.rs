//! A network that has learned the exact results of the 5×5 moving phase, and tells a win, a draw and a loss apart.
//!
//! Each of its three layers has the same units once for each of the eight views of the board, with shared weights. The
//! first weighs [patterns](super::patterns), and the others mix the units of all views. An idle unit costs nothing.

use super::features::{self, FEATURES};
use super::network::VIEWS;
use super::patterns::{self, PATTERNS, Shown};
use super::row::{Row, UNITS};
use crate::engine::solver::fortress;
use crate::rules::bits::Bits;
use crate::rules::board::Board;

pub const LAYER: usize = VIEWS * UNITS;
/// The lead changes what everything else is worth. So each kind of position has later layers of its own: a head.
const HEADS: usize = 7;

/// Where things lie among a head's rows, after those of the two mixing layers.
pub const FEATURE_ROWS: usize = 2 * LAYER;
pub const BIAS_ROW: usize = FEATURE_ROWS + INPUTS;
pub const OUTPUT_ROWS: usize = BIAS_ROW + 1;
const HEAD_ROWS: usize = OUTPUT_ROWS + 2;
/// A row for each pattern, then the heads.
pub const ROWS: usize = PATTERNS + HEADS * HEAD_ROWS;

/// The small network's features, with four flags in place of its two error rates.
const INPUTS: usize = FEATURES + 2;
/// One colour of a chequering.
const BLACK: u32 = 0x1529_5295;

/// For each view, the row by which it weighs each unit of the layer before: that unit's view as seen from this one.
pub static SEEN_FROM: [[u8; LAYER]; VIEWS] = {
    let (mut rows, mut at) = ([[0; LAYER]; VIEWS], 0);
    while at < VIEWS * LAYER {
        let (view, unit) = (at / LAYER, at % LAYER);
        // As in `Symmetry`, the low bits mirror and the high one then transposes, which exchanges the mirrors.
        let apart = view ^ (unit / UNITS);
        let seen = if view & 4 == 0 { apart } else { apart & 4 | (apart & 1) << 1 | (apart & 2) >> 1 };
        rows[view][unit] = (seen * UNITS + unit % UNITS) as u8;
        at += 1;
    }
    rows
};

/// All that the network works out for one board. Training reads it to go backwards.
pub struct Pass {
    pub shown: Shown,
    pub inputs: [f32; INPUTS],
    /// The first row of the board's head.
    pub head: usize,
    /// The active units of the first two layers, with their values.
    pub active: [Vec<(u8, f32)>; 2],
    /// The last layer, and its mean over the views.
    pub last: [Row; VIEWS],
    pub pooled: Row,
}

impl Default for Pass {
    fn default() -> Self {
        let (shown, active) = Default::default();
        Self { shown, inputs: [0.0; INPUTS], head: 0, active, last: [Row::ZERO; VIEWS], pooled: Row::ZERO }
    }
}

// Plain loops throughout: with closures the compiler keeps the sums in memory, and is several times slower.
impl Pass {
    /// The chances that the side to play wins, and that it does not lose, if it makes no capture this turn.
    pub fn predict(&mut self, weights: &[Row], board: &Board<u32>) -> [f32; 2] {
        self.look_at(board);
        let head = &weights[self.head..][..HEAD_ROWS];
        for view in 0..VIEWS {
            let mut sum = Row::ZERO;
            for images in &self.shown {
                sum.add(&weights[usize::from(images[view])], 1.0);
            }
            self.last[view] = sum;
        }
        let mut counted = Row::ZERO;
        for (&input, row) in self.inputs.iter().zip(&head[FEATURE_ROWS..]) {
            counted.add(row, input);
        }
        mix(&mut self.last, &mut self.active[0], &head[..LAYER], &counted);
        mix(&mut self.last, &mut self.active[1], &head[LAYER..], &head[BIAS_ROW]);
        self.pooled = Row::ZERO;
        for view in &self.last {
            self.pooled.add(&view.where_active(view), 1.0 / VIEWS as f32);
        }
        [0, 1].map(|output| chance(self.pooled.times(&head[OUTPUT_ROWS + output]).sum()))
    }

    fn look_at(&mut self, board: &Board<u32>) {
        patterns::find(board, &mut self.shown);
        // Two thirds of all close positions are level, so those have three heads.
        let head = match (board.lead(), board.us.count()) {
            (0, ..=8) => 5,
            (0, 9) => 6,
            (lead, _) => (lead.clamp(-2, 2) + 2) as usize,
        };
        self.head = PATTERNS + head * HEAD_ROWS;
        // Every step changes the parity of the stones on one colour, so that tells who has the tempo.
        let is_odd = ((board.us | board.them) & BLACK).count() % 2 == 1;
        let flags = [true, is_odd, fortress::holds(board, board.us), fortress::holds(board, board.them)];
        self.inputs[..FEATURES].copy_from_slice(&features::moving(board, [0; 2]));
        self.inputs[FEATURES - 2..].copy_from_slice(&flags.map(f32::from));
    }
}

/// Replaces a layer by the next, and lists the units of it that were active.
#[inline(never)]
fn mix(layer: &mut [Row; VIEWS], active: &mut Vec<(u8, f32)>, rows: &[Row], biases: &Row) {
    active.clear();
    for pair in 0..VIEWS / 2 {
        let views = &layer[2 * pair..][..2];
        for unit in (u64::from(views[0].active()) | u64::from(views[1].active()) << UNITS).each() {
            let unit = unit.index();
            active.push(((2 * pair * UNITS + unit) as u8, views[unit / UNITS].units()[unit % UNITS]));
        }
    }
    let rows = &rows[..LAYER];
    for (view, seen) in layer.iter_mut().zip(&SEEN_FROM) {
        let mut sum = *biases;
        for &(unit, value) in active.iter() {
            sum.add(&rows[usize::from(seen[usize::from(unit)])], value);
        }
        *view = sum;
    }
}

/// Nearly the logistic function, from arithmetic that every machine does alike.
fn chance(logit: f32) -> f32 {
    let odds = (0..6).fold(1.0 + logit.abs().min(30.0) / 64.0, |power, _| power * power);
    if logit > 0.0 { odds / (1.0 + odds) } else { 1.0 / (1.0 + odds) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::evaluation::model::Model;
    use crate::{Position, Size, Symmetry};

    #[test]
    fn every_view_of_a_board_gets_the_same_answer() {
        let position: Position = "xo1xo/o1xxo/xo1o1/x1xoo/oxx1o x 2".parse().unwrap();
        let predict = |view| {
            Pass::default().predict(
                &Model::shipped(crate::Variant::Standard, Size::Five).results,
                &position.transformed(view).board(),
            )
        };
        let [first, others @ ..] = Symmetry::ALL.map(predict);
        assert!(first.iter().any(|chance| (0.001..0.999).contains(chance)), "a sure answer would hide a difference");
        assert!(others.iter().all(|other| (0..2).all(|at| (other[at] - first[at]).abs() < 1e-4)), "{others:?}");
    }
}
