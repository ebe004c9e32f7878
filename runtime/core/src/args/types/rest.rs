//! The types that take the rest of the line.

use std::fmt;
use std::ops::Deref;

/// A parameter that takes the rest of the line as typed, from its first word on. The line must
/// have one; take `Option<Rest>` where it may not.
///
/// ```
/// # use mudverb::prelude::*;
/// # struct Realm;
/// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, _: &str) {} }
/// #[command(role = anyone)]
/// fn say(cx: &mut Cx<Realm>, text: Rest) {
///     cx.reply(if text == "xyzzy" { "Nothing happens.".into() } else { format!("You say: {text}") });
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rest<'a>(&'a str);

/// Like [`Rest`], for text that is a command of its own. It completes as one, among the commands
/// that the player who is typing may use.
///
/// ```
/// # use mudverb::prelude::*;
/// # struct Realm;
/// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, _: &str) {} }
/// #[command(role = anyone)]
/// fn force(cx: &mut Cx<Realm>, who: usize, line: Line) -> Result<(), Failure> {
///     cx.force(who, &line)
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line<'a>(&'a str);

/// Like [`Rest`], for a topic of [help](crate::Commands::help). It completes as a command, a
/// namespace or one of the game's [pages](crate::Game::help_topics).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Topic<'a>(&'a str);

macro_rules! text {
    ($($type:ident)*) => {$(
        impl<'a> $type<'a> {
            /// The text, for as long as the line lives.
            pub fn as_str(&self) -> &'a str {
                self.0
            }
        }

        /// For calling a handler directly.
        impl<'a> From<&'a str> for $type<'a> {
            fn from(text: &'a str) -> Self {
                Self(text)
            }
        }

        impl Deref for $type<'_> {
            type Target = str;

            fn deref(&self) -> &str {
                self.0
            }
        }

        impl AsRef<str> for $type<'_> {
            fn as_ref(&self) -> &str {
                self.0
            }
        }

        impl fmt::Display for $type<'_> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        text!(@equals $type: str, &str, String);
    )*};
    (@equals $type:ident: $($other:ty),*) => {$(
        impl PartialEq<$other> for $type<'_> {
            fn eq(&self, other: &$other) -> bool {
                self.0 == &other[..]
            }
        }

        impl PartialEq<$type<'_>> for $other {
            fn eq(&self, other: &$type<'_>) -> bool {
                other == self
            }
        }
    )*};
}

text!(Rest Line Topic);
