//! The Rust tests are one program, so that they are compiled and linked once and share the cores.

mod advice;
#[cfg(feature = "cli")]
mod benchmark;
mod budget;
#[cfg(feature = "cli")]
mod cli;
mod common;
mod contest;
mod engine;
#[cfg(feature = "cli")]
mod generate;
mod notation;
mod opponents;
mod placing;
mod properties;
mod puzzles;
mod records;
mod release;
mod rules;
mod solver;
mod studies;
mod surroundings;
#[cfg(feature = "cli")]
mod tables;
mod variants;
