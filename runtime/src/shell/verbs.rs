//! `alias` and `unalias`. They are in every game's table, but exist only in a shell's view of it.

use super::definition::Definition;
use crate::resolve::Candidate;
use crate::text::{Word, echo, same_but_for_case, word_end};
use crate::{ArgError, Cx, Failure, FromWords, Game, Line, Notice, Reason, Words};
use crate::{anyone, command, pack};

pack!(pub(crate) own_verbs = [alias, unalias]);

/// Make a word stand for commands, or list your aliases.
///
/// After "alias k kill $1;loot", "k rat" means "kill rat;loot". $1 to $9 are the words that follow
/// the alias, and $* is all of them. Write $$ for a plain $.
#[command(role = anyone)]
fn alias<G: Game>(cx: &mut Cx<G>, _name: Option<Name>, _text: Option<Line>) -> Result<(), Failure> {
    let mut aliases = cx.own_shell()?.aliases.borrow_mut();
    let (commands, actor) = (cx.commands(), cx.actor);
    let is_command = |text: &str| {
        commands.inquire(cx.game, actor, text, |viewer, line| {
            viewer.candidates(line).0.iter().any(Candidate::is_named)
        })
    };
    let Definition { name, text, .. } =
        Definition::new::<G>(cx.arg().unwrap_or_default(), is_command);
    if text.is_empty() {
        let shown: Vec<_> = match name.is_empty() {
            true => aliases.iter().collect(),
            false => vec![aliases.get(&name).ok_or_else(|| no_such_alias(&name))?],
        };
        let shown: Vec<_> = shown.iter().map(|it| (it.name.as_str(), it.text.as_str())).collect();
        cx.game.tell_notice(actor, &Notice::Aliases(&shown));
        return Ok(());
    }
    if commands
        .inquire(cx.game, actor, &name, |viewer, name| viewer.names_nomask(Word::of(name.words())))
    {
        return Err(Reason::BadAliasName { name: echo(&name) }.into());
    }
    // It replaces the alias that this name finds, however that one is spelled.
    let found = aliases.get(&name).filter(|it| !same_but_for_case(&it.name, &name));
    let name = found.map_or(&*name, |alias| &alias.name).to_owned();
    aliases.set::<G>(&name, &text)?;
    cx.game.tell_notice(actor, &Notice::AliasDefined { name: &name, text: text.trim() });
    Ok(())
}

/// Forget an alias.
#[command(role = anyone)]
fn unalias<G: Game>(cx: &mut Cx<G>, _name: Name) -> Result<(), Failure> {
    let mut aliases = cx.own_shell()?.aliases.borrow_mut();
    let typed = cx.arg().unwrap_or_default().trim_end();
    let removed = aliases.remove(typed).or_else(|| {
        let Definition { name, text, .. } = Definition::new::<G>(typed, |_| false);
        text.is_empty().then(|| aliases.remove(&name))?
    });
    let removed = removed.ok_or_else(|| no_such_alias(typed))?;
    cx.game
        .tell_notice(cx.actor, &Notice::AliasRemoved { name: &removed.name, text: &removed.text });
    Ok(())
}

fn no_such_alias(name: &str) -> Failure {
    Reason::NoSuchAlias { name: echo(name) }.into()
}

/// Any word, even an open quote. The parameters give usage and completion, but `l=look` is two
/// values in one word, so the handlers read the text themselves.
struct Name;

impl<G: Game> FromWords<G, Self> for Name {
    const EXPECTS: &'static str = "a name";

    fn from_words(words: &mut Words<'_, G>) -> Result<Self, ArgError> {
        words.advance(word_end(words.rest(), 0));
        Ok(Self)
    }
}
