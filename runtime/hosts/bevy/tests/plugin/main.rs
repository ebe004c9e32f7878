//! Plays a headless app a frame at a time. `Realm` has one table, so no two modules share a verb.

mod arguments;
mod callers;
mod config;
mod cvar_rights;
mod cvars;
mod entities;
mod hooks;
mod objects;
mod saving;
mod secrets;
mod shadows;
mod shells;
mod stage;
mod systems;
mod turns;
