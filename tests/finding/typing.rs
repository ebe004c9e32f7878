//! What a player's fingers do to a line.

use fastrand::Rng;
use mudverb::Completion;

/// The line after each keystroke, from the empty one to the whole.
pub fn prefixes(line: &str) -> impl Iterator<Item = &str> {
    line.char_indices().map(|(end, _)| &line[..end]).chain([line])
}

/// The line once a completion is accepted.
#[track_caller]
pub fn accept(line: &str, completion: &Completion) -> String {
    let range = &completion.range;
    assert!(line.is_char_boundary(range.start), "{completion:?} splits a character of {line:?}");
    assert_eq!(range.end, line.len(), "{completion:?} stops short in {line:?}");
    format!("{}{}", &line[..range.start], completion.text)
}

/// The text with one character swapped with the next, dropped, doubled or replaced.
pub fn slip(rng: &mut Rng, text: &str) -> String {
    let mut chars: Vec<char> = text.chars().collect();
    let at = rng.usize(..chars.len());
    match rng.u8(..4) {
        0 if at + 1 < chars.len() => chars.swap(at, at + 1),
        1 => drop(chars.remove(at)),
        2 => chars.insert(at, chars[at]),
        _ => chars[at] = rng.choice(['e', 'x', 'я', '剑']).unwrap(),
    }
    chars.into_iter().collect()
}
