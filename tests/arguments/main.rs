//! Arguments and their messages.

mod messages;
mod nouns;
mod numbers;
mod optional;
mod options;
mod overloads;
mod own_types;
mod patterns;
mod translation;
mod words;
mod world;
