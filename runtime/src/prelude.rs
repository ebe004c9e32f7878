//! What a module of commands needs: `use mudverb::prelude::*;`.

pub use crate::{
    AA_IMM_ARGS, AA_NOSPACE, AA_SHORT, AA_VERB, Action, Actions, AnyCommand, ArgError, Commands,
    Counted, Cx, Failure, FromArg, FromWords, Game, Line, Many, Naming, Next, Noun, One, Pacing,
    Rest, Role, Scope, Shadow, ShadowHook, ShadowId, Shadows, Shell, ShellState, Syntax, Task,
    Timers, Words, action, anyone, command, install, namespace, pack, role, scope, shadow,
    shadowable, valid_shadow,
};
