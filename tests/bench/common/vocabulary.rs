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

/// The verbs of the `interfaces` benchmark, most important first. They are made up, unless `MUDVERB_VERBS` names a
/// file with one at the start of each line, as a real game's.
#[allow(dead_code, reason = "only one benchmark has them")]
pub fn ranked_verbs() -> Vec<String> {
    let Some(path) = std::env::var_os("MUDVERB_VERBS") else { return verbs(750) };
    let text =
        std::fs::read_to_string(path).expect("MUDVERB_VERBS should be a text file's full path");
    // The benchmark's own commands, and the shell's.
    let taken = ["alias", "area", "help", "insert", "onward", "tp", "unalias", "weather"];
    let is_free =
        |verb: &&str| verb.bytes().all(|it| it.is_ascii_lowercase()) && !taken.contains(verb);
    text.lines()
        .filter_map(|line| line.split_whitespace().next())
        .filter(is_free)
        .map(Into::into)
        .collect()
}
