//! Placing, which decides most games.

pub mod beam;
pub mod coder;
pub mod exact;
pub mod expectimax;
pub mod full_boards;
pub mod opponent_model;
pub mod partial;
mod threshold_search;
