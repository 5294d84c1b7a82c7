//! The code page of the games that are not UTF-8.
//!
//! One short name is too little to guess from, so the whole file's text is pooled. But people join
//! files, so accented Latin and other scripts are pooled apart, and a game with enough text of its own
//! keeps its own guess.

use crate::encoding::{SAMPLE, guess};
use encoding_rs::Encoding;
use std::collections::HashSet;
use std::ops::Range;

/// This many bytes beyond ASCII in a row are a word in another script.
const WORD: usize = 4;
/// This many different bytes beyond ASCII make a game clear by itself.
const CLEAR: usize = 8;

/// The guesses for text in the Latin script, and in any other.
#[derive(Clone, Copy, Debug, Default)]
pub struct CodePages([Option<&'static Encoding>; 2]);

/// Some whole games. Most are UTF-8 throughout, and are checked for that only once.
#[derive(Debug)]
pub enum Text {
    Utf8(String),
    Mixed(Vec<u8>, CodePages),
}

impl Text {
    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Utf8(text) => text.as_bytes(),
            Self::Mixed(bytes, _) => bytes,
        }
    }

    /// The text of one game, and the encoding that was guessed if it is not UTF-8.
    pub fn decode(&self, game: Range<usize>) -> (String, Option<&'static Encoding>) {
        let pages = match self {
            Self::Utf8(text)
                if text.is_char_boundary(game.start) && text.is_char_boundary(game.end) =>
            {
                return (text[game].into(), None);
            }
            Self::Utf8(_) => CodePages::default(),
            Self::Mixed(_, pages) => *pages,
        };
        let bytes = &self.bytes()[game];
        str::from_utf8(bytes).map_or_else(|_| pages.decode(bytes), |text| (text.into(), None))
    }
}

/// The lines so far that are not UTF-8, as far as the guesser wants them.
#[derive(Default)]
pub struct Samples {
    lines: [Vec<u8>; 2],
    /// A name that comes in every game is no more evidence than one that comes once.
    seen: HashSet<Vec<u8>>,
    pages: CodePages,
}

fn script(text: &[u8]) -> usize {
    usize::from(text.split(u8::is_ascii).any(|run| run.len() >= WORD))
}

impl Samples {
    /// Takes in more of the file, and gives it back with the guesses so far.
    pub fn add(&mut self, bytes: Vec<u8>) -> Text {
        let bytes = match String::from_utf8(bytes) {
            Ok(text) => return Text::Utf8(text),
            Err(error) => error.into_bytes(),
        };
        let before = self.lines.each_ref().map(Vec::len);
        let mut rest = &bytes[..];
        while let Err(error) = str::from_utf8(rest) {
            let at = error.valid_up_to();
            let start = memchr::memrchr(b'\n', &rest[..at]).map_or(0, |end| end + 1);
            let end = memchr::memchr(b'\n', &rest[at..]).map_or(rest.len(), |end| at + end + 1);
            let line = &rest[start..end];
            let lines = &mut self.lines[script(line)];
            if lines.len() + line.len() <= SAMPLE && self.seen.insert(line.into()) {
                lines.extend(line);
            }
            rest = &rest[end..];
        }
        for (script, lines) in self.lines.iter().enumerate() {
            if lines.len() > before[script] {
                self.pages.0[script] = Some(guess(lines));
            }
        }
        Text::Mixed(bytes, self.pages)
    }
}

impl CodePages {
    /// The text of a game that is not UTF-8.
    fn decode(self, game: &[u8]) -> (String, Option<&'static Encoding>) {
        let letters = game.iter().filter(|byte| !byte.is_ascii());
        let letters = letters.fold(0_u128, |letters, byte| letters | 1 << (byte & 0x7f));
        let of_file = self.0[script(game)].filter(|_| (letters.count_ones() as usize) < CLEAR);
        let fits = |page: &&'static Encoding| !page.decode_without_bom_handling(game).1;
        let page = of_file.filter(fits).unwrap_or_else(|| guess(game));
        (page.decode_without_bom_handling(game).0.into_owned(), Some(page))
    }
}
