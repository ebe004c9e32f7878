//! The types that `switch` and `default` accept.

use std::marker::PhantomData;

use super::value::{accepts_all, no_completions};
use super::{Holder, Reader};
use crate::args::{Count, Expected, Kind, KindOf, Param, Reads, Slot, Source};
use crate::{ArgError, Expectation, Game, Line, Noun, Rest};

static SWITCH: Kind = Kind {
    count: Count::Optional,
    reads: Reads::Word,
    is_rest: false,
    type_name: || "bool",
    expected: Expected { text: "a switch", data: Expectation::Switch, choices: &[] },
    ends_itself: true,
    is_hand_written: false,
    accepts: accepts_all,
    completions: no_completions,
};

/// The type of a switch.
#[diagnostic::on_unimplemented(
    message = "a switch is either given or not, so its type must be `bool`",
    label = "write `bool`",
    note = "for an option with a value, write `#[arg(named)]`"
)]
pub trait SwitchType<'a, G: Game>: Sized {
    /// The type as data.
    const KIND: KindOf<G> = KindOf(&SWITCH, PhantomData);

    /// The holder, for the binder to fill.
    fn slot(holder: &mut Holder<Self, ()>) -> &mut dyn Slot<'a>;

    /// The argument, once the line is bound.
    fn take(holder: Holder<Self, ()>) -> Option<Self>;

    /// `slot` and `take` as one value.
    const READER: Reader<'a, G, Self, ()> =
        Reader { slot: Self::slot, take: Self::take, game: PhantomData };
}

#[diagnostic::do_not_recommend]
impl<'a, G: Game> SwitchType<'a, G> for bool {
    fn slot(holder: &mut Holder<bool, ()>) -> &mut dyn Slot<'a> {
        holder
    }

    fn take(holder: Holder<bool, ()>) -> Option<bool> {
        Some(holder.0.is_some())
    }
}

impl Slot<'_> for Holder<bool, ()> {
    fn read(&mut self, _: usize, _: Source<'_, '_>, _: &Param) -> Result<(), ArgError> {
        self.0 = Some(true);
        Ok(())
    }

    fn truncate(&mut self, len: usize) {
        self.0 = self.0.filter(|_| len > 0);
    }
}

/// A type whose default may be a string literal.
#[diagnostic::on_unimplemented(
    message = "this default is text, but the parameter is `{Self}`",
    label = "write a value of type `{Self}`"
)]
pub trait DefaultText: Sized {
    /// Converts the literal.
    fn from_text(text: &'static str) -> Self;
}

macro_rules! default_text {
    ($($type:ty),*) => {$(
        #[diagnostic::do_not_recommend]
        impl DefaultText for $type {
            fn from_text(text: &'static str) -> Self {
                text.into()
            }
        }
    )*};
}

default_text!(&str, String, Rest<'_>, Line<'_>, Noun<'_>);
