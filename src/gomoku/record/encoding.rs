//! From bytes to text.

use super::{ReadError, text};
use crate::encoding::guess;
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::borrow::Cow;
use std::io::{self, Read};

/// How far into a file its format may declare an encoding.
const HEAD: usize = 4096;

/// Text, and its encoding if that is a guess.
pub struct Decoded<T> {
    pub text: T,
    pub guessed: Option<crate::Encoding>,
}

/// The code page named after `key`, as in `CA[gb2312]` or `encoding="windows-1251"`.
fn declared(bytes: &[u8], key: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(HEAD)];
    let name = &head[head.windows(key.len()).position(|window| window == key)? + key.len()..];
    let name = name.split(|byte| b"]\"'".contains(byte)).find(|part| !part.is_empty())?;
    Encoding::for_label_no_replacement(name)
        .filter(|&encoding| encoding.is_ascii_compatible() && encoding != UTF_8)
}

/// The encoding that a byte order mark or the caller names.
fn stated(bytes: &[u8], named: Option<&'static Encoding>) -> Option<&'static Encoding> {
    Encoding::for_bom(bytes).map(|(marked, _)| marked).or(named)
}

/// Decodes a text file in any encoding, and ends every line with `\n`.
///
/// An SGF's `CA` property is believed unless the bytes are UTF-8, since converted files often keep it.
///
/// # Errors
/// If the text has zero bytes, as UTF-16 without a byte order mark does.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    Ok(decode_as(bytes.into(), None)?.text)
}

/// The same in any encoding that is named, unless a byte order mark names another.
pub fn decode_as(
    bytes: Vec<u8>,
    named: Option<&'static Encoding>,
) -> Result<Decoded<String>, ReadError> {
    let mut guessed = None;
    let encoding = stated(&bytes, named).unwrap_or_else(|| match guess(&bytes) {
        found if found == UTF_8 => found,
        found => declared(&bytes, b"CA[").unwrap_or_else(|| guessed.insert(found)),
    });
    let mut text = match encoding.decode(&bytes).0 {
        // A large file that is UTF-8 already is not held twice.
        Cow::Borrowed(text) if text.len() == bytes.len() => {
            String::from_utf8(bytes).unwrap_or_default()
        }
        text => text.into_owned(),
    };
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    // DOS ends a file with 1A, and some programs pad one with zeros.
    text.truncate(text.trim_end_matches(['\0', '\u{1a}']).len());
    match text.find('\0') {
        Some(at) => Err(ReadError::Zeros { line: 1 + text::line_ends(&text[..at]) }),
        None => Ok(Decoded { text, guessed: guessed.map(crate::Encoding) }),
    }
}

/// An XML stream that starts with `head`, as UTF-8.
pub fn decode_xml<R: Read>(
    head: Vec<u8>,
    rest: R,
    named: Option<&'static Encoding>,
) -> Result<Decoded<impl Read + use<R>>, ReadError> {
    let stated = stated(&head, named);
    if stated.is_none() && head.iter().take(2).any(|&byte| byte == 0) {
        return Err(ReadError::Zeros { line: 1 });
    }
    let known = stated.or_else(|| declared(&head, b"encoding="));
    let encoding = known.unwrap_or_else(|| guess(&head));
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(Some(encoding)).bom_override(true).strip_bom(true);
    Ok(Decoded {
        text: decoder.build(io::Cursor::new(head).chain(rest)),
        guessed: (known.is_none() && encoding != UTF_8).then_some(crate::Encoding(encoding)),
    })
}
