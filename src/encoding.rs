//! The encoding of a game file.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// The detector is slow, and this much text after the plain ASCII is plenty.
const SAMPLE: usize = 64 << 10;

/// The encoding that the bytes appear to be in.
pub fn guess(bytes: &[u8]) -> &'static Encoding {
    let plain = Encoding::ascii_valid_up_to(bytes);
    if plain == bytes.len() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(plain + SAMPLE)], false);
    detector.guess(None, Utf8Detection::Allow)
}
