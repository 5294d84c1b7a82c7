//! Reading one game from text in memory.

use super::code_page::Text;
use super::stored::{Item, Tag};
use super::{Builder, Fault, Game, GameResult, MAX_GAME_BYTES, Oddity, ReadError, Warning};
use super::{error, layout, tags, words};
use crate::chess::Position;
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
    /// `None` for text that holds no game, such as blank lines or a title.
    pub game: Option<Result<Game, ReadError>>,
    /// The bytes that it took, with the text around it. They are some.
    pub length: usize,
    /// Whether there was such text.
    pub has_prose: bool,
}

#[derive(Clone, Copy)]
pub struct Parser<'a> {
    pub text: &'a [u8],
    pub at: usize,
    pub restart: Restart,
    /// The value of the `Result` tag.
    pub result_tag: &'a [u8],
}

/// What a `1.` means after black has moved.
#[derive(Clone, Copy, PartialEq)]
pub enum Restart {
    NewGame,
    /// A game from a FEN may count its moves from anywhere.
    NewGameUnlessLegal,
    /// The text can only be one game.
    Never,
}

/// The bytes that the first game takes, with the text around it.
pub fn length(bytes: &[u8]) -> usize {
    let mut around = Parser::new(bytes);
    around.skip_between();
    let mut parser = Parser::new(&bytes[around.at..]);
    let _ = parser.game(&mut Builder::new(*tags::USUAL_START));
    around.at += parser.at;
    around.skip_between();
    around.at
}

/// Reads the first game from a place in the text. Lines count from there.
pub fn parse(text: &Text, from: usize) -> Parsed {
    let bytes = &text.bytes()[from..];
    let mut around = Parser::new(bytes);
    let before = around.skip_between();
    let start = around.at;
    let mut parser = Parser::new(&bytes[start..]);
    let mut builder = Builder::new(*tags::USUAL_START);
    let mut read = parser.game(&mut builder);
    around.at += parser.at;
    let own = from + start..from + around.at;
    let after = around.skip_between();

    let mut game = if own.len() > MAX_GAME_BYTES {
        Some(Err(ReadError { line: 1, fault: Fault::TooLarge }))
    } else {
        let (own, is_unchanged) = text.decode(own);
        if !is_unchanged {
            builder = Builder::new(*tags::USUAL_START);
            read = Parser::new(own.as_bytes()).game(&mut builder);
        }
        builder.text = own;
        match read {
            Ok(result) => result.map(|result| Ok(builder.into_game(result))),
            Err(misread) => Some(Err(misread.placed_in(builder.text.as_bytes()))),
        }
    };
    let lines_before = |at: usize| layout::count_lines(&bytes[..at]);
    if let Some(game) = &mut game {
        add_lines(game, || lines_before(start));
    }
    if let Some(Ok(game)) = &mut game {
        let between = |at| Warning { line: 1 + lines_before(at), oddity: Oddity::TextBetween };
        game.warnings.extend(before.into_iter().chain(after).map(between));
    }
    Parsed { game, length: around.at, has_prose: before.or(after).is_some() }
}

/// Moves the places of a game's messages down. Most games have none, so the lines are counted only on demand.
#[inline]
pub fn add_lines(game: &mut Result<Game, ReadError>, lines: impl FnOnce() -> usize) {
    match game {
        Ok(game) if game.warnings.is_empty() => {}
        Ok(game) => {
            let lines = lines();
            game.warnings.iter_mut().for_each(|warning| warning.line += lines);
        }
        Err(error) => error.line += lines(),
    }
}

