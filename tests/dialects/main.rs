//! Games whose players write their lines in other ways.

mod diku;
mod evennia;
mod minecraft;
mod separators;
mod tables;
