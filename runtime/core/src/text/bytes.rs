//! Passes over the plain parts of a line, several bytes at a time.

use super::chunk;

/// Whether every byte is printable ASCII.
#[inline]
pub(super) fn all_printable(text: &str) -> bool {
    !any(text, chunk::unprintable)
}

/// False if the text surely has no control character.
pub(super) fn may_have_control(text: &str) -> bool {
    any(text, chunk::controls)
}

/// Whether the text is ASCII without a capital letter or a `_`, and so is its own folded form, also as a key.
#[inline]
pub(super) fn is_folded(text: &str) -> bool {
    !any(text, |chunk| chunk::marks(chunk, [b'_']) | chunk::capitals(chunk))
}

/// Whether any byte is one of `marks`, or is not ASCII.
#[inline]
pub(crate) fn has_marks<const N: usize>(text: &str, marks: [u8; N]) -> bool {
    any(text, |chunk| chunk::marks(chunk, marks))
}

/// Whether `find` finds a byte in any [`chunk`] of the text.
///
/// A loop over a line's bytes ends at a branch that the processor mispredicts, which takes as long as a
/// third of a plain line. So a line of everyday length takes four reads, which overlap if it is short.
#[inline(always)]
fn any(text: &str, find: impl Fn(u64) -> u64) -> bool {
    let bytes = text.as_bytes();
    let Some(last) = bytes.len().checked_sub(chunk::SIZE) else {
        return chunk::keep(find(chunk::load(bytes, 0)), bytes.len()) != 0;
    };
    let find_at = |at: usize| find(chunk::whole(bytes, at.min(last)));
    let mut found = find_at(0) | find_at(chunk::SIZE) | find_at(2 * chunk::SIZE) | find_at(last);
    let mut at = 3 * chunk::SIZE;
    while at < last && found == 0 {
        found = find_at(at) | find_at(at + chunk::SIZE);
        at += 2 * chunk::SIZE;
    }
    found != 0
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
