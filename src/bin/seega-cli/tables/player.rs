//! A player that takes its turns from the tables.

use std::sync::Arc;

use anyhow::{Context, Result};
use seega::Position;
use seega::engine::{Choice, Engine, Host, Limits, Value};
use seega::internals::{Board, Budget, effort_of, score, share_of, solved_rules, to_board};

use super::Tables;
use super::stall_search::{Aim, Distances, Finding, StallSearch};

/// The part of the limits for the ordinary search, which chooses among turns of equal value.
const ENGINE_SHARE: f64 = 0.2;
/// The part that may have gone by the end of the search for a win. The rest is for a draw.
const WIN_SHARE: f64 = 0.8;
/// These keep the remembered distances to some hundreds of megabytes, whatever the limits.
const MOST_NODES: u64 = 4_000_000;
const MOST_DISTANCES: usize = 4_000_000;
/// With fewer turns left than this, a sure draw comes before a win that the search has not found.
const LATE: i32 = 20;

pub struct TablePlayer {
    tables: Arc<Tables>,
    distances: Distances,
}

impl TablePlayer {
    pub fn new(tables: Arc<Tables>) -> Self {
        Self { tables, distances: Distances::default() }
    }

    /// As [`Engine::best_turn`], to which it leaves placing and whatever else the tables do not cover.
    pub fn best_turn(
        &mut self,
        engine: &mut Engine,
        position: Position,
        limits: Limits,
        host: &dyn Host,
    ) -> Result<Option<Choice>> {
        if !self.covers(position) {
            return Ok(engine.best_turn(position, limits, host));
        }
        let limits = limits.nodes(MOST_NODES);
        let mut budget = Budget::new(effort_of(limits), host);
        let Some(mut choice) = engine.best_turn(position, share_of(limits, ENGINE_SHARE), &Quiet(host)) else {
            return Ok(None);
        };
        budget.nodes = choice.nodes;

        let (mut turns, mut successors) = (Vec::new(), Vec::new());
        position.each_turn(|turn, after| {
            turns.push(turn);
            successors.push(to_board(&after));
        });
        let board = to_board(&position);
        self.distances.trim(MOST_DISTANCES);
        let (value, best) = self.best_turns(board, &successors, &mut budget)?;
        if value == Value::Loss || !best.iter().any(|&turn| turns[turn] == choice.turn) {
            let ranked = best.iter().map(|&turn| Ok((self.right_replies(board, successors[turn])?, turn)));
            let (_, turn) = ranked.collect::<Result<Vec<_>>>()?.into_iter().min().context("no turn is left")?;
            (choice.turn, choice.replies) = (turns[turn], Vec::new());
            choice.others.retain(|other| other.turn != turns[turn]);
        }
        choice.score = match value {
            Value::Win => score::WIN,
            Value::Draw => 0,
            Value::Loss => -score::WIN,
        };
        choice.nodes = budget.nodes;
        Ok(Some(choice))
    }

    fn covers(&self, position: Position) -> bool {
        let is_solved = position.rules() == solved_rules(self.tables.variant) && !position.is_placing();
        let stones = position.stones(position.side()).len() + position.stones(!position.side()).len();
        is_solved && self.tables.covers(stones as u32)
    }

    /// The result that it plays for, and the turns that do so.
    fn best_turns(
        &mut self,
        board: Board<u32>,
        successors: &[Board<u32>],
        budget: &mut Budget,
    ) -> Result<(Value, Vec<usize>)> {
        let mut examine = |least, share| {
            budget.allow(share);
            let aim = Aim::of(board, least);
            StallSearch { tables: &self.tables, distances: &mut self.distances, budget, aim }.examine(board, successors)
        };
        let win = examine(Value::Win, WIN_SHARE)?;
        // An attacker's turns that are not refuted keep a win in the tables. A defender's only put off the worst.
        let has_time = Aim::of(board, Value::Win).attacker == board.side && board.turns_to_stall() >= LATE;
        if win.succeeds.unwrap_or(has_time) {
            return Ok((Value::Win, win.turns));
        }
        let Finding { succeeds, turns } = examine(Value::Draw, 1.0)?;
        let draws = succeeds.unwrap_or(Aim::of(board, Value::Draw).attacker == board.side);
        let hopeful: Vec<_> = turns.iter().copied().filter(|turn| win.turns.contains(turn)).collect();
        let turns = match (turns.is_empty(), hopeful.is_empty()) {
            (true, _) => (0..successors.len()).collect(),
            (false, true) => turns,
            (false, false) => hopeful,
        };
        Ok((if draws { Value::Draw } else { Value::Loss }, turns))
    }

    /// How many in a thousand of the opponent's turns from `after` keep its value. None, if it is blocked.
    fn right_replies(&self, board: Board<u32>, after: Board<u32>) -> Result<usize> {
        let mut replies = Vec::new();
        if after.side != board.side && !after.is_over() {
            after.turns(&mut |(), reply| replies.push(reply));
        }
        let values =
            replies.iter().map(|&reply| self.tables.probe_for(after.side, reply)).collect::<Result<Vec<_>>>()?;
        let best = values.iter().max();
        Ok(1000 * values.iter().filter(|&value| Some(value) == best).count() / values.len().max(1))
    }
}

/// A host that hears no reports, since the tables may overrule them.
struct Quiet<'a>(&'a dyn Host);

impl Host for Quiet<'_> {
    fn millis(&self) -> f64 {
        self.0.millis()
    }

    fn is_cancelled(&self) -> bool {
        self.0.is_cancelled()
    }
}
