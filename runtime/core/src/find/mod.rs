//! Ways to find commands without running them.

mod complete;
mod data;
mod help;
mod hint;
mod permissions;

pub use complete::Completion;
pub(crate) use complete::{complete, start_of_verb};
pub use data::{CommandData, NamespaceData, TableData, VerbData};
pub(crate) use data::{export, export_for};
pub use help::{Help, HelpEntry};
pub(crate) use help::{help, help_on_typed};
pub use hint::Hint;
pub(crate) use hint::hint;
pub(crate) use permissions::{permissions, verdict};
