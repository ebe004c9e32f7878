//! Keys, switches and variants, in which `-` and `_` are alike.

use mudverb_fold::{folded, key_letters};
use smallvec::SmallVec;

use super::bytes::is_folded;

pub(crate) fn same_key(a: &str, b: &str) -> bool {
    a == b
        || match plain_agreement(a, b) {
            Some(len) => len == a.len() && len == b.len(),
            None => key_letters(a).eq(key_letters(b)),
        }
}

/// How many bytes are alike, unless what follows them is not ASCII and may fold to anything.
fn plain_agreement(a: &str, b: &str) -> Option<usize> {
    let is_alike = |&(a, b): &(u8, u8)| a == b || key_byte(a) == key_byte(b);
    let len = a.bytes().zip(b.bytes()).take_while(is_alike).count();
    let is_plain = |text: &str| text.as_bytes().get(len).is_none_or(u8::is_ascii);
    (is_plain(a) && is_plain(b)).then_some(len)
}

pub(crate) fn key_starts_with(key: &str, prefix: &str) -> bool {
    if let Some(len) = plain_agreement(key, prefix) {
        return len == prefix.len();
    }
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

#[inline]
fn with_bytes<T>(word: &str, ascii: fn(u8) -> u8, compare: impl FnOnce(&[u8]) -> T) -> T {
    let copy;
    compare(if is_folded(word) {
        word.as_bytes()
    } else {
        copy = folded_bytes(word, ascii);
        &copy
    })
}

fn folded_bytes(word: &str, ascii: fn(u8) -> u8) -> SmallVec<[u8; 64]> {
    let mut bytes = SmallVec::new();
    if word.is_ascii() {
        bytes.extend_from_slice(word.as_bytes());
    } else {
        for letter in folded(word) {
            bytes.extend_from_slice(letter.encode_utf8(&mut [0; 4]).as_bytes());
        }
    }
    for byte in &mut bytes {
        *byte = ascii(*byte);
    }
    bytes
}

#[inline]
fn key_byte(byte: u8) -> u8 {
    if byte == b'_' { b'-' } else { byte.to_ascii_lowercase() }
}
