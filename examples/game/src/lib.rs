//! A small game whose every command is an annotated function.
//!
//! Read `world` for the state and `commands` for the verbs. `mudverb-host` connects them to a console,
//! to telnet and to browsers, through `world/players.rs`. `login` and `saving` keep accounts. `quest` is
//! the game's goal.

mod args;
mod combat;
mod commands;
mod community;
mod login;
mod objects;
mod quest;
mod roles;
mod saving;
mod shadows;
mod socials;
mod text;
mod world;

pub use world::{Id, Realm};
