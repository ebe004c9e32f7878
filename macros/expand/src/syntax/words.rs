//! Verbs, namespaces and choices as they are written in the source.

use mudverb_fold::{fold, is_control};
use syn::parse::ParseStream;
use syn::{Error, LitStr, Result};

use super::string;

/// One word. Whether it may be empty depends on the flag, so that is checked later.
pub fn verb(input: ParseStream) -> Result<LitStr> {
    one_word(input, |options| format!("write `{options}`"))
}

/// The same for an alias, which has no namespace of its own.
pub fn alias(input: ParseStream) -> Result<LitStr> {
    one_word(input, |options| {
        format!(
            "remove this alias, and give the function a second `#[command(role = .., {options})]`"
        )
    })
}

/// `advise` gets the options that would make a command of several words.
fn one_word(input: ParseStream, advise: fn(&str) -> String) -> Result<LitStr> {
    let verb = string(input)?;
    let text = verb.value();
    if text.contains(char::is_whitespace) {
        let advice = match text.trim().rsplit_once(char::is_whitespace) {
            Some((namespace, name)) => advise(&format!("ns = {namespace:?}, name = {name:?}")),
            None => "remove the whitespace".to_owned(),
        };
        return Err(Error::new(verb.span(), format!("a verb is one word; {advice}")));
    }
    typeable(verb)
}

/// Words with one space between them.
pub fn namespace(input: ParseStream) -> Result<LitStr> {
    let path = string(input)?;
    let text = path.value();
    let tidy = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if tidy.is_empty() {
        return Err(Error::new(
            path.span(),
            "a namespace needs a name, such as \"area\" or \"area room\"",
        ));
    }
    if tidy != text {
        let message = format!("a namespace is words with one space between them; write {tidy:?}");
        return Err(Error::new(path.span(), message));
    }
    for (position, word) in text.split(' ').enumerate() {
        let is_bracketed = word.len() > 2 && word.starts_with('<') && word.ends_with('>');
        let message = match slot_name(word) {
            Some(_) if position == 0 => "a line starts with a verb, not an argument; put a word first, as in \"team {name}\"".to_owned(),
            None if is_bracketed || word.contains(['{', '}']) => {
                format!("`{word}` is not an argument; write `{{name}}`, with a space before it")
            }
            _ => continue,
        };
        return Err(Error::new(path.span(), message));
    }
    typeable(path)
}

/// The `name` of `{name}`.
pub fn slot_name(word: &str) -> Option<&str> {
    word.strip_prefix('{')?
        .strip_suffix('}')
        .filter(|name| !name.is_empty() && !name.contains(['{', '}']))
}

/// A namespace as players see it: `team <name>` for `team {name}`.
pub fn with_placeholders(namespace: &str) -> String {
    let shown = |word: &str| slot_name(word).map_or(word.to_owned(), |name| format!("<{name}>"));
    namespace.split(' ').map(shown).collect::<Vec<_>>().join(" ")
}

/// What usage lines call a parameter.
pub fn parameter_name(input: ParseStream) -> Result<LitStr> {
    let name = string(input)?;
    if name.value().trim().is_empty() || name.value().contains(['<', '>']) {
        return Err(Error::new(
            name.span(),
            "write the name alone, such as \"player\"; usage lines add the brackets",
        ));
    }
    typeable(name)
}

/// One word, for an enum's variant.
pub fn choice(input: ParseStream) -> Result<LitStr> {
    let word = string(input)?;
    if word.value().is_empty() || word.value().contains(char::is_whitespace) {
        return Err(Error::new(word.span(), "a player types this as one word, such as \"n\""));
    }
    typeable(word)
}

fn typeable(text: LitStr) -> Result<LitStr> {
    if text.value().contains(is_control) {
        return Err(Error::new(text.span(), "no line can hold a control character; remove it"));
    }
    if text.value().split_whitespace().any(|word| fold(word).is_empty()) {
        return Err(Error::new(
            text.span(),
            "comparing ignores invisible characters, so nobody could type this",
        ));
    }
    Ok(text)
}
