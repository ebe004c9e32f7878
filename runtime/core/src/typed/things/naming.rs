//! The two traits with which a game describes its things.

use std::borrow::Cow;

use crate::{Game, Gender, Vocabulary, Words};

/// What a game's things are called. [`One`](crate::One) and [`Many`](crate::Many) need it.
///
/// ```
/// # use std::borrow::Cow;
/// # use mudverb::prelude::*;
/// struct Thing { name: String, is_fixed: bool }
/// struct Realm { things: Vec<Thing> }
/// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, _: &str) {} }
///
/// impl Naming for Realm {
///     fn name(&self, thing: usize, _viewer: usize) -> Cow<'_, str> {
///         Cow::from(&self.things[thing].name) // such as "a rusty sword"
///     }
///
///     // `get all` leaves the fountain.
///     fn is_scenery(&self, thing: usize, _viewer: usize) -> bool {
///         self.things[thing].is_fixed
///     }
/// }
/// ```
#[diagnostic::on_unimplemented(
    message = "the game `{Self}` does not say what its things are called",
    label = "this needs `{Self}: Naming`",
    note = "write `impl Naming for {Self}`, with `fn name`"
)]
pub trait Naming: Game {
    /// Articles, numbers, plurals and the other words of the players' language.
    const VOCABULARY: &'static Vocabulary = &Vocabulary::ENGLISH;

    /// Whether the beginning of a word names a thing, as `look bak` does the baker in Diku. A whole
    /// word wins. Each scope can [say otherwise](Scope::ABBREVIATE).
    const ABBREVIATE: bool = false;

    /// Whether to ask before a phrase that lacks a name's noun takes the thing, as `orc` would take
    /// "Orc Spawner". Then `all orc` leaves that out.
    const ASK_WITHOUT_NOUN: bool = false;

    /// The name that `viewer` sees, with or without its article: "a red key", or "red key".
    ///
    /// It is asked of each thing in scope, for each phrase, so borrow it where you can. If names
    /// are borrowed and have no colour codes, [`One`](crate::One) allocates nothing, unless its phrase
    /// has more than seven words or the first of them fits more than 24 things.
    fn name(&self, thing: Self::Id, viewer: Self::Id) -> Cow<'_, str>;

    /// More words that name the thing, such as "blade" for a sword. An entry may hold several.
    fn keywords(&self, thing: Self::Id, viewer: Self::Id) -> impl Iterator<Item = &str> {
        let _ = (thing, viewer);
        std::iter::empty()
    }

    /// Its plural, such as "geese", where the vocabulary's [endings](Vocabulary::plurals) fail.
    fn plural(&self, thing: Self::Id, viewer: Self::Id) -> Option<Cow<'_, str>> {
        let _ = (thing, viewer);
        None
    }

    /// Whether `all` leaves it out, as it should a wall. It can still be named.
    fn is_scenery(&self, thing: Self::Id, viewer: Self::Id) -> bool {
        let _ = (thing, viewer);
        false
    }

    /// Whether `him` or `her` stands for it. With `None`, each of them can, as `it` does.
    fn gender(&self, thing: Self::Id, viewer: Self::Id) -> Option<Gender> {
        let _ = (thing, viewer);
        None
    }
}

/// Where a parameter looks for things.
///
/// ```
/// # use mudverb::prelude::*;
/// # struct Realm { things: Vec<(&'static str, usize)> }
/// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, _: &str) {} }
/// # impl Naming for Realm { fn name(&self, id: usize, _: usize) -> std::borrow::Cow<'_, str> { self.things[id].0.into() } }
/// # impl Realm { fn contents(&self, of: usize) -> impl Iterator<Item = usize> { (0..self.things.len()).filter(move |&id| self.things[id].1 == of) } }
/// struct Carried;
///
/// impl Scope for Carried {
///     type Game = Realm;
///
///     fn things(words: &Words<'_, Realm>) -> impl Iterator<Item = usize> {
///         words.game.contents(words.actor)
///     }
/// }
///
/// #[command(role = anyone)]
/// fn wield(cx: &mut Cx<Realm>, weapon: One<Carried>) {
///     assert_eq!(weapon.id, 1);
/// }
///
/// let mut realm = Realm { things: vec![("Ann", 9), ("a rusty sword", 0), ("a sharp sword", 0)] };
/// Commands::load()?.dispatch(&mut realm, 0, "wield the rusty sword")?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a scope",
    label = "`One` and `Many` take the place to look, not the kind of thing",
    note = "write `impl Scope for {Self}`, with `type Game` and `fn things`"
)]
pub trait Scope: 'static {
    /// The game whose things these are.
    type Game: Naming;

    /// What to ask for, as in "expected something you carry".
    const EXPECTED: &'static str = "a name";

    /// What the player reads when a phrase names nothing here, in place of the library's sentence.
    const NOT_FOUND: Option<&'static str> = None;

    /// Whether to ask when a phrase fits several things. If not, it means the first that it
    /// fits, as in Diku.
    const ASK: bool = true;

    /// Whether the beginning of a word names a thing here.
    const ABBREVIATE: bool = <Self::Game as Naming>::ABBREVIATE;

    /// The things that `words.actor` may name, each once, in the order in which `2.sword` counts.
    ///
    /// It can look at the line's other parameters with [`Words::sibling`]. It may run several times
    /// for one line, and during completion.
    fn things(words: &Words<'_, Self::Game>) -> impl Iterator<Item = <Self::Game as Game>::Id>;

    /// The thing that `word` is the id of, where players may type ids such as `#12`. It need not be
    /// one of [`things`](Self::things).
    fn by_id(words: &Words<'_, Self::Game>, word: &str) -> Option<<Self::Game as Game>::Id> {
        let _ = (words, word);
        None
    }

    /// The id that players would type for a thing, where things of one name are not alike.
    ///
    /// With `None`, `coin` takes the first of several coins. With an id, `goblin` asks
    /// "Which goblin? 1) goblin (#12) or 2) goblin (#13)."
    fn written_id(
        words: &Words<'_, Self::Game>,
        thing: <Self::Game as Game>::Id,
    ) -> Option<String> {
        let _ = (words, thing);
        None
    }

    /// Whether a thing that [`things`](Self::things) does not list is in the scope even so. Say yes
    /// for what [`by_id`](Self::by_id) gives, or else `it` and a paused command cannot find the thing again.
    fn also_holds(words: &Words<'_, Self::Game>, thing: <Self::Game as Game>::Id) -> bool {
        let _ = (words, thing);
        false
    }
}
