//! Tests a line of everyday length with no branch on that length, which would be mispredicted.

use super::chunk;

/// As many bytes as the compiler can test at once.
const BLOCK: usize = 16;

/// Whether every byte is printable ASCII.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn all_printable(bytes: &[u8]) -> bool {
    // A control character wraps round.
    all(bytes, chunk::is_printable, |byte| byte.wrapping_sub(b' '), b'~' - b' ')
}

/// Whether every byte is printable ASCII, and none is `mark`, which is no space.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn all_printable_but(bytes: &[u8], mark: u8) -> bool {
    const MOST: u8 = b'~' - b' ';
    // Only the mark reaches 0xff, and so ends above `MOST`. A comparison here is not vectorised.
    let of_mark = |byte: u8| (byte ^ !mark).saturating_sub(0xfe - MOST);
    all(
        bytes,
        |chunk, len| chunk::is_printable(chunk, len) & !chunk::has(chunk, mark),
        |byte| byte.wrapping_sub(b' ').max(of_mark(byte)),
        MOST,
    )
}

/// `text.contains(mark)`, for a mark that is no space.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn has_mark(text: &str, mark: char) -> bool {
    match u8::try_from(mark).ok().filter(u8::is_ascii_graphic) {
        Some(mark) => {
            !all(text.as_bytes(), |chunk, _| !chunk::has(chunk, mark), |byte| byte ^ !mark, 0xfe)
        }
        None => text.contains(mark),
    }
}

/// Whether no byte has a `height` over `most`, which a space must not. `passes` says the same of the
/// first bytes of a chunk.
#[cfg_attr(not(debug_assertions), inline(always))]
fn all(
    bytes: &[u8],
    passes: impl Fn(u64, usize) -> bool,
    height: impl Fn(u8) -> u8,
    most: u8,
) -> bool {
    let Some(last) = bytes.len().checked_sub(chunk::SIZE) else {
        return passes(chunk::load(bytes, 0), bytes.len());
    };
    // The two ends are the whole of a line that is shorter than a block.
    let passes = |at| passes(chunk::load(bytes, at), chunk::SIZE);
    let blocks = std::hint::select_unpredictable(bytes.len() >= BLOCK, bytes, &[b' '; BLOCK]);
    passes(0) & passes(last) && all_in_blocks(blocks, height, most)
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn all_in_blocks(bytes: &[u8], height: impl Fn(u8) -> u8, most: u8) -> bool {
    let Some(last) = bytes.len().checked_sub(BLOCK).filter(|&last| last <= 3 * BLOCK) else {
        return bytes.iter().copied().map(height).fold(0, u8::max) <= most;
    };
    let mut lanes = [0; BLOCK];
    for at in [0, last.min(BLOCK), last.min(2 * BLOCK), last] {
        for (lane, &byte) in lanes.iter_mut().zip(&bytes[at..][..BLOCK]) {
            *lane = height(byte).max(*lane);
        }
    }
    lanes.into_iter().fold(true, |all, lane| all & (lane <= most))
}

/// The offset of the first byte from `at` on that is one of `marks`, or is not ASCII.
#[cfg_attr(not(debug_assertions), inline(always))]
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
