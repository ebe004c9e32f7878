//! A module for each group of commands. Nothing names them: `Commands::load` finds them all.

mod areas;
mod character;
mod fighting;
mod help;
mod items;
mod magic;
mod moving;
mod staff;
mod talking;
