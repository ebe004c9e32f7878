use std::marker::PhantomData;

use super::markers::{ManyValues, OneValue, OptionalValue, Partial};
use super::value::Value;
use super::{Reader, bind, subject};
use crate::args::{Args, Count, Kind, KindOf, Param, Slot, Source};
use crate::{ArgError, Cx, Game};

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
    fn shape_in(_: &Cx<'_, G>) -> PhantomData<Shape> {
        PhantomData
    }

    /// The type as data.
    const KIND: KindOf<G>;

    /// The holder, for the binder to fill.
    fn slot(holder: &mut Holder<Self, (G, By, Shape)>) -> &mut dyn Slot<'a>;

    /// The argument, once the line is bound.
    fn take(holder: Holder<Self, (G, By, Shape)>) -> Option<Self>;

    /// `slot` and `take` as one value.
    const READER: Reader<'a, G, Self, (G, By, Shape)> =
        Reader { slot: Self::slot, take: Self::take, game: PhantomData };

    /// Binds the line of a command that has no other parameter.
    #[inline(never)]
    fn read_alone(cx: &Cx<'_, G>, args: &Args<'a>) -> Option<Self> {
        // Most lines end in free text or have one word, and need no binder.
        let kind = Self::KIND.0;
        let is_simple =
            !kind.is_hand_written && kind.count != Count::Many && !kind.reads.has_cursor();
        if is_simple && let Some(text) = args.only_value(kind.is_rest) {
            let (mut holder, param) = (Holder::EMPTY, args.input.signature.params.first()?);
            let source = Source::Word(text, &subject(&*cx.game, &cx.actor));
            match Self::slot(&mut holder).read(0, source, param) {
                Ok(()) => return Self::take(holder),
                // The binder says why.
                Err(error) => drop(error),
            }
        }
        Self::bind_alone(cx, args)
    }

    /// The same, through the binder.
    #[inline(never)]
    fn bind_alone(cx: &Cx<'_, G>, args: &Args<'a>) -> Option<Self> {
        let mut holder = Holder::EMPTY;
        bind(cx, args, &mut [Self::slot(&mut holder)])?;
        Self::take(holder)
    }
}

const fn kind<'a, G: Game, T: Value<'a, G, By, M>, By, M>(count: Count) -> Kind {
    Kind {
        count,
        reads: T::READS,
        is_rest: T::IS_REST,
        type_name: std::any::type_name::<T>,
        expected: T::EXPECTED,
        ends_itself: T::ENDS_ITSELF,
        is_hand_written: T::IS_HAND_WRITTEN,
        accepts: T::ACCEPTS,
        completions: T::COMPLETIONS,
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

macro_rules! argument {
    (
        $count:ident $(+ $bound:ident)?, $number:expr, $type:ty,
        |$held:ident, $len:ident, $value:ident| put: $put:expr, truncate: $truncate:expr, take: $take:expr
    ) => {
        impl<'a, G: Game, T: Value<'a, G, By, M>, By, M> Slot<'a> for Holder<$type, (G, By, ($count, M))> {
            fn read(&mut self, $len: usize, source: Source<'_, 'a>, param: &Param) -> Result<(), ArgError> {
                let $value = T::read(source, param)?;
                self.truncate($len);
                let $held = &mut self.0;
                $put;
                Ok(())
            }

            fn truncate(&mut self, $len: usize) {
                let $held = &mut self.0;
                $truncate;
            }
        }

        #[diagnostic::do_not_recommend]
        impl<'a, G: Game, T: Value<'a, G, By, M>, By, M: $($bound)?> Argument<'a, G, By, ($count, M)> for $type {
            type Value = T;

            const KIND: KindOf<G> = KindOf(&kind::<G, T, By, M>($number), PhantomData);

            fn slot(holder: &mut Holder<Self, (G, By, ($count, M))>) -> &mut dyn Slot<'a> {
                holder
            }

            fn take(holder: Holder<Self, (G, By, ($count, M))>) -> Option<Self> {
                let $held = holder.0;
                $take
            }
        }
    };
}

argument! {
    OneValue, Count::One, T,
    |held, len, value|
    put: *held = Some(value),
    truncate: if len == 0 { *held = None },
    take: held
}

argument! {
    OptionalValue, Count::Optional, Option<T>,
    |held, len, value|
    put: *held = Some(Some(value)),
    truncate: if len == 0 { *held = None },
    take: held.or(Some(None))
}

argument! {
    ManyValues + Partial, Count::Many, Vec<T>,
    |held, len, value|
    put: held.get_or_insert_default().push(value),
    truncate: if let Some(values) = held { values.truncate(len) },
    take: held.or(Some(Vec::new()))
}