impl Misread {
    fn placed_in(self, text: &[u8]) -> ReadError {
        // A fault at the end belongs to the last line that has anything on it.
        let before = if self.at < text.len() { &text[..self.at] } else { text.trim_ascii_end() };
        ReadError { line: 1 + layout::count_lines(before), fault: self.fault }
    }
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { text, at: 0, restart: Restart::NewGame, result_tag: &[] }
    }

    /// Reads one game, and returns its result unless there is no game at all.
    fn game(&mut self, game: &mut Builder) -> Result<Option<GameResult>, Misread> {
        game.tags.reserve(USUAL_TAGS);
        game.items.reserve(USUAL_ITEMS);
        let read = self.read_tags(game).and_then(|()| self.after_tags(game));
        if read.as_ref().is_err_and(|misread| !matches!(misread.fault, Fault::OpenComment)) {
            self.skip_moves(game);
        }
        read
    }

    /// Reads every tag and the comments among them, and then reports the first tag that was faulty.
    fn read_tags(&mut self, game: &mut Builder) -> Result<(), Misread> {
        let mut first_fault = Ok(());
        loop {
            while self.skip_filler() {}
            if self.text.get(self.at) != Some(&b'[') && !self.read_comments_before_tag(game) {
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
            if game.tags.first().is_some_and(|first| self.name(first) == self.name(&found.tag))
                && self.is_after_blank_line()
            {
                return first_fault;
            }
            game.tags.push(found.tag);
            self.at = found.end;
        }
    }

    /// Takes comments if another tag of this game follows them, and says whether one does.
    fn read_comments_before_tag(&mut self, game: &mut Builder) -> bool {
        let mut after = *self;
        while after.skip_comment() || after.skip_filler() {}
        if after.text.get(after.at) != Some(&b'[') || after.is_after_blank_line() {
            return false;
        }
        while self.at < after.at {
            if !self.skip_filler() {
                game.items.extend(self.comment().ok().map(Item::Comment));
            }
        }
        true
    }

    pub fn is_after_blank_line(&self) -> bool {
        let before = &self.text[..self.at];
        layout::count_lines(&before[before.trim_ascii_end().len()..]) > 1
    }

    #[inline]
    fn name(&self, tag: &Tag) -> &[u8] {
        &self.text[tag.name.range()]
    }

    fn after_tags(&mut self, game: &mut Builder) -> Result<Option<GameResult>, Misread> {
        self.set_up(game)?;
        self.result_tag = self.value(&game.tags, b"Result").unwrap_or_default().text.trim_ascii();
        let ending = self.moves(game)?;
        if game.tags.is_empty() && game.plies == 0 {
            return Ok(None);
        }
        let tagged = words::ending(self.result_tag)
            .or_else(|| words::is_forfeit(self.result_tag).then_some(words::Ending::Forfeit));
        let Some((ending, word)) = ending else {
            return Ok(Some(tagged.unwrap_or_default().result()));
        };

        let taken = match ending.result() {
            GameResult::Unknown => tagged.unwrap_or_default().result(),
            result => result,
        };
        if tagged.is_some_and(|tagged| tagged.result() != ending.result()) {
            let [tag, after_moves] = [self.result_tag, word].map(error::excerpt);
            self.warn(game, self.at, Oddity::Results { tag, after_moves, taken });
        }
        self.after_result(game, word)?;
        Ok(Some(taken))
    }

    /// What follows the result on its line is still this game's: comments, and the result again.
    fn after_result(&mut self, game: &mut Builder, result: &[u8]) -> Result<(), Misread> {
        loop {
            self.at += self.text[self.at..].iter().take_while(|&&byte| byte == b' ').count();
            let mut after = *self;
            match self.text.get(self.at) {
                Some(b'{' | b';') => game.items.push(Item::Comment(self.comment()?)),
                Some(b'!'..) if after.word() == result => *self = after,
                _ => return Ok(()),
            }
        }
    }

    /// Starts the game from the position that its tags describe.
    fn set_up(&mut self, game: &mut Builder) -> Result<(), Misread> {
        let Value { text, at } = self.value(&game.tags, b"Variant").unwrap_or_default();
        let variant = tags::variant(text).map_err(|fault| Misread { at, fault })?;
        let Value { text, at } = self.value(&game.tags, b"FEN").unwrap_or_default();
        if text.trim_ascii().is_empty() && variant.is_none() {
            return Ok(());
        }
        let (start, dropped) = tags::start(text, variant).map_err(|fault| Misread { at, fault })?;
        if !dropped.is_empty() {
            self.warn(game, at, Oddity::Castling(dropped));
        }
        if start != *tags::USUAL_START && !text.trim_ascii().is_empty() {
            self.restart = Restart::NewGameUnlessLegal;
        }
        game.start_from(start);
        Ok(())
    }

    #[cold]
    pub fn warn(&self, game: &mut Builder, at: usize, oddity: Oddity) {
        game.warnings.push(Warning { line: 1 + layout::count_lines(&self.text[..at]), oddity });
    }

    #[inline]
    pub fn value(&self, tags: &[Tag], name: &[u8]) -> Option<Value<'a>> {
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
pub struct Value<'a> {
    pub text: &'a [u8],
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
        let mut parser = Parser { restart: Restart::Never, ..Parser::new(text.as_bytes()) };
        let mut result = GameResult::Unknown;
        while let Some((ending, _)) =
            parser.moves(&mut builder).map_err(|misread| misread.placed_in(parser.text))?
        {
            result = ending.result();
        }
        match &parser.text[parser.at..] {
            [] => Ok(builder.finish(result)),
            rest => Err(Misread { at: parser.at, fault: Fault::Tag(error::excerpt(rest)) }
                .placed_in(parser.text)),
        }
    }
}

/// Reads the text's first game. Blank text gives a game with no moves.
impl FromStr for Game {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let empty = || Ok(Builder::new(Position::default()).into_game(GameResult::Unknown));
        super::Reader::new(text.as_bytes()).next().unwrap_or_else(empty)
    }
}
