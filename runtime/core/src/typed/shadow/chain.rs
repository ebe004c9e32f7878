//! One call's way through an object's shadows.

use std::any::{Any, TypeId};
use std::sync::Arc;

use super::ShadowsOf;
use super::list::Layer;
use crate::nesting::Nesting;
use crate::role::is_judging;
use crate::{Game, ShadowId};

/// What [`Next`](crate::Next) can name: a `#[shadowable]` function, or
/// [`AnyCommand`](crate::AnyCommand). Only that macro implements it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be shadowed",
    label = "this is not a `#[shadowable]` function",
    note = "write `#[shadowable]` on the function, or hook commands with `Next<AnyCommand<YourGame>>`"
)]
pub trait Shadowable: 'static {
    /// The game of its first parameter.
    type Game: Game;
    /// How many parameters it has.
    #[doc(hidden)]
    const COUNT: usize;
    /// The error for a hook with more or fewer.
    #[doc(hidden)]
    const MISCOUNTED: &'static str;
    /// What it returns.
    #[doc(hidden)]
    type Output;
    /// The rest of a call.
    #[doc(hidden)]
    type Next<'n>: ?Sized;
    /// A hook, with its shadow's type erased.
    #[doc(hidden)]
    type Thunk: Copy + Sync + 'static;
    /// A hook as its author writes it.
    #[doc(hidden)]
    type Method<S>;
    /// The same, with `me: ShadowId`.
    #[doc(hidden)]
    type MethodWithId<S>;
}

/// A shadow's hook for `F`. A second hook for one function is a conflicting impl.
pub trait OneHookPer<F: Shadowable>: Sized + 'static {
    /// The hook.
    const METHOD: Method<F::Method<Self>, F::MethodWithId<Self>>;
}

/// The two forms of a hook.
pub enum Method<Plain, WithId> {
    /// `&self, next, ..`.
    Plain(Plain),
    /// `&self, me, next, ..`.
    WithId(WithId),
}

/// Erases the type of the shadow `S` from its hook for this function.
pub trait Erase<S>: Shadowable {
    /// Calls the hook.
    const THUNK: &'static Self::Thunk;
}

/// One method of a shadow.
pub struct Hook {
    function: TypeId,
    thunk: &'static (dyn Any + Sync),
}

impl Hook {
    /// The hook of `S` for `F`, which must belong to the game `G`.
    pub const fn new<G, S, F: Erase<S, Game = G>>() -> Self {
        Self { function: TypeId::of::<F>(), thunk: F::THUNK }
    }
}

/// The shadow whose hook is being called.
#[derive(Clone, Copy)]
pub struct State<'a>(&'a Layer);

impl<'a> State<'a> {
    /// Its `self`.
    #[inline]
    pub fn get<S: Any>(self) -> &'a S {
        self.0.state.downcast_ref().expect("a shadow's hooks are stored with its own state")
    }

    /// Its `me`.
    #[inline]
    pub fn id(self) -> ShadowId {
        self.0.id
    }
}

/// Whether a call must go through the target's shadows.
#[inline]
pub fn is_shadowed<G: Game>(game: &G, target: G::Id, shadows: ShadowsOf<G>) -> bool {
    shadows(game, target).is_some_and(|shadows| !shadows.is_empty() && !is_judging())
}

/// The shadows that an object had when a call began.
pub struct Snapshot<G: Game> {
    layers: Arc<Vec<Layer>>,
    target: G::Id,
    shadows: ShadowsOf<G>,
    _nesting: Nesting,
}

impl<G: Game> Snapshot<G> {
    /// The shadows of a target that [`is_shadowed`].
    #[inline]
    pub fn take(game: &G, target: G::Id, shadows: ShadowsOf<G>) -> Self {
        let layers = shadows(game, target).and_then(|shadows| shadows.layers.clone());
        Self {
            layers: layers.unwrap_or_default(),
            target,
            shadows,
            _nesting: Nesting::shadowed_call(),
        }
    }

    /// All of them.
    #[inline]
    pub fn layers(&self) -> Layers<'_, G> {
        Layers { snapshot: self, count: self.layers.len() }
    }

    fn is_attached(&self, id: ShadowId, game: &G) -> bool {
        (self.shadows)(game, self.target).is_some_and(|now| {
            let unchanged = now.layers.as_ref().is_some_and(|now| Arc::ptr_eq(now, &self.layers));
            unchanged || now.position(id).is_some()
        })
    }
}

/// The shadows that a call has yet to pass.
pub struct Layers<'a, G: Game> {
    snapshot: &'a Snapshot<G>,
    count: usize,
}

impl<G: Game> Clone for Layers<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Layers<'_, G> {}

impl<'a, G: Game> Layers<'a, G> {
    /// The newest hook for `F` whose shadow is still attached, and the layers below it.
    #[inline]
    pub fn outermost<F: Shadowable>(self, game: &G) -> Option<(F::Thunk, State<'a>, Self)> {
        Nesting::check_stack(G::MAX_STACK_BYTES);
        let snapshot = self.snapshot;
        snapshot.layers[..self.count].iter().enumerate().rev().find_map(|(count, layer)| {
            let hook = layer.hooks.iter().find(|hook| hook.function == TypeId::of::<F>())?;
            let thunk = *(hook.thunk as &dyn Any).downcast_ref()?;
            snapshot.is_attached(layer.id, game).then_some((
                thunk,
                State(layer),
                Self { snapshot, count },
            ))
        })
    }
}
