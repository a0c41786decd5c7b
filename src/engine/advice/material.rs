//! The lead in stones that a side can be sure of in the next turns, found by trying every turn. No judgement enters.

use crate::engine::placing::oracle::exact_value;
use crate::engine::search::budget::{Budget, Effort};
use crate::engine::{Host, Value};
use crate::{Position, Side, Turn};

/// Enough for three turns of a crowded 9×9 board. What takes more is no short matter.
const NODES: u64 = 300_000;

/// Each method gives nothing once its nodes or the host's patience have run out.
pub struct Material<'a> {
    side: Side,
    budget: Budget<'a>,
}

impl<'a> Material<'a> {
    pub fn new(side: Side, host: &'a dyn Host) -> Self {
        Self { side, budget: Budget::new(Effort { nodes: NODES, ..Effort::UNLIMITED }, host) }
    }

    /// The lead after the rest of placing, `turns` more turns, and the captures that follow them.
    pub fn lead(&mut self, position: Position, turns: usize) -> Option<i32> {
        Some(self.search(position, turns, [-i32::MAX, i32::MAX])?.0)
    }

    /// The turn that keeps to that lead, unless the side to play does best to capture no more.
    pub fn best_turn(&mut self, position: Position, turns: usize) -> Option<Option<Turn>> {
        Some(self.search(position, turns, [-i32::MAX, i32::MAX])?.1)
    }

    /// Alpha-beta. `bounds` are what the side and its opponent are sure of already.
    fn search(&mut self, position: Position, turns: usize, mut bounds: [i32; 2]) -> Option<(i32, Option<Turn>)> {
        let (is_ours, is_open) = (position.side() == self.side, turns > 0 || position.is_placing());
        let (mut children, mut may_stop) = (Vec::new(), position.is_over());
        position.each_turn(|turn, after| match is_open || turn.takes_stones() {
            true => children.push((turn, after)),
            false => may_stop = true,
        });
        self.budget.spend(1 + children.len() as u64)?;
        if is_ours && position.is_placing() {
            // A stone that is won by throwing the game away is no gain.
            let value = |position: Position| Some(Value::of(exact_value(position)?.winner(position.side()), self.side));
            let kept = value(position);
            children.retain(|&(_, after)| value(after) >= kept);
        }
        let mut best = (if may_stop { position.lead(self.side) } else { bounds[usize::from(!is_ours)] }, None);
        for (turn, after) in children {
            bounds = if is_ours { [bounds[0].max(best.0), bounds[1]] } else { [bounds[0], bounds[1].min(best.0)] };
            if bounds[0] >= bounds[1] {
                break;
            }
            let lead = self.search(after, turns_after(turn, turns), bounds)?.0;
            if if is_ours { lead > best.0 } else { lead < best.0 } {
                best = (lead, Some(turn));
            }
        }
        Some(best)
    }
}

/// What is left of `turns` after `turn`. Placing is not counted.
pub fn turns_after(turn: Turn, turns: usize) -> usize {
    turns.saturating_sub(usize::from(!turn.is_placing()))
}
