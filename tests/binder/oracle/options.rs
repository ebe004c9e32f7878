//! Keys and switches.

use super::{Parameter, Signature, words::Word};

/// A key or switch as typed.
pub struct Given<'a> {
    /// How many words it covers.
    pub length: usize,
    /// Each parameter that it sets, with the value's text. Empty if it is unknown or malformed.
    pub values: Vec<(usize, &'a str)>,
}

/// Reads the first of `words`, if this command would take it for a key or a switch.
pub fn read<'a>(signature: &Signature, words: &[Word<'a>]) -> Option<Given<'a>> {
    let word = words.first().filter(|word| !word.is_quoted())?.typed;
    signature.options().next()?;
    let find = |test: &dyn Fn(&Parameter) -> bool| signature.options().find(|(_, p)| test(p));
    let key = |name: &str| find(&|p| !p.is_switch() && p.name.eq_ignore_ascii_case(name));
    let one_word = |values: Option<Vec<_>>| Given { length: 1, values: values.unwrap_or_default() };
    let alone = |found: Option<(usize, &Parameter)>| match (found, words.get(1)) {
        (Some((index, p)), _) if p.is_switch() => one_word(Some(vec![(index, "")])),
        (Some((index, _)), Some(value)) if read(signature, &words[1..]).is_none() => {
            Given { length: 2, values: vec![(index, value.text())] }
        }
        _ => one_word(None),
    };

    if let Some((name, value)) = word.split_once('=')
        && find(&|p| !p.is_switch()).is_some()
    {
        let found = key(name.trim_start_matches('-'));
        return Some(one_word(found.map(|(index, _)| vec![(index, value)])));
    }
    if let Some(name) = word.strip_prefix("--") {
        return Some(alone(find(&|p| p.name.eq_ignore_ascii_case(name))));
    }
    let letters = word.strip_prefix('-').filter(|rest| rest.starts_with(char::is_alphabetic))?;
    find(&|p| p.is_switch() || p.short.is_some())?;
    if letters.len() == 1 {
        return Some(alone(find(&|p| p.short == letters.chars().next())));
    }
    let switches = letters.chars().map(|c| find(&|p| p.is_switch() && p.short == Some(c)));
    Some(one_word(switches.map(|found| Some((found?.0, ""))).collect()))
}

/// Whether the last words are one of the command's own keys or switches.
pub fn ends_with_own(signature: &Signature, words: &[Word]) -> bool {
    let is_key =
        |word: &Word| signature.options().any(|(_, p)| !p.is_switch() && p.is_spelled(word.typed));
    let last = read(signature, &words[words.len() - 1..]);
    last.is_some_and(|given| !given.values.is_empty()) || words.iter().rev().take(2).any(is_key)
}
