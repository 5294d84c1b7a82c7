//! A few characters on the stack.

use core::fmt;

/// A move's text or a FEN, gathered so that it can be padded, read again or written at once.
pub struct Short<const BYTES: usize = 16> {
    bytes: [u8; BYTES],
    len: usize,
}

impl<const BYTES: usize> Short<BYTES> {
    pub const EMPTY: Self = Self { bytes: [0; BYTES], len: 0 };

    /// Adds an ASCII character if it `is_wanted`, with no branch. There must be room for one.
    #[inline(always)]
    pub fn push_if(&mut self, byte: u8, is_wanted: bool) {
        self.bytes[self.len % BYTES] = byte;
        self.len += usize::from(is_wanted);
    }

    pub fn as_str(&self) -> &str {
        core::str::from_utf8(&self.bytes[..self.len]).unwrap_or_default()
    }
}

impl<const BYTES: usize> fmt::Write for Short<BYTES> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let room = self.bytes.get_mut(self.len..self.len + text.len()).ok_or(fmt::Error)?;
        room.copy_from_slice(text.as_bytes());
        self.len += text.len();
        Ok(())
    }
}

impl Default for Short {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl fmt::Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
