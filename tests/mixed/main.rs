//! Random games in which every feature meets every other.

mod cases;
mod commands;
mod editions;
mod plan;
mod play;
mod property;
mod script;
mod witness;
mod world;
mod writing;
