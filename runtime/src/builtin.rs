//! Ready-made commands, for [`install!`](crate::install).

use crate::text::echo;
use crate::{Cx, Failure, Game, Notice, Reason, Rest, anyone, command};

/// List the commands you can use, or explain one.
#[command(role = anyone)]
pub fn help<G: Game>(cx: &mut Cx<G>, topic: Option<Rest>) -> Result<(), Failure> {
    let topic = topic.as_deref().unwrap_or_default();
    let help = cx.commands().help(cx.game, cx.actor, topic);
    let help = help.ok_or_else(|| Reason::NoHelp { topic: echo(topic) })?;
    cx.game.tell_notice(cx.actor, &Notice::Help(&help));
    Ok(())
}
