//! The shell and paused commands.

mod aliases;
mod asking;
mod at_once;
mod consent;
mod game_verbs;
mod limits;
mod login;
mod market;
mod own_changes;
mod player;
mod polling;
mod random;
mod realm;
mod rechecks;
mod repeat;
mod same_arguments;
mod saved_aliases;
mod stacking;
mod starting;
mod turns;
