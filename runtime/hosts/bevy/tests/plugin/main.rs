//! Plays a headless app a frame at a time. `Realm` has one table, so no two modules share a verb.

mod arguments;
mod callers;
mod cvars;
mod hooks;
mod objects;
mod shadows;
mod shells;
mod stage;
mod systems;
