//! What a module of commands needs: `use bevy_mudverb::prelude::*;`.
//!
//! It stands in for `mudverb`'s prelude, and shares no name with Bevy's. So it has no `Commands`,
//! and its [`Actions`], [`Shadows`] and [`Timers`] are the components.

pub use library::*;

pub use crate::{
    Actions, ConfigFolder, Fallback, FromArg, Hooks, LineLimits, MudverbApp, MudverbPlugin, Named,
    Operator, Realm, RunLines, Secret, Shadows, SystemCx, Timers, Told, Typed, action, command,
    install, namespace, operator, pack, role, shadow, shadowable,
};
#[cfg(feature = "ui")]
pub use crate::{Console, console_log_layer};

/// Imported by a glob, so that `FromArg` is this trait but our derive.
mod library {
    #[doc(no_inline)]
    pub use mudverb::{
        AA_IMM_ARGS, AA_NOSPACE, AA_SHORT, AA_VERB, Access, Action, AnyCommand, ArgError,
        CommandInfo, Cx, Failure, FromArg, FromWords, Game, Line, Many, Naming, Next, Noun, One,
        Pacing, Rest, Role, Scope, Shadow, ShadowHook, ShadowId, ShellState, Task, Words, anyone,
        scope,
    };
}
