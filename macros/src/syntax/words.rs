//! Verbs, namespaces and choices as they are written in the source.

use syn::parse::ParseStream;
use syn::{Error, LitStr, Result};

use super::string;

/// One word. Whether it may be empty depends on the flag, so that is checked later.
pub fn verb(input: ParseStream) -> Result<LitStr> {
    let verb = string(input)?;
    let text = verb.value();
    if text.contains(char::is_whitespace) {
        let advice = match text.trim().rsplit_once(char::is_whitespace) {
            Some((namespace, name)) => format!("write `ns = {namespace:?}, name = {name:?}`"),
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
    typeable(path)
}

/// One word, for an enum's variant.
pub fn choice(input: ParseStream) -> Result<LitStr> {
    let word = string(input)?;
    if word.value().is_empty() || word.value().contains(char::is_whitespace) {
        return Err(Error::new(word.span(), "an alias is one word, such as \"n\""));
    }
    typeable(word)
}

fn typeable(text: LitStr) -> Result<LitStr> {
    if text.value().contains(char::is_control) {
        return Err(Error::new(text.span(), "no line can hold a control character; remove it"));
    }
    Ok(text)
}
