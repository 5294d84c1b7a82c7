//! Gomoku's lines and threats from first principles, with no tables.
//!
//! The build script compiles all of it, and the library what its features need.

pub mod indexing;
pub mod line_score;
#[cfg(any(not(library), feature = "engine"))]
pub mod line_shape;
#[cfg(any(not(library), feature = "engine"))]
pub mod network;
#[cfg(any(not(library), feature = "rules"))]
#[allow(dead_code, reason = "parts serve only the generator")]
pub mod threat;
