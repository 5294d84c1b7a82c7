//! From a file's bytes to its text, through gzip, zstd or UTF-16.

use crate::Encoding;
use crate::gzip::{self, Gzip};
use encoding_rs_io::DecodeReaderBytesBuilder;
use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};
use std::io::{self, BufRead, BufReader, Read};

pub type Input<'a> = Box<dyn Read + Send + 'a>;

/// Unpacks the input if its first bytes ask for it. The text is decoded here only if its encoding is
/// named, or has a byte order mark.
pub fn open(mut input: Input<'_>, encoding: Option<Encoding>) -> io::Result<Input<'_>> {
    let mut head = Vec::new();
    input.by_ref().take(4).read_to_end(&mut head)?;
    let whole = io::Cursor::new(head.clone()).chain(input);
    let unpacked: Input<'_> = match head[..] {
        _ if head.starts_with(&gzip::MAGIC) => Box::new(Gzip::new(whole)),
        [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18] => Box::new(Zstd {
            source: BufReader::new(whole),
            frame: FrameDecoder::new(),
            is_in_frame: false,
        }),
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

/// Every frame of a zstd stream. Parallel compressors write many, with skippable ones between them.
struct Zstd<R> {
    source: R,
    frame: FrameDecoder,
    is_in_frame: bool,
}

impl<R: BufRead> Zstd<R> {
    fn begin_frame(&mut self) -> io::Result<()> {
        match self.frame.reset(&mut self.source) {
            Ok(()) => self.is_in_frame = true,
            Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                length,
                ..
            })) => {
                io::copy(&mut self.source.by_ref().take(length.into()), &mut io::sink())?;
            }
            Err(error) => return Err(explained(error)),
        }
        Ok(())
    }

    fn end_frame(&mut self) -> io::Result<()> {
        self.is_in_frame = false;
        match self.frame.get_checksum_from_data() {
            Some(stated) if Some(stated) != self.frame.get_calculated_checksum() => {
                Err(io::Error::other(
                    "the zstd stream's checksum is wrong, so the file is damaged; fetch it again",
                ))
            }
            _ => Ok(()),
        }
    }
}

impl<R: BufRead> Read for Zstd<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            if !self.is_in_frame {
                if self.source.fill_buf()?.is_empty() {
                    return Ok(0);
                }
                self.begin_frame()?;
            } else if self.frame.can_collect() > 0 {
                return self.frame.read(buffer);
            } else if self.frame.is_finished() {
                self.end_frame()?;
            } else {
                self.frame
                    .decode_blocks(&mut self.source, BlockDecodingStrategy::UptoBlocks(1))
                    .map_err(explained)?;
            }
        }
    }
}

fn explained(error: FrameDecoderError) -> io::Error {
    io::Error::other(match error {
        FrameDecoderError::WindowSizeTooBig { requested, max } => format!(
            "the zstd stream needs a window of {} MB, and the limit is {} MB; unpack it first, or pipe it from \
             `zstd -dc --long={} FILE`",
            requested >> 20,
            max >> 20,
            requested.next_power_of_two().ilog2()
        ),
        FrameDecoderError::DictNotProvided { .. } => {
            "the zstd stream needs a dictionary; pipe it from `zstd -dc -D DICTIONARY FILE`".into()
        }
        _ => "the zstd stream is cut short or damaged; fetch it again, or check it with `zstd -t`"
            .into(),
    })
}
