//! What the macros of `mudverb` and `bevy_mudverb` expand to. Depend on one of those crates.
//!
//! Each function takes the tokens that its macro is given, and gives the tokens that replace them.

#![forbid(unsafe_code)]

mod command;
mod derive;
#[cfg(test)]
mod mangled;
mod namespace;
mod pack;
mod role;
mod scope;
mod shadow;
mod syntax;

pub use command::action::expand as action;
pub use command::{expand as command, expand_adapted as adapted_command};
pub use derive::expand as derive_from_arg;
pub use namespace::expand as namespace;
pub use pack::expand as pack;
pub use pack::install::expand as install;
pub use role::expand as role;
pub use scope::expand as scope;
pub use shadow::expand as shadow;
pub use shadow::policy::expand as valid_shadow;
pub use shadow::shadowable::expand as shadowable;
