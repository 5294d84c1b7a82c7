//! A file that a run adds SGF games to, as a crash or a full disk may have left it.

use super::{ReadError, Reader, Record};
use crate::gomoku::Size;

/// How every game that we write starts.
const START: &[u8] = b"(;GM[4]";

/// An SGF file that a match or self-play appends games to, and that a crash may have cut short. It gives the whole
/// games and the torn end apart. Its size has no limit.
///
/// ```
/// use rookfive::gomoku::record::Saved;
///
/// let saved = Saved::new(b"(;GM[4];B[hh])\n(;GM[4];B[h");
/// assert_eq!((saved.games().count(), saved.torn_end()), (1, &b"(;GM[4];B[h"[..]));
/// ```
#[derive(Clone, Debug)]
pub struct Saved<'a> {
    games: Vec<&'a [u8]>,
    torn_end: &'a [u8],
}

impl<'a> Saved<'a> {
    /// Locates the games in the file's bytes, without parsing them yet.
    pub fn new(bytes: &'a [u8]) -> Self {
        let mut games = Vec::new();
        let mut rest = bytes;
        while let Some(length) = game_length(rest) {
            games.push(&rest[..length]);
            rest = &rest[length..];
        }
        // After a crash, blocks that never reached the disk read as zeros.
        let end = rest.trim_ascii_start();
        let written = end.split(|&byte| byte == 0).next().unwrap_or_default();
        let is_one_game = end.windows(START.len()).skip(1).all(|window| window != START);
        if is_one_game && (written.starts_with(START) || START.starts_with(written)) {
            return Self { games, torn_end: end };
        }
        games.push(rest);
        Self { games, torn_end: &[] }
    }

    /// Reads the file's whole games. Text that is not SGF is read as [`Reader`](super::Reader) would read it.
    pub fn games(&self) -> impl Iterator<Item = Result<Record, ReadError>> {
        let read = |bytes: &&'a [u8]| match Reader::new(*bytes, Size::STANDARD) {
            Ok(games) => games.collect(),
            Err(error) => vec![Err(error)],
        };
        self.games.iter().flat_map(read)
    }

    /// The file's last bytes, if they are a game that was cut short.
    pub fn torn_end(&self) -> &'a [u8] {
        self.torn_end
    }
}

/// The bytes up to the bracket that closes the first game.
fn game_length(bytes: &[u8]) -> Option<usize> {
    let mut depth = 0_usize;
    let mut is_in_value = false;
    let mut bytes = bytes.iter().zip(1..);
    while let Some((&byte, length)) = bytes.next() {
        match byte {
            b'\\' if is_in_value => drop(bytes.next()),
            b'[' | b']' => is_in_value = byte == b'[',
            b'(' if !is_in_value => depth += 1,
            b')' if !is_in_value && depth == 1 => return Some(length),
            b')' if !is_in_value => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    None
}
