//! Reading one game from text in memory.

use super::game::{Item, Tag};
use super::{
    Builder, Fault, Game, GameResult, MAX_GAME_BYTES, ReadError, error, layout, tags, words,
};
use crate::chess::{Position, Variant};
use crate::encoding;
use memchr::memchr2;
use std::str::FromStr;

/// Room for the tags and the steps of most games.
const USUAL_TAGS: usize = 24;
const USUAL_ITEMS: usize = 256;

/// A fault, and its place in the game's text.
pub struct Misread {
    pub at: usize,
    pub fault: Fault,
}

/// The outcome of reading one game.
pub struct Parsed {
    /// `None` for text that holds no game, such as blank lines or a lone comment.
    pub game: Option<Result<Game, ReadError>>,
    /// The bytes that it took, which are some.
    pub length: usize,
}

pub struct Parser<'a> {
    pub text: &'a [u8],
    pub at: usize,
}

/// A game whose text has not been kept yet.
struct Draft {
    builder: Builder,
    result: GameResult,
}

/// Reads the game at the start of the bytes. An error's lines count from there.
pub fn parse(bytes: &[u8]) -> Parsed {
    let mut parser = Parser { text: bytes, at: 0 };
    let draft = parser.game();
    let length = parser.at;
    let game = match String::from_utf8(bytes[..length].to_vec()) {
        _ if length > MAX_GAME_BYTES => Some(Err(ReadError { line: 1, fault: Fault::TooLarge })),
        Ok(text) => finish(draft, text),
        Err(_) => {
            let (text, _) =
                encoding::guess(&bytes[..length]).decode_without_bom_handling(&bytes[..length]);
            finish(Parser { text: text.as_bytes(), at: 0 }.game(), text.into_owned())
        }
    };
    Parsed { game, length }
}

fn finish(draft: Result<Option<Draft>, Misread>, text: String) -> Option<Result<Game, ReadError>> {
    match draft {
        Ok(draft) => {
            let Draft { mut builder, result } = draft?;
            builder.text = text;
            Some(Ok(builder.into_game(result)))
        }
        Err(misread) => Some(Err(misread.placed_in(text.as_bytes()))),
    }
}

impl Misread {
    fn placed_in(self, text: &[u8]) -> ReadError {
        // A fault at the end belongs to the last line that has anything on it.
        let before = if self.at < text.len() { &text[..self.at] } else { text.trim_ascii_end() };
        ReadError { line: 1 + layout::count_lines(before), fault: self.fault }
    }
}

