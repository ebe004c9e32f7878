use std::borrow::Cow;
use std::ops::Bound;

use crate::Game;

/// A type that a command can take as a parameter.
///
/// Derive it for an enum of plain variants, or implement it for a type that needs the world:
///
/// ```
/// # use mudverb::prelude::*;
/// # struct Realm { names: Vec<String> }
/// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, _: &str) {} }
/// struct Player(usize);
///
/// impl FromArg<Realm> for Player {
///     const EXPECTED: &str = "a player";
///
///     fn from_arg(word: &str, realm: &Realm, _actor: usize) -> Result<Self, ArgError> {
///         let found = realm.names.iter().position(|name| name.eq_ignore_ascii_case(word));
///         found.map(Player).ok_or(ArgError::mismatch())
///     }
///
///     fn complete(_typed: &str, realm: &Realm, _actor: usize) -> Vec<String> {
///         realm.names.clone()
///     }
/// }
/// ```
pub trait FromArg<G: Game>: Sized + 'static {
    /// What to ask for, as in "expected a player". For a named parameter, usage lines show it
    /// without the article.
    const EXPECTED: &'static str = "a valid value";

    /// The words that this type accepts, if they are fixed. They are shown, suggested and
    /// completed.
    const CHOICES: &'static [&'static str] = &[];

    /// Whether a value is always one word, so that in a pattern another slot may follow at once.
    const ONE_WORD: bool = false;

    /// Reads one word without its quotes, or a pattern slot's whole phrase.
    ///
    /// It may run several times for one line, and during completion.
    fn from_arg(word: &str, game: &G, actor: G::Id) -> Result<Self, ArgError>;

    /// Values to offer, unquoted. The library keeps those that start with `typed` and that
    /// [`from_arg`](Self::from_arg) accepts, and quotes them where needed.
    fn complete(typed: &str, game: &G, actor: G::Id) -> Vec<String> {
        let _ = (typed, game, actor);
        Self::CHOICES.iter().map(|&choice| choice.to_owned()).collect()
    }
}

/// Why [`FromArg::from_arg`] turned a word down.
///
/// Only a mismatch lets an optional parameter pass the word on to the next one.
#[derive(Clone, Debug)]
pub struct ArgError(pub(super) Fault);

pub(super) type Bounds = (Bound<String>, Bound<String>);

/// Built-in faults allocate nothing, because a later overload may still succeed.
#[derive(Clone, Debug)]
pub(super) enum Fault {
    Mismatch(Option<Cow<'static, str>>),
    Invalid(Cow<'static, str>),
    NotWhole,
    NotFinite,
    /// Outside the type, whose bounds the function gives.
    Overflow(fn() -> Bounds),
    /// Outside the parameter's `range`.
    OutOfRange,
}

impl ArgError {
    /// "Not my kind of word." The player reads what was [expected](FromArg::EXPECTED).
    pub const fn mismatch() -> Self {
        Self(Fault::Mismatch(None))
    }

    /// A mismatch, with a sentence for the player in case nothing else takes the word.
    pub fn mismatch_because(message: impl Into<Cow<'static, str>>) -> Self {
        Self(Fault::Mismatch(Some(message.into())))
    }

    /// "Mine, but wrong", with a sentence for the player.
    pub fn invalid(message: impl Into<Cow<'static, str>>) -> Self {
        Self(Fault::Invalid(message.into()))
    }

    /// Whether this is a mismatch rather than an invalid value.
    pub fn is_mismatch(&self) -> bool {
        matches!(self.0, Fault::Mismatch(_))
    }
}
