//! Writes one game or many, in any format.

use super::renlib::{self, Library};
use super::{Format, GameResult, Loss, Record, WriteError, diagram, moves, psq, sgf};
use crate::Encoding;
use crate::gomoku::Stone;

/// Turns games into the bytes of one file, a game at a time.
///
/// SGF and move lists hold the games in a row, and a RenLib library merges them into one tree.
///
/// ```
/// use rookfive::gomoku::record::{Format, Writer};
///
/// let mut writer = Writer::new(Format::Moves);
/// let mut file = writer.add(&"h8 i9".parse()?)?;
/// file.extend(writer.add(&"h8 h9 1-0".parse()?)?);
/// file.extend(writer.finish());
/// assert_eq!(file, b"h8 i9 *\nh8 h9 1-0\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Writer {
    format: Format,
    library: Library,
    code_page: CodePage,
    has_game: bool,
    is_collection: bool,
}

/// A library's encoding.
#[derive(Clone, Copy, Debug)]
enum CodePage {
    Chosen(Encoding),
    /// The first record's, for as long as it holds every record's text.
    Kept(Option<Encoding>),
}

impl Writer {
    /// A writer for a file of any number of games.
    pub fn new(format: Format) -> Self {
        let (library, code_page) = (Library::new(), CodePage::Kept(None));
        Self { format, library, code_page, has_game: false, is_collection: true }
    }

    /// A writer for a file of one game. A move list then needs no result to end it.
    pub fn of_one_game(format: Format) -> Self {
        Self { is_collection: false, ..Self::new(format) }
    }

    /// Chooses a library's code page. RenLib and other Windows programs need the system's own, and garble
    /// UTF-8. The other formats are always UTF-8.
    #[must_use]
    pub fn with_encoding(self, encoding: Encoding) -> Self {
        Self { code_page: CodePage::Chosen(encoding), ..self }
    }

    /// What writing a record with this writer would lose. It differs from [`Record::losses`] in that a list of several
    /// games keeps their winners.
    pub fn losses(&self, record: &Record) -> Vec<Loss> {
        let plain = record.stated_result().map(|result| GameResult::of(result.winner()));
        let keeps_result = self.is_collection
            && self.format == Format::Moves
            && plain.is_some()
            && plain == record.stated_result();
        let mut losses = record.losses(self.format);
        losses.retain(|&loss| loss != Loss::Result || !keeps_result);
        losses
    }

    /// Adds a game, and returns the file's next bytes.
    ///
    /// # Errors
    /// - If the format holds only moves from an empty board, and the record has set-up stones or starts with O.
    ///   Writing it would invent a move order.
    /// - At the second game of a `.psq` or a diagram.
    /// - If a library's board is not 15×15, or its chosen encoding lacks one of the record's letters.
    pub fn add(&mut self, record: &Record) -> Result<Vec<u8>, WriteError> {
        let is_from_the_start =
            record.first() == Stone::X && record.start().stones().next().is_none();
        let text = match self.format {
            Format::Psq | Format::Board if self.has_game => return Err(WriteError::OneGame),
            Format::Psq | Format::Moves if !is_from_the_start => {
                return Err(WriteError::NoMoveOrder);
            }
            Format::Sgf => sgf::write(record),
            Format::Board => diagram::write(record),
            Format::Psq => psq::write(record),
            Format::Moves if self.is_collection => moves::write_among_others(record),
            Format::Moves => moves::write(record),
            Format::Lib => self.add_to_library(record).map(|()| String::new())?,
        };
        self.has_game = true;
        Ok(text.into())
    }

    fn add_to_library(&mut self, record: &Record) -> Result<(), WriteError> {
        let code_page = match self.code_page {
            CodePage::Chosen(chosen) if !renlib::fits(record, chosen) => {
                return Err(WriteError::Encoding(chosen));
            }
            CodePage::Chosen(_) => self.code_page,
            CodePage::Kept(kept) => {
                let kept = if self.has_game { kept } else { record.code_page };
                CodePage::Kept(kept.filter(|&kept| renlib::fits(record, kept)))
            }
        };
        self.library.add(record)?;
        self.code_page = code_page;
        Ok(())
    }

    /// Ends the file, and returns its last bytes.
    pub fn finish(self) -> Vec<u8> {
        let encoding = match self.code_page {
            CodePage::Chosen(encoding) | CodePage::Kept(Some(encoding)) => encoding,
            CodePage::Kept(None) => Encoding::UTF_8,
        };
        if self.format == Format::Lib { self.library.bytes(encoding) } else { Vec::new() }
    }
}

impl Record {
    /// The record as the text of a file in a format.
    ///
    /// # Errors
    /// As [`Writer::add`], and for [`Format::Lib`], which is not text.
    pub fn write(&self, format: Format) -> Result<String, WriteError> {
        String::from_utf8(self.to_bytes(format)?).map_err(|_| WriteError::NotText)
    }

    /// The record as the bytes of a file in a format.
    ///
    /// # Errors
    /// As [`Writer::add`].
    pub fn to_bytes(&self, format: Format) -> Result<Vec<u8>, WriteError> {
        let mut writer = Writer::of_one_game(format);
        Ok([writer.add(self)?, writer.finish()].concat())
    }
}
