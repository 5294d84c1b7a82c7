//! The encoding of a game file.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;
use std::{error::Error, fmt, str::FromStr};

/// The detector is slow, and this much text after the plain ASCII is plenty.
pub const SAMPLE: usize = 64 << 10;

/// A text encoding, parsed from any label that a browser knows, such as `windows-1250` or `gbk`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

impl Encoding {
    /// UTF-8.
    pub const UTF_8: Self = Self(UTF_8);
}

impl FromStr for Encoding {
    type Err = ParseEncodingError;

    fn from_str(label: &str) -> Result<Self, ParseEncodingError> {
        let known = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        known.map(Self).ok_or(ParseEncodingError)
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}

/// Text that names no encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseEncodingError;

impl fmt::Display for ParseEncodingError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an encoding has a WHATWG label, such as utf-8, utf-16le, windows-1252, gbk or shift_jis")
    }
}

impl Error for ParseEncodingError {}

/// The encoding that the bytes appear to be in.
pub fn guess(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    let plain = encoding_rs::Encoding::ascii_valid_up_to(bytes);
    if plain == bytes.len() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(plain + SAMPLE)], false);
    detector.guess(None, Utf8Detection::Allow)
}
