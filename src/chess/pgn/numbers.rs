//! Numbers and times, as comments write them.

use std::time::Duration;

/// A decimal number without a sign, times ten to the power of `places`, rounded.
fn decimal(text: &str, places: u32) -> Option<u64> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let mut digits = whole.bytes().chain(fraction.bytes());
    if ["", "."].contains(&text) || !digits.all(|digit| digit.is_ascii_digit()) {
        return None;
    }
    let padded = fraction.bytes().chain(std::iter::repeat(b'0')).take(places as usize + 1);
    let append =
        |number: u64, digit: u8| number.checked_mul(10)?.checked_add((digit - b'0').into());
    let tenths = whole.bytes().chain(padded).try_fold(0, append)?;
    Some(tenths.checked_add(5)? / 10)
}

pub fn seconds(text: &str) -> Option<Duration> {
    decimal(text, 6).map(Duration::from_micros)
}

/// Such as `1:30:57` or `4:02.5`.
pub fn clock_time(text: &str) -> Option<Duration> {
    let mut parts = text.rsplit(':');
    let mut time = seconds(parts.next()?)?;
    for (unit, part) in [60, 3600].into_iter().zip(parts.by_ref()) {
        time = time
            .checked_add(Duration::from_secs(unit * u64::from(part.trim().parse::<u32>().ok()?)))?;
    }
    parts.next().is_none().then_some(time)
}

/// The sign as 1 or -1, and the rest.
pub fn signed(text: &str) -> (i32, &str) {
    match text.strip_prefix('-') {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    }
}

pub fn whole_number(text: &str, places: u32) -> Option<i32> {
    decimal(text, places)?.try_into().ok()
}
