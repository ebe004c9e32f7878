//! Made-up verbs that look like a MUD's: mostly three to eight letters, with shared beginnings.

const ONSETS: &[&str] = &[
    "", "b", "br", "c", "ch", "cl", "d", "dr", "f", "fl", "g", "gr", "h", "k", "l", "m", "n", "p",
    "pr", "r", "s", "s", "sh", "sn", "st", "t", "tr", "v", "w", "wh",
];
const VOWELS: &[&str] = &["a", "a", "e", "e", "i", "i", "o", "o", "u", "ea", "oo"];
const CODAS: &[&str] = &["", "", "", "", "", "ck", "g", "l", "m", "n", "p", "r", "s", "t"];

/// The first `count` verbs. A longer list starts with every shorter one.
pub fn verbs(count: usize) -> Vec<String> {
    let mut rng = fastrand::Rng::with_seed(1989);
    let mut seen = std::collections::HashSet::new();
    let word = || {
        let syllables = [1, 1, 1, 1, 2, 2, 2, 2, 2, 3][rng.usize(..10)];
        let parts = [ONSETS, VOWELS, CODAS].repeat(syllables);
        parts.into_iter().map(|part| part[rng.usize(..part.len())]).collect::<String>()
    };
    // `area` and `help` are taken.
    let is_new = |word: &String| word != "area" && word != "help" && seen.insert(word.clone());
    std::iter::repeat_with(word).filter(is_new).take(count).collect()
}
