//! How `mudverb` and its macros compare words. Depend on that crate, which re-exports what a game
//! needs as `mudverb::text`.

#![forbid(unsafe_code)]

mod characters;
mod duration;
mod letters;

use characters::{fold_case, may_fold_to, stands_alone};
pub use characters::{is_combining, is_control, is_everyday, is_invisible};
pub use duration::{BadDuration, LONGEST, duration};
use letters::Letters;

/// Whether a player would call two words the same.
///
/// It ignores letter case in any script, and what devices change: composed or decomposed accents,
/// full-width forms, curly quotes and apostrophes, `—` for `--`, and invisible characters.
#[inline]
pub fn same(a: &str, b: &str) -> bool {
    !differ_at_once(a, b) && same_beyond_that(a, b)
}

/// Whether they start with different ASCII characters.
#[inline]
fn differ_at_once(a: &str, b: &str) -> bool {
    let first = a.as_bytes().first().zip(b.as_bytes().first());
    first.is_some_and(|(a, b)| (a | b).is_ascii() && !a.eq_ignore_ascii_case(b))
}

fn same_beyond_that(a: &str, b: &str) -> bool {
    match first_difference(a, b) {
        Some(at) if is_settled(a, at) && is_settled(b, at) => false,
        Some(_) => same_beyond_ascii(a, b),
        None => true,
    }
}

// Apart, so that ASCII words do not make room for the normaliser.
#[inline(never)]
fn same_beyond_ascii(a: &str, b: &str) -> bool {
    !starts_otherwise(a, b) && !starts_otherwise(b, a) && folded(a).eq(folded(b))
}

/// A quick test, for when `other` starts with a plain ASCII character.
fn starts_otherwise(text: &str, other: &str) -> bool {
    let first = other
        .bytes()
        .next()
        .filter(|byte| byte.is_ascii() && is_settled(other, 1) && !is_settled(text, 0));
    text.chars().next().zip(first).is_some_and(|(letter, first)| !may_fold_to(letter, first))
}

/// Whether two words differ in nothing but letter case.
pub fn same_but_for_case(a: &str, b: &str) -> bool {
    a.chars().map(fold_case).eq(b.chars().map(fold_case))
}

/// Whether `text` begins with `prefix`, compared as by [`same`].
pub fn starts_with(text: &str, prefix: &str) -> bool {
    let mut letters = folded(text);
    folded(prefix).all(|letter| letters.next() == Some(letter))
}

/// A key for a map of names: two words have equal keys exactly when they are the [`same`].
pub fn fold(text: &str) -> String {
    if text.is_ascii() { text.to_ascii_lowercase() } else { folded(text).collect() }
}

/// The characters of [`fold`], worked out only as far as they are read.
pub fn folded(text: &str) -> impl Iterator<Item = char> {
    Letters::new(text, true)
}

/// The text without what devices change, in its own letter case.
pub fn normalized(text: &str) -> impl Iterator<Item = char> {
    Letters::new(text, false)
}

/// The letters of a key or a variant, in which `_` and `-` are alike: players cannot know which
/// one the source code used.
pub fn key_letters(text: &str) -> impl Iterator<Item = char> {
    folded(text).map(|letter| if letter == '_' { '-' } else { letter })
}

/// Lower case for people to read, which still folds like `text`: `İ` alone would become two.
pub fn lower_case(text: &str) -> String {
    text.replace('İ', "i").to_lowercase()
}

/// How many bytes of `text` fold to its first `letters` characters. `None` if it has fewer, or if
/// that would cut a typed character in two.
pub fn len_of_first(text: &str, letters: usize) -> Option<usize> {
    if text.as_bytes().get(..=letters).is_some_and(<[u8]>::is_ascii) {
        return Some(letters);
    }
    let mut chars = text.char_indices();
    if chars.by_ref().take(letters).all(|(_, letter)| stands_alone(letter)) {
        match chars.next() {
            Some((at, next)) if stands_alone(next) => return Some(at),
            Some(_) => {}
            None => return (text.chars().count() == letters).then_some(text.len()),
        }
    }
    // Search for the last byte offset up to which the text folds to no more than `letters`.
    let count = |end| folded(&text[..text.floor_char_boundary(end)]).take(letters + 1).count();
    let (mut fits, mut too_far) = (0, letters + 1);
    while too_far <= text.len() && count(too_far) <= letters {
        (fits, too_far) = (too_far, 2 * too_far);
    }
    too_far = too_far.min(text.len() + 1);
    while too_far - fits > 1 {
        let middle = fits.midpoint(too_far);
        *(if count(middle) <= letters { &mut fits } else { &mut too_far }) = middle;
    }
    (count(fits) == letters).then(|| text.floor_char_boundary(fits))
}

/// What follows `prefix` in `text`, if it [`starts_with`] that.
#[inline]
pub fn strip_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    if differ_at_once(text, prefix)
        || text.is_empty() && !prefix.is_empty() && is_settled(prefix, 0)
    {
        return None;
    }
    strip_likely_prefix(text, prefix)
}

fn strip_likely_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let at = first_difference(text, prefix).unwrap_or(text.len());
    if is_settled(text, at) && is_settled(prefix, at) {
        return (at == prefix.len()).then(|| &text[at..]);
    }
    strip_prefix_beyond_ascii(text, prefix, at)
}

/// The two agree up to `at`.
#[inline(never)]
fn strip_prefix_beyond_ascii<'a>(text: &'a str, prefix: &str, at: usize) -> Option<&'a str> {
    if starts_otherwise(text, prefix) {
        return None;
    } else if at == prefix.len() && text[at..].starts_with(stands_alone) {
        return Some(&text[at..]);
    }
    let len = starts_with(text, prefix).then(|| len_of_first(text, folded(prefix).count()))??;
    Some(&text[len..])
}

/// The first offset at which the bytes differ in more than ASCII case, or one text ends.
#[inline]
fn first_difference(a: &str, b: &str) -> Option<usize> {
    let (a, b, mut agreed) = (a.as_bytes(), b.as_bytes(), 0);
    while agreed < a.len().min(b.len())
        && (a[agreed] == b[agreed] || a[agreed].eq_ignore_ascii_case(&b[agreed]))
    {
        agreed += 1;
    }
    (agreed < a.len().max(b.len())).then_some(agreed)
}

/// Whether folding leaves the byte at `at` a character of its own. Nothing else can fold to ASCII
/// there, and an accent after it gives a letter that no other ASCII letter gives.
#[inline]
fn is_settled(text: &str, at: usize) -> bool {
    text.as_bytes().get(at).is_none_or(u8::is_ascii)
}

/// What two spellings of one verb share: `pick-up` is also `pick_up`.
pub fn verb_key(verb: &str) -> String {
    let folded = fold(verb);
    if verb.starts_with(char::is_alphanumeric) { folded.replace('-', "_") } else { folded }
}
