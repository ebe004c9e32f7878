//! A module for each group of commands. Nothing names them: `Commands::load` finds them all.

mod areas;
mod character;
mod connections;
mod fighting;
mod idling;
mod items;
mod magic;
mod moving;
mod rights;
mod shopping;
mod staff;
mod talking;
mod using;

use mudverb::builtin::help;

mudverb::install!(help for crate::Realm, with = [help(alias = ["?", "commands"], category = "Basics")]);
