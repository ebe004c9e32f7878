//! Shadows: layers around one object's functions and commands.

mod chain;
mod hook;
mod list;
mod policy;
mod signature;

use std::fmt;
use std::marker::PhantomData;

pub use chain::{
    Erase, Hook, Layers, Method, OneHookPer, Shadowable, Snapshot, State, is_shadowed,
};
pub use hook::ShadowHook;
pub use list::{ShadowId, Shadows};
pub use policy::{Listed, ListedModule, ValidShadow, admit_listed, admit_module};
pub use signature::{HookInput, HookOutput, any_value, is_hookable};

use crate::{Cx, Failure, Game};

/// [`ShadowHook::shadows`], for code that cannot see that the game implements the trait.
pub(crate) type ShadowsOf<G> = fn(&G, <G as Game>::Id) -> Option<&Shadows<G>>;

/// A type that can shadow objects of the game `G`. Implement it with
/// `#[shadow]`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a shadow of the game `{G}`",
    note = "write `#[shadow({G})]` on its `impl` block, in the module that holds `valid_shadow!`"
)]
pub trait Shadow<G: ValidShadow>: Clone + Send + Sync + 'static {
    /// The name that [`Shadows::iter`] lists: `name = ".."`, or else the type's.
    const NAME: &'static str;

    /// Proof that the game allows this shadow. Only allowed modules can make one.
    #[doc(hidden)]
    const PERMIT: G::Permit<Self>;

    #[doc(hidden)]
    const MODULE: &'static str = "";

    #[doc(hidden)]
    const HOOKS: &'static [Hook];
}

/// The rest of a shadowed call: the older shadows, then the function `F` itself. Call it with the
/// function's own arguments.
pub type Next<'a, F> = &'a <F as Shadowable>::Next<'a>;

/// In `Next<AnyCommand<G>>`, stands for every command that the shadowed object gives, except
/// `nomask` ones. The hook takes `cx: &mut Cx<G>` and returns `Result<bool, Failure>`.
pub struct AnyCommand<G>(PhantomData<fn(G)>);

pub(crate) type HookResult = Result<bool, Failure>;

#[diagnostic::do_not_recommend]
impl<G: Game> Shadowable for AnyCommand<G> {
    type Game = G;
    const COUNT: usize = 1;
    const MISCOUNTED: &'static str = "this hook does not have the parameters of `AnyCommand`; after `next`, take `cx: &mut Cx<YourGame>`";

    type Output = HookResult;
    type Next<'n> = dyn Fn(&mut Cx<'_, G>) -> HookResult + 'n;
    type Thunk = fn(State<'_>, Next<'_, Self>, &mut Cx<'_, G>) -> HookResult;
    type Method<S> = fn(&S, Next<'_, Self>, &mut Cx<'_, G>) -> HookResult;
    type MethodWithId<S> = fn(&S, ShadowId, Next<'_, Self>, &mut Cx<'_, G>) -> HookResult;
}

impl<G: Game, S: OneHookPer<Self>> Erase<S> for AnyCommand<G> {
    const THUNK: &'static Self::Thunk = &(call_hook::<G, S> as Self::Thunk);
}

/// Not a closure, which in a debug build would add a frame for each shadow.
fn call_hook<G: Game, S: OneHookPer<AnyCommand<G>>>(
    state: State<'_>,
    next: Next<'_, AnyCommand<G>>,
    cx: &mut Cx<'_, G>,
) -> HookResult {
    match S::METHOD {
        Method::Plain(hook) => hook(state.get(), next, cx),
        Method::WithId(hook) => hook(state.get(), state.id(), next, cx),
    }
}

impl<G> fmt::Debug for AnyCommand<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("AnyCommand")
    }
}
