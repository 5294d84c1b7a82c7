//! Cutting a large collection between its games, so that it need not be held in memory.

use crate::gomoku::record::{MAX_BYTES, ReadError};
use std::io::Read;

/// About the bytes of a piece.
const PIECE: usize = 2 << 20;
/// How the games of a collection start. Inside a comment, the closing bracket would be escaped.
const STARTS: [&[u8]; 2] = [b"(;GM[4]", b"(;FF[4]"];

pub fn starts_a_game(bytes: &[u8]) -> bool {
    STARTS.iter().any(|start| bytes.starts_with(start))
}

/// Runs of whole games, from the `pending` bytes and then the input.
pub fn pieces(
    mut pending: Vec<u8>,
    mut input: impl Read,
) -> impl Iterator<Item = Result<Vec<u8>, ReadError>> {
    let mut next_piece = move || loop {
        let searched = pending.len();
        if input.by_ref().take(PIECE as u64).read_to_end(&mut pending)? < PIECE {
            return Ok(std::mem::take(&mut pending));
        }
        let follows_a_game = |&at: &usize| {
            starts_a_game(&pending[at..]) && pending[..at].trim_ascii_end().ends_with(b")")
        };
        if let Some(cut) = (searched..pending.len()).rfind(follows_a_game) {
            let rest = pending.split_off(cut);
            return Ok(std::mem::replace(&mut pending, rest));
        }
        if pending.len() > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
    };
    let mut has_failed = false;
    std::iter::from_fn(move || {
        let piece = (!has_failed).then(&mut next_piece)?;
        has_failed = piece.is_err();
        Some(piece).filter(|piece| !piece.as_ref().is_ok_and(Vec::is_empty))
    })
}
