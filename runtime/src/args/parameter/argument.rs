use std::marker::PhantomData;

use super::shape::{Many, One, Optional, Partial};
use super::value::Value;
use crate::args::Param;
use crate::args::bind::Slot;
use crate::args::error::Expected;
use crate::args::signature::{Count, Kind};
use crate::{ArgError, Game, Words};

/// A parameter's whole type.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a command's parameter",
    label = "a player's words cannot become this",
    note = "use a number, `bool`, `char`, `Duration`, `&str`, `String`, `Noun`, `Rest` or `Line`, or an `Option` or `Vec` of one",
    note = "for a type of your own, derive or implement `FromArg<{G}>`; `#[arg(from_str)]` takes any type with `FromStr`"
)]
pub trait Argument<'a, G: Game, By, Shape>: Sized {
    /// The type of one value.
    type Value;

    /// Where the binder leaves its values.
    type Slot: Slot<'a, G>;

    /// The inferred markers, for the rules to judge.
    const SHAPE: PhantomData<Shape> = PhantomData;

    /// The type as data.
    const KIND: &'static Kind<G>;

    /// A slot with nothing in it.
    const EMPTY: Self::Slot;

    /// The argument, once the line is bound.
    fn take(slot: Self::Slot) -> Option<Self>;
}

const fn kind<'a, G: Game, T: Value<'a, G, By, M>, By, M>(count: Count) -> Kind<G> {
    Kind {
        count,
        reads: T::READS,
        is_rest: T::IS_REST,
        expected: Expected { text: T::EXPECTED, choices: T::CHOICES },
        ends_itself: T::ENDS_ITSELF,
        accepts_word: T::accepts_word,
        accepts_words: T::accepts_words,
        completions: T::completions,
    }
}

/// Holds an `Option` or a `Vec` of values.
pub struct Values<S, By, M>(S, PhantomData<(By, M)>);

macro_rules! slot {
    ($store:ident, $put:expr, $remove:expr) => {
        impl<'a, G: Game, T: Value<'a, G, By, M>, By, M> Slot<'a, G> for Values<$store<T>, By, M> {
            fn read_word(
                &mut self,
                word: &'a str,
                param: &Param<G>,
                game: &G,
                actor: G::Id,
            ) -> Result<(), ArgError> {
                let _ = $put(&mut self.0, T::from_word(word, param, game, actor)?);
                Ok(())
            }

            fn read_words(
                &mut self,
                words: &mut Words<'_, G>,
                param: &Param<G>,
            ) -> Result<(), ArgError> {
                let _ = $put(&mut self.0, T::from_words(words, param)?);
                Ok(())
            }

            fn forget_last(&mut self) {
                $remove(&mut self.0);
            }
        }
    };
}

slot!(Option, Option::insert, Option::take);
slot!(Vec, Vec::push, Vec::pop);

#[diagnostic::do_not_recommend]
impl<'a, G: Game, T: Value<'a, G, By, M>, By, M> Argument<'a, G, By, (One, M)> for T {
    type Value = T;
    type Slot = Values<Option<T>, By, M>;

    const KIND: &'static Kind<G> = &kind::<G, T, By, M>(Count::One);
    const EMPTY: Self::Slot = Values(None, PhantomData);

    fn take(slot: Self::Slot) -> Option<Self> {
        slot.0
    }
}

#[diagnostic::do_not_recommend]
impl<'a, G: Game, T: Value<'a, G, By, M>, By, M> Argument<'a, G, By, (Optional, M)> for Option<T> {
    type Value = T;
    type Slot = Values<Option<T>, By, M>;

    const KIND: &'static Kind<G> = &kind::<G, T, By, M>(Count::Optional);
    const EMPTY: Self::Slot = Values(None, PhantomData);

    fn take(slot: Self::Slot) -> Option<Self> {
        Some(slot.0)
    }
}

#[diagnostic::do_not_recommend]
impl<'a, G: Game, T: Value<'a, G, By, M>, By, M: Partial> Argument<'a, G, By, (Many, M)>
    for Vec<T>
{
    type Value = T;
    type Slot = Values<Vec<T>, By, M>;

    const KIND: &'static Kind<G> = &kind::<G, T, By, M>(Count::Many);
    const EMPTY: Self::Slot = Values(Vec::new(), PhantomData);

    fn take(slot: Self::Slot) -> Option<Self> {
        Some(slot.0)
    }
}
