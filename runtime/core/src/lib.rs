//! All of mudverb but its macros. Depend on `mudverb`, which re-exports both.
//!
//! It is a crate of its own so that Cargo can build it and the macros at the same time.

#![forbid(unsafe_code)]

mod actions;
mod aliases;
mod args;
mod diagnose;
mod dispatch;
pub mod export;
mod failure;
mod find;
mod game;
mod load;
mod matching;
mod nesting;
mod notice;
mod pacing;
mod resolve;
mod role;
mod shadow;
mod shell;
mod sort;
mod syntax;
mod table;
mod task;
pub mod text;
mod things;
mod vocabulary;

#[path = "in_errors.rs"]
pub mod __in_errors;
#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;

pub use actions::{Action, ActionError, ActionId, Actions};
pub use args::{ArgError, FromArg, FromWords, Line, Noun, Rest, Topic, Words};
pub use dispatch::{Cx, Record};
pub use failure::{BadArgument, Failure, FailureKind, Problem, Reason};
pub use find::{Candidate, Completion, Help, HelpEntry, HelpTopic};
pub use game::Game;
pub use matching::{AA_IMM_ARGS, AA_NOSPACE, AA_SHORT, AA_VERB, Flag};
pub use notice::Notice;
pub use pacing::{Pacing, Timers};
pub use role::{Access, Role, anyone};
pub use shadow::{
    AnyCommand, Next, Shadow, ShadowError, ShadowHook, ShadowId, Shadowable, Shadows, ValidShadow,
};
pub use shell::{SavedAliases, Shell, ShellState};
pub use syntax::Syntax;
pub use table::{CommandInfo, Commands, LoadError, Mistake, MistakeKind};
pub use task::Task;
pub use things::{Many, Naming, One, Scope};
pub use vocabulary::Vocabulary;
