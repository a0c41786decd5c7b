//! The engine as its users meet it: a position in, a turn out.

use std::sync::LazyLock;

use super::advice::review::Notes;
use super::evaluation::features::ErrorRates;
use super::evaluation::model::Model;
use super::evaluation::{Evaluator, NetworkEvaluator};
use super::opponents::novice;
use super::placing::exact::Exact;
use super::placing::{book, full_boards, oracle};
use super::search::alpha_beta::Search;
use super::search::budget::{Budget, Effort};
use super::search::root::Root;
use super::search::searcher::Searcher;
use super::search::transposition_table::TranspositionTable;
use super::{Host, Limits};
use crate::rules::bits::with_bits;
use crate::{Position, Rules, Size, Turn, Variant};

/// The turn that a search settled on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The turn to play.
    pub turn: Turn,
    /// The turns that the search expects to follow it: the rest of the principal variation.
    pub replies: Vec<Turn>,
    /// For the side to play: 0 is level, 700 a sure win on the count, 1000 a sure capture of every stone.
    /// Above 1000 that capture is proved, in `2000 - score` turns.
    pub score: i32,
    /// How many turns ahead it looked.
    pub depth: u8,
    /// How many positions it visited.
    pub nodes: u64,
    /// The next best lines, where [`Limits::lines`] asks for them.
    pub others: Vec<Choice>,
}

/// A computer player.
pub struct Engine {
    table: TranspositionTable,
    /// What the scores in the table assume, if the next search may build on them.
    assumptions: Option<(Rules, ErrorRates, bool)>,
    pub(super) notes: Notes,
}

impl Default for Engine {
    /// An engine with a transposition table of 16 megabytes.
    fn default() -> Self {
        Self::new(16)
    }
}

impl Engine {
    /// An engine whose transposition table grows to at most `megabytes`.
    pub fn new(megabytes: usize) -> Self {
        Self { table: TranspositionTable::new(megabytes), assumptions: None, notes: Notes::default() }
    }

    /// Allocates the whole transposition table and loads the data, which a search would otherwise do in its own time.
    pub fn prepare(&mut self) {
        self.table.grow(&Budget::new(Effort::UNLIMITED, &()));
        LazyLock::force(&full_boards::INDEX);
        LazyLock::force(&book::INDEX);
        for size in Size::ALL {
            Variant::ALL.into_iter().for_each(|variant| _ = Model::shipped(variant, size));
        }
    }

    /// Forgets all earlier searches, and keeps its memory.
    pub fn clear(&mut self) {
        self.assumptions = None;
    }

    /// [`Engine::best_turn`] for `position` under `rules`.
    pub fn search(&mut self, position: Position, rules: Rules, limits: Limits, host: &dyn Host) -> Option<Choice> {
        self.best_turn(position.with_rules(rules), limits, host)
    }

    /// The best turn found within `limits`, unless the game is over.
    pub fn best_turn(&mut self, position: Position, limits: Limits, host: &dyn Host) -> Option<Choice> {
        if limits.skill.is_novice {
            novice::search(position, limits.in_lull(position), host)
        } else {
            // The clock starts first, since a model that is not yet loaded takes time.
            let budget = Budget::new(limits.effort, host);
            self.search_with(Model::shipped(position.rules().variant(), position.size()), position, limits, budget)
        }
    }

    pub(crate) fn search_with(
        &mut self,
        model: &Model,
        position: Position,
        limits: Limits,
        mut budget: Budget,
    ) -> Option<Choice> {
        if position.is_over() {
            return None;
        }
        let mut error_rates = limits.skill.error_rates;
        error_rates.swap(0, position.side() as usize);
        let knows_results =
            limits.skill.knows_results && model.knows_results(position.rules()) && !position.is_placing();
        if knows_results {
            budget.cap_nodes(limits.effort.result_nodes);
        }
        if limits.effort.nodes == u64::MAX {
            if self.assumptions.replace((position.rules(), error_rates, knows_results)) != self.assumptions {
                self.table.clear();
            }
            self.table.grow(&budget);
        } else {
            // A search that is limited by nodes must be repeatable, so it starts from nothing.
            self.assumptions = None;
            self.table.reset(&budget);
        }
        with_bits!(position.size(), B => {
            let evaluator = match knows_results {
                true => NetworkEvaluator::<B>::with_results(model, error_rates),
                false => NetworkEvaluator::new(model, error_rates),
            };
            let mut search = Search::new(Evaluator::Networks(evaluator), &mut self.table, budget);
            search.trusts_evaluator = knows_results;
            Some(search_root(position, &limits, &mut search))
        })
    }
}

fn search_root(position: Position, limits: &Limits, searcher: &mut dyn Searcher) -> Choice {
    let mut root = Root::new(position, limits, searcher);
    let reaches_full_board = position.is_placing() && position.free().len() / 2 <= limits.effort.depth.into();
    if limits.skill.places_exactly && reaches_full_board && oracle::is_solved(position) {
        Exact::search(&mut root, limits, searcher.budget());
    } else {
        root.deepen_iteratively(limits.effort.depth, searcher);
    }
    root.choice(searcher)
}
