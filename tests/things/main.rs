//! `One` and `Many`: phrases, questions and pronouns.

mod answers;
mod by_hand;
mod commands;
mod completion;
mod conformance;
mod languages;
mod meanwhile;
mod neighbours;
mod own_types;
mod phrases;
mod pronouns;
mod questions;
mod queue;
mod random;
mod realm;
mod tasks;
mod ties;
mod touching;
