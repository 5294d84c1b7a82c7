//! A file that a run adds SGF games to, as a crash or a full disk may have left it.

/// How every game that we write starts.
const START: &[u8] = b"(;GM[4]";

/// The last bytes of an SGF file that a run has appended games to, if they are a game that was cut short.
///
/// ```
/// let torn = rookfive::gomoku::record::torn_end(b"(;GM[4];B[hh])\n(;GM[4];B[h");
/// assert_eq!(torn, b"(;GM[4];B[h");
/// ```
pub fn torn_end(mut bytes: &[u8]) -> &[u8] {
    while let Some(length) = game_length(bytes) {
        bytes = &bytes[length..];
    }
    // After a crash, blocks that never reached the disk read as zeros.
    let end = bytes.trim_ascii_start();
    let written = end.split(|&byte| byte == 0).next().unwrap_or_default();
    let is_one_game = end.windows(START.len()).skip(1).all(|window| window != START);
    if is_one_game && (written.starts_with(START) || START.starts_with(written)) {
        end
    } else {
        &[]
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
