//! The matching rules as a plain scan, sharing no code with the library.

use std::cmp::Reverse;

/// The letters beyond ASCII's pairs that the tests use. Each group is one letter in all its cases.
const CASES: [&str; 13] =
    ["kK\u{212a}", "iIİı", "öÖ", "ßẞ", "дД", "аА", "тТ", "ьЬ", "σΣς", "οΟ", "φΦ", "ⱥȺ", "𐐨𐐀"];

/// A command or an action.
#[derive(Clone, Debug)]
pub struct Rule {
    pub id: String,
    pub namespace: Vec<&'static str>,
    /// The name, then the aliases.
    pub verbs: Vec<String>,
    pub flag: i32,
    pub priority: i32,
    /// The least of `PLAYER`, `IMMORTAL` and `ADMIN` that may use it.
    pub rank: usize,
    pub nomask: bool,
    pub hidden: bool,
    pub guard: bool,
    pub handles: bool,
}

/// A rule that matches a line.
#[derive(Clone)]
pub struct Match<'a> {
    pub rule: &'a Rule,
    pub verb: &'a str,
    pub arg: Option<&'a str>,
    declared: &'a str,
    quality: Quality,
}

impl Match<'_> {
    pub fn is_hidden_abbreviation(&self) -> bool {
        self.rule.hidden && self.quality == Quality::Abbreviation
    }
}

/// Worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Quality {
    Prefix(usize),
    Abbreviation,
    Whole,
}

/// What a table makes of a line.
pub enum Pick<'a> {
    Nothing,
    /// One verb's overloads, in order.
    Verb(Vec<Match<'a>>),
    /// A tie or a namespace, by its failure's kind.
    Stop(&'static str),
}

/// Every case of a letter.
pub fn cases(letter: char) -> Vec<char> {
    match CASES.iter().find(|group| group.contains(letter)) {
        Some(group) => group.chars().collect(),
        None => vec![letter.to_ascii_lowercase(), letter.to_ascii_uppercase()],
    }
}

fn same_letter((a, b): (char, char)) -> bool {
    if a.is_ascii() && b.is_ascii() { a.eq_ignore_ascii_case(&b) } else { cases(a).contains(&b) }
}

pub fn same(a: &str, b: &str) -> bool {
    a.chars().zip(b.chars()).all(same_letter) && a.chars().count() == b.chars().count()
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
    (word, rest.trim_start())
}

/// What follows these words, if the line starts with them.
fn after<'a>(words: &[&str], line: &'a str) -> Option<&'a str> {
    words.iter().try_fold(line, |line, expected| {
        let (word, rest) = first_word(line);
        same(word, expected).then_some(rest)
    })
}

impl Rule {
    fn match_verb<'a>(&'a self, declared: &'a str, text: &'a str) -> Option<Match<'a>> {
        let (word, rest) = first_word(text);
        if !word.chars().zip(declared.chars()).all(same_letter) {
            return None;
        }
        let (typed, length) = (word.chars().count(), declared.chars().count());
        let quality = match self.flag {
            _ if typed == length => Quality::Whole,
            1.. if typed > length => Quality::Prefix(length),
            ..=-1 if typed < length && typed as i32 >= -self.flag => Quality::Abbreviation,
            _ => return None,
        };
        let cut = word.chars().take(length).map(char::len_utf8).sum();
        let (verb, arg) = match self.flag {
            2 => (word, &text[cut..]),
            3 => text.split_at(cut),
            _ => (word, rest),
        };
        Some(Match {
            rule: self,
            verb,
            arg: Some(arg).filter(|arg| !arg.is_empty()),
            declared,
            quality,
        })
    }

    /// Its best match for a trimmed line.
    pub fn matches<'a>(&'a self, line: &'a str) -> Option<Match<'a>> {
        let text = after(&self.namespace, line)?;
        self.verbs
            .iter()
            .filter_map(|verb| self.match_verb(verb, text))
            .max_by_key(|found| found.quality)
    }
}

/// The one verb of a table that `who` reaches.
pub fn pick<'a>(
    table: impl Iterator<Item = &'a Rule> + Clone,
    who: usize,
    line: &'a str,
) -> Pick<'a> {
    let usable = || table.clone().filter(|rule| rule.rank <= who);
    let score = |found: &Match| (found.rule.namespace.len(), found.quality, found.rule.priority);
    let mut found: Vec<_> = usable().filter_map(|rule| rule.matches(line)).collect();
    found.sort_by_key(|found| Reverse(score(found)));

    // A hidden command loses every tie, also with another hidden one.
    let all = found.clone();
    found.retain(|it| {
        let ties = |other: &Match| !std::ptr::eq(other.rule, it.rule) && score(other) == score(it);
        !it.rule.hidden || !all.iter().any(ties)
    });

    // The deepest namespace in the line is a whole verb, and yields only to a command as good.
    let visible = usable().filter(|rule| !rule.hidden);
    let namespaces =
        visible.flat_map(|rule| (1..=rule.namespace.len()).map(|n| &rule.namespace[..n]));
    if let Some((depth, rest)) =
        namespaces.filter_map(|words| Some((words.len(), after(words, line)?))).max()
        && found.first().is_none_or(|best| score(best) < (depth - 1, Quality::Whole, i32::MIN))
    {
        return Pick::Stop(if rest.is_empty() { "Incomplete" } else { "Unknown" });
    }

    let Some(best) = found.first().cloned() else { return Pick::Nothing };
    let (overloads, others): (Vec<_>, Vec<_>) = found.into_iter().partition(|other| {
        other.rule.namespace == best.rule.namespace && same(other.declared, best.declared)
    });
    if others.iter().any(|other| score(other) == score(&best)) {
        return Pick::Stop("Ambiguous");
    }
    Pick::Verb(overloads)
}
