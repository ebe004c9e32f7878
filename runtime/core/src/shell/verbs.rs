//! `alias` and `unalias`. They are in every game's table, but exist only in a shell's view of it.

use super::definition::Definition;
use crate::args::parameter::{Argument, ByType, run_alone, run2};
use crate::dispatch::handler::HandlerReturn;
use crate::find::SHELL;
use crate::resolve::Candidate;
use crate::table::make::{command, param, role};
use crate::table::spec::{CommandSpec, Options};
use crate::text::{Word, echo, same, same_but_for_case, word_end};
use crate::{ArgError, Cx, Failure, FromWords, Game, Line, Notice, Reason, Shell, Words, anyone};

const ALIAS_HELP: &str = "Make a word stand for commands, or list your aliases.

After \"alias k kill $1;loot\", \"k rat\" means \"kill rat;loot\". $1 to $9 are the words that follow
the alias, and $* is all of them. Write $$ for a plain $.";

/// The two commands, as `#[command]` would write them. This crate is built without the macros.
pub(crate) fn own_verbs<G: Game>() -> &'static [CommandSpec<G>] {
    let name = param("name", <Option<Name> as Argument<G, ByType, _>>::KIND);
    let text = param("text", <Option<Line> as Argument<G, ByType, _>>::KIND);
    let anyone = Some(role("anyone", <anyone as crate::Role<G>>::__INFO));
    let alias = command(
        "alias",
        ALIAS_HELP,
        anyone,
        |_| None,
        [name, text],
        |cx, args| {
            let name = <Option<Name> as Argument<G, ByType, _>>::READER;
            let text = <Option<Line> as Argument<G, ByType, _>>::READER;
            run2(cx, args, [], name, text, |cx, _, _| alias(cx), HandlerReturn::result)
        },
    );
    let name = param("name", <Name as Argument<G, ByType, _>>::KIND);
    let unalias = command(
        "unalias",
        "Forget an alias.",
        anyone,
        |_| None,
        [name],
        |cx, args| {
            let name = <Name as Argument<G, ByType, _>>::read_alone;
            run_alone(cx, args, name, |cx, _| unalias(cx), HandlerReturn::result)
        },
    );
    Box::leak(Box::new([alias, unalias].map(|spec| CommandSpec {
        options: Options { category: Some(SHELL), ..spec.options },
        ..spec
    })))
}

fn alias<G: Game>(cx: &mut Cx<G>) -> Result<(), Failure> {
    let mut aliases = cx.own_shell()?.aliases.borrow_mut();
    let (commands, actor) = (cx.commands(), cx.actor);
    let has_candidate = |text: &str, test: fn(&Candidate<G>) -> bool| {
        commands.inquire(cx.game, actor, text, |viewer, line| {
            viewer.candidates(line).0.iter().any(|it| it.is_named() && test(it))
        })
    };
    let definition =
        Definition::new::<G>(cx.arg().unwrap_or_default(), |text| has_candidate(text, |_| true));
    let (name, text) = definition
        .in_dialect::<G>(|text| has_candidate(text, |it| it.command.signature.takes_rest));
    if text.is_empty() {
        let shown: Vec<_> = match name.is_empty() {
            true => aliases.iter().collect(),
            false => vec![aliases.get(name).ok_or_else(|| no_such_alias(name))?],
        };
        let shown: Vec<_> = shown.iter().map(|it| (it.name.as_str(), it.text.as_str())).collect();
        cx.game.tell_notice(actor, &Notice::Aliases(&shown));
        return Ok(());
    }
    if same(name, Shell::<G>::CANCEL)
        || commands.inquire(cx.game, actor, name, |viewer, name| {
            viewer.names_nomask(Word::of(name.words()))
        })
    {
        return Err(Reason::BadAliasName { name: echo(name) }.into());
    }
    // It replaces the alias that this name finds, however that one is spelled.
    let found = aliases.get(name).filter(|it| !same_but_for_case(&it.name, name));
    let name = found.map_or(name, |alias| &alias.name).to_owned();
    aliases.set::<G>(&name, text)?;
    cx.game.tell_notice(actor, &Notice::AliasDefined { name: &name, text: text.trim() });
    Ok(())
}

fn unalias<G: Game>(cx: &mut Cx<G>) -> Result<(), Failure> {
    let mut aliases = cx.own_shell()?.aliases.borrow_mut();
    let typed = cx.arg().unwrap_or_default().trim_end();
    let removed = aliases.remove(typed).or_else(|| {
        let definition = Definition::new::<G>(typed, |_| false);
        let (name, text) = definition.in_dialect::<G>(|_| false);
        text.is_empty().then(|| aliases.remove(name))?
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
