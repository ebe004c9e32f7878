//! Packs that know no game, and the tables of games that install them.

mod bending;
mod clashes;
mod generic;
mod installing;
mod loading;
mod repacking;
mod replacing;
mod scopes;
mod shipping;
mod social;
mod town;
