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

/// What ends a game's moves.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Result(GameResult),
    /// A score that no game played out can have, as team events record them.
    Forfeit,
}

impl Default for Ending {
    fn default() -> Self {
        Self::Result(GameResult::Unknown)
    }
}

impl Ending {
    pub fn result(self) -> GameResult {
        match self {
            Self::Result(result) => result,
            Self::Forfeit => GameResult::Unknown,
        }
    }
}

/// The ending that a word can only be.
#[inline]
pub fn ending(word: &[u8]) -> Option<Ending> {
    match word {
        b"1-0" => Some(Ending::Result(GameResult::WhiteWins)),
        b"0-1" => Some(Ending::Result(GameResult::BlackWins)),
        b"1/2-1/2" => Some(Ending::Result(GameResult::Draw)),
        [b'A'..=b'z', ..] => None,
        _ => rare_ending(word),
    }
}

fn rare_ending(word: &[u8]) -> Option<Ending> {
    Some(Ending::Result(match str::from_utf8(word).ok()? {
        "1–0" | "1:0" => GameResult::WhiteWins,
        "0–1" | "0:1" => GameResult::BlackWins,
        "1/2–1/2" | "1/2" | "½-½" | "½–½" | "0.5-0.5" => GameResult::Draw,
        "*" => GameResult::Unknown,
        "1/2-0" | "0-1/2" | "½-0" | "0-½" | "0.5-0" | "0-0.5" | "0:0" | "+:-" | "-:+" | "-:-"
        | "-/-" => {
            return Some(Ending::Forfeit);
        }
        _ => return None,
    }))
}

/// Whether a word is a forfeit, if it is a result at all: some are also castling or signs.
pub fn is_forfeit(word: &[u8]) -> bool {
    matches!(word, b"0-0" | b"+/-" | b"-/+" | b"+-" | b"-+")
        || ending(word) == Some(Ending::Forfeit)
}

/// A mark of check or of en passant that stands apart from its move.
pub fn is_mark(word: &str) -> bool {
    matches!(word, "+" | "++" | "#" | "e.p." | "e.p.+" | "e.p" | "e.p+" | "ep")
}

/// Whether the text may be joined to the end of a move: a sign, a result, or both.
pub fn is_tail(text: &str) -> bool {
    let is_result = |text: &str| ending(text.as_bytes()).is_some();
    let after_sign = |(sign, _): &(&str, u8)| {
        text.strip_prefix(sign).is_some_and(|rest| rest.is_empty() || is_result(rest))
    };
    is_result(text) || SIGNS.iter().any(after_sign)
}

/// The starts of a word that such a tail follows, from the shortest, and then the whole word.
pub fn prefixes(word: &str) -> impl Iterator<Item = &str> {
    let ends = word.char_indices().skip(1).map(|(end, _)| end).filter(|&end| is_tail(&word[end..]));
    ends.map(|end| &word[..end]).chain([word])
}

/// Whether a word starts with `1.`, and not with `1...`.
pub fn is_first_number(word: &[u8]) -> bool {
    word.starts_with(b"1.") && !word.starts_with(b"1..")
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

/// Each number of up to three digits with its dot, from the lowest byte up. Zero has no text that it matches.
static NUMBERS: [[u8; 8]; 1000] = {
    let mut numbers = [[b'.'; 8]; 1000];
    let mut number = 1;
    while number < numbers.len() {
        let digits = number.ilog10() as usize + 1;
        let mut place = 0;
        while place < digits {
            numbers[number][digits - 1 - place] =
                b'0' + (number / 10_usize.pow(place as u32) % 10) as u8;
            place += 1;
        }
        number += 1;
    }
    numbers
};

/// The length of this move number, with its dot and a space, if eight bytes start with them. Otherwise zero.
#[inline(always)]
pub fn quick_number_length(word: u64, number: u32) -> usize {
    let Some(&text) = NUMBERS.get(number as usize) else { return 0 };
    let length = 2 + usize::from(number >= 10) + usize::from(number >= 100);
    if (word ^ u64::from_le_bytes(text)) << (64 - 8 * length) != 0 {
        return 0;
    }
    length + usize::from((word >> (8 * length)) as u8 == b' ')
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
    let length = (1..text.len()).find(ends).unwrap_or(text.len());
    match text[length.saturating_sub(1)..] {
        // A promotion such as `c8(Q)`. No variation is one letter.
        [b'1' | b'8', b'(', b'Q' | b'R' | b'B' | b'N', b')', ..] => length + "(Q)".len(),
        _ => length,
    }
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
