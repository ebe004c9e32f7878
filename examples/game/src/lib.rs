//! A small game whose every command is an annotated function.
//!
//! Read `world` for the state and `commands` for the verbs. `mudverb-host` connects them to a console
//! and to telnet.

mod args;
mod combat;
mod commands;
mod community;
mod objects;
mod roles;
mod shadows;
mod socials;
mod text;
mod world;

pub use world::{Id, Realm};