impl Parser<'_> {
    fn game(&mut self) -> Result<Option<Draft>, Misread> {
        let mut tags = Vec::with_capacity(USUAL_TAGS);
        let draft = self.read_tags(&mut tags).and_then(|()| self.after_tags(tags));
        if draft.as_ref().is_err_and(|misread| !matches!(misread.fault, Fault::OpenComment)) {
            self.skip_moves();
        }
        draft
    }

    /// Reads every tag, and then reports the first that was faulty.
    fn read_tags(&mut self, tags: &mut Vec<Tag>) -> Result<(), Misread> {
        let mut first_fault = Ok(());
        loop {
            while self.skip_filler() {}
            if self.text.get(self.at) != Some(&b'[') {
                return first_fault;
            }
            let open = self.at;
            let Some(found) = tags::read(self.text, open) else {
                self.skip_line();
                let fault = Fault::Tag(error::excerpt(&self.text[open..self.at]));
                first_fault = first_fault.and(Err(Misread { at: open, fault }));
                continue;
            };
            // After a game with no moves and no result, only its first tag's return shows the next.
            if tags.first().is_some_and(|first| self.name(first) == self.name(&found.tag))
                && self.is_after_blank_line()
            {
                return first_fault;
            }
            tags.push(found.tag);
            self.at = found.end;
        }
    }

    fn is_after_blank_line(&self) -> bool {
        let before = &self.text[..self.at];
        layout::count_lines(&before[before.trim_ascii_end().len()..]) > 1
    }

    #[inline]
    fn name(&self, tag: &Tag) -> &[u8] {
        &self.text[tag.name.range()]
    }

    fn after_tags(&mut self, tags: Vec<Tag>) -> Result<Option<Draft>, Misread> {
        let mut builder = Builder::new(self.start(&tags)?);
        builder.items.reserve(USUAL_ITEMS);
        let result = self.moves(&mut builder)?;
        if result.is_none() && tags.is_empty() && builder.plies == 0 {
            return Ok(None);
        }
        // What follows the result on its line is still this game's.
        while result.is_some() && self.skip_to_comment() {
            builder.items.push(Item::Comment(self.comment()?));
        }
        let stated = || words::result(self.value(&tags, b"Result")?.text);
        let result = result
            .filter(|&result| result != GameResult::Unknown)
            .or_else(stated)
            .unwrap_or_default();
        builder.tags = tags;
        Ok(Some(Draft { builder, result }))
    }

    fn skip_to_comment(&mut self) -> bool {
        self.at += self.text[self.at..].iter().take_while(|&&byte| byte == b' ').count();
        matches!(self.text.get(self.at), Some(b'{' | b';'))
    }

    fn start(&self, tags: &[Tag]) -> Result<Position, Misread> {
        let variant = match self.value(tags, b"Variant") {
            Some(Value { text, at }) => {
                tags::variant(text).map_err(|fault| Misread { at, fault })?
            }
            None => Variant::Standard,
        };
        let Value { text, at } = self.value(tags, b"FEN").unwrap_or_default();
        tags::start(text, variant).map_err(|fault| Misread { at, fault })
    }

    #[inline]
    fn value(&self, tags: &[Tag], name: &[u8]) -> Option<Value<'_>> {
        let range =
            tags.iter().rfind(|tag| self.name(tag).eq_ignore_ascii_case(name))?.value.range();
        Some(Value { at: range.start, text: &self.text[range] })
    }

    /// Passes over a space, a comma or a line that starts with `%`, and says whether there was one.
    #[inline(always)]
    pub fn skip_filler(&mut self) -> bool {
        let start = self.at;
        match self.text[start..] {
            [0..=b' ' | b',', ..] => self.at += 1,
            [b'%', ..] if self.is_at_line_start() => self.skip_line(),
            [0x80..=0xff, ..] => self.at += words::space_length(&self.text[start..]),
            _ => {}
        }
        self.at > start
    }

    pub fn skip_line(&mut self) {
        self.at +=
            memchr2(b'\n', b'\r', &self.text[self.at..]).unwrap_or(self.text.len() - self.at);
    }

    pub fn is_at_line_start(&self) -> bool {
        let before = &self.text[..self.at];
        let before = before.strip_suffix(layout::BYTE_ORDER_MARK).unwrap_or(before);
        matches!(before.last(), None | Some(b'\n' | b'\r'))
    }
}

#[derive(Default)]
struct Value<'a> {
    text: &'a [u8],
    at: usize,
}

impl Game {
    /// Reads moves as PGN has them, with any numbers, comments and variations, from a position.
    ///
    /// # Errors
    /// At the first fault. A tag is one.
    pub fn from_moves(start: Position, text: &str) -> Result<Self, ReadError> {
        if text.len() > MAX_GAME_BYTES {
            return Err(ReadError { line: 1, fault: Fault::TooLarge });
        }
        let mut builder = Builder::new(start);
        builder.text = text.into();
        let mut parser = Parser { text: text.as_bytes(), at: 0 };
        let mut result = GameResult::Unknown;
        while let Some(stated) =
            parser.moves(&mut builder).map_err(|misread| misread.placed_in(parser.text))?
        {
            result = stated;
        }
        match &parser.text[parser.at..] {
            [] => Ok(builder.finish(result)),
            rest => Err(Misread { at: parser.at, fault: Fault::Tag(error::excerpt(rest)) }
                .placed_in(parser.text)),
        }
    }
}

/// Reads the text's first game. Text with none gives a game with no moves.
impl FromStr for Game {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let empty = || Ok(Builder::new(Position::default()).into_game(GameResult::Unknown));
        super::Reader::new(text.as_bytes()).next().unwrap_or_else(empty)
    }
}
