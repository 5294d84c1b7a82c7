//! A stream as runs of whole games, which can be read in any order and on any thread.

use super::input::{self, Input};
use super::parser::{self, Parsed, add_lines, parse};
use super::skip::Skipper;
use super::text::Text;
use super::{Fault, Game, MAX_GAME_BYTES, ReadError, TagTest, error, layout, tags};
use crate::Encoding;
use std::io::{self, Read};
use std::{fmt, mem};

/// About the text of a batch: enough to repay a thread, and little enough to stay in its cache.
const BATCH_BYTES: usize = 256 << 10;
/// A game is taken to be whole once this much text follows it.
const LOOK_AHEAD: usize = 4096;

/// The games of one input, in order. Its memory does not grow with the input.
///
/// The input may be compressed by gzip or zstd, and in any usual encoding. A faulty game is an error in
/// its place, and the games after it still follow.
#[derive(Debug)]
pub struct Reader<'a>(std::iter::Flatten<Batches<'a>>);

impl<'a> Reader<'a> {
    /// Starts reading. The input needs no buffer of its own.
    pub fn new(input: impl Read + Send + 'a) -> Self {
        Self(Batches::new(input).flatten())
    }

    /// Starts reading, as [`new`](Self::new) does, from text in a known encoding. A byte order mark overrules the
    /// encoding.
    pub fn with_encoding(input: impl Read + Send + 'a, encoding: Encoding) -> Self {
        Self(Batches::with_encoding(input, encoding).flatten())
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Game, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}

/// Cuts an input into [`Batch`]es without playing its moves, so that other threads can.
///
/// The batches' games, in order, are those that a [`Reader`] gives.
pub struct Batches<'a> {
    state: State<'a>,
    /// Text that has been read and not handed out, and its first line.
    pending: Vec<u8>,
    line: usize,
    /// The encoding of the games that are not UTF-8, once there has been one.
    guess: Option<Encoding>,
    /// Whether lines end in a lone CR, as the first text shows.
    has_bare_returns: Option<bool>,
    is_first: bool,
}

enum State<'a> {
    Unopened(Input<'a>, Option<Encoding>),
    Open(Input<'a>),
    /// In the rest of a game that was too large.
    Skipping(Input<'a>),
    Failed(io::Error),
    Ended,
}

/// The text of some whole games, whose moves have not been parsed yet.
#[derive(Debug)]
pub struct Batch(Games);

/// The games of a [`Batch`].
#[derive(Debug)]
pub struct Games {
    text: Text,
    at: usize,
    /// A place up to which lines have been counted, and its line.
    counted: usize,
    line: usize,
    /// What went wrong after the text.
    fault: Option<Fault>,
    /// Whether this is all of the input, and none of it has been read.
    is_whole: bool,
}

impl<'a> Batches<'a> {
    /// Starts reading, as [`Reader::new`] does.
    pub fn new(input: impl Read + Send + 'a) -> Self {
        Self {
            state: State::Unopened(Box::new(input), None),
            pending: Vec::new(),
            line: 1,
            guess: None,
            has_bare_returns: None,
            is_first: true,
        }
    }

    /// Starts reading, as [`Reader::with_encoding`] does.
    pub fn with_encoding(input: impl Read + Send + 'a, encoding: Encoding) -> Self {
        Self { state: State::Unopened(Box::new(input), Some(encoding)), ..Self::new(io::empty()) }
    }

    /// Reads more, and goes on in the given state if there may be more still.
    fn fill(&mut self, mut input: Input<'a>, onward: fn(Input<'a>) -> State<'a>) {
        let wanted = BATCH_BYTES.max(self.pending.len());
        self.pending.reserve(wanted);
        self.state = match input.by_ref().take(wanted as u64).read_to_end(&mut self.pending) {
            Ok(read) if read == wanted => onward(input),
            Ok(_) => State::Ended,
            Err(error) => State::Failed(error),
        };
        if *self.has_bare_returns.get_or_insert_with(|| !self.pending.contains(&b'\n')) {
            layout::mend_line_ends(&mut self.pending);
        }
    }

    /// Where the whole games of the pending text end, if it has any.
    fn whole_games(&self) -> Option<usize> {
        // Games without tags or blank lines can be told apart only by reading them.
        let by_reading = || {
            let next = |&at: &usize| {
                (at < self.pending.len()).then(|| at + parser::length(&self.pending[at..]))
            };
            let ends = std::iter::successors(Some(0), next);
            ends.take_while(|end| end + LOOK_AHEAD < self.pending.len())
                .last()
                .filter(|&end| end > 0)
        };
        layout::last_game_start(&self.pending).or_else(by_reading)
    }

    fn cut(&mut self, length: usize, fault: Option<Fault>) -> Batch {
        let rest = self.pending.split_off(length);
        let text = mem::replace(&mut self.pending, rest);
        let line = self.line;
        self.line += layout::count_lines(&text);
        let text = Text::new(text, &mut self.guess);
        let is_whole =
            mem::take(&mut self.is_first) && matches!(self.state, State::Ended) && fault.is_none();
        Batch(Games { text, at: 0, counted: 0, line, fault, is_whole })
    }
}

impl Iterator for Batches<'_> {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        loop {
            match mem::replace(&mut self.state, State::Ended) {
                State::Unopened(raw, encoding) => {
                    self.state = input::open(raw, encoding).map_or_else(State::Failed, State::Open)
                }
                State::Open(input) if self.pending.len() > MAX_GAME_BYTES + LOOK_AHEAD => {
                    self.state = State::Skipping(input);
                    return Some(self.cut(0, Some(Fault::TooLarge)));
                }
                State::Open(input) => {
                    self.fill(input, State::Open);
                    if matches!(self.state, State::Open(_))
                        && let Some(length) = self.whole_games()
                    {
                        return Some(self.cut(length, None));
                    }
                }
                State::Skipping(input) => {
                    self.cut(self.pending.len().saturating_sub(LOOK_AHEAD), None);
                    self.fill(input, State::Skipping);
                    let start = layout::first_game_start(&self.pending);
                    match mem::replace(&mut self.state, State::Ended) {
                        State::Skipping(input) if start.is_none() => {
                            self.state = State::Skipping(input)
                        }
                        state => {
                            self.cut(start.unwrap_or(self.pending.len()), None);
                            self.state = if let State::Skipping(input) = state {
                                State::Open(input)
                            } else {
                                state
                            };
                        }
                    }
                }
                State::Failed(error) => {
                    // The last game is cut short, so it is left out.
                    let batch = self.cut(self.whole_games().unwrap_or(0), Some(Fault::Io(error)));
                    self.pending.clear();
                    return Some(batch);
                }
                State::Ended => {
                    return (!self.pending.is_empty()).then(|| self.cut(self.pending.len(), None));
                }
            }
        }
    }
}

