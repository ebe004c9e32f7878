//! Passes over the plain parts of a line, several bytes at a time.

use super::chunk;

/// Whether every byte is printable ASCII.
///
/// A loop over a line's bytes ends at a branch that the processor mispredicts, which takes as long as a
/// third of a plain line. So a line of everyday length is tested with no branch on that length.
#[inline]
pub(super) fn all_printable(bytes: &[u8]) -> bool {
    /// As many bytes as the compiler can test at once.
    const BLOCK: usize = 16;
    // A control character wraps round.
    let (height, most) = (|byte: u8| byte.wrapping_sub(b' '), b'~' - b' ');

    let Some(last) = bytes.len().checked_sub(chunk::SIZE) else {
        return chunk::is_printable(chunk::load(bytes, 0), bytes.len());
    };
    // The two ends are the whole of a line that is shorter than a block.
    let passes = |at| chunk::is_printable(chunk::load(bytes, at), chunk::SIZE);
    let blocks = std::hint::select_unpredictable(bytes.len() >= BLOCK, bytes, &[b' '; BLOCK]);
    let Some(last_block) = blocks.len().checked_sub(BLOCK).filter(|&last| last <= 3 * BLOCK) else {
        return bytes.iter().copied().map(height).fold(0, u8::max) <= most;
    };
    let mut lanes = [0; BLOCK];
    for at in [0, last_block.min(BLOCK), last_block.min(2 * BLOCK), last_block] {
        for (lane, &byte) in lanes.iter_mut().zip(&blocks[at..][..BLOCK]) {
            *lane = height(byte).max(*lane);
        }
    }
    passes(0) & passes(last) & lanes.into_iter().fold(true, |all, lane| all & (lane <= most))
}

/// The offset of the first byte from `at` on that is one of `marks`, or is not ASCII.
#[inline]
pub(crate) fn find_marks<const N: usize>(
    text: &str,
    mut at: usize,
    marks: [u8; N],
) -> Option<usize> {
    while at < text.len() {
        let found = chunk::marks(chunk::load(text.as_bytes(), at), marks);
        if found != 0 {
            return Some(at + found.trailing_zeros() as usize / 8).filter(|&at| at < text.len());
        }
        at += chunk::SIZE;
    }
    None
}

/// Where `letter` stands in `text`. The standard search is slow to start on a short line.
#[inline]
pub(crate) fn places_of(letter: Option<char>, text: &str) -> impl Iterator<Item = usize> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let letter = letter?;
        let mut at = find_marks(text, from, [letter as u8])?;
        if char::from(text.as_bytes()[at]) != letter || !letter.is_ascii() {
            at += text[at..].find(letter)?;
        }
        from = at + letter.len_utf8();
        Some(at)
    })
}
