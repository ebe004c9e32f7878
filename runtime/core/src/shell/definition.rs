//! What follows `alias`, in the ways that players write it: `l look`, `l=look`, `q "god on; jump"`.

use std::borrow::Cow;

use crate::text::syntax::Syntax;
use crate::text::{
    CleanLine, Quote, Scan, Token, after_letter, skip_space, strip_prefix, word_end,
};

/// Either part may be empty.
pub(super) struct Definition<'a> {
    pub name: Cow<'a, str>,
    pub text: Cow<'a, str>,
    /// Whether the text stood in quotes, as that of `alias go ""` does.
    pub is_quoted: bool,
}

impl<'a> Definition<'a> {
    /// `is_command` says whether text that starts with `=` is a command as it stands.
    pub fn new(typed: &'a str, syntax: &Syntax, is_command: &dyn Fn(&str) -> bool) -> Self {
        let typed = CleanLine::trusted(typed).words();
        let (name, name_end) = name(typed, syntax);
        let mut start = skip_space(typed, name_end);
        if let Some(after_sign) = strip_prefix(&typed[start..], "=")
            && (start == name_end || !is_command(&typed[start..]))
        {
            start = skip_space(typed, typed.len() - after_sign.len());
        }

        let text = &typed[start..];
        let scan = Scan::of(text, syntax);
        let is_all = |quoted: &Token| {
            let after = skip_space(text, quoted.end);
            quoted.quote == Quote::Closed && after == scan.comment().unwrap_or(text.len())
        };
        match scan.quoted_at(0).filter(is_all) {
            Some(quoted) => {
                Self { name, text: scan.value(quoted).to_owned().into(), is_quoted: true }
            }
            None => Self { name, text: text.into(), is_quoted: false },
        }
    }

    /// Leaves out the dialect's prefix before the name, and a comment after the text. `takes_text` says
    /// whether a command would take the comment as its own.
    pub fn in_dialect(&self, syntax: &Syntax, takes_text: &dyn Fn(&str) -> bool) -> (&str, &str) {
        let name = Some(&self.name[syntax.prefix_len(&self.name)..]).filter(|it| !it.is_empty());
        let (text, scan) = (&*self.text, Scan::of(&self.text, syntax));
        let comment = scan.comment().filter(|&comment| {
            let mut last = 0;
            for at in scan.separators() {
                if at < comment {
                    last = after_letter(text, at);
                }
            }
            !self.is_quoted && !takes_text(&text[last..comment])
        });
        (name.unwrap_or(&self.name), &text[..comment.unwrap_or(text.len())])
    }
}

/// The name, and where it ends.
fn name<'a>(typed: &'a str, syntax: &Syntax) -> (Cow<'a, str>, usize) {
    let word = &typed[..word_end(typed, 0)];
    // A lone quote is a name, and so is punctuation such as `<=`.
    if !word.contains(char::is_alphanumeric) {
        return (word.into(), word.len());
    }
    let scan = Scan::of(typed, syntax);
    if let Some(quoted) = scan.quoted_at(0).filter(|it| it.quote == Quote::Closed) {
        return (scan.value(quoted).to_owned().into(), quoted.end);
    }
    let is_sign =
        |&at: &usize| word.is_char_boundary(at) && strip_prefix(&word[at..], "=").is_some();
    let end = (1..word.len()).find(is_sign).unwrap_or(word.len());
    (word[..end].into(), end)
}
