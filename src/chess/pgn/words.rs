//! The words between moves: numbers, results and annotation glyphs.

use super::GameResult;

/// The usual signs for glyphs, with their numbers.
#[rustfmt::skip]
const SIGNS: [(&str, u8); 27] = [
    ("!", 1), ("?", 2), ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("□", 7),
    ("=", 10), ("∞", 13), ("~", 13), ("+=", 14), ("+/=", 14), ("⩲", 14), ("=+", 15), ("=/+", 15), ("⩱", 15),
    ("+/-", 16), ("±", 16), ("-/+", 17), ("∓", 17), ("+-", 18), ("+−", 18), ("-+", 19), ("−+", 19),
    ("⨀", 22), ("N", 146), ("TN", 146),
];

pub fn result(word: &[u8]) -> Option<GameResult> {
    Some(match str::from_utf8(word).ok()? {
        "1-0" | "1–0" | "1:0" => GameResult::WhiteWins,
        "0-1" | "0–1" | "0:1" => GameResult::BlackWins,
        "1/2-1/2" | "1/2–1/2" | "1/2" | "½-½" | "½–½" | "0.5-0.5" => GameResult::Draw,
        "*" => GameResult::Unknown,
        _ => return None,
    })
}

pub fn glyph(word: &str) -> Option<u8> {
    match word.strip_prefix('$') {
        Some(number) => number.parse().ok(),
        None => SIGNS.iter().find(|(sign, _)| *sign == word).map(|&(_, number)| number),
    }
}

/// The bytes of the move number, with its dots, that a word starts with.
pub fn number_length(word: &str) -> usize {
    let after_digits = word.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let after_dots = after_digits.trim_start_matches(['.', '…']);
    let is_number =
        after_dots.len() < after_digits.len() || after_digits.is_empty() && word != "0000";
    if is_number { word.len() - after_dots.len() } else { 0 }
}

/// The same for `12.` and a space at the start of eight bytes, or zero.
#[inline(always)]
pub fn quick_number_length(word: u64) -> usize {
    const BYTES: u64 = 0x0101_0101_0101_0101;
    let digits = ((word & (BYTES * 0xf0)) ^ (BYTES * 0x30)).trailing_zeros() / 8;
    let rest = word.wrapping_shr(8 * digits);
    let is_plain = (digits < 6) & (rest as u8 == b'.') & ((rest >> 8) as u8 != b'5');
    usize::from(is_plain) * (digits as usize + 1 + usize::from((rest >> 8) as u8 == b' '))
}

/// The length of the word at the start of the text. A glyph's sign is a word of its own.
pub fn length(text: &[u8]) -> usize {
    let is_sign = |byte: &u8| matches!(byte, b'!' | b'?');
    if text.first().is_some_and(is_sign) {
        return text.iter().take(2).take_while(|byte| is_sign(byte)).count();
    }
    let ends = |at: &usize| {
        let rest = &text[*at..];
        rest[0] <= b' ' || b"{}();$!?,*".contains(&rest[0]) || space_length(rest) > 0
    };
    (1..text.len()).find(ends).unwrap_or(text.len())
}

/// The bytes of a space beyond ASCII, or of a byte order mark, at the start of the text.
#[inline]
pub fn space_length(text: &[u8]) -> usize {
    match text {
        [0xc2, 0xa0, ..] => 2,
        [0xef, 0xbb, 0xbf, ..] | [0xe2, 0x80, 0x80..=0x8b | 0xaf, ..] | [0xe3, 0x80, 0x80, ..] => 3,
        _ => 0,
    }
}
