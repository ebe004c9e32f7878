//! The two traits for a game's own parameter types.

use super::{Parser, Words};
use crate::{ArgError, Game};

/// A type that a command can take as a parameter, from one word or one phrase.
///
/// Derive it for an enum of plain variants or for a struct, or implement it for a type that needs
/// the world. In an `async` command, a type that you implement it for needs `PartialEq`.
///
/// ```
/// # use mudverb::prelude::*;
/// # use std::collections::BTreeMap;
/// # struct Realm { names: BTreeMap<usize, String> }
/// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, _: &str) {} }
/// #[derive(PartialEq)]
/// struct Player(usize);
///
/// impl FromArg<Realm> for Player {
///     const EXPECTED: &str = "a player";
///
///     fn from_arg(word: &str, realm: &Realm, _actor: usize) -> Result<Self, ArgError> {
///         let found = realm.names.iter().find(|(_, name)| mudverb::text::same(name, word));
///         found.map(|(&id, _)| Player(id)).ok_or(ArgError::mismatch())
///     }
///
///     fn complete(_typed: &str, realm: &Realm, _actor: usize) -> Vec<String> {
///         realm.names.values().cloned().collect()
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

    /// Values to offer and to suggest, unquoted. The library keeps those that fit `typed` and that
    /// [`from_arg`](Self::from_arg) accepts, and quotes them where needed.
    fn complete(typed: &str, game: &G, actor: G::Id) -> Vec<String> {
        let _ = (typed, game, actor);
        Self::CHOICES.iter().map(|&choice| choice.to_owned()).collect()
    }

    #[doc(hidden)]
    const __PARSER: Parser<G, Self> = Parser::word(Self::from_arg, Self::CHOICES, Self::ONE_WORD);
}

/// A type that reads as many words as it needs from a cursor, and can look at the line's other
/// parameters. Every [`FromArg`] type is one already.
///
/// ```
/// # use mudverb::prelude::*;
/// # struct Realm;
/// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, _: &str) {} }
/// #[derive(FromArg)]
/// enum Rule { Gravity, Daylight }
///
/// enum Setting { Number(u32), Flag(bool) }
///
/// impl FromWords<Realm> for Setting {
///     fn from_words(words: &mut Words<'_, Realm>) -> Result<Self, ArgError> {
///         match words.sibling("rule") {
///             Some(Rule::Gravity) => words.parse().map(Self::Number),
///             _ => words.parse().map(Self::Flag),
///         }
///     }
/// }
///
/// #[command(role = anyone)]
/// fn set(cx: &mut Cx<Realm>, rule: Rule, value: Setting) {}
/// # Commands::load().unwrap().dispatch(&mut Realm, 0, "set gravity 9").unwrap();
/// ```
///
/// A pack's type, which is generic over its game, writes `impl<G: Game> FromWords<G, Self>`. That
/// tells the compiler that it cannot overlap with the impl for `FromArg` types. To read such a type
/// inside another, call its `from_words`.
pub trait FromWords<G: Game, Generic = ()>: Sized + 'static {
    /// What to ask for, as in "expected a position".
    const EXPECTS: &'static str = "a valid value";

    /// Reads one value, and leaves the cursor after it.
    ///
    /// It may run several times for one line, with fewer words each time, and during completion.
    /// In a pattern's slot before a literal word, it must use up the phrase. A type that needs a later
    /// [sibling](Words::sibling) is read last: first with all the words, then with one, two and so on.
    fn from_words(words: &mut Words<'_, G>) -> Result<Self, ArgError>;

    /// Whole values to offer and to suggest, where [`Words::rest`] is what has been typed. Whatever
    /// `from_words` reads with [`Words::parse`] completes without this.
    fn completions(words: &Words<'_, G>) -> Vec<String> {
        let _ = words;
        Vec::new()
    }

    #[doc(hidden)]
    const __PARSER: Parser<G, Self> = Parser::words(Self::from_words);
}

#[diagnostic::do_not_recommend]
impl<G: Game, T: FromArg<G>> FromWords<G> for T {
    const EXPECTS: &'static str = T::EXPECTED;
    const __PARSER: Parser<G, Self> = <T as FromArg<G>>::__PARSER;

    fn from_words(words: &mut Words<'_, G>) -> Result<Self, ArgError> {
        <T as FromArg<G>>::__PARSER.read(words.source(<T as FromArg<G>>::__PARSER.reads)?)
    }

    fn completions(words: &Words<'_, G>) -> Vec<String> {
        T::complete(words.cursor.typed(), words.game, words.actor)
    }
}
