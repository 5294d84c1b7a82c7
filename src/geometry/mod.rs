//! The two games' geometry from first principles, with no tables.
//!
//! The build script compiles all of it. The library shares `indexing`, `line_score` and `threat`.

pub mod indexing;
pub mod line_score;
pub mod line_shape;
pub mod rays;
pub mod threat;
pub mod windows;
