//! Game files: SGF, RenLib, `.psq`, `.rif`, PlayOK, Yixin, move lists, opening lists and diagrams.
//!
//! The format and the encoding are recognised from the content.
//!
//! ```
//! use rookfive::gomoku::record::{Format, Record};
//!
//! let record: Record = "1. h8 i9 2. h9".parse()?;
//! assert_eq!(record.write(Format::Sgf)?, "(;GM[4]FF[4]CA[UTF-8]SZ[15]\n;B[hh];W[ig];B[hg])\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "engine")]
pub(crate) mod annotation;
mod branches;
mod diagram;
mod ending;
mod error;
mod explorer;
mod game;
mod heading;
mod loss;
mod main_line;
mod moves;
mod name_tags;
mod notes;
mod openings;
pub(crate) mod origins;
mod property;
mod psq;
mod reader;
mod recognise;
mod renju_openings;
mod renlib;
mod result;
mod rif;
mod rule_names;
mod saved;
mod saving;
mod sgf;
mod study;
mod text;
mod tree;
mod warning;
mod writer;
mod yixin;

use super::Size;
use crate::Folder;
pub use branches::Branch;
pub use ending::Ending;
pub use error::{ReadError, WriteError};
pub use explorer::{Explorer, NextMove, Results};
pub use game::Record;
pub use loss::Loss;
pub use reader::{Hints, Reader};
pub use result::{GameResult, WonBy};
use rule_names::rule_named;
pub use saved::torn_end;
pub use saving::SaveError;
use std::io;
use std::path::Path;
pub use study::Study;
use text::Cursor;
pub use tree::{Node, Tree, Turn};
pub use warning::Warning;
pub use writer::Writer;

/// The largest input that is read, after decompression. A `.rif`, and an SGF collection whose games start with `GM[4]`
/// or `FF[4]`, are streamed, so for them this limits one game.
pub const MAX_BYTES: usize = 64 << 20;
/// The deepest that XML elements may nest.
pub const MAX_NESTING: usize = 2048;
/// The most nodes that one game may have.
pub const MAX_NODES: usize = 4_000_000;
/// A game's skipped lines are reported up to this many.
const MOST_WARNINGS: usize = 20;

/// A format that records can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Piskvork's `.psq`, which holds the size, the moves, their times and the names.
    Psq,
    /// SGF, which holds everything but the times.
    Sgf,
    /// The moves alone, as `h8 i9 h9`.
    Moves,
    /// A diagram of the last position.
    Board,
    /// RenLib's `.lib`: variations on 15×15, with comments, labels, and a mark on each move.
    Lib,
}

/// Lists the game files below a folder, in the order of their names. A path that is not a folder is listed alone.
///
/// # Errors
/// If the folder cannot be read, or holds no game file.
pub fn files_in(path: &Path) -> io::Result<Folder> {
    Folder::list(path, &["gz", "lib", "pgn", "psq", "rif", "sav", "sgf", "txt"])
}

/// The size that a file states on this line.
fn square(columns: usize, rows: usize, line: usize) -> Result<Size, ReadError> {
    if columns != rows {
        let fault = format!("the board is not square (columns: {columns}, rows: {rows})");
        return Err(ReadError::Board { line, fault });
    }
    Size::new(rows).map_err(|error| ReadError::Board { line, fault: error.to_string() })
}
