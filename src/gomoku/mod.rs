//! Gomoku: boards, five-square windows and scoring, and on top of them rules and game files.
//!
//! A point is a column letter and a row number, with `a1` at the bottom left. X is black and
//! moves first.

pub mod arrays;
mod board;
#[cfg(feature = "rules")]
pub(crate) mod game;
pub(crate) mod packed_lines;
mod plane;
mod point;
#[cfg(feature = "records")]
pub mod record;
pub mod scoring;
mod symmetry;
mod window_counts;
mod windows;

pub use crate::generated::windows::{WINDOWS, WINDOWS_THROUGH};
pub use crate::geometry::indexing::STRIDE;
#[cfg(feature = "rules")]
pub use crate::geometry::threat::{Shape, Threat};
pub use board::{Board, PlaceError, Stone};
#[cfg(feature = "rules")]
pub use game::{Foul, Game, MoveError, Outcome, Rule};
pub use plane::Plane;
pub use point::{Direction, Point, Size, SizeError};
pub use scoring::score;
pub use symmetry::Symmetry;
pub use window_counts::WindowCounts;
pub use windows::{Window, windows, windows_through};
