//! SGF: every game of a collection, with all its variations and properties.

mod pieces;
mod syntax;
mod write;

use super::{Cursor, ReadError, Record, Tree, Warning};
use crate::gomoku::Size;
pub use pieces::{pieces, starts_a_game};
pub use syntax::game_start;
use syntax::{Scanner, is_collection_start};
pub use write::write;

/// Reads the next game, if there is one.
pub fn next(cursor: &mut Cursor<'_>, default: Size) -> Option<Result<Record, ReadError>> {
    let start = game_start(cursor.rest)?;
    let before = cursor.skip(start).map(Warning::Title);
    let mut scanner = Scanner::new(*cursor, default);
    let scanned = scanner.game();
    *cursor = scanner.cursor;
    if let Err(error) = scanned {
        // Inside a broken game a variation looks like a game, so only a root with its file's properties will do.
        let mut opens = cursor.rest.match_indices('(').map(|(at, _)| at);
        let next = opens.find(|&at| is_collection_start(&cursor.rest[at..]));
        cursor.take(next.unwrap_or(cursor.rest.len()));
        return Some(Err(error));
    }
    let between = &cursor.rest[..game_start(cursor.rest).unwrap_or(cursor.rest.len())];
    let has_moves = [";B[", ";W["].iter().any(|start| between.contains(start));
    let after = cursor.skip(between.len());
    if let Some(line) = after.filter(|_| has_moves) {
        return Some(Err(ReadError::Ambiguous {
            line,
            doubt: "moves follow the `)` that closes the game",
            advice: "remove that bracket, or the moves",
        }));
    }
    let skipped = scanner.stray.into_iter().chain(after).map(Warning::Skipped);
    Some(interpret(scanner.tree).map(|mut record| {
        before.into_iter().chain(skipped).for_each(|warning| record.leave_out(warning));
        record
    }))
}

fn interpret(mut tree: Tree) -> Result<Record, ReadError> {
    let stated = tree.main_line().flat_map(|node| node.written()).find(|found| found.name == "SZ");
    if let Some(stated) = stated {
        tree.set_size(size(stated.value, stated.line)?);
    }
    Record::of(tree)
}

fn size(value: &str, line: usize) -> Result<Size, ReadError> {
    let side = |text: &str| {
        text.trim().parse().map_err(|_| ReadError::syntax(line, "a board side in SZ", value))
    };
    let (columns, rows) = value.split_once(':').unwrap_or((value, value));
    super::square(side(columns)?, side(rows)?, line)
}
