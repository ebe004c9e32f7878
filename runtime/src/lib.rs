//! Text commands for games. Annotate a function, and a player's line reaches it with typed
//! arguments and a checked role.
//!
//! **Start with the [tutorial](manual::tutorial).** The [cookbook](manual::cookbook) has recipes, the
//! [glossary](manual::glossary) explains the words, and the rest of the [manual] has the rules.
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
//! | To | See | Read |
//! |---|---|---|
//! | write commands | [`#[command]`](command), [`role!`], [`scope!`], [`namespace!`], [`Cx`] | [commands](manual::commands) |
//! | run them | [`Game`], [`Commands`], [`Failure`], [`Shell`] | [shell](manual::shell) |
//! | keep rights in data, and log | [`Game::access`], [`Game::audit`] | [rights](manual::rights) |
//! | take your own types | [`FromArg`](trait@FromArg), [`FromWords`], [`Noun`], [`Rest`], [`text`] | [types](manual::types) |
//! | name things in the world | [`One`], [`Many`], [`Scope`], [`Naming`], [`Vocabulary`] | [things](manual::things) |
//! | choose a dialect | [`Syntax`] | [dialects](manual::dialects) |
//! | let objects offer commands | [`Actions`], [`action!`], [`Game::vicinity`] | [objects](manual::objects) |
//! | intercept an object's functions | [`#[shadowable]`](shadowable), [`#[shadow]`](macro@shadow), [`valid_shadow!`] | [shadows](manual::shadows) |
//! | help players find commands | [`Commands::help`], [`Commands::complete`], [`builtin`], [`export`] | [help](manual::help) |
//! | make commands take time | [`Pacing`] | [pacing](manual::pacing) |
//! | ask questions | [`Task`] | [tasks](manual::tasks) |
//! | share commands between games | [`pack!`], [`install!`] | [packs](manual::packs) |
//!
//! The feature `serde` serialises the exported table, aliases, [`Timers`] and failures. The feature
//! `tracing` gives each line a span.

#![forbid(unsafe_code)]

// Lets the built-in commands use the same macros as everyone else.
extern crate self as mudverb;

pub mod builtin;
mod macros;
pub mod manual;
pub mod prelude;

pub use macros::{
    FromArg, action, command, install, namespace, pack, role, shadow, shadowable, valid_shadow,
};
#[doc(hidden)]
pub use mudverb_core::__in_errors;
#[doc(inline)]
pub use mudverb_core::*;
#[doc(hidden)]
pub use mudverb_macros::scope as __scope;
