use std::marker::PhantomData;

use super::Reader;
use super::shape::{Many, One, Optional, Partial};
use super::value::Value;
use crate::args::Param;
use crate::args::bind::{Args, Slot};
use crate::args::error::Expected;
use crate::args::signature::{Count, Kind};
use crate::{ArgError, Game, Words};

/// A parameter's whole type.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a command's parameter",
    label = "a player's words cannot become this",
    note = "use a number, `bool`, `char`, `Duration`, `&str`, `String` or `Noun`, or an `Option` or `Vec` of one; `Rest` or `Line` take the rest of the line",
    note = "for a type of your own, derive or implement `FromArg<{G}>`; each field of a derived struct needs it too",
    note = "with `#[arg(from_str)]`, implement `FromStr` instead; for a `Scope`, write `One<TheScope>` or `Many<TheScope>`"
)]
pub trait Argument<'a, G: Game, By, Shape>: Sized {
    /// The type of one value.
    type Value;

    /// The inferred markers, for the rules to judge.
    const SHAPE: PhantomData<Shape> = PhantomData;

    /// The same, where only a value tells which game it is.
    fn shape_in(_: &Args<'_, G>) -> PhantomData<Shape> {
        PhantomData
    }

    /// The type as data.
    const KIND: &'static Kind<G>;

    /// The holder, for the binder to fill.
    fn slot(holder: &mut Holder<Self, (By, Shape)>) -> &mut dyn Slot<'a, G>;

    /// The argument, once the line is bound.
    fn take(holder: Holder<Self, (By, Shape)>) -> Option<Self>;

    /// Both of those.
    const READER: Reader<'a, G, Self, (By, Shape)> = Reader { slot: Self::slot, take: Self::take };

    /// Binds the line of a command that has no other parameter.
    fn read_alone(args: &mut Args<'a, G>, game: &G, actor: G::Id) -> Option<Self>;
}

// Not inlined, so that all commands with one such parameter share their code.
#[inline(never)]
fn bind_alone<'a, G: Game, T: Argument<'a, G, By, Shape>, By, Shape>(
    args: &mut Args<'a, G>,
    game: &G,
    actor: G::Id,
) -> Option<T> {
    let mut holder = Holder::EMPTY;
    args.bind(game, actor, &[], &mut [T::slot(&mut holder)])?;
    T::take(holder)
}

const fn kind<'a, G: Game, T: Value<'a, G, By, M>, By, M>(count: Count) -> Kind<G> {
    Kind {
        count,
        reads: T::READS,
        is_rest: T::REST.is_some(),
        type_name: std::any::type_name::<T>,
        expected: Expected { text: T::EXPECTED, choices: T::CHOICES },
        ends_itself: T::ENDS_ITSELF,
        names_things: T::NAMES_THINGS,
        has_name_across: T::NAME_ACROSS,
        accepts_word: T::accepts_word,
        accepts_words: T::accepts_words,
        completions: T::completions,
    }
}

/// Holds one argument while its line is bound.
///
/// It is no associated type, because naming one for a bad parameter would be a second error.
pub struct Holder<T, Markers>(pub(super) Option<T>, PhantomData<Markers>);

impl<T, Markers> Holder<T, Markers> {
    /// With nothing in it.
    pub const EMPTY: Self = Self(None, PhantomData);
}

// Not inlined, so that a game has one parser for each type and not one for each command. `shape` is
// a closure so that it stays a constant.
#[inline(never)]
fn read_first<'a, G: Game>(
    slot: &mut impl Slot<'a, G>,
    shape: impl Fn() -> (Count, bool),
    args: &mut Args<'a, G>,
    index: usize,
    game: &G,
    actor: G::Id,
) -> bool {
    args.take(
        index,
        shape(),
        #[cfg_attr(not(debug_assertions), inline(always))]
        |word, param| slot.read_word(word, param, game, actor),
    )
}

macro_rules! argument {
    ($count:ident $(+ $bound:ident)?, $type:ty, put: $put:expr, forget: $forget:expr, take: $take:expr) => {
        impl<'a, G: Game, T: Value<'a, G, By, M>, By, M> Slot<'a, G> for Holder<$type, (By, ($count, M))> {
            #[inline]
            fn read_first(&mut self, args: &mut Args<'a, G>, index: usize, game: &G, actor: G::Id) -> bool {
                let put: fn(&mut Option<$type>, T) = $put;
                if let Some(rest) = T::REST && let Some(text) = args.take_plain_rest() {
                    put(&mut self.0, rest(text));
                    return true;
                }
                read_first(self, || (Count::$count, T::REST.is_some()), args, index, game, actor)
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn read_word(
                &mut self,
                word: &'a str,
                param: &Param<G>,
                game: &G,
                actor: G::Id,
            ) -> Result<(), ArgError> {
                let put: fn(&mut Option<$type>, T) = $put;
                T::from_word(word, param, game, actor).map(|value| put(&mut self.0, value))
            }

            fn read_words(
                &mut self,
                words: &mut Words<'_, G>,
                param: &Param<G>,
            ) -> Result<(), ArgError> {
                let put: fn(&mut Option<$type>, T) = $put;
                T::from_words(words, param).map(|value| put(&mut self.0, value))
            }

            fn forget_last(&mut self) {
                let forget: fn(&mut Option<$type>) = $forget;
                forget(&mut self.0);
            }

            fn clear(&mut self) {
                self.0 = None;
            }
        }

        #[diagnostic::do_not_recommend]
        impl<'a, G: Game, T: Value<'a, G, By, M>, By, M: $($bound)?> Argument<'a, G, By, ($count, M)> for $type {
            type Value = T;

            const KIND: &'static Kind<G> = &kind::<G, T, By, M>(Count::$count);

            fn slot(holder: &mut Holder<Self, (By, ($count, M))>) -> &mut dyn Slot<'a, G> {
                holder
            }

            fn take(holder: Holder<Self, (By, ($count, M))>) -> Option<Self> {
                let take: fn(Option<Self>) -> Option<Self> = $take;
                take(holder.0)
            }

            #[inline]
            fn read_alone(args: &mut Args<'a, G>, game: &G, actor: G::Id) -> Option<Self> {
                let (put, mut held): (fn(&mut Option<$type>, T), _) = ($put, None);
                if let Some(rest) = T::REST && let Some(text) = args.take_all() {
                    put(&mut held, rest(text));
                    return held;
                }
                bind_alone::<G, Self, By, ($count, M)>(args, game, actor)
            }
        }
    };
}

argument! {
    One, T,
    put: |held, value| *held = Some(value),
    forget: |held| *held = None,
    take: |held| held
}

argument! {
    Optional, Option<T>,
    put: |held, value| *held = Some(Some(value)),
    forget: |held| *held = None,
    take: |held| Some(held.flatten())
}

argument! {
    Many + Partial, Vec<T>,
    put: |held, value| held.get_or_insert_default().push(value),
    forget: |held| drop(held.as_mut().and_then(Vec::pop)),
    take: |held| Some(held.unwrap_or_default())
}
