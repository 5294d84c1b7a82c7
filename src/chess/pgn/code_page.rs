//! The code page of the games that are not UTF-8.
//!
//! One short name is too little to guess from, so the whole file's text is pooled. But people join
//! files, so accented Latin and other scripts are pooled apart, and a game with enough text of its own
//! keeps its own guess.

use crate::encoding::{SAMPLE, guess};
use encoding_rs::Encoding;
use std::collections::HashSet;

/// This many bytes beyond ASCII in a row are a word in another script.
const WORD: usize = 4;
/// This many different bytes beyond ASCII make a game clear by itself.
const CLEAR: usize = 8;

/// The guesses for text in the Latin script, and in any other.
#[derive(Clone, Copy, Debug, Default)]
pub struct CodePages([Option<&'static Encoding>; 2]);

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
    /// Takes in more of the file, and gives the guesses with it.
    pub fn add(&mut self, text: &[u8]) -> CodePages {
        if Encoding::utf8_valid_up_to(text) == text.len() {
            return self.pages;
        }
        let before = self.lines.each_ref().map(Vec::len);
        let mut rest = text;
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
        self.pages
    }
}

impl CodePages {
    /// The text of a game that is not UTF-8.
    pub fn decode(self, game: &[u8]) -> String {
        let letters = game.iter().filter(|byte| !byte.is_ascii());
        let letters = letters.fold(0_u128, |letters, byte| letters | 1 << (byte & 0x7f));
        let of_file = self.0[script(game)].filter(|_| (letters.count_ones() as usize) < CLEAR);
        let text =
            of_file.and_then(|page| page.decode_without_bom_handling_and_without_replacement(game));
        text.unwrap_or_else(|| guess(game).decode_without_bom_handling(game).0).into_owned()
    }
}
