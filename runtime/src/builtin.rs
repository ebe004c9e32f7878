//! Ready-made commands, for [`install!`](crate::install).

use crate::{Cx, Failure, Game, Topic, anyone, command};

/// List the commands you can use, or explain one.
#[command(role = anyone)]
pub fn help<G: Game>(cx: &mut Cx<G>, topic: Option<Topic>) -> Result<(), Failure> {
    mudverb_core::__private::tell_help(cx, topic.as_deref().unwrap_or_default())
}
