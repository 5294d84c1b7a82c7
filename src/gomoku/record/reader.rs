//! Reads the games of any file, one at a time.

use super::recognise::{self, Kind};
use super::{
    Cursor, MAX_BYTES, ReadError, Record, Warning, diagram, moves, openings, psq, renlib, rif, sgf,
    text, yixin,
};
use crate::Encoding;
use crate::encoding::Chosen;
use crate::gomoku::Size;
use crate::gzip::{self, Gzip};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, Read};
use std::str::FromStr;

/// Enough of a file to tell XML and its encoding.
const HEAD: u64 = 64 << 10;

type Game = Result<Record, ReadError>;
type Games<'a> = Box<dyn Iterator<Item = Game> + Send + 'a>;

/// What the caller knows of an input, beyond what its bytes show.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hints {
    /// The text's encoding. A byte order mark overrules it.
    pub encoding: Option<Encoding>,
    /// Whether the input lists openings. Pairs of numbers are then offsets from the centre, and lines of moves are a
    /// game each, even where other files would leave that in doubt.
    pub lists_openings: bool,
}

/// The games of one input, in order.
///
/// A faulty game is an error in its place, and the games after it still follow.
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
    /// Starts reading games in any format. `size` is the board for a game that names none.
    ///
    /// # Errors
    /// If the input fails, is empty or is over [`MAX_BYTES`].
    pub fn new(input: impl Read + Send + 'a, size: Size) -> Result<Self, ReadError> {
        Self::with_hints(input, size, Hints::default())
    }

    /// Starts reading, as [`new`](Self::new) does, with what the caller knows of the input.
    ///
    /// # Errors
    /// As for `new`.
    pub fn with_hints(
        mut input: impl Read + Send + 'a,
        size: Size,
        hints: Hints,
    ) -> Result<Self, ReadError> {
        let head = read_head(&mut input)?;
        if head.starts_with(&gzip::MAGIC) {
            let mut unzipped = Gzip::new(io::Cursor::new(head).chain(input));
            return Self::after_head(read_head(&mut unzipped)?, unzipped, size, hints);
        }
        Self::after_head(head, input, size, hints)
    }

    fn after_head(
        mut bytes: Vec<u8>,
        rest: impl Read + Send + 'a,
        size: Size,
        Hints { encoding: named, lists_openings }: Hints,
    ) -> Result<Self, ReadError> {
        if is_xml(&bytes) {
            let chosen = encoding(&bytes, named, b"encoding=")?;
            let mut decoder = DecodeReaderBytesBuilder::new();
            decoder.encoding(Some(chosen.encoding.0)).strip_bom(true);
            let text = decoder.build(io::Cursor::new(bytes).chain(rest));
            return Ok(Self(with_guess(Box::new(rif::Games::new(text)), chosen)));
        }
        if bytes.len() as u64 == HEAD {
            if sgf::starts_a_game(&bytes) {
                return Ok(Self(sgf_games(sgf::pieces(bytes, rest), size, named)));
            }
            rest.take((MAX_BYTES + 1 - bytes.len()) as u64).read_to_end(&mut bytes)?;
        }
        if bytes.len() > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        if renlib::is_library(&bytes) {
            return Ok(Self(one(renlib::read(&bytes, named))));
        }
        let chosen = encoding(&bytes, named, b"CA[")?;
        let text = decode(&bytes, chosen);
        if text::lines(&text).next().is_none() && sgf::game_start(&text).is_none() {
            return Err(ReadError::Empty);
        }
        let games = match recognise::kind(&text) {
            Kind::Diagram => one(diagram::read(&text)),
            Kind::Yixin => one(yixin::read(&text)),
            Kind::Psq => each(text, 1, psq::next),
            Kind::Sgf => each(text, 1, move |cursor| sgf::next(cursor, size)),
            Kind::Openings => {
                if !lists_openings {
                    openings::check_offsets(&text)?;
                }
                let mut games = openings::Games::new(&text);
                each(text, 1, move |cursor| games.next(cursor, size))
            }
            Kind::Moves => {
                let mut games = moves::Games::new(&text, lists_openings)?;
                each(text, 1, move |cursor| games.next(cursor, size))
            }
        };
        Ok(Self(with_guess(games, chosen)))
    }
}

