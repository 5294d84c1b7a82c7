//! The encoding of a game file.

use crate::ParseError;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;
use std::borrow::Cow;
use std::{fmt, str::FromStr};

/// The detector is slow, and this much text after the plain ASCII is plenty.
const SAMPLE: usize = 64 << 10;

/// A text encoding, parsed from any label that a browser knows, such as `windows-1250` or `gbk`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

impl Encoding {
    /// UTF-8.
    pub const UTF_8: Self = Self(UTF_8);

    /// The text of a whole file, in the encoding that its bytes show.
    pub fn text_of(file: &[u8]) -> Cow<'_, str> {
        Self::of(file, None, None).encoding.decode(file)
    }

    /// The encoding of a file that starts with these bytes. A byte order mark comes first, then the one that
    /// the user `named`, then UTF-8 if the bytes are that, then the one that the file `declared`, and last a guess.
    pub(crate) fn of(bytes: &[u8], named: Option<Self>, declared: Option<Self>) -> Chosen {
        let marked = encoding_rs::Encoding::for_bom(bytes).map(|(marked, _)| Self(marked));
        let plain = encoding_rs::Encoding::ascii_valid_up_to(bytes);
        // The bytes may stop within a character, and plain ASCII says nothing against a declaration.
        let valid = encoding_rs::Encoding::utf8_valid_up_to(bytes);
        let is_utf8 = valid == bytes.len() || valid > plain && bytes.len() - valid < 4;
        let utf8 = (is_utf8 && (plain < bytes.len() || declared.is_none())).then_some(Self::UTF_8);
        if let Some(encoding) = marked.or(named).or(utf8).or(declared) {
            return Chosen { encoding, is_guess: false };
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..bytes.len().min(plain + SAMPLE)], false);
        Chosen { encoding: Self(detector.guess(None, Utf8Detection::Deny)), is_guess: true }
    }

    pub(crate) fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        self.0.decode(bytes).0
    }
}

/// The encoding that a file is read in.
#[derive(Clone, Copy)]
pub(crate) struct Chosen {
    pub encoding: Encoding,
    #[cfg_attr(not(feature = "records"), expect(dead_code, reason = "PGN only asks for guesses"))]
    pub is_guess: bool,
}

impl FromStr for Encoding {
    type Err = ParseError;

    fn from_str(label: &str) -> Result<Self, ParseError> {
        const FORM: &str = "an encoding has a WHATWG label, such as utf-8, utf-16le, windows-1252, gbk or shift_jis";
        let known = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        known.map(Self).ok_or(ParseError(FORM))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}
