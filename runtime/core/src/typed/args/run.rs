//! Reads a command's arguments and calls its function in one step, which leaves the compiler little to check in each
//! command.

use std::marker::PhantomData;

use super::{Holder, subject};
use crate::args::{Args, Slot};
use crate::dispatch::HandlerResult;
use crate::{Cx, Game};

/// How to read one parameter. It is a value and not a bound, so that a bad type is one error.
pub struct Reader<'a, G: Game, T, Markers> {
    pub(super) slot: for<'h> fn(&'h mut Holder<T, Markers>) -> &'h mut (dyn Slot<'a> + 'h),
    pub(super) take: fn(Holder<T, Markers>) -> Option<T>,
    pub(super) game: PhantomData<fn() -> G>,
}

impl<'a, G: Game, T, Markers> Reader<'a, G, T, Markers> {
    /// The holder, for a handler that no function such as [`run2`] can call. `cx` tells which game it is.
    #[inline]
    pub fn slot<'h>(
        self,
        holder: &'h mut Holder<T, Markers>,
        _: &Cx<'_, G>,
    ) -> &'h mut dyn Slot<'a> {
        (self.slot)(holder)
    }

    /// Its argument, once the line is bound.
    #[inline]
    pub fn take(self, holder: Holder<T, Markers>, _: &Cx<'_, G>) -> Option<T> {
        (self.take)(holder)
    }
}

/// Fills the slots, if the line fits.
pub fn bind<'a, G: Game>(
    cx: &Cx<'_, G>,
    args: &Args<'a>,
    slots: &mut [&mut dyn Slot<'a>],
) -> Option<()> {
    let has_nothing_to_read = slots.is_empty() && args.is_empty();
    (has_nothing_to_read || args.bind(&subject(&*cx.game, &cx.actor), slots)).then_some(())
}

/// For a command with one parameter that is no option, which `read` binds. All commands that take
/// that type share its code.
#[inline]
pub fn run_alone<'a, 'c, G: Game, R, A>(
    cx: &mut Cx<'c, G>,
    args: &Args<'a>,
    read: fn(&Cx<'_, G>, &Args<'a>) -> Option<A>,
    handler: fn(&mut Cx<'c, G>, A) -> R,
    outcome: fn(R) -> HandlerResult,
) -> Option<HandlerResult> {
    let value = read(cx, args)?;
    Some(outcome(handler(cx, value)))
}

/// Calls the handler of an action, or of a command with more parameters than `run6` takes, and so gives its parameters their types.
#[inline]
pub fn with_cx<'c, G: Game, Values, R>(
    cx: &mut Cx<'c, G>,
    values: Values,
    handler: impl FnOnce(&mut Cx<'c, G>, Values) -> R,
) -> R {
    handler(cx, values)
}

macro_rules! run {
    ($name:ident $(, $reader:ident $holder:ident $type:ident $markers:ident)*) => {
        /// Binds the line, and calls `handler` if it fits.
        #[allow(clippy::too_many_arguments)]
        #[inline]
        pub fn $name<'a, 'c, G: Game, R $(, $type, $markers)*>(
            cx: &mut Cx<'c, G>,
            args: &Args<'a>,
            $($reader: Reader<'a, G, $type, $markers>,)*
            handler: fn(&mut Cx<'c, G> $(, $type)*) -> R,
            outcome: fn(R) -> HandlerResult,
        ) -> Option<HandlerResult> {
            $(let mut $holder = Holder::EMPTY;)*
            bind(cx, args, &mut [$(($reader.slot)(&mut $holder)),*])?;
            Some(outcome(handler(cx $(, ($reader.take)($holder)?)*)))
        }
    };
}

run!(run0);
run!(run1, a ah A AM);
run!(run2, a ah A AM, b bh B BM);
run!(run3, a ah A AM, b bh B BM, c ch C CM);
run!(run4, a ah A AM, b bh B BM, c ch C CM, d dh D DM);
run!(run5, a ah A AM, b bh B BM, c ch C CM, d dh D DM, e eh E EM);
run!(run6, a ah A AM, b bh B BM, c ch C CM, d dh D DM, e eh E EM, f fh F FM);
