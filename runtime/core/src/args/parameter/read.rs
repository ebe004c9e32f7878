//! Reads a command's arguments and calls its function in one step, which leaves the compiler little to check in each
//! command.

use super::Holder;
use crate::args::bind::{Args, Slot};
use crate::table::spec::HandlerResult;
use crate::{Cx, Game};

/// How to read one parameter. It is a value and not a bound, so that a bad type is one error.
pub struct Reader<'a, G: Game, T, Markers> {
    pub(super) slot: for<'h> fn(&'h mut Holder<T, Markers>) -> &'h mut (dyn Slot<'a, G> + 'h),
    pub(super) take: fn(Holder<T, Markers>) -> Option<T>,
}

impl<'a, G: Game, T, Markers> Reader<'a, G, T, Markers> {
    /// The argument, for a command with too many for one call. `args` tells which game it is.
    #[inline]
    pub fn take(self, holder: Holder<T, Markers>, _: &Args<'a, G>) -> Option<T> {
        (self.take)(holder)
    }
}

/// For a command with one parameter that is no option, which `read` binds.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn run_alone<'a, 'c, G: Game, R, A>(
    cx: &mut Cx<'c, G>,
    args: &mut Args<'a, G>,
    read: fn(&mut Args<'a, G>, &G, G::Id) -> Option<A>,
    handler: impl FnOnce(&mut Cx<'c, G>, A) -> R,
    outcome: fn(R) -> HandlerResult,
) -> Option<HandlerResult> {
    let value = read(args, cx.game, cx.actor)?;
    Some(outcome(handler(cx, value)))
}

/// Calls the handler of a command with more parameters than `run6` takes, and so gives its parameters their types.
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
        /// Binds the line, and calls `handler` if it fits. `options` are the positions of the keys
        /// and switches.
        // Inlined, so that each reader is a constant and its calls are direct.
        #[cfg_attr(not(debug_assertions), inline(always))]
        #[allow(clippy::too_many_arguments)]
        pub fn $name<'a, 'c, G: Game, R, const OPTIONS: usize $(, $type, $markers)*>(
            cx: &mut Cx<'c, G>,
            args: &mut Args<'a, G>,
            options: [usize; OPTIONS],
            $($reader: Reader<'a, G, $type, $markers>,)*
            handler: impl FnOnce(&mut Cx<'c, G> $(, $type)*) -> R,
            outcome: fn(R) -> HandlerResult,
        ) -> Option<HandlerResult> {
            $(let mut $holder = Holder::EMPTY;)*
            args.bind(cx.game, cx.actor, &options, &mut [$(($reader.slot)(&mut $holder)),*])?;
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
