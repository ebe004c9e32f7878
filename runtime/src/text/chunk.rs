//! Eight bytes of text in one `u64`, the first byte lowest and missing bytes zero.

pub(super) const SIZE: usize = 8;

const ONES: u64 = u64::MAX / 0xff;
const HIGH_BITS: u64 = each(0x80);

const fn each(byte: u8) -> u64 {
    ONES * byte as u64
}

/// The bytes from `at` on.
#[inline]
pub(super) fn load(bytes: &[u8], at: usize) -> u64 {
    // Near the end, an overlapping read and a shift avoid a loop that the processor mispredicts.
    let (chunk, from) = match bytes.len().checked_sub(SIZE) {
        Some(last) => {
            let from = at.min(last);
            let chunk = bytes[from..].first_chunk().copied().unwrap_or_default();
            (u64::from_le_bytes(chunk), from)
        }
        None => (load_short(bytes), 0),
    };
    chunk.unbounded_shr(8 * (at - from) as u32)
}

#[inline]
fn load_short(bytes: &[u8]) -> u64 {
    let placed = |at: usize| u64::from(bytes[at]) << (8 * at);
    match (bytes.first_chunk(), bytes.last_chunk()) {
        (Some(&first), Some(&last)) => {
            let [first, last] = [first, last].map(|half| u64::from(u32::from_le_bytes(half)));
            first | last << (8 * (bytes.len() - 4))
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

/// How many leading bytes are ASCII and above the space.
#[inline]
pub(super) fn letters(chunk: u64) -> usize {
    let stops = (chunk.wrapping_sub(each(b' ' + 1)) | chunk) & HIGH_BITS;
    stops.trailing_zeros() as usize / 8
}

/// The length of the ASCII word that starts the chunk, if a space or the text's end ends it there.
#[inline]
pub(super) fn short_word(chunk: u64) -> Option<usize> {
    let len = letters(chunk);
    (len < SIZE && (chunk >> (8 * len)) as u8 & !b' ' == 0).then_some(len)
}

/// Lower-cases a chunk of ASCII.
#[inline]
pub(super) fn lower(chunk: u64) -> u64 {
    let from_a = chunk + each(0x80 - b'A');
    let past_z = chunk + each(0x80 - b'Z' - 1);
    chunk | (from_a & !past_z & HIGH_BITS) >> 2
}

/// Whether every byte is printable ASCII.
#[inline(always)]
pub(super) fn all_printable(mut bytes: &[u8]) -> bool {
    let odd = |chunk: u64| (chunk.wrapping_sub(each(b' ')) | chunk.wrapping_add(ONES)) & HIGH_BITS;
    if bytes.len() < SIZE {
        return keep(odd(load_short(bytes)), bytes.len()) == 0;
    }
    let odd_at = |bytes, at| odd(load(bytes, at));
    let mut found = 0;
    while bytes.len() > 4 * SIZE {
        found |= odd_at(bytes, 0) | odd_at(bytes, SIZE) | odd_at(bytes, 2 * SIZE);
        bytes = &bytes[3 * SIZE..];
    }
    // Four reads that may overlap cover any length that is left, with no branch to mispredict.
    let last = bytes.len() - SIZE;
    let second = last.min(SIZE);
    found
        | odd_at(bytes, 0)
        | odd_at(bytes, second)
        | odd_at(bytes, last - second)
        | odd_at(bytes, last)
        == 0
}
