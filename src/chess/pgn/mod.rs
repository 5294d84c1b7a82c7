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

mod annotation;
mod batches;
mod between;
mod builder;
mod draws;
mod engine_comment;
mod error;
mod export;
mod game;
mod input;
mod layout;
mod movetext;
mod numbers;
mod parser;
mod quick_san;
mod result;
mod skip;
mod steps;
mod stored;
mod tag_test;
mod tags;
mod text;
mod warning;
mod words;
mod write;

use crate::Folder;
pub use annotation::{Annotation, Eval, Score};
pub use batches::{Batch, Batches, Games, Reader};
pub use builder::Builder;
pub use draws::Draw;
pub use error::{Fault, ReadError};
pub use game::Game;
pub use result::GameResult;
use std::io;
use std::path::Path;
pub use steps::{Ply, Step};
pub use tag_test::TagTest;
pub use warning::{Oddity, Warning};

/// The most text that one game may take.
pub const MAX_GAME_BYTES: usize = 16 << 20;
/// The deepest that variations may nest.
pub const MAX_NESTING: usize = 1024;
/// The most plies that a game's main line, or any variation, may reach. The rules allow 17,697.
pub const MAX_PLIES: usize = 100_000;

/// Lists the PGN files below a folder, plain or compressed, in the order of their names. A path that is not a folder is
/// listed alone.
///
/// # Errors
/// If the folder cannot be read, or holds no such file.
pub fn files_in(path: &Path) -> io::Result<Folder> {
    Folder::list(path, &["gz", "pgn", "zst"])
}
