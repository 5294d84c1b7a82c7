//! Chess games in PGN: a streaming reader, a builder, and a writer through `Display`.
//!
//! ```
//! use rookfive::chess::pgn::Reader;
//!
//! let file = "[White \"Morphy\"]\n\n1.e4 e5 2.Qh5?! {early} (2.f4) Nc6 *";
//! for game in Reader::new(file.as_bytes()) {
//!     let game = game?;
//!     assert_eq!(game.tag("White").as_deref(), Some("Morphy"));
//!     assert_eq!(game.main_line().count(), 4);
//!     assert_eq!(game.to_string(), "[White \"Morphy\"]\n\n1. e4 e5 2. Qh5 $6 {early} (2. f4) 2... Nc6 *\n\n");
//! }
//! # Ok::<(), rookfive::chess::pgn::ReadError>(())
//! ```

mod batches;
mod builder;
mod error;
mod game;
mod input;
mod layout;
mod movetext;
mod parser;
mod quick_san;
mod steps;
mod tags;
mod words;
mod write;

pub use batches::{Batch, Batches, Games, Reader};
pub use builder::Builder;
pub use error::{Fault, ReadError};
pub use game::{Game, GameResult};
pub use steps::{Ply, Step};

/// The most text that one game may take.
pub const MAX_GAME_BYTES: usize = 16 << 20;
/// The deepest that variations may nest.
pub const MAX_NESTING: usize = 1024;
