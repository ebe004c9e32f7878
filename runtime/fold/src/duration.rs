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
        let (whole, after) = digits(rest);
        let (fraction, after) = after.strip_prefix('.').map_or((&[][..], after), digits);
        let after = after.trim_start();
        let (unit, after) =
            after.split_at(after.len() - after.trim_start_matches(char::is_alphabetic).len());
        let is_number = whole.len() + fraction.len() > 0;
        let unit = is_number.then(|| nanos_in(unit)).flatten().ok_or(BadDuration::Malformed)?;

        let (mut units, mut nanos) = (0_u128, 0);
        for digit in whole {
            units = (10 * units + u128::from(digit - b'0')).min(2 * LONGEST.as_nanos());
        }
        for digit in fraction.iter().rev() {
            nanos = (nanos + u128::from(digit - b'0') * unit) / 10;
        }
        total = total.saturating_add(units * unit + nanos);
        rest = after.trim_start();
        if rest.is_empty() {
            break;
        }
    }
    let length = || Duration::new((total / 1_000_000_000) as u64, (total % 1_000_000_000) as u32);
    (total <= LONGEST.as_nanos()).then(length).ok_or(BadDuration::TooLong)
}

/// The digits that start `text`, and what follows them.
fn digits(text: &str) -> (&[u8], &str) {
    let len = text.bytes().position(|byte| !byte.is_ascii_digit()).unwrap_or(text.len());
    (&text.as_bytes()[..len], &text[len..])
}

fn nanos_in(unit: &str) -> Option<u128> {
    // Asking `humantime` takes as long as the rest of the line, so the everyday units are here.
    let everyday = [("s", 1), ("m", 60), ("h", 60 * 60), ("d", 24 * 60 * 60)];
    if let Some((_, seconds)) = everyday.into_iter().find(|&(name, _)| name == unit) {
        return Some(Duration::from_secs(seconds).as_nanos());
    }
    let mut buffer = [b'1'; 16];
    let one = buffer.get_mut(..=unit.len())?;
    one[1..].copy_from_slice(unit.as_bytes());
    Some(humantime::parse_duration(str::from_utf8(one).ok()?).ok()?.as_nanos())
}
