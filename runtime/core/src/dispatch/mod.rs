//! Runs one finished command: resolve, gates, bind, handler, record.
//!
//! Every line comes in through [`dispatch`]. `search` tries its candidates in turn, and `attempt` takes
//! one through the `gates` to its handler. `start` and `resume` run a command that pauses.

mod asker;
mod attempt;
mod call;
mod entry;
mod gates;
mod nested;
mod origin;
mod paused;
mod record;
mod resume;
mod search;
mod span;
mod start;
mod unresolved;
mod world;

pub(crate) use asker::Asked;
pub(crate) use attempt::run_handler;
pub use call::HandlerResult;
pub(crate) use call::{Call, CommandLine, CxHolder, Remarks};
pub(crate) use entry::{dispatch, refuse};
pub(crate) use origin::{Caller, Origin, Outcome, TakenBy};
pub(crate) use paused::Paused;
pub(crate) use record::Entry;
pub(crate) use start::{check_room, take_first_turn};
pub(crate) use world::WorldMut;
