//! The shell and paused commands.

mod aliases;
mod asking;
mod game_verbs;
mod limits;
mod login;
mod player;
mod polling;
mod random;
mod realm;
mod rechecks;
mod repeat;
mod stacking;
mod starting;
