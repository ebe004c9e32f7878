//! Random lines that come close to fitting a signature.

use fastrand::Rng;

use crate::oracle::{Count, Element, Kind, Parameter, Signature};

const MAX_WORDS: usize = 7;

/// Words that more than one parameter, literal or option could claim.
const ANY: &[&str] = &[
    "a", "b", "to", "TO", "in", "3", "7", "500", "-5", "7d", "red", "Blue", "bob", "me", "old tom",
    "-q", "-s", "--quiet", "size=3", "\"to\"", "\"7\"", "\"7d\"", "\"a b\"", "\"-q\"", "\"red\"",
];
const OPTIONS: &[&str] = &[
    "-q",
    "-f",
    "-qf",
    "--quiet",
    "--QUIET",
    "--loud",
    "size=3",
    "SIZE=7",
    "size=500",
    "size=a",
    "--size 3",
    "--size=7",
    "--size",
    "-n 3",
    "title=a",
    "--title to",
    "other=3",
    "\"size=3\"",
];

/// The text after the verb: a line that fits, with a few slips.
pub fn random(signature: &Signature, rng: &mut Rng) -> String {
    let mut words = Vec::new();
    for element in &signature.forms[rng.usize(..signature.forms.len())].elements {
        match element {
            Element::Literal(literals) => words.push(pick(literals, rng)),
            Element::Slot(index) => fill(&signature.parameters[*index], &mut words, rng),
        }
    }
    for _ in 0..rng.usize(..=signature.options().count()) {
        words.insert(rng.usize(..=words.len()), pick(OPTIONS, rng));
    }
    for _ in 0..rng.usize(..4) {
        let at = rng.usize(..=words.len());
        match rng.u8(..5) {
            0 if at < words.len() => drop(words.remove(at)),
            1 if at < words.len() => words[at] = pick(ANY, rng),
            2 if at < words.len() => words.insert(rng.usize(..=words.len()), words[at]),
            _ => words.insert(at, pick(ANY, rng)),
        }
    }
    words.truncate(MAX_WORDS);
    join(&words, signature, rng)
}

fn fill(parameter: &Parameter, words: &mut Vec<&str>, rng: &mut Rng) {
    let count = match parameter.count {
        Count::One => 1,
        Count::Optional => rng.usize(..2),
        Count::List => rng.usize(..4),
    };
    for index in 0..count {
        if index > 0 && parameter.has_commas {
            words.push(",");
        }
        for kind in &parameter.kinds {
            let choices: &[&str] = match kind {
                Kind::Number(_) => &["3", "7", "3", "7", "500", "-5"],
                Kind::Color => &["red", "Blue"],
                Kind::Player => &["bob", "bob", "old tom", "\"old tom\"", "a to b", "me"],
                _ if rng.bool() => &["a", "b"],
                _ => ANY,
            };
            words.push(pick(choices, rng));
        }
    }
}

/// Punctuation may touch its neighbours, and a phrase must keep a double space.
fn join(words: &[&str], signature: &Signature, rng: &mut Rng) -> String {
    let is_mark = |word: &str| word == "," || (word == "=" && signature.has_equals());
    let is_plain = |word: &str| !word.starts_with(['"', '-']);
    let mut line = words.first().copied().unwrap_or_default().to_string();
    for pair in words.windows(2) {
        // The manual does not say whether `in=` holds the literal word `in`.
        let may_touch = pair.iter().any(|w| is_mark(w))
            && pair.iter().all(|w| is_plain(w))
            && !pair.contains(&"in");
        line += match rng.u8(..16) {
            0 => "  ",
            1..9 if may_touch => "",
            _ => " ",
        };
        line += pair[1];
    }
    line
}

fn pick<'a>(words: &[&'a str], rng: &mut Rng) -> &'a str {
    words[rng.usize(..words.len())]
}
