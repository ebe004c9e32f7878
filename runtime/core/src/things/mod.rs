//! Parameters that name things in the world: `rusty sword`, `2.key`, `all but the lamp`, `it`.
//!
//! `split` finds the words of names and phrases, and `keywords` the language's own among them.
//! `query` compares a phrase with one name. `term` reads one phrase against a scope, `pick` chooses
//! among what it fits, and `list` joins several. `seam` finds a name that two parameters have
//! shared out. `offers` completes and suggests, and `answer` reads the reply to a question.

mod answer;
mod keywords;
mod list;
mod naming;
mod offers;
mod pick;
mod query;
mod seam;
mod split;
mod term;
mod types;

pub(crate) use answer::{Chosen, Reply, answers, read_reply};
pub use naming::{Naming, Scope};
pub use types::{Many, One};
