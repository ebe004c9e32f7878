//! Ready-made commands, for [`install!`](crate::install).

use crate::text::{Quote, Token, Unquoter};
use crate::{Cx, Failure, Game, Notice, Topic, anyone, command};

/// List the commands you can use, or explain one.
#[command(role = anyone)]
pub fn help<G: Game>(cx: &mut Cx<G>, topic: Option<Topic>) -> Result<(), Failure> {
    let typed = topic.as_deref().unwrap_or_default();
    let (unquoter, first) = (Unquoter::default(), Token::at(typed, 0, &G::SYNTAX, None));
    let is_quoted = first.quote == Quote::Closed && first.end == typed.len();
    let topic = if is_quoted { unquoter.text(typed, first) } else { typed };
    let help = cx.commands().help(cx.game, cx.actor, topic);
    let help = help.ok_or_else(|| cx.commands().no_help(cx.game, cx.actor, topic))?;
    cx.game.tell_notice(cx.actor, &Notice::Help(&help));
    Ok(())
}
