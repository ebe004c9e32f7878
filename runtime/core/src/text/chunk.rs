//! Eight bytes of text in one `u64`, the first byte lowest and missing bytes zero.

pub(super) const SIZE: usize = 8;

const ONES: u64 = u64::MAX / 0xff;
const HIGH_BITS: u64 = each(0x80);

const fn each(byte: u8) -> u64 {
    ONES * byte as u64
}

/// The bytes from `at` on.
#[inline(always)]
pub(super) fn load(bytes: &[u8], at: usize) -> u64 {
    // Near the end, an overlapping read and a shift avoid a loop that the processor mispredicts.
    let (chunk, from) = match bytes.len().checked_sub(SIZE) {
        Some(last) => {
            let from = at.min(last);
            (whole(bytes, from), from)
        }
        None => (load_short(bytes), 0),
    };
    chunk.unbounded_shr(8 * (at - from) as u32)
}

/// The bytes from `at` on, where there are enough of them.
#[inline]
pub(super) fn whole(bytes: &[u8], at: usize) -> u64 {
    let chunk = bytes.get(at..).and_then(<[u8]>::first_chunk);
    chunk.map_or(0, |&chunk| u64::from_le_bytes(chunk))
}

#[inline]
fn load_short(bytes: &[u8]) -> u64 {
    let placed = |at: usize| u64::from(bytes[at]) << (8 * at);
    match (bytes.first_chunk(), bytes.last_chunk()) {
        (Some(&first), Some(&last)) => {
            let number = |half| u64::from(u32::from_le_bytes(half));
            number(first) | number(last) << (8 * (bytes.len() - 4))
        }
        _ if bytes.is_empty() => 0,
        _ => placed(0) | placed(bytes.len() / 2) | placed(bytes.len() - 1),
    }
}

/// The first `len` bytes.
#[inline]
pub(super) fn keep(chunk: u64, len: usize) -> u64 {
    chunk & !u64::MAX.unbounded_shl(8 * len.min(SIZE) as u32)
}

/// Its lowest set bit is the high bit of the first byte that is not ASCII and above the space.
#[inline]
pub(super) fn stops(chunk: u64) -> u64 {
    (chunk.wrapping_sub(each(b' ' + 1)) | chunk) & HIGH_BITS
}

/// How many leading bytes are ASCII and above the space.
#[inline]
pub(super) fn letters(chunk: u64) -> usize {
    stops(chunk).trailing_zeros() as usize / 8
}

/// How many leading bytes are ASCII and above `'`, and so are neither a space nor a quote.
#[inline]
pub(super) fn unquoted_letters(chunk: u64) -> usize {
    ((chunk.wrapping_sub(each(b'\'' + 1)) | chunk) & HIGH_BITS).trailing_zeros() as usize / 8
}

/// The length of the ASCII word that starts the chunk, if a space or the text's end ends it there.
#[inline]
pub(super) fn short_word(chunk: u64) -> Option<usize> {
    let len = letters(chunk);
    (len < SIZE && (chunk >> (8 * len)) as u8 & !b' ' == 0).then_some(len)
}

/// Its lowest set bit is the high bit of the first byte that is `byte`.
#[inline]
fn equal(chunk: u64, byte: u8) -> u64 {
    let differences = chunk ^ each(byte);
    differences.wrapping_sub(ONES) & !differences & HIGH_BITS
}

/// Its lowest set bit is the high bit of the first byte that is one of `marks`, or is not ASCII.
#[inline]
pub(super) fn marks<const N: usize>(chunk: u64, marks: [u8; N]) -> u64 {
    let with = |found, mark| found | (chunk ^ each(mark & 0x7f)).wrapping_sub(ONES);
    marks.into_iter().fold(chunk, with) & HIGH_BITS
}

/// The high bit of each capital letter, as far as the chunk is ASCII.
#[inline]
pub(super) fn capitals(chunk: u64) -> u64 {
    let from_a = chunk.wrapping_add(each(0x80 - b'A'));
    let past_z = chunk.wrapping_add(each(0x80 - b'Z' - 1));
    from_a & !past_z & HIGH_BITS
}

/// Lower-cases a chunk, as far as it is ASCII.
#[inline]
pub(super) fn lower(chunk: u64) -> u64 {
    chunk | capitals(chunk) >> 2
}

/// Lower-cases the ASCII bytes of any chunk.
#[inline]
pub(super) fn lower_mixed(chunk: u64) -> u64 {
    let others = ((chunk & HIGH_BITS) >> 7) * 0xff;
    lower(chunk & !others) | chunk & others
}

/// Its lowest set bit is the high bit of the first byte that may start a control character. Beyond ASCII,
/// each starts with 0xc2 or 0xe2.
#[inline]
pub(super) fn controls(chunk: u64) -> u64 {
    let below_space = chunk.wrapping_sub(each(b' ')) & !chunk & HIGH_BITS;
    below_space | equal(chunk, 0x7f) | equal(chunk | each(0x20), 0xe2)
}

/// Its lowest set bit is the high bit of the first byte that is not printable ASCII.
#[inline]
pub(super) fn unprintable(chunk: u64) -> u64 {
    (chunk.wrapping_sub(each(b' ')) | chunk.wrapping_add(ONES)) & HIGH_BITS
}
