//! Text as people save it: encodings, line ends and separators.

use crate::gomoku::Rule;
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The encoding that a byte order mark, or the zeros of unmarked UTF-16, give away.
pub fn evident_encoding(start: &[u8]) -> Option<&'static Encoding> {
    Encoding::for_bom(start).map(|(encoding, _)| encoding).or(match start {
        [1..=127, 0, ..] => Some(UTF_16LE),
        [0, 1..=127, ..] => Some(UTF_16BE),
        _ => None,
    })
}

/// The encoding named after `key`, as in `CA[gb2312]` or `encoding="windows-1251"`.
pub fn declared_encoding(bytes: &[u8], key: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(4096)];
    let name = &start[start.windows(key.len()).position(|window| window == key)? + key.len()..];
    let name = name.split(|byte| b"]\"'".contains(byte)).find(|part| !part.is_empty())?;
    Encoding::for_label_no_replacement(name).filter(|encoding| encoding.is_ascii_compatible())
}

/// Decodes a file, and ends every line with `\n`. Files misdeclare their encoding, so valid UTF-8 wins.
pub fn decode(bytes: &[u8]) -> String {
    let text = match evident_encoding(bytes) {
        Some(encoding) => encoding.decode(bytes).0,
        None => std::str::from_utf8(bytes)
            .ok()
            .map(Into::into)
            .or_else(|| {
                declared_encoding(bytes, b"CA[")?
                    .decode_without_bom_handling_and_without_replacement(bytes)
            })
            .unwrap_or_else(|| WINDOWS_1252.decode(bytes).0),
    };
    let text = text.trim_end_matches(['\u{1a}', '\0']);
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.to_owned()
    }
}

/// Whether a character only parts one field from the next.
pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;|\"'，；、“”\u{feff}\u{200b}".contains(character)
}

pub fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).filter(|field| !field.is_empty())
}

/// The lines that hold something other than a `#` comment or a Markdown fence, with their numbers.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let trimmed = text.lines().map(|line| line.trim_matches(is_separator));
    (1..)
        .zip(trimmed)
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#') && !line.starts_with("```"))
}

pub fn integer(field: &str) -> Option<i64> {
    field.strip_prefix('−').map_or(field.parse().ok(), |digits| {
        digits.parse::<u32>().ok().map(|number| -i64::from(number))
    })
}

/// Whether a line reads as words rather than as a mistyped move.
pub fn is_wordy(line: &str) -> bool {
    let is_word = |word: &str| word.chars().count() > 2;
    line.split(|character: char| !character.is_alphabetic()).any(is_word)
        || !line.contains(|character: char| character.is_ascii_digit())
}

/// Enough of a text to recognise it in a message.
pub fn excerpt(text: &str) -> String {
    text.lines().next().unwrap_or_default().chars().take(40).collect()
}

/// The rule that a name starts with, as in `Renju` or `Freestyle15_1`.
pub fn named_rule(name: &str) -> Option<Rule> {
    let name = name.trim().to_ascii_lowercase();
    Rule::ALL
        .iter()
        .copied()
        .rfind(|rule| name.starts_with(rule.name()))
        .or((name == "rif").then_some(Rule::Renju))
}
