use std::fmt;

use crate::Help;

/// What one of the library's own commands says when it succeeds. Its `Display` is English, and
/// [`Game::tell_notice`](crate::Game::tell_notice) can replace that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice<'a> {
    /// `alias` has defined one.
    AliasDefined {
        /// Its name.
        name: &'a str,
        /// What it stands for.
        text: &'a str,
    },
    /// `unalias` has removed one.
    AliasRemoved {
        /// Its name.
        name: &'a str,
        /// What it stood for.
        text: &'a str,
    },
    /// The name and text of the alias that the player asked about, or of all. There may be none.
    Aliases(&'a [(&'a str, &'a str)]),
    /// The answer of the ready `builtin::help`.
    Help(&'a Help),
}

impl fmt::Display for Notice<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::AliasDefined { name, text } => write!(f, "{name} = {text}"),
            Self::AliasRemoved { name, text } => write!(f, "Removed {name} = {text}"),
            Self::Aliases([]) => f.write_str("You have no aliases."),
            Self::Aliases([(name, text)]) => write!(f, "{name} = {text}"),
            Self::Aliases(aliases) => {
                aliases.iter().enumerate().try_for_each(|(row, (name, text))| {
                    write!(f, "{}{} = {}", if row == 0 { "" } else { "\n" }, Cut(name), Cut(text))
                })
            }
            Self::Help(help) => help.fmt(f),
        }
    }
}

/// A name or a text in a list, which a player could otherwise make hundreds of kilobytes long.
struct Cut<'a>(&'a str);

impl fmt::Display for Cut<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = &self.0[..self.0.floor_char_boundary(256)];
        write!(f, "{shown}{}", if shown.len() < self.0.len() { "…" } else { "" })
    }
}
