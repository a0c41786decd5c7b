//! Positions with their exact values, met on walks that keep to the edge between a win, a draw and a loss.

use anyhow::{Context, Result};
use rayon::prelude::*;
use seega::engine::Value;
use seega::internals::{Bits, Board, Model, NetworkEvaluator, Rng};
use seega::{Side, Size};

use crate::generate::positions::is_held_out;
use crate::tables::Tables;

const MOST_TURNS: u8 = 60;
/// Of a hundred turns, so many are any turn at all.
const RANDOM_TURNS: usize = 8;
/// So many more give up a draw, or a win.
const SLIPS: [usize; 2] = [6, 24];
/// The small network picks among the turns of one value, with this much noise.
const NOISE: i32 = 120;

/// The mover's stones and the opponent's, and what the mover can get without a capture this turn.
#[derive(Clone, Copy)]
pub struct Sample {
    pub us: u32,
    pub them: u32,
    pub value: Value,
}

/// A board after a turn, and its value for the side that played.
type Child = (Board<u32>, Value);

struct Walk<'a> {
    tables: &'a Tables,
    board: Board<u32>,
    turns_left: u8,
    rng: Rng,
}

/// All walks cross a layer of the tables together, since the system cannot keep every layer in memory.
pub fn samples(tables: &Tables, model: &Model, walks: u64) -> Result<Vec<Sample>> {
    let mut walks = (0..walks).into_par_iter().map(|seed| Walk::new(tables, seed)).collect::<Result<Vec<_>>>()?;
    let mut samples = Vec::new();
    for stones in (2..=2 * Size::Five.stones()).rev() {
        tables.read_ahead(stones - 2)?;
        let cross = |walks: &mut [Walk]| {
            let (mut evaluator, mut samples) = (NetworkEvaluator::new(model, [0; 2]), Vec::new());
            for walk in walks {
                while walk.turns_left > 0 && (walk.board.us | walk.board.them).count_ones() == stones {
                    walk.step(&mut evaluator, &mut samples)?;
                }
            }
            Ok(samples)
        };
        samples.extend(walks.par_chunks_mut(1000).map(cross).collect::<Result<Vec<_>>>()?.into_iter().flatten());
    }
    Ok(samples)
}

impl<'a> Walk<'a> {
    /// From a full board. Light wins most, and easily, so few of those are taken.
    fn new(tables: &'a Tables, seed: u64) -> Result<Self> {
        let (mut squares, mut rng): (Vec<_>, _) = ((u32::ALL & !u32::CENTRE).each().collect(), Rng::new(seed));
        loop {
            rng.shuffle(&mut squares);
            let [dark, light] = [&squares[..12], &squares[12..]].map(|stones| stones.iter().sum());
            let board = Board::new(dark, light, Side::Dark).hand_over();
            let one_in = [2, 1, 16][value_for(Side::Light, board, tables)? as usize];
            if rng.below(one_in) == 0 {
                return Ok(Self { tables, board, turns_left: MOST_TURNS, rng });
            }
        }
    }

    fn step(&mut self, evaluator: &mut NetworkEvaluator<u32>, samples: &mut Vec<Sample>) -> Result<()> {
        let (board, mut boards) = (self.board, Vec::new());
        board.turns(&mut |(), child| boards.push(child));
        let valued = |child| Ok((child, value_for(board.side, child, self.tables)?));
        let children = boards.into_iter().map(valued).collect::<Result<Vec<Child>>>()?;
        let best = children.iter().map(|&(_, value)| value).max().context("a side to play has a turn")?;
        let is_critical = children.iter().any(|&(_, value)| value != best);

        let mut keep = |board: Board<u32>, value: Option<Value>| {
            let sample = value.map(|value| Sample { us: board.us, them: board.them, value });
            samples.extend(sample.filter(|_| !is_held_out(&board)));
        };
        keep(board, children.iter().filter(|(child, _)| child.quiet > 0).map(|&(_, value)| value).max());
        for &(child, _) in &children {
            // The siblings that a search must tell apart teach most.
            if !child.is_over() && self.rng.below(if is_critical { 2 } else { 8 }) == 0 {
                keep(child, self.tables.quiet_value(&child)?);
            }
        }

        let is_decided = !is_critical && best != Value::Draw || board.lead().abs() > 2;
        self.board = Board { quiet: 0, ..self.choose(&children, best, evaluator) };
        let stops = self.board.is_over() || is_decided && self.rng.below(5) == 0;
        self.turns_left = if stops { 0 } else { self.turns_left - 1 };
        Ok(())
    }

    fn choose(&mut self, children: &[Child], best: Value, evaluator: &mut NetworkEvaluator<u32>) -> Board<u32> {
        let (luck, side) = (self.rng.below(100), self.board.side);
        if luck < RANDOM_TURNS {
            return children[self.rng.below(children.len())].0;
        }
        let slip = children.iter().map(|&(_, value)| value).filter(|&value| value < best).max();
        let aim = slip.filter(|_| luck < RANDOM_TURNS + SLIPS[usize::from(best == Value::Win)]).unwrap_or(best);
        let appeal = |child: &Board<u32>| {
            // The network leaves captures to the search.
            let score = if child.is_over() { 0 } else { evaluator.moving(child) + 100 * i32::from(child.prey() != 0) };
            self.rng.spread(NOISE) + if child.side == side { score } else { -score }
        };
        let allowed = children.iter().filter(|&&(_, value)| value == aim).map(|&(child, _)| child);
        allowed.max_by_key(appeal).unwrap_or(self.board)
    }
}

fn value_for(side: Side, board: Board<u32>, tables: &Tables) -> Result<Value> {
    tables.probe_for(side, board)?.context("some of the tables are missing; `seega-cli tables` finishes them")
}
