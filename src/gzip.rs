//! Unpacking gzip as the `gzip` program does.

use flate2::bufread::GzDecoder;
use std::io::{self, BufRead, BufReader, Read};

pub const MAGIC: [u8; 2] = [0x1f, 0x8b];

/// Every member of a gzip stream. Tapes and some archivers pad a member with zeros, which are passed over.
pub struct Gzip<R> {
    /// `None` after the last.
    member: Option<GzDecoder<BufReader<R>>>,
}

impl<R: Read> Gzip<R> {
    pub fn new(source: R) -> Self {
        Self { member: Some(GzDecoder::new(BufReader::with_capacity(32 << 10, source))) }
    }
}

impl<R: Read> Read for Gzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.member {
            let read = member.read(buffer)?;
            if read > 0 || buffer.is_empty() {
                return Ok(read);
            }
            let has_more = skip_zeros(member.get_mut())?;
            self.member = self
                .member
                .take()
                .filter(|_| has_more)
                .map(|ended| GzDecoder::new(ended.into_inner()));
        }
        Ok(0)
    }
}

/// Says whether anything follows them.
fn skip_zeros(source: &mut impl BufRead) -> io::Result<bool> {
    loop {
        let bytes = source.fill_buf()?;
        match bytes.iter().take_while(|&&byte| byte == 0).count() {
            0 => return Ok(!bytes.is_empty()),
            zeros => source.consume(zeros),
        }
    }
}
