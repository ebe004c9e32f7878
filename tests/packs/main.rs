//! Packs that know no game, and the tables of games that install them.

mod clashes;
mod generic;
mod installing;
mod loading;
mod social;
mod town;
