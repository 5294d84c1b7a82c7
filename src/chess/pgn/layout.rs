//! Where games start, as the lines alone tell it.
//!
//! A line that is a tag, after a blank line, after a line that is no tag, always starts a game: even
//! inside a comment. So a file can be cut there unread, and an unclosed comment spoils only its own game.

use super::tags;
use memchr::{memchr, memmem, memrchr};

pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
/// How far back a blank line and the end of the line before it are looked for.
const LOOK_BACK: usize = 4096;

/// Whether a game starts with the bracket at `open`, which starts a line.
pub fn starts_game(text: &[u8], open: usize) -> bool {
    let before = &text[open.saturating_sub(LOOK_BACK)..open];
    let earlier = before.trim_ascii_end();
    let line_ends = before[earlier.len()..].iter().filter(|&&byte| byte == b'\n').count();
    line_ends > 1
        && !earlier.is_empty()
        && !ends_in_tag(earlier)
        && tags::read(text, open).is_some()
}

fn ends_in_tag(text: &[u8]) -> bool {
    let line = &text[memrchr(b'\n', text).map_or(0, |end| end + 1)..];
    text.ends_with(b"]")
        || line.trim_ascii_start().starts_with(b"[")
            && memchr(b'"', line).is_some()
            && memchr(b'}', line).is_none()
}

pub fn first_game_start(text: &[u8]) -> Option<usize> {
    memmem::find_iter(text, b"\n[").map(|end| end + 1).find(|&open| starts_game(text, open))
}

pub fn last_game_start(text: &[u8]) -> Option<usize> {
    memmem::rfind_iter(text, b"\n[").map(|end| end + 1).find(|&open| starts_game(text, open))
}

pub fn count_lines(text: &[u8]) -> usize {
    memchr::memchr_iter(b'\n', text).count()
}

/// Turns each lone CR into a line feed. One at the very end may yet be half of a pair.
pub fn mend_line_ends(text: &mut [u8]) {
    for at in 1..text.len() {
        if text[at - 1] == b'\r' && text[at] != b'\n' {
            text[at - 1] = b'\n';
        }
    }
}
