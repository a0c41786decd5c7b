//! The engine as its users meet it: a position in, a turn out.

use super::budget::Budget;
use super::evaluation::NetworkEvaluator;
use super::evaluation::features::ErrorRates;
use super::model::Model;
use super::placing::exact::{self, Exact};
use super::root::Root;
use super::search::Search;
use super::searcher::Searcher;
use super::transposition_table::TranspositionTable;
use super::{Host, Limits, novice};
use crate::rules::bits::with_bits;
use crate::{Ending, Position, Rules, Turn};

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
}

/// A computer player.
pub struct Engine {
    table: TranspositionTable,
    /// What the scores in the table assume, if the next search may build on them.
    assumptions: Option<(Rules, ErrorRates)>,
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
        Self { table: TranspositionTable::new(megabytes), assumptions: None }
    }

    /// The best turn found within `limits`, unless the game is over.
    pub fn search(&mut self, position: Position, rules: Rules, limits: Limits, host: &dyn Host) -> Option<Choice> {
        if limits.is_novice() {
            novice::search(position, rules, limits, host)
        } else {
            self.search_with(Model::shipped(position.size()), position, rules, limits, host)
        }
    }

    /// [`Engine::search`] under the usual rules, but for `ending`.
    #[deprecated = "use `Engine::search`, which takes the rules"]
    pub fn choose(&mut self, position: Position, ending: Ending, limits: Limits, host: &dyn Host) -> Option<Choice> {
        self.search(position, Rules::default().with_ending(ending), limits, host)
    }

    pub(crate) fn search_with(
        &mut self,
        model: &Model,
        position: Position,
        rules: Rules,
        limits: Limits,
        host: &dyn Host,
    ) -> Option<Choice> {
        if position.is_over() {
            return None;
        }
        let budget = Budget::new(&limits, host);
        let mut error_rates = limits.skill.error_rates;
        error_rates.swap(0, position.side() as usize);
        // A search that is limited by nodes must be repeatable, so it starts from nothing.
        let assumptions = (limits.nodes == u64::MAX).then_some((rules, error_rates));
        if assumptions.is_none() || assumptions != self.assumptions {
            self.table.reset(limits.nodes);
        }
        self.assumptions = assumptions;
        with_bits!(position.size(), B => {
            let evaluator = NetworkEvaluator::<B>::new(model, rules, error_rates);
            let mut search = Search::new(evaluator, &mut self.table, budget, rules);
            Some(search_root(position, &limits, model, &mut search))
        })
    }
}

fn search_root(position: Position, limits: &Limits, model: &Model, searcher: &mut dyn Searcher) -> Choice {
    let mut root = Root::new(position, limits, searcher);
    let turns_left = (position.free().len() / 2) as u8;
    let share = exact::share_needed(&position, limits).filter(|_| position.is_placing() && turns_left <= limits.depth);
    let exact = share.and_then(|share| Some((share, model.full_boards()?)));
    // The last pair is forced, so the one before it can set no problem.
    let gambles = limits.skill.error_rates != [0; 2] && turns_left > 2;
    searcher.budget().allow(exact.map_or(1.0, |(share, _)| 1.0 - share));
    root.deepen_iteratively(limits.depth, searcher);
    searcher.budget().allow(1.0);
    if let Some((_, full_boards)) = exact {
        let mut exact = Exact { root: &mut root, full_boards, budget: searcher.budget() };
        if gambles {
            exact.rank_by_expectimax();
        }
        if exact.find_best(gambles).is_some() {
            root.depth = turns_left;
        }
    }
    root.choice(searcher)
}
