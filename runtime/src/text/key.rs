//! Keys, switches and variants, in which `-` and `_` are alike.

use mudverb_fold::{folded, key_letters};
use smallvec::SmallVec;

pub(crate) fn same_key(a: &str, b: &str) -> bool {
    let alike = |(a, b)| key_byte(a) == key_byte(b);
    a.len() == b.len() && (a == b || a.bytes().zip(b.bytes()).all(alike))
        || !(a.is_ascii() && b.is_ascii()) && key_letters(a).eq(key_letters(b))
}

pub(crate) fn key_starts_with(key: &str, prefix: &str) -> bool {
    let mut letters = key_letters(key);
    key_letters(prefix).all(|letter| letters.next() == Some(letter))
}

/// Folds a typed word once, to compare it with many keys that are folded already.
pub(crate) fn with_key<T>(word: &str, compare: impl FnOnce(&[u8]) -> T) -> T {
    with_bytes(word, key_byte, compare)
}

/// The same for names, in which `-` and `_` differ.
pub(crate) fn with_folded<T>(word: &str, compare: impl FnOnce(&[u8]) -> T) -> T {
    with_bytes(word, |byte| byte.to_ascii_lowercase(), compare)
}

fn with_bytes<T>(word: &str, ascii: impl Fn(u8) -> u8, compare: impl FnOnce(&[u8]) -> T) -> T {
    let mut bytes = SmallVec::<[u8; 64]>::new();
    if word.is_ascii() {
        bytes.extend(word.bytes().map(ascii));
    } else {
        folded(word)
            .for_each(|letter| bytes.extend(letter.encode_utf8(&mut [0; 4]).bytes().map(&ascii)));
    }
    compare(&bytes)
}

#[inline]
fn key_byte(byte: u8) -> u8 {
    if byte == b'_' { b'-' } else { byte.to_ascii_lowercase() }
}
