//! Reading one game from text in memory.

use super::stored::{Item, Tag};
use super::text::Text;
use super::words::Ending;
use super::{Builder, Fault, Game, GameResult, MAX_GAME_BYTES, Oddity, ReadError, Warning};
use super::{error, layout, tags, words};
use crate::chess::{Color, Position, Status};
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
    /// How far the move numbers of a game from a FEN are ahead of the FEN's.
    pub number_offset: i64,
    /// Whether each ply has a number of its own.
    pub counts_plies: bool,
    /// The main line's last number that did not count its moves.
    pub stray_number: Option<StrayNumber>,
}

#[derive(Clone, Copy)]
pub struct StrayNumber {
    pub at: usize,
    pub found: u32,
    pub expected: u32,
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
        let (own, guessed) = text.decode(own);
        if let Some(encoding) = guessed {
            builder = Builder::new(*tags::USUAL_START);
            read = Parser::new(own.as_bytes()).game(&mut builder);
            let oddity = Oddity::GuessedEncoding(encoding);
            builder.warnings.push(Warning { line: 1, oddity });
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
        Self {
            text,
            at: 0,
            restart: Restart::NewGame,
            result_tag: &[],
            number_offset: 0,
            counts_plies: false,
            stray_number: None,
        }
    }

    /// Reads one game, and returns its result unless there is no game at all.
    fn game(&mut self, game: &mut Builder) -> Result<Option<GameResult>, Misread> {
        game.tags.reserve(USUAL_TAGS);
        game.items.reserve(USUAL_ITEMS);
        let read = self.read_tags(game).and_then(|()| self.after_tags(game));
        let is_read_through =
            |fault: &Fault| matches!(fault, Fault::OpenComment | Fault::Number { .. });
        if read.as_ref().is_err_and(|misread| !is_read_through(&misread.fault)) {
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
        let result = self.result(game, ending);
        if let Some((_, word)) = ending {
            self.after_result(game, word)?;
        }
        self.check_last_number(game)?;
        Ok(Some(result))
    }

    /// The result, from the last position, the tag and the word after the moves.
    fn result(&self, game: &mut Builder, after_moves: Option<(Ending, &[u8])>) -> GameResult {
        let is_forfeit = words::is_forfeit(self.result_tag);
        let tagged = words::ending(self.result_tag).or(is_forfeit.then_some(Ending::Forfeit));
        let stated = [tagged, after_moves.map(|(ending, _)| ending)]
            .map(|ending| ending.filter(|&ending| ending != Ending::default()).map(Ending::result));
        if let Some(decided) = decided(&game.position) {
            if stated.into_iter().flatten().any(|stated| stated != decided) {
                self.warn(game, self.at, Oddity::Overruled(decided));
            }
            return decided;
        }
        let taken = match stated {
            [Some(tag), Some(last)] if tag != last => GameResult::Unknown,
            [tag, last] => tag.or(last).unwrap_or_default(),
        };
        if let Some((tagged, (ending, word))) = tagged.zip(after_moves)
            && tagged.result() != ending.result()
        {
            let [tag, after_moves] = [self.result_tag, word].map(error::excerpt);
            self.warn(game, self.at, Oddity::Results { tag, after_moves, taken });
        }
        taken
    }

    /// Refuses a game whose numbers go wrong, unless white has moved since without a wrong one.
    fn check_last_number(&self, game: &Builder) -> Result<(), Misread> {
        let Some(StrayNumber { at, found, expected }) = self.stray_number else { return Ok(()) };
        let is_whites_turn = game.position.turn() == Color::White;
        if game.position.fullmove_number().saturating_sub(is_whites_turn.into()) > expected {
            return Ok(());
        }
        Err(Misread { at, fault: Fault::Number { found, expected } })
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

/// The result of a position that has no move.
fn decided(position: &Position) -> Option<GameResult> {
    match (position.status(), position.turn()) {
        (Status::Checkmate, Color::White) => Some(GameResult::BlackWins),
        (Status::Checkmate, Color::Black) => Some(GameResult::WhiteWins),
        (Status::Stalemate, _) => Some(GameResult::Draw),
        _ => None,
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
