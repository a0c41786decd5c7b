//! The player of the lowest levels, who counts stones and knows nothing of the trained data.

use crate::Position;
use crate::engine::evaluation::Evaluator;
use crate::engine::search::alpha_beta::Search;
use crate::engine::search::budget::Budget;
use crate::engine::search::root::Root;
use crate::engine::search::searcher::Searcher;
use crate::engine::search::transposition_table::TranspositionTable;
use crate::engine::{Choice, Host, Limits};
use crate::rules::bits::with_bits;

/// Its searches are so short that the smallest table holds them.
const TABLE_MEGABYTES: usize = 1;

/// The best turn that counting stones finds within `limits`, unless the game is over.
pub fn search(position: Position, limits: Limits, host: &dyn Host) -> Option<Choice> {
    if position.is_over() {
        return None;
    }
    let (budget, mut table) = (Budget::new(limits.effort, host), TranspositionTable::new(TABLE_MEGABYTES));
    table.reset(&budget);
    let choose = |searcher: &mut dyn Searcher| {
        let mut root = Root::new(position, &limits, searcher);
        root.deepen_iteratively(limits.effort.depth, searcher);
        root.choice(searcher)
    };
    Some(with_bits!(position.size(), B => choose(&mut Search::<B>::new(Evaluator::Material, &mut table, budget))))
}
