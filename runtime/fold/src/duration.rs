//! A length of time, read alike in a player's line and in `cooldown = ".."`.

use std::time::Duration;

/// A thousand years, which a game can still add to an `Instant`.
pub const LONGEST: Duration = Duration::from_secs(1000 * 31_557_600);

/// Why text is no [`duration`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadDuration {
    /// It is not numbers, each with its unit.
    Malformed,
    /// It is over [`LONGEST`].
    TooLong,
}

/// Reads `90s`, `1d2h` or `1.333h`, in lower case.
///
/// `humantime` knows the units. It refuses a fraction that is no whole number of seconds, and panics
/// near the largest duration, so the numbers are multiplied here.
pub fn duration(text: &str) -> Result<Duration, BadDuration> {
    let (mut rest, mut total) = (text.trim(), 0_u128);
    if rest == "0" {
        return Ok(Duration::ZERO);
    }
    loop {
        let (number, after) = split(rest, |letter| letter.is_ascii_digit() || letter == '.');
        let (unit, after) = split(after.trim_start(), char::is_alphabetic);
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        let is_number = !fraction.contains('.') && whole.len() + fraction.len() > 0;
        let unit = is_number.then(|| nanos_in(unit)).flatten().ok_or(BadDuration::Malformed)?;

        let digit = |byte: u8| u128::from(byte - b'0');
        let whole = whole
            .bytes()
            .fold(0, |sum: u128, byte| sum.saturating_mul(10).saturating_add(digit(byte)));
        let fraction = fraction.bytes().rev().fold(0, |sum, byte| (sum + digit(byte) * unit) / 10);
        total = total.saturating_add(whole.saturating_mul(unit)).saturating_add(fraction);
        rest = after.trim_start();
        if rest.is_empty() {
            break;
        }
    }
    let length = || Duration::new((total / 1_000_000_000) as u64, (total % 1_000_000_000) as u32);
    (total <= LONGEST.as_nanos()).then(length).ok_or(BadDuration::TooLong)
}

fn split(text: &str, belongs: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.len() - text.trim_start_matches(belongs).len())
}

fn nanos_in(unit: &str) -> Option<u128> {
    let mut buffer = [b'1'; 16];
    let one = buffer.get_mut(..=unit.len())?;
    one[1..].copy_from_slice(unit.as_bytes());
    Some(humantime::parse_duration(str::from_utf8(one).ok()?).ok()?.as_nanos())
}
