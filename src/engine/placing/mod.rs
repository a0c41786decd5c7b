//! Placing, which decides most games.

pub mod beam;
mod coder;
pub mod exact;
pub mod full_boards;
mod partial;
mod question;
mod traps;
