//! `One` and `Many`: phrases, questions and pronouns.

mod answers;
mod beside_text;
mod by_hand;
mod commands;
mod completion;
mod conformance;
mod entities;
mod hints;
mod languages;
mod meanwhile;
mod naming;
mod neighbours;
mod own_types;
mod phrases;
mod pronouns;
mod questions;
mod queue;
mod random;
mod realm;
mod several;
mod slips;
mod tasks;
mod ties;
mod touching;
