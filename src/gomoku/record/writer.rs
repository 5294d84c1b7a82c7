//! Writes one game or many, in any format.

use super::renlib::Library;
use super::{Format, Record, WriteError, moves};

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
pub struct Writer {
    format: Format,
    library: Library,
    has_game: bool,
}

impl Writer {
    /// A file with no games yet.
    pub fn new(format: Format) -> Self {
        Self { format, library: Library::new(), has_game: false }
    }

    /// Adds a game, and returns the file's next bytes.
    ///
    /// # Errors
    /// As [`Record::to_bytes`], and at the second game of a `.psq` or a diagram.
    pub fn add(&mut self, record: &Record) -> Result<Vec<u8>, WriteError> {
        let bytes = match self.format {
            Format::Psq | Format::Board if self.has_game => return Err(WriteError::OneGame),
            Format::Lib => self.library.add(record).map(|()| Vec::new())?,
            Format::Moves => {
                record.check_move_order().map(|()| moves::write_among_others(record).into())?
            }
            format => record.write(format)?.into(),
        };
        self.has_game = true;
        Ok(bytes)
    }

    /// The file's last bytes.
    pub fn finish(self) -> Vec<u8> {
        if self.format == Format::Lib { self.library.bytes() } else { Vec::new() }
    }
}

impl std::fmt::Debug for Writer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Writer").field("format", &self.format).finish_non_exhaustive()
    }
}
