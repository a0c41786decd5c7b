//! What `seega-cli` needs of the library's insides. It is no public interface: any release may change any of it.

pub use crate::engine::dice::Dice;
pub use crate::engine::judge::{PlacingJudge, features, network};
pub use crate::engine::knowledge::Knowledge;
pub use crate::engine::limits::Manner;
pub use crate::engine::placing::{coder, full_boards, hope, partial, short_sight};
pub use crate::engine::puzzle::Task;
pub use crate::rules::bits::Bits;
pub use crate::rules::board::{Board, Trail};

pub mod score {
    pub use crate::engine::score::*;
}

use crate::engine::{Choice, Engine, Host, Limits};
use crate::{Ending, Position, Size, Square};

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

/// No limits, for a player of this manner.
pub const fn limits_of(manner: Manner) -> Limits {
    Limits { manner, ..Limits::NONE }
}

/// [`Engine::choose`], with other networks than the shipped ones.
pub fn choose_knowing(
    engine: &mut Engine,
    knowledge: Option<&Knowledge>,
    position: Position,
    ending: Ending,
    limits: Limits,
    host: &dyn Host,
) -> Option<Choice> {
    engine.choose_knowing(knowledge, position, ending, limits, host)
}
