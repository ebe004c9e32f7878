//! The types that `switch`, `default` and `range` accept.

use std::any::Any;
use std::fmt::Display;
use std::ops::RangeBounds;
use std::time::Duration;

use super::Holder;
use crate::args::bind::{Args, Slot};
use crate::args::error::{Bounds, Expected};
use crate::args::signature::{AnyRange, Count, Kind};
use crate::args::{Param, Reads};
use crate::{ArgError, Game, Line, Noun, Rest, Words};

/// The type of a switch.
#[diagnostic::on_unimplemented(
    message = "a switch is either given or not, so its type must be `bool`",
    label = "write `bool`",
    note = "for an option with a value, write `#[arg(named)]`"
)]
pub trait Switch<G: Game>: Sized {
    /// The type as data.
    const KIND: &'static Kind<G> = &Kind {
        count: Count::Optional,
        reads: Reads::Word,
        is_rest: false,
        type_name: || "bool",
        expected: Expected { text: "a switch", choices: &[] },
        names_things: false,
        has_name_across: |_, _| false,
        ends_itself: true,
        accepts_word: |_, _, _, _| Ok(()),
        accepts_words: |_, _| Ok(()),
        completions: |_| Vec::new(),
    };

    /// The holder, for the binder to fill.
    fn slot<'a>(holder: &mut Holder<Self, ()>) -> &mut dyn Slot<'a, G>;

    /// The argument, once the line is bound.
    fn take(holder: Holder<Self, ()>) -> Option<Self>;

    /// The same, where only a value tells which game it is.
    fn take_in(holder: Holder<Self, ()>, _: &Args<'_, G>) -> Option<Self> {
        Self::take(holder)
    }
}

#[diagnostic::do_not_recommend]
impl<G: Game> Switch<G> for bool {
    fn slot<'a>(holder: &mut Holder<bool, ()>) -> &mut dyn Slot<'a, G> {
        holder
    }

    fn take(holder: Holder<bool, ()>) -> Option<bool> {
        Some(holder.0.is_some())
    }
}

impl<G: Game> Slot<'_, G> for Holder<bool, ()> {
    fn read_first(&mut self, _: &mut Args<'_, G>, _: usize, _: &G, _: G::Id) -> bool {
        true
    }

    fn read_word(&mut self, _: &str, _: &Param<G>, _: &G, _: G::Id) -> Result<(), ArgError> {
        self.0 = Some(true);
        Ok(())
    }

    fn read_words(&mut self, _: &mut Words<'_, G>, _: &Param<G>) -> Result<(), ArgError> {
        Err(ArgError::mismatch())
    }

    fn forget_last(&mut self) {
        self.0 = None;
    }

    fn clear(&mut self) {
        self.0 = None;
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

/// A range of `T`.
#[diagnostic::on_unimplemented(
    message = "this is not a range of `{T}`",
    label = "write both ends as values of type `{T}`",
    note = "a range needs an owned type with `PartialOrd` and `Display`, such as a number"
)]
pub trait RangeOf<T, Marker>: Sync {
    /// Whether `value` is inside.
    fn holds(&self, value: &T) -> bool;
    /// Both ends as text.
    fn ends(&self) -> Bounds;
}

#[diagnostic::do_not_recommend]
impl<T: PartialOrd + Display, R: RangeBounds<T> + Sync> RangeOf<T, ()> for R {
    fn holds(&self, value: &T) -> bool {
        self.contains(value)
    }

    fn ends(&self) -> Bounds {
        (self.start_bound().map(T::to_string), self.end_bound().map(T::to_string))
    }
}

/// A `Duration` has no `Display`.
#[diagnostic::do_not_recommend]
impl<R: RangeBounds<Duration> + Sync> RangeOf<Duration, Duration> for R {
    fn holds(&self, value: &Duration) -> bool {
        self.contains(value)
    }

    fn ends(&self) -> Bounds {
        let text = |&end: &Duration| humantime::format_duration(end).to_string().replace(' ', "");
        (self.start_bound().map(text), self.end_bound().map(text))
    }
}

/// A range, with the type of its values fixed.
pub struct Within<T: 'static, Marker: 'static> {
    /// The range.
    pub range: &'static dyn RangeOf<T, Marker>,
}

impl<T, Marker> AnyRange for Within<T, Marker> {
    fn admits(&self, value: &dyn Any) -> bool {
        value.downcast_ref().is_some_and(|value| self.range.holds(value))
    }

    fn bounds(&self) -> Bounds {
        self.range.ends()
    }
}
