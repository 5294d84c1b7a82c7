//! Passing over a game that its tags rule out, without reading its moves.

use super::parser::Parser;
use super::stored::Tag;
use super::{TagTest, layout, tags};
use memchr::{memchr2, memmem::Finder};
use std::sync::LazyLock;

static LINE_WITH_BRACKET: LazyLock<Finder<'_>> = LazyLock::new(|| Finder::new("\n["));
/// A first move's number, at the start of a line and within one.
static FIRST_NUMBERS: LazyLock<[Finder<'_>; 2]> =
    LazyLock::new(|| ["\n1.", " 1."].map(Finder::new));

pub struct Skipper<'t> {
    tests: &'t [TagTest],
    /// The present game's tags that a test may name.
    tested: Vec<Tag>,
}

impl<'t> Skipper<'t> {
    pub fn new(tests: &'t [TagTest]) -> Self {
        Self { tests, tested: Vec::new() }
    }

    /// The length of the text's first game, if it surely fails a test, and its end is plain.
    pub fn rejected_length(&mut self, text: &[u8]) -> Option<usize> {
        if self.tests.is_empty() || text.first() != Some(&b'[') {
            return None;
        }
        let mut parser = Parser::new(text);
        parser.at = self.read_tags(text)?;
        let fails = |test: &TagTest| {
            let value = parser.value(&self.tested, test.name.as_bytes()).unwrap_or_default();
            let value = str::from_utf8(value.text);
            value.is_ok_and(|value| test.accepts(&tags::unescape(value)) == Some(false))
        };
        self.tests.iter().any(fails).then(|| end_of_moves(parser))?
    }

    /// The end of the tags, if each has a line of its own. Only those that start as a test's name does are read.
    fn read_tags(&mut self, text: &[u8]) -> Option<usize> {
        self.tested.clear();
        let mut open = 0;
        while let [b'[', first, second, ..] = text[open..] {
            let close = open + memchr2(b']', b'\n', &text[open..])?;
            let line = match text[close - 1..] {
                [b'"', b']', b'\n', ..] => close + 2,
                [b'"', b']', b'\r', b'\n', ..] => close + 3,
                _ => return None,
            };
            let starts_alike = |test: &TagTest| {
                test.name.bytes().zip([first, second]).all(|(a, b)| a.eq_ignore_ascii_case(&b))
            };
            if !first.is_ascii_alphabetic() || self.tests.iter().any(starts_alike) {
                self.tested.push(tags::read(text, open)?.tag);
            }
            open = line;
        }
        Some(open)
    }
}

/// Where the next game's tags start, unless a game without tags may come first.
fn end_of_moves(mut parser: Parser<'_>) -> Option<usize> {
    while parser.skip_filler() || parser.skip_comment() {}
    let Parser { text, at: start, .. } = parser;
    let moves = text.get(start..).filter(|moves| !moves.starts_with(b"["))?;
    let mut brackets = LINE_WITH_BRACKET.find_iter(moves).map(|at| start + at + 1);
    // A line may break before a comment's `[%clk`.
    let end = match brackets.find(|&open| text.get(open + 1) != Some(&b'%')) {
        Some(open) => layout::starts_game(text, open).then_some(open)?,
        None => text.len(),
    };
    let moves = &text[start..end];
    // Neither black's `1...` nor a comment's `1.5` starts a game.
    let is_whites = |at: usize| !matches!(moves.get(at + " 1.".len()), Some(b'.' | b'0'..=b'9'));
    let starts_again = FIRST_NUMBERS.iter().any(|finder| finder.find_iter(moves).any(is_whites));
    (!starts_again).then_some(end)
}
