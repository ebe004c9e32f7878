//! What follows `alias`, in the ways that players write it: `l look`, `l=look`, `q "god on; jump"`.

use std::borrow::Cow;

use super::stack::Separators;
use crate::Game;
use crate::text::{CleanLine, Quote, Token, Unquoter, skip_space, strip_prefix, word_end};

/// Either part may be empty.
pub(super) struct Definition<'a> {
    pub name: Cow<'a, str>,
    pub text: Cow<'a, str>,
    pub is_quoted: bool,
}

impl<'a> Definition<'a> {
    /// `is_command` says whether text that starts with `=` is a command as it stands.
    pub fn new<G: Game>(typed: &'a str, is_command: impl FnOnce(&str) -> bool) -> Self {
        let typed = CleanLine::trusted(typed).words();
        let name = name::<G>(typed);
        let mut start = skip_space(typed, name.end);
        if let Some(after_sign) = strip_prefix(&typed[start..], "=")
            && (start == name.end || !is_command(&typed[start..]))
        {
            start = skip_space(typed, typed.len() - after_sign.len());
        }
        let is_all = |quoted: &Token| {
            let after = &typed[skip_space(typed, quoted.end)..];
            quoted.quote == Quote::Closed && (after.is_empty() || G::SYNTAX.starts_comment(after))
        };
        let quoted = Token::quoted_at(typed, start, &G::SYNTAX, None).filter(is_all);
        let unquoted = |token: Token| match token.quote {
            Quote::None => Cow::Borrowed(token.inside(typed)),
            _ => Cow::Owned(Unquoter::default().text(typed, token).to_owned()),
        };
        let text = unquoted(quoted.unwrap_or(Token::plain(start, typed.len())));
        Self { name: unquoted(name), text, is_quoted: quoted.is_some() }
    }

    /// Leaves out the dialect's prefix before the name, and a comment after the text. `takes_text` says
    /// whether a command would take the comment as its own.
    pub fn in_dialect<G: Game>(&self, takes_text: impl FnOnce(&str) -> bool) -> (&str, &str) {
        let name = Some(&self.name[G::SYNTAX.prefix_len(&self.name)..]).filter(|it| !it.is_empty());
        let (text, mut separators) = (&*self.text, Separators::<G>::new(&self.text, 0));
        let last = separators.by_ref().last().map_or(0, |at| text.ceil_char_boundary(at + 1));
        let comment =
            separators.comment.filter(|&at| !self.is_quoted && !takes_text(&text[last..at]));
        (name.unwrap_or(&self.name), &text[..comment.unwrap_or(text.len())])
    }
}

fn name<G: Game>(typed: &str) -> Token {
    let is_sign = |text: &str| strip_prefix(text, "=").is_some();
    let word = Token::plain(0, word_end(typed, 0));
    // A lone quote is a name, and so is punctuation such as `<=`.
    if !word.inside(typed).contains(char::is_alphanumeric) {
        return word;
    }
    let is_closed = |it: &Token| it.quote == Quote::Closed;
    Token::quoted_at(typed, 0, &G::SYNTAX, Some(&is_sign)).filter(is_closed).unwrap_or_else(|| {
        let second = typed.chars().next().map_or(0, char::len_utf8);
        Token::plain(0, Token::unquoted(typed, second, Some(&is_sign)).end)
    })
}
