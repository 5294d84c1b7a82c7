//! The two games' geometry from first principles, with no tables.
//!
//! The build script compiles all of it. The library shares `indexing`, `line_score`, `network` and `threat`.

pub mod indexing;
pub mod line_score;
pub mod line_shape;
#[allow(dead_code, reason = "parts serve only the engine")]
pub mod network;
pub mod rays;
pub mod threat;
pub mod windows;
