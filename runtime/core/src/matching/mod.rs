//! Which verbs a word matches. Nothing here knows about roles or games.

mod filter;
mod flag;
mod index;
mod shortcuts;
mod trie;

pub(crate) use filter::{Filter, FilterKey, WordHash};
pub use flag::{AA_IMM_ARGS, AA_NOSPACE, AA_SHORT, AA_VERB, Flag, abbreviation};
pub(crate) use flag::{Fit, Split};
pub(crate) use index::Index;
pub(crate) use shortcuts::Shortcuts;
