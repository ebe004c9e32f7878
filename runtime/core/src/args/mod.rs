//! From the text after the verb to typed values.
//!
//! `signature` holds a command's parameters as data, and `bind` divides a line among them.
//! `complete`, `suggest` and `explain` ask the same binder. `parameter` ties that data to Rust's types.
//! `memory` and `question` carry `it` and "Which sword?" between a shell and a type.

mod bind;
mod by_hand;
mod complete;
mod context;
mod effort;
mod error;
mod explain;
mod from_arg;
mod memory;
pub(crate) mod parameter;
mod question;
mod signature;
mod suggest;
mod types;
mod words;

pub(crate) use bind::{ArgFailure, Input, Meaning, Reading};
pub use bind::{Args, Rereading};
pub(crate) use by_hand::read_value;
pub(crate) use complete::{Completer, Ending};
pub(crate) use context::{Follower, Room};
pub(crate) use effort::Effort;
pub use error::ArgError;
pub(crate) use error::{Expected, Miss};
pub(crate) use explain::{explain, unclosed_quote};
pub(crate) use from_arg::NameAcross;
pub use from_arg::{FromArg, FromWords, Reads};
pub(crate) use memory::{Asked, Memory, Notes, Pin, Referents};
pub(crate) use question::{Choice, Choices, LISTED, Question};
pub(crate) use signature::Kind;
pub use signature::{
    Limit, Param, ParameterCount, ParameterData, ParameterPlace, PatternPart, Piece, Place,
};
pub(crate) use signature::{Pattern, Signature, is_placeholder, usage};
pub use types::{Line, Noun, Rest, Topic, abbreviated_choice, choice};
pub use words::Words;
