//! The thin layer that is generic over the game: the types that users name, and the adapter through which
//! the rest of the crate reaches their code. No module of the engine imports this one.

pub(crate) mod action;
mod actions;
mod adapter;
pub(crate) mod args;
mod code;
mod commands;
mod cx;
pub(crate) mod diagnose;
mod finding;
pub(crate) mod game;
pub(crate) mod handler;
pub(crate) mod make;
mod nested;
pub(crate) mod pacing;
mod party;
mod record;
pub(crate) mod role;
pub(crate) mod shadow;
pub(crate) mod shadowed;
mod shell;
mod shell_verbs;
pub(crate) mod spec;
mod task;
pub(crate) mod things;

pub use action::Action;
pub use actions::Actions;
pub use commands::Commands;
pub use cx::Cx;
pub use finding::{Candidate, tell_help};
pub use nested::start;
pub use record::Record;
pub use shell::Shell;
pub use task::Task;

use crate::Game;
use crate::settings::Settings;

#[inline]
pub(crate) const fn settings<G: Game>() -> &'static Settings {
    &const {
        Settings {
            syntax: G::SYNTAX,
            max_line: G::MAX_LINE,
            max_depth: G::MAX_DEPTH,
            max_stack_bytes: G::MAX_STACK_BYTES,
            max_stacked: G::MAX_STACKED,
            max_expanded: G::MAX_EXPANDED,
            max_queued_lines: G::MAX_QUEUED_LINES,
            max_task_steps: G::MAX_TASK_STEPS,
            max_aliases: G::MAX_ALIASES,
            max_draft: G::MAX_DRAFT,
        }
    }
}
