//! Text commands for games. Annotate a function, and a player's line reaches it with typed
//! arguments and a checked role.
//!
//! ```
//! use mudverb::prelude::*;
//!
//! struct Realm {
//!     levels: Vec<u32>,
//! }
//!
//! impl Game for Realm {
//!     type Id = usize;
//!
//!     fn tell(&mut self, _to: usize, text: &str) {
//!         println!("{text}");
//!     }
//! }
//!
//! role! { admin = |realm: &Realm, who| realm.levels[who] > 105; }
//!
//! /// Delete an area.
//! #[command(role = admin, ns = "area")]
//! fn delete(cx: &mut Cx<Realm>, id: u32) {
//!     cx.reply(format!("Area {id} is gone."));
//! }
//!
//! let commands = Commands::<Realm>::load()?;
//! let mut realm = Realm { levels: vec![110, 1] };
//! commands.dispatch(&mut realm, 0, "area delete 1")?;
//!
//! let failure = commands.dispatch(&mut realm, 1, "area delete 1").unwrap_err();
//! assert_eq!(failure.to_string(), "Unknown command \"area\".");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | See |
//! |---|---|
//! | write commands | [`#[command]`](command), [`role!`], [`scope!`], [`namespace!`], [`Cx`] |
//! | run them | [`Game`], [`Commands`], [`Failure`], [`Shell`] |
//! | keep rights in data, and log | [`Game::access`], [`Game::audit`] |
//! | take your own types | [`FromArg`](trait@FromArg), [`FromWords`], [`Noun`], [`Rest`], [`text`] |
//! | name things in the world | [`One`], [`Many`], [`Scope`], [`Naming`], [`Vocabulary`] |
//! | choose a dialect | [`Syntax`] |
//! | let objects offer commands | [`Actions`], [`action!`], [`Game::vicinity`] |
//! | intercept an object's functions | [`#[shadowable]`](shadowable), [`#[shadow]`](macro@shadow), [`valid_shadow!`] |
//! | help players find commands | [`Commands::help`], [`Commands::complete`], [`builtin`], [`export`] |
//! | make commands take time | [`Pacing`] |
//! | ask questions | [`Task`] |
//! | share commands between games | [`pack!`], [`install!`] |
//!
//! The feature `serde` serialises the exported table, aliases, [`Timers`] and failures. The feature
//! `tracing` gives each line a span.

#![forbid(unsafe_code)]

// Lets the built-in commands use the same macros as everyone else.
extern crate self as mudverb;

mod actions;
mod aliases;
mod args;
pub mod builtin;
mod diagnose;
mod dispatch;
pub mod export;
mod failure;
mod find;
mod game;
mod load;
mod macros;
mod matching;
mod nesting;
mod notice;
mod pacing;
pub mod prelude;
mod resolve;
mod role;
mod shadow;
mod shell;
mod syntax;
mod table;
mod task;
pub mod text;
mod things;
mod vocabulary;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;

pub use actions::{Action, ActionError, ActionId, Actions};
pub use args::{ArgError, FromArg, FromWords, Line, Noun, Rest, Topic, Words};
pub use dispatch::{Cx, Record};
pub use failure::{BadArgument, Failure, FailureKind, Problem, Reason};
pub use find::{Candidate, Completion, Help, HelpEntry, HelpTopic};
pub use game::Game;
pub use macros::{
    FromArg, action, command, install, namespace, pack, role, shadow, shadowable, valid_shadow,
};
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
