//! From the text after the verb to typed values.

mod from_arg;
pub(crate) mod glue;
mod misfit;
mod noun;
mod options;
mod param;
mod pattern;
mod primitives;
mod reader;
mod rehearsal;
mod rest;
mod token;
mod usage;

pub use from_arg::{ArgError, FromArg};
pub(crate) use misfit::Misfit;
pub use noun::Noun;
pub use param::{Param, Piece, Place};
pub(crate) use param::{Pattern, Signature};
pub(crate) use pattern::swallows_word;
pub use reader::Args;
pub(crate) use rehearsal::{Ending, rehearse};
pub use rest::Rest;
pub(crate) use token::{Token, is_closing_quote, is_opening_quote};
pub(crate) use usage::usage;
