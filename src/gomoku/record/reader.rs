//! Recognises a file's format, and reads its games one at a time.

use super::{ReadError, Record, Warning, diagram, moves, openings, psq, rif, sgf, text};
use crate::gomoku::Size;
use std::io::{Cursor, Read};

/// The largest input that is read. A `.rif` is streamed, and may have this much between games.
pub const MAX_BYTES: usize = 16 << 20;

type Games<'a> = Box<dyn Iterator<Item = Result<Record, ReadError>> + Send + 'a>;

/// The games of one input, in order.
///
/// A game with a bad move is an error in its place, and the games after it still follow.
///
/// ```
/// use rookfive::gomoku::{Size, record::Reader};
///
/// let openings = "0,0, 1,-1\n2,0, 1,-1, 4,0\n";
/// let second = Reader::new(openings.as_bytes(), Size::STANDARD)?.nth(1).unwrap()?;
/// assert_eq!(second.moves(), ["j8".parse()?, "i9".parse()?, "l8".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reader<'a>(Games<'a>);

impl<'a> Reader<'a> {
    /// Starts reading. `size` applies where the input gives none.
    ///
    /// # Errors
    /// If the input fails, is empty or is over [`MAX_BYTES`].
    pub fn new(mut input: impl Read + Send + 'a, size: Size) -> Result<Self, ReadError> {
        let mut bytes = Vec::with_capacity(4096);
        input.by_ref().take(4096).read_to_end(&mut bytes)?;
        if rif::is_xml(&bytes) {
            let encoding = rif::encoding(&bytes);
            return Ok(Self(Box::new(rif::Games::new(
                Cursor::new(bytes).chain(input),
                encoding,
                size,
            ))));
        }
        input.take((MAX_BYTES + 1 - bytes.len()) as u64).read_to_end(&mut bytes)?;
        if bytes.len() > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        let text = text::decode(&bytes);
        let one = |record| -> Games<'a> { Box::new(std::iter::once(record)) };
        Ok(Self(if text::lines(&text).next().is_none() {
            return Err(ReadError::Empty);
        } else if psq::is_psq(&text) {
            one(psq::read(&text))
        } else if sgf::is_sgf(&text) {
            Box::new(sgf::Games::new(text, size))
        } else if diagram::is_diagram(&text) {
            one(diagram::read(&text))
        } else if openings::is_list(&text) {
            let doubt = openings::single_stones(&text);
            each_line(text, doubt, move |number, line| openings::read(number, line, size))
        } else if let Some(lines) = moves::games_per_line(&text) {
            each_line(text, Some(lines), move |number, line| {
                moves::read([(number, line)].into_iter(), size)
            })
        } else {
            one(moves::read(text::lines(&text), size))
        }))
    }
}

/// Reads a game from each line after any title, as the games are asked for.
/// `doubt` is the number of lines, if they might be meant as one game.
fn each_line<'a>(
    text: String,
    doubt: Option<usize>,
    read: impl Fn(usize, &str) -> Result<Record, ReadError> + Send + 'a,
) -> Games<'a> {
    let mut number = 0;
    let mut at = 0;
    let mut started = false;
    Box::new(std::iter::from_fn(move || {
        loop {
            let line = text[at..].split_inclusive('\n').next()?;
            number += 1;
            at += line.len();
            if let Some((_, line)) =
                text::lines(line).next().filter(|(_, line)| started || !text::is_wordy(line))
            {
                started = true;
                let warnings = doubt.map(Warning::GamePerLine).into_iter().collect();
                return Some(read(number, line).map(|record| Record { warnings, ..record }));
            }
        }
    }))
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}

impl std::fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}
