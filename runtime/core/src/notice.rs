use std::fmt;
use std::time::Duration;

use crate::failure::seconds;
use crate::find::Help;

/// What the library has to say when nothing has failed. Its `Display` is English, and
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
    /// The player's commands must wait out more than five seconds of lag.
    #[non_exhaustive]
    Waiting {
        /// How long.
        left: Duration,
    },
    /// What the player had written for a task that was stopped, so that they can copy it.
    #[non_exhaustive]
    Unsaved {
        /// Their lines.
        text: &'a str,
        /// Whether there was more than [`Game::MAX_DRAFT`](crate::Game::MAX_DRAFT), which is left out.
        is_cut: bool,
    },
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
            Self::Waiting { left } => {
                write!(
                    f,
                    "You must wait {} before that runs. Type /cancel to drop it.",
                    seconds(left)
                )
            }
            Self::Unsaved { text, is_cut } => {
                write!(f, "This was not saved:\n{text}")?;
                if is_cut { f.write_str("\nThe rest is too long to show.") } else { Ok(()) }
            }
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
