//! The types that `switch` and `default` accept.

use super::{Holder, Reader};
use crate::args::bind::{Args, Slot};
use crate::args::error::Expected;
use crate::args::signature::{Count, Kind};
use crate::args::{Param, Reads};
use crate::{ArgError, Game, Line, Noun, Rest, Words};

/// The type of a switch.
#[diagnostic::on_unimplemented(
    message = "a switch is either given or not, so its type must be `bool`",
    label = "write `bool`",
    note = "for an option with a value, write `#[arg(named)]`"
)]
pub trait Switch<'a, G: Game>: Sized {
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
    fn slot(holder: &mut Holder<Self, ()>) -> &mut dyn Slot<'a, G>;

    /// The argument, once the line is bound.
    fn take(holder: Holder<Self, ()>) -> Option<Self>;

    /// Both of those.
    const READER: Reader<'a, G, Self, ()> = Reader { slot: Self::slot, take: Self::take };
}

#[diagnostic::do_not_recommend]
impl<'a, G: Game> Switch<'a, G> for bool {
    fn slot(holder: &mut Holder<bool, ()>) -> &mut dyn Slot<'a, G> {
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
