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
///     cx.reply(format!("You say: {text}"));
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rest<'a>(&'a str);

impl<'a> Rest<'a> {
    /// The text, for as long as the line lives.
    pub fn as_str(&self) -> &'a str {
        self.0
    }
}

/// For calling a handler directly.
impl<'a> From<&'a str> for Rest<'a> {
    fn from(text: &'a str) -> Self {
        Self(text)
    }
}

impl Deref for Rest<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        self.0
    }
}

impl AsRef<str> for Rest<'_> {
    fn as_ref(&self) -> &str {
        self.0
    }
}

impl fmt::Display for Rest<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
