//! What `seega-cli` needs of the library's insides. It is no public interface: any release may change any of it.

pub use crate::engine::advice::puzzle::task::{Aim, Task};
pub use crate::engine::evaluation::model::Model;
pub use crate::engine::evaluation::{NetworkEvaluator, features, network, result_network, row};
pub use crate::engine::opponents::lull::is_lull;
pub use crate::engine::opponents::skill::Skill;
pub use crate::engine::opponents::stance::{has_wall, may_give_up};
pub use crate::engine::placing::oracle::{exact_value, solved_rules, turn_values};
pub use crate::engine::placing::{book, expectimax, full_boards, grade, opponent_model, partial, set};
pub use crate::engine::rng::Rng;
pub use crate::engine::search::budget::{Budget, Effort};
pub use crate::rules::bits::Bits;
pub use crate::rules::board::{Board, Trail};
pub use crate::rules::variant::{Customs, Relief};

pub mod data {
    pub use crate::engine::data::*;
}

pub mod score {
    pub use crate::engine::search::score::*;
}

use crate::engine::{Choice, Engine, Host, Limits};
use crate::{Position, Size, Square};

/// The bitboard of a position. `B` must be the word for its size.
pub fn to_board<B: Bits>(position: &Position) -> Board<B> {
    position.board()
}

/// The position of a board in the moving phase, unchecked.
pub fn to_position<B: Bits>(board: Board<B>) -> Position {
    Position::moving(board)
}

/// Which bit of a bitboard stands for `square`.
pub fn bit_index(size: Size, square: Square) -> usize {
    size.bit(square).index()
}

/// What `limits` allow a search to spend.
pub const fn effort_of(limits: Limits) -> Effort {
    limits.effort
}

/// No limits, for a player of this skill.
pub const fn limits_of(skill: Skill) -> Limits {
    Limits { skill, ..Limits::NONE }
}

/// A part of the nodes and time of `limits`.
pub fn share_of(limits: Limits, share: f64) -> Limits {
    limits.share(share)
}

/// [`Engine::best_turn`], with other networks than the shipped ones.
pub fn search_with(
    engine: &mut Engine,
    model: &Model,
    position: Position,
    limits: Limits,
    host: &dyn Host,
) -> Option<Choice> {
    engine.search_with(model, position, limits, Budget::new(limits.effort, host))
}
