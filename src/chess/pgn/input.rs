//! From a file's bytes to its text, through gzip, zstd or UTF-16.

use crate::Encoding;
use crate::gzip::{self, Gzip};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, Read};

pub type Input<'a> = Box<dyn Read + Send + 'a>;

/// Unpacks the input if its first bytes ask for it. The text is decoded here only if its encoding is
/// named, or has a byte order mark.
pub fn open(mut input: Input<'_>, encoding: Option<Encoding>) -> io::Result<Input<'_>> {
    let mut head = Vec::new();
    input.by_ref().take(4).read_to_end(&mut head)?;
    let whole = io::Cursor::new(head.clone()).chain(input);
    let unpacked: Input<'_> = match head[..] {
        _ if head.starts_with(&gzip::MAGIC) => Box::new(Gzip::new(whole)),
        [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18] => {
            Box::new(Zstd(zstd::Decoder::new(whole)?))
        }
        [b'P', b'K', 3, 4]
        | [b'B', b'Z', b'h', _]
        | [0xfd, b'7', b'z', b'X']
        | [b'7', b'z', 0xbc, 0xaf] => {
            return Err(io::Error::other(
                "this is a zip, bzip2, xz or 7z archive; unpack it, or use gzip or zstd",
            ));
        }
        _ => Box::new(whole),
    };
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(encoding.map(|encoding| encoding.0)).bom_override(true).utf8_passthru(true);
    Ok(Box::new(decoder.build(unpacked)))
}

/// Every frame of a zstd stream, with errors that say what to do.
struct Zstd<R>(R);

impl<R: Read> Read for Zstd<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(explained)
    }
}

fn explained(error: io::Error) -> io::Error {
    let advice = match error.to_string() {
        _ if error.raw_os_error().is_some() => return error,
        cause if cause.contains("memory") => {
            "needs a window of over 128 MB; unpack it first, or pipe it from `zstd -dc --long=31 FILE`"
        }
        cause if cause.contains("Dictionary") => {
            "needs a dictionary; pipe it from `zstd -dc -D DICTIONARY FILE`"
        }
        _ => "is cut short or damaged; fetch it again, or check it with `zstd -t`",
    };
    io::Error::other(format!("the zstd stream {advice} ({error})"))
}
