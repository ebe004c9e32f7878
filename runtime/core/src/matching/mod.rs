//! Which verbs a word matches. Nothing here knows about roles or games.

mod error;
mod filter;
mod flag;
mod index;
mod shortcuts;
mod trie;

pub use error::ActionError;
pub(crate) use filter::{Filter, Sought, WordHash};
pub use flag::{AA_IMM_ARGS, AA_NOSPACE, AA_SHORT, AA_VERB, Flag, abbreviation};
pub(crate) use flag::{Fit, Split};
pub(crate) use index::Index;
pub(crate) use shortcuts::Shortcuts;
