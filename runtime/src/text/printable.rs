//! Tests a line of everyday length with no branch on that length, which would be mispredicted.

use super::chunk;

/// As many bytes as the compiler can test at once.
const BLOCK: usize = 16;

/// Whether every byte is printable ASCII.
#[inline(always)]
pub(super) fn all_printable(bytes: &[u8]) -> bool {
    let Some(last) = bytes.len().checked_sub(chunk::SIZE) else {
        return chunk::is_printable(chunk::load(bytes, 0), bytes.len());
    };
    // The two ends are the whole of a line that is shorter than a block.
    let is_printable = |at| chunk::is_printable(chunk::load(bytes, at), chunk::SIZE);
    let blocks = std::hint::select_unpredictable(bytes.len() >= BLOCK, bytes, &[b' '; BLOCK]);
    is_printable(0) & is_printable(last) && highest(blocks) <= b'~' - b' '
}

/// How far above the space the highest byte is, where a control character wraps round.
#[inline(always)]
fn highest(bytes: &[u8]) -> u8 {
    let height = |byte: &u8| byte.wrapping_sub(b' ');
    let Some(last) = bytes.len().checked_sub(BLOCK).filter(|&last| last <= 3 * BLOCK) else {
        return bytes.iter().map(height).fold(0, u8::max);
    };
    let mut lanes = [0; BLOCK];
    for at in [0, last.min(BLOCK), last.min(2 * BLOCK), last] {
        for (lane, byte) in lanes.iter_mut().zip(&bytes[at..at + BLOCK]) {
            *lane = height(byte).max(*lane);
        }
    }
    lanes.into_iter().fold(0, u8::max)
}
