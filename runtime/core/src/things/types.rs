//! The two parameter types.

use std::fmt;
use std::marker::PhantomData;

use super::{list, seam};
use crate::args::{NameAcross, Reads, Room};
use crate::{ArgError, FromArg, Game, Scope, Words};

/// One thing in the scope `S`: `sword`, `the rusty sword`, `2.sword`, `second sword` or `it`.
///
/// Where the words fit things of different names, a [`Shell`](crate::Shell) asks which.
pub struct One<S: Scope> {
    /// The thing.
    pub id: <S::Game as Game>::Id,
    scope: PhantomData<fn() -> S>,
}

/// At least one thing in the scope `S`: all that [`One`] takes, and `all`, `all.coin`, `coins`,
/// `two coins`, `them`, `lamp, key and rope` or `all but the lamp`.
pub struct Many<S: Scope> {
    /// The things, each once: in the order of the line's phrases, and within one in the scope's.
    pub ids: Vec<<S::Game as Game>::Id>,
    scope: PhantomData<fn() -> S>,
}

impl<S: Scope> One<S> {
    /// For calling a handler as a function. Nothing checks that the thing is in the scope.
    pub fn new(id: <S::Game as Game>::Id) -> Self {
        Self { id, scope: PhantomData }
    }
}

impl<S: Scope> Many<S> {
    /// As [`One::new`].
    pub fn new(ids: Vec<<S::Game as Game>::Id>) -> Self {
        Self { ids, scope: PhantomData }
    }
}

// Deriving would ask the same of the scope, which is only a marker.
macro_rules! impls {
    ($type:ident, $field:ident, $read:path) => {
        #[diagnostic::do_not_recommend]
        impl<S: Scope> FromArg<S::Game> for $type<S> {
            const EXPECTED: &'static str = S::EXPECTED;
            const __READS: Reads = Reads::Words;
            const __IS_PHRASE: bool = true;
            const __PHRASE_ACROSS: NameAcross<S::Game> = seam::has_name_across::<S>;

            fn from_arg(
                text: &str,
                game: &S::Game,
                actor: <S::Game as Game>::Id,
            ) -> Result<Self, ArgError> {
                Words::read_alone(text, game, actor, Room::alone(true), Self::__read)
            }

            fn __read(words: &mut Words<'_, S::Game>) -> Result<Self, ArgError> {
                $read(words).map(Self::new)
            }
        }

        impl<S: Scope> PartialEq for $type<S> {
            fn eq(&self, other: &Self) -> bool {
                self.$field == other.$field
            }
        }

        impl<S: Scope> Eq for $type<S> {}

        impl<S: Scope> fmt::Debug for $type<S> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_tuple(stringify!($type)).field(&self.$field).finish()
            }
        }
    };
}

impls!(One, id, list::one::<S>);
impls!(Many, ids, list::many::<S>);

impl<S: Scope> Copy for One<S> {}

impl<S: Scope> Clone for One<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: Scope> Clone for Many<S> {
    fn clone(&self) -> Self {
        Self::new(self.ids.clone())
    }
}
