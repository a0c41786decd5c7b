//! Placing, which decides most games.

pub mod beam;
pub mod coder;
pub mod exact;
pub mod full_boards;
pub mod hope;
pub mod partial;
mod question;
pub mod short_sight;