/// The encoding of a text whose format declares it after `key`, as in `CA[gb2312]` or `encoding="windows-1251"`.
fn encoding(bytes: &[u8], named: Option<Encoding>, key: &[u8]) -> Result<Chosen, ReadError> {
    let head = &bytes[..bytes.len().min(4096)];
    let declared = || {
        let name = &head[head.windows(key.len()).position(|window| window == key)? + key.len()..];
        let name = name.split(|byte| b"]\"'".contains(byte)).find(|part| !part.is_empty())?;
        let encoding: Encoding = str::from_utf8(name).ok()?.parse().ok()?;
        (encoding.0.is_ascii_compatible() && encoding != Encoding::UTF_8).then_some(encoding)
    };
    let chosen = Encoding::of(bytes, named, declared());
    match bytes.iter().position(|&byte| byte == 0) {
        Some(at) if chosen.encoding.0.is_ascii_compatible() => Err(ReadError::Ambiguous {
            line: bytes[..at].split(|&byte| byte == b'\n').count(),
            doubt: "the text has zero bytes",
            advice: "if it is UTF-16 with no byte order mark, name its encoding, utf-16le or utf-16be",
        }),
        _ => Ok(chosen),
    }
}

/// The text, with `\n` at the end of every line.
fn decode(bytes: &[u8], chosen: Chosen) -> String {
    let text = chosen.encoding.decode(bytes);
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into() }
}

/// Tells each game which encoding was guessed, if one was.
fn with_guess(games: Games<'_>, chosen: Chosen) -> Games<'_> {
    let Chosen { encoding, is_guess: true } = chosen else { return games };
    Box::new(games.map(move |game| {
        let mut record = game?;
        record.warnings.push(Warning::GuessedEncoding(encoding));
        Ok(record)
    }))
}

fn read_head(input: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::with_capacity(4096);
    input.take(HEAD).read_to_end(&mut head)?;
    Ok(head)
}

/// Whether the first printable character is `<`, in any encoding.
fn is_xml(head: &[u8]) -> bool {
    let mark = encoding_rs::Encoding::for_bom(head).map_or(0, |(_, length)| length);
    head[mark..].iter().find(|&&byte| byte > b' ') == Some(&b'<')
}

fn one<'a>(game: Game) -> Games<'a> {
    Box::new(std::iter::once(game))
}

fn sgf_games<'a>(
    pieces: impl Iterator<Item = Result<Vec<u8>, ReadError>> + Send + 'a,
    size: Size,
    named: Option<Encoding>,
) -> Games<'a> {
    let mut next_line = 1;
    let texts = pieces.map(move |piece| {
        let piece = piece?;
        encoding(&piece, named, b"CA[").map(|chosen| (decode(&piece, chosen), chosen))
    });
    Box::new(texts.flat_map(move |piece| match piece {
        Ok((text, chosen)) => {
            let line = next_line;
            next_line += text::line_ends(&text);
            with_guess(each(text, line, move |cursor| sgf::next(cursor, size)), chosen)
        }
        Err(error) => one(Err(error)),
    }))
}

/// Reads each game when it is asked for, from a text that starts on this line.
fn each<'a>(
    text: String,
    mut line: usize,
    mut next: impl FnMut(&mut Cursor<'_>) -> Option<Game> + Send + 'a,
) -> Games<'a> {
    let is_damaged = text.contains(char::REPLACEMENT_CHARACTER);
    let mut at = 0;
    Box::new(std::iter::from_fn(move || {
        let mut cursor = Cursor { rest: &text[at..], line };
        let game = next(&mut cursor);
        at = text.len() - cursor.rest.len();
        line = cursor.line;
        Some(game?.map(|mut record| {
            record.partial |= is_damaged;
            record
        }))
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

/// Reads the text's first game, on 15×15 if it gives no size.
impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new(text.as_bytes(), Size::STANDARD)?.next().unwrap_or(Err(ReadError::Empty))
    }
}
