//! The parameter types.

use std::fmt;
use std::marker::PhantomData;

use super::adapter::ErasedScope;
use crate::args::Reads;
use crate::things::ReadFor;
use crate::typed::args::Parser;
use crate::{ArgError, FromArg, Game, Scope, Words};

/// One thing in the scope `S`: `sword`, `the rusty sword`, `2.sword`, `second sword` or `it`.
///
/// Where the words fit things of different names, a [`Shell`](crate::Shell) asks which.
///
/// ```
/// # use mudverb::prelude::*;
/// # struct Realm { names: Vec<&'static str>, taken: Vec<usize> }
/// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, _: &str) {} }
/// # impl Naming for Realm {
/// #     fn name(&self, thing: usize, _: usize) -> std::borrow::Cow<'_, str> { self.names[thing].into() }
/// # }
/// scope! { Here = |realm: &Realm, _who| 0..realm.names.len(); }
///
/// #[command(role = anyone)]
/// fn get(cx: &mut Cx<Realm>, thing: One<Here>) {
///     cx.game.taken.push(thing.id);
/// }
///
/// let mut realm = Realm { names: vec!["a rusty sword", "a sharp sword"], taken: Vec::new() };
/// Commands::load()?.dispatch(&mut realm, 9, "get the sharp sword")?;
/// assert_eq!(realm.taken, [1]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct One<S: Scope> {
    /// The thing.
    pub id: <S::Game as Game>::Id,
    scope: PhantomData<fn() -> S>,
}

/// At least one thing in the scope `S`: all that [`One`] takes, and `all`, `all.coin`, `coins`,
/// `two coins`, `them`, `lamp, key and rope` or `all but the lamp`. `for id in things` goes through them.
///
/// ```
/// # use mudverb::prelude::*;
/// # struct Realm { names: Vec<&'static str>, taken: Vec<usize> }
/// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, _: &str) {} }
/// # impl Naming for Realm {
/// #     fn name(&self, thing: usize, _: usize) -> std::borrow::Cow<'_, str> { self.names[thing].into() }
/// # }
/// scope! { Here = |realm: &Realm, _who| 0..realm.names.len(); }
///
/// #[command(role = anyone)]
/// fn get(cx: &mut Cx<Realm>, things: Many<Here>) {
///     cx.game.taken.extend(things);
/// }
///
/// let mut realm = Realm { names: vec!["a coin", "a lamp", "a coin"], taken: Vec::new() };
/// Commands::load()?.dispatch(&mut realm, 9, "get all but the lamp")?;
/// assert_eq!(realm.taken, [0, 2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Many<S: Scope> {
    /// The things, each once: in the order of the line's phrases, and within one in the scope's.
    pub ids: Vec<<S::Game as Game>::Id>,
    scope: PhantomData<fn() -> S>,
}

/// A count and one kind of thing in the scope `S`, as a shop takes them: `bread`, `3 bread`,
/// `three bread` or `2 breads`. The scope needs only one of each kind.
pub struct Counted<S: Scope> {
    /// The thing that stands for its kind.
    pub id: <S::Game as Game>::Id,
    /// How many the player wants: at least one, and as many as they care to type.
    pub count: u32,
    scope: PhantomData<fn() -> S>,
}

impl<S: Scope> One<S> {
    /// For calling a handler as a function. Nothing checks that the thing is in the scope.
    pub fn new(id: <S::Game as Game>::Id) -> Self {
        Self { id, scope: PhantomData }
    }

    fn read(words: &mut Words<'_, S::Game>) -> Result<Self, ArgError> {
        Ok(Self::new(const { &ErasedScope::of::<S>() }.one(words, ReadFor::One)?.0))
    }
}

impl<S: Scope> Many<S> {
    /// As [`One::new`].
    pub fn new(ids: Vec<<S::Game as Game>::Id>) -> Self {
        Self { ids, scope: PhantomData }
    }

    fn read(words: &mut Words<'_, S::Game>) -> Result<Self, ArgError> {
        Ok(Self::new(const { &ErasedScope::of::<S>() }.many(words)?))
    }
}

impl<S: Scope> Counted<S> {
    /// As [`One::new`].
    pub fn new(id: <S::Game as Game>::Id, count: u32) -> Self {
        Self { id, count, scope: PhantomData }
    }

    fn read(words: &mut Words<'_, S::Game>) -> Result<Self, ArgError> {
        let (id, count) = const { &ErasedScope::of::<S>() }.one(words, ReadFor::Kind)?;
        Ok(Self::new(id, count))
    }
}

impl<S: Scope> IntoIterator for Many<S> {
    type Item = <S::Game as Game>::Id;
    type IntoIter = std::vec::IntoIter<Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.ids.into_iter()
    }
}

impl<'a, S: Scope> IntoIterator for &'a Many<S> {
    type Item = <S::Game as Game>::Id;
    type IntoIter = std::iter::Copied<std::slice::Iter<'a, Self::Item>>;

    fn into_iter(self) -> Self::IntoIter {
        self.ids.iter().copied()
    }
}

// `#[derive]` would require each trait of the scope `S` too, which is only a marker.
macro_rules! impls {
    ($type:ident, $reads:ident, $($field:ident),*) => {
        #[diagnostic::do_not_recommend]
        impl<S: Scope> FromArg<S::Game> for $type<S> {
            const EXPECTED: &'static str = S::EXPECTED;
            const __PARSER: Parser<S::Game, Self> = Parser::phrase(Self::read, Reads::$reads);

            fn from_arg(
                text: &str,
                game: &S::Game,
                actor: <S::Game as Game>::Id,
            ) -> Result<Self, ArgError> {
                <Self as FromArg<S::Game>>::__PARSER.read_all(text, game, actor)
            }
        }

        impl<S: Scope> PartialEq for $type<S> {
            fn eq(&self, other: &Self) -> bool {
                $(self.$field == other.$field)&&*
            }
        }

        impl<S: Scope> Eq for $type<S> {}

        impl<S: Scope> fmt::Debug for $type<S> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_tuple(stringify!($type))$(.field(&self.$field))*.finish()
            }
        }
    };
}

impls!(One, Thing, id);
impls!(Many, Things, ids);
impls!(Counted, Thing, id, count);

impl<S: Scope> Copy for One<S> {}

impl<S: Scope> Clone for One<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: Scope> Copy for Counted<S> {}

impl<S: Scope> Clone for Counted<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: Scope> Clone for Many<S> {
    fn clone(&self) -> Self {
        Self::new(self.ids.clone())
    }
}
