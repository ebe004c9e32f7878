//! All of mudverb but its macros. Depend on `mudverb`, which re-exports both.
//!
//! It is a crate of its own so that Cargo can build it and the macros at the same time.

#![forbid(unsafe_code)]

mod actions;
mod args;
mod dispatch;
pub mod export;
mod failure;
mod find;
mod language;
mod matching;
mod nesting;
mod notice;
mod order;
mod resolve;
mod role;
mod settings;
mod shell;
mod table;
mod task;
pub mod text;
mod things;
mod typed;
mod vocabulary;

#[path = "in_errors.rs"]
pub mod __in_errors;
#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;

pub use actions::ActionId;
pub use args::{ArgError, Line, Noun, Rest, Topic};
pub use failure::{BadArgument, Expectation, Failure, FailureKind, Problem, Reason, ShadowError};
pub use find::{Completion, Help, HelpEntry, Hint};
pub use matching::{AA_IMM_ARGS, AA_NOSPACE, AA_SHORT, AA_VERB, ActionError, Flag};
pub use notice::Notice;
pub use shell::{SavedAliases, ShellState};
pub use table::{CommandInfo, HelpTopic, LoadError, Mistake, MistakeKind};
pub use text::syntax::Syntax;
pub use typed::args::{FromArg, FromWords, Words};
pub use typed::game::Game;
pub use typed::pacing::{Pacing, Timers};
pub use typed::role::{Access, Role, anyone};
pub use typed::shadow::{
    AnyCommand, Next, Shadow, ShadowHook, ShadowId, Shadowable, Shadows, ValidShadow,
};
pub use typed::things::{Counted, Many, Naming, One, Scope};
pub use typed::{Action, Actions, Candidate, Commands, Cx, Record, Shell, Task};
pub use vocabulary::{Gender, NounPlace, Vocabulary};
