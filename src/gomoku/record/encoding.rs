//! From bytes to text.

use crate::encoding::guess;
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::borrow::Cow;
use std::io::{self, Read};

/// How far into a file its format may declare an encoding.
const HEAD: usize = 4096;

/// The code page named after `key`, as in `CA[gb2312]` or `encoding="windows-1251"`.
fn declared(bytes: &[u8], key: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(HEAD)];
    let name = &head[head.windows(key.len()).position(|window| window == key)? + key.len()..];
    let name = name.split(|byte| b"]\"'".contains(byte)).find(|part| !part.is_empty())?;
    Encoding::for_label_no_replacement(name)
        .filter(|&encoding| encoding.is_ascii_compatible() && encoding != UTF_8)
}

/// Decodes a text file in any encoding, and ends every line with `\n`.
///
/// An SGF's `CA` property is believed unless the bytes are UTF-8, since converted files often keep it.
pub fn decode(bytes: &[u8]) -> String {
    decode_as(bytes.into(), None)
}

/// The same in any encoding that is named, unless a byte order mark names another.
pub fn decode_as(bytes: Vec<u8>, named: Option<&'static Encoding>) -> String {
    let encoding = named.unwrap_or_else(|| {
        let guessed = guess(&bytes);
        declared(&bytes, b"CA[").filter(|_| guessed != UTF_8).unwrap_or(guessed)
    });
    let mut text = match encoding.decode(&bytes).0 {
        // A large file that is UTF-8 already is not held twice.
        Cow::Borrowed(text) if text.len() == bytes.len() => {
            String::from_utf8(bytes).unwrap_or_default()
        }
        text => text.into_owned(),
    };
    if text.contains(['\0', '\r', '\u{1a}']) {
        // Zeros are the upper halves of unmarked UTF-16, and DOS ends a file with 1A.
        text = text.replace('\0', "").replace("\r\n", "\n").replace('\r', "\n");
        text.truncate(text.trim_end_matches('\u{1a}').len());
    }
    text
}

/// An XML stream that starts with `head`, as UTF-8.
pub fn decode_xml<R: Read>(
    head: Vec<u8>,
    rest: R,
    named: Option<&'static Encoding>,
) -> impl Read + use<R> {
    let encoding = named.or_else(|| declared(&head, b"encoding=")).unwrap_or_else(|| guess(&head));
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(Some(encoding)).bom_override(true).strip_bom(true);
    WithoutZeros(decoder.build(io::Cursor::new(head).chain(rest)))
}

/// Passes over the zero bytes of unmarked UTF-16.
struct WithoutZeros<R>(R);

impl<R: Read> Read for WithoutZeros<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.0.read(buffer)?;
        if !buffer[..read].contains(&0) {
            return Ok(read);
        }
        let kept: Vec<u8> = buffer[..read].iter().copied().filter(|&byte| byte != 0).collect();
        // Nothing at all would mean the end of the input.
        let kept = if kept.is_empty() { b" ".to_vec() } else { kept };
        buffer[..kept.len()].copy_from_slice(&kept);
        Ok(kept.len())
    }
}
