//! A stream as runs of whole games, which can be read in any order and on any thread.

use super::input::{self, Input};
use super::parser::{Parsed, parse};
use super::{Fault, Game, MAX_GAME_BYTES, ReadError, layout};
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
}

enum State<'a> {
    Unopened(Input<'a>),
    Open(Input<'a>),
    /// In the rest of a game that was too large.
    Skipping(Input<'a>),
    Failed(io::Error),
    Ended,
}

/// Some whole games, not yet read.
#[derive(Debug)]
pub struct Batch(Games);

/// The games of a [`Batch`].
#[derive(Debug)]
pub struct Games {
    text: Vec<u8>,
    at: usize,
    /// A place up to which lines have been counted, and its line.
    counted: usize,
    line: usize,
    /// What went wrong after the text.
    fault: Option<Fault>,
}

impl<'a> Batches<'a> {
    /// Starts reading, as [`Reader::new`] does.
    pub fn new(input: impl Read + Send + 'a) -> Self {
        Self { state: State::Unopened(Box::new(input)), pending: Vec::new(), line: 1 }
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
    }

    /// Where the whole games of the pending text end, if it has any.
    fn whole_games(&self) -> Option<usize> {
        // Games without tags or blank lines can be told apart only by reading them.
        let by_reading = || {
            let next = |&at: &usize| {
                (at < self.pending.len()).then(|| at + parse(&self.pending[at..]).length)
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
        Batch(Games { text, at: 0, counted: 0, line, fault })
    }
}

impl Iterator for Batches<'_> {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        loop {
            match mem::replace(&mut self.state, State::Ended) {
                State::Unopened(raw) => {
                    self.state = input::open(raw).map_or_else(State::Failed, State::Open)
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

impl IntoIterator for Batch {
    type Item = Result<Game, ReadError>;
    type IntoIter = Games;

    fn into_iter(self) -> Games {
        self.0
    }
}

impl Games {
    fn line_at(&mut self, at: usize) -> usize {
        self.line += layout::count_lines(&self.text[self.counted..at]);
        self.counted = at;
        self.line
    }
}

impl Iterator for Games {
    type Item = Result<Game, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.at < self.text.len() {
            let start = self.at;
            let Parsed { game, length } = parse(&self.text[start..]);
            self.at += length;
            if let Some(game) = game {
                return Some(game.map_err(|error| ReadError {
                    line: self.line_at(start) + error.line - 1,
                    ..error
                }));
            }
        }
        let fault = self.fault.take()?;
        Some(Err(ReadError { line: self.line_at(self.at), fault }))
    }
}
