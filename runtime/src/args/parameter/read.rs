//! Reads all of a command's arguments in one call, which leaves the compiler little to check in each
//! command.

use super::Holder;
use crate::Game;
use crate::args::bind::{Args, Slot};

/// How to read one parameter. It is a value and not a bound, so that a bad type is one error.
pub struct Reader<'a, G: Game, T, Markers> {
    pub(super) slot: for<'h> fn(&'h mut Holder<T, Markers>) -> &'h mut (dyn Slot<'a, G> + 'h),
    pub(super) take: fn(Holder<T, Markers>) -> Option<T>,
}

impl<'a, G: Game, T, Markers> Reader<'a, G, T, Markers> {
    /// The argument, for a command with too many for a tuple. `args` tells which game it is.
    #[inline]
    pub fn take(self, holder: Holder<T, Markers>, _: &Args<'a, G>) -> Option<T> {
        (self.take)(holder)
    }
}

/// A tuple of [`Reader`]s.
pub trait Readers<'a, G: Game>: Sized {
    /// The arguments, in the same shape.
    type Values;

    /// Binds the line. `options` are the positions of the keys and switches.
    fn read(
        self,
        args: &mut Args<'a, G>,
        game: &G,
        actor: G::Id,
        options: &[usize],
    ) -> Option<Self::Values>;
}

macro_rules! readers {
    ($($index:tt $type:ident $markers:ident),*) => {
        impl<'a, G: Game, $($type, $markers),*> Readers<'a, G> for ($(Reader<'a, G, $type, $markers>,)*) {
            type Values = ($($type,)*);

            // Inlined, so that each reader is a constant and its calls are direct.
            #[inline(always)]
            fn read(self, args: &mut Args<'a, G>, game: &G, actor: G::Id, options: &[usize]) -> Option<Self::Values> {
                let mut holders = ($(Holder::<$type, $markers>::EMPTY,)*);
                args.bind(game, actor, options, &mut [$((self.$index.slot)(&mut holders.$index)),*])?;
                Some(($((self.$index.take)(holders.$index)?,)*))
            }
        }
    };
}

readers!(0 A AM);
readers!(0 A AM, 1 B BM);
readers!(0 A AM, 1 B BM, 2 C CM);
readers!(0 A AM, 1 B BM, 2 C CM, 3 D DM);
readers!(0 A AM, 1 B BM, 2 C CM, 3 D DM, 4 E EM);
readers!(0 A AM, 1 B BM, 2 C CM, 3 D DM, 4 E EM, 5 F FM);
