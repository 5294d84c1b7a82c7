//! Passing over a game that its tags rule out, without reading its moves.

use super::parser::Parser;
use super::{Builder, TagTest, layout, tags};
use memchr::memmem::Finder;
use std::sync::LazyLock;

static LINE_WITH_BRACKET: LazyLock<Finder<'_>> = LazyLock::new(|| Finder::new("\n["));
/// A first move's number, at the start of a line and within one.
static FIRST_NUMBERS: LazyLock<[Finder<'_>; 2]> =
    LazyLock::new(|| ["\n1.", " 1."].map(Finder::new));

pub struct Skipper<'t> {
    tests: &'t [TagTest],
    /// Only its room for tags is used.
    scratch: Builder,
}

impl<'t> Skipper<'t> {
    pub fn new(tests: &'t [TagTest]) -> Self {
        Self { tests, scratch: Builder::new(*tags::USUAL_START) }
    }

    /// The length of the text's first game, if it surely fails a test, and its end is plain.
    pub fn rejected_length(&mut self, text: &[u8]) -> Option<usize> {
        if self.tests.is_empty() || text.first() != Some(&b'[') {
            return None;
        }
        let mut parser = Parser::new(text);
        self.scratch.tags.clear();
        parser.read_tags(&mut self.scratch).ok()?;
        let fails = |test: &TagTest| match parser.value(&self.scratch.tags, test.name.as_bytes()) {
            Some(value) => {
                str::from_utf8(value.text).is_ok_and(|value| !test.accepts(&tags::unescape(value)))
            }
            None => true,
        };
        self.tests.iter().any(fails).then(|| end_of_moves(text, parser.at))?
    }
}

/// Where the next game's tags start, unless a game without tags may come first.
fn end_of_moves(text: &[u8], start: usize) -> Option<usize> {
    let moves = text.get(start..).filter(|moves| !moves.starts_with(b"["))?;
    let mut brackets = LINE_WITH_BRACKET.find_iter(moves).map(|at| start + at + 1);
    // A line may break before a comment's `[%clk`.
    let end = match brackets.find(|&open| text.get(open + 1) != Some(&b'%')) {
        Some(open) => layout::starts_game(text, open).then_some(open)?,
        None => text.len(),
    };
    let moves = &text[start..end];
    let is_whites = |at: usize| moves.get(at + " 1.".len()) != Some(&b'.');
    let starts_again = FIRST_NUMBERS.iter().any(|finder| finder.find_iter(moves).any(is_whites));
    (!starts_again).then_some(end)
}
