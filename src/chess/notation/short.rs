//! A few characters on the stack.

use crate::chess::Square;
use core::fmt::{self, Write};

/// A move's text or a FEN, gathered so that it can be padded, read again or written at once.
pub struct Short<const BYTES: usize = 16> {
    bytes: [u8; BYTES],
    len: usize,
}

impl<const BYTES: usize> Short<BYTES> {
    pub const EMPTY: Self = Self { bytes: [0; BYTES], len: 0 };

    /// Adds an ASCII character. There must be room for it.
    #[inline(always)]
    pub fn push(&mut self, byte: u8) {
        self.push_if(byte, true);
    }

    /// Adds an ASCII character if it `is_wanted`, with no branch.
    #[inline(always)]
    pub fn push_if(&mut self, byte: u8, is_wanted: bool) {
        self.bytes[self.len % BYTES] = byte;
        self.len += usize::from(is_wanted);
    }

    #[inline(always)]
    pub fn push_square(&mut self, square: Square) {
        self.push(b'a' + square.file() as u8);
        self.push(b'1' + square.rank() as u8);
    }

    #[inline(always)]
    pub fn push_number(&mut self, number: u32) {
        if number >= 1000 {
            return write!(self, "{number}").expect("there is room");
        }
        self.push_if(b'0' + (number / 100) as u8, number >= 100);
        self.push_if(b'0' + (number / 10 % 10) as u8, number >= 10);
        self.push(b'0' + (number % 10) as u8);
    }

    pub fn as_str(&self) -> &str {
        core::str::from_utf8(&self.bytes[..self.len]).unwrap_or_default()
    }
}

impl<const BYTES: usize> Write for Short<BYTES> {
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
