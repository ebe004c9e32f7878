//! What the built-in `help` does.

use crate::resolve::Wanted;
use crate::text::{Quote, Spelling, Token, Unquoter, echo, nearest_words};
use crate::{Commands, Cx, Failure, Game, Notice, Reason};

/// Tells the actor the help on a topic, which may be quoted.
pub fn tell_help<G: Game>(cx: &mut Cx<G>, typed: &str) -> Result<(), Failure> {
    let (unquoter, first) = (Unquoter::default(), Token::at(typed, 0, &G::SYNTAX, None));
    let is_quoted = first.quote == Quote::Closed && first.end == typed.len();
    let topic = if is_quoted { unquoter.text(typed, first) } else { typed };
    let help = cx.commands().help(cx.game, cx.actor, topic);
    let help = help.ok_or_else(|| cx.commands().no_help(cx.game, cx.actor, topic))?;
    cx.game.tell_notice(cx.actor, &Notice::Help(&help));
    Ok(())
}

impl<G: Game> Commands<G> {
    /// The failure for a topic that has no help.
    fn no_help(&self, game: &G, who: G::Id, topic: &str) -> Failure {
        let suggestions = self.inquire(game, who, topic, |viewer, topic| {
            let (namespace, word) =
                topic.words().rsplit_once(char::is_whitespace).unwrap_or(("", topic.words()));
            let verbs = viewer.names(namespace, Wanted::Near(&Spelling::new(word)));
            let verbs = verbs
                .iter()
                .map(|name| format!("{namespace} {}", name.word).trim_start().to_owned());
            let all: Vec<_> =
                verbs.chain(viewer.help_topics().into_iter().map(|page| page.name)).collect();
            nearest_words(topic.words(), all.iter().map(String::as_str))
                .into_iter()
                .map(str::to_owned)
                .collect()
        });
        Reason::NoHelp { topic: echo(topic), suggestions }.into()
    }
}
