//! Passes over the plain parts of a line, several bytes at a time.

use super::chunk;

/// Whether every byte is printable ASCII.
#[inline]
pub(super) fn all_printable(bytes: &[u8]) -> bool {
    // A control character wraps round.
    !any(bytes, chunk::unprintable, |byte| byte.wrapping_sub(b' ') > b'~' - b' ')
}

/// False if the text surely has no control character. Beyond ASCII, each starts with 0xc2 or 0xe2.
pub(super) fn may_have_control(text: &str) -> bool {
    let is_suspect = |byte| (byte < b' ') | (byte == 0x7f) | (byte | 0x20 == 0xe2);
    any(text.as_bytes(), chunk::controls, is_suspect)
}

/// Whether any byte is one of `marks`, or is not ASCII.
#[inline]
pub(crate) fn has_marks<const N: usize>(text: &str, marks: [u8; N]) -> bool {
    let is_mark = |byte: u8| marks.iter().fold(!byte.is_ascii(), |is, &mark| is | (byte == mark));
    any(text.as_bytes(), |chunk| chunk::marks(chunk, marks), is_mark)
}

/// Whether any byte passes a test, which is given both for a [`chunk`] and for one byte.
///
/// A loop over a line's bytes ends at a branch that the processor mispredicts, which takes as long as a
/// third of a plain line. So a line of everyday length is tested with no branch on that length.
#[inline]
fn any(bytes: &[u8], in_chunk: impl Fn(u64) -> u64, test: impl Fn(u8) -> bool) -> bool {
    /// As many bytes as the compiler can test at once.
    const BLOCK: usize = 16;

    let Some((&first, &last)) = bytes.first_chunk().zip(bytes.last_chunk()) else {
        return chunk::keep(in_chunk(chunk::load(bytes, 0)), bytes.len()) != 0;
    };
    // The two ends are the whole of a line that is shorter than a block.
    let at_ends = in_chunk(u64::from_le_bytes(first)) | in_chunk(u64::from_le_bytes(last));
    let blocks = std::hint::select_unpredictable(bytes.len() >= BLOCK, bytes, &[b'a'; BLOCK]);
    let Some(last_block) = blocks.len().checked_sub(BLOCK).filter(|&last| last <= 3 * BLOCK) else {
        return bytes.iter().fold(false, |found, &byte| found | test(byte));
    };
    let mut lanes = [false; BLOCK];
    for at in [0, last_block.min(BLOCK), last_block.min(2 * BLOCK), last_block] {
        for (lane, &byte) in lanes.iter_mut().zip(&blocks[at..][..BLOCK]) {
            *lane |= test(byte);
        }
    }
    (at_ends != 0) | lanes.into_iter().fold(false, |found, lane| found | lane)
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