impl fmt::Debug for Batches<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batches").field("line", &self.line).finish_non_exhaustive()
    }
}

impl Batch {
    /// The batch's games, with `None` for each that fails a test. Such a game is passed over without being
    /// played, so a fault among its moves goes unseen. A game that a test cannot be applied to is an error.
    pub fn passing(
        self,
        tests: &[TagTest],
    ) -> impl Iterator<Item = Option<Result<Game, ReadError>>> {
        let Self(mut games) = self;
        let mut skipper = Skipper::new(tests);
        std::iter::from_fn(move || {
            if let Some(length) = skipper.rejected_length(&games.text.bytes()[games.at..]) {
                games.at += length;
                games.is_whole = false;
                return Some(None);
            }
            let start = games.at;
            let game = match games.next()? {
                Ok(game) => game,
                fault => return Some(Some(fault)),
            };
            let verdicts = tests.iter().map(|test| test.passes(&game));
            // A test that the game fails outweighs one that cannot be applied to it.
            Some(
                match verdicts
                    .filter(|verdict| !matches!(verdict, Ok(true)))
                    .min_by_key(Result::is_err)
                {
                    None => Some(Ok(game)),
                    Some(Ok(_)) => None,
                    Some(Err(fault)) => Some(Err(ReadError { line: games.line_at(start), fault })),
                },
            )
        })
    }

    /// Whether any game of the batch has a tag of this name, in any letter case.
    pub fn has_tag(&self, name: &str) -> bool {
        let text = self.0.text.bytes();
        let mut found = memchr::memchr_iter(b'[', text).filter_map(|open| tags::read(text, open));
        found.any(|found| text[found.tag.name.range()].eq_ignore_ascii_case(name.as_bytes()))
    }
}

impl IntoIterator for Batch {
    type Item = Result<Game, ReadError>;
    type IntoIter = Games;

    fn into_iter(self) -> Games {
        self.0
    }
}

impl Games {
    fn line_at(&mut self, at: usize) -> usize {
        self.line += layout::count_lines(&self.text.bytes()[self.counted..at]);
        self.counted = at;
        self.line
    }
}

impl Iterator for Games {
    type Item = Result<Game, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.at < self.text.bytes().len() {
            let start = self.at;
            let Parsed { game, length, has_prose } = parse(&self.text, start);
            self.at += length;
            if let Some(mut game) = game {
                self.is_whole = false;
                add_lines(&mut game, || self.line_at(start) - 1);
                return Some(game);
            }
            if has_prose && self.is_whole && self.at == self.text.bytes().len() {
                return Some(Err(ReadError {
                    line: 1,
                    fault: Fault::NoGame(error::excerpt(self.text.bytes().trim_ascii_start())),
                }));
            }
        }
        let fault = self.fault.take()?;
        Some(Err(ReadError { line: self.line_at(self.at), fault }))
    }
}
