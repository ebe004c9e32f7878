//! `bind`, `unbind`, `unbindall` and `clear`.

use bevy_ecs::prelude::*;
use bevy_input::keyboard::KeyCode;

use super::key_names::short_name;
use super::output::without_secrets;
use crate::builtin::Builtin;
use crate::prelude::*;
use crate::shells::ShellRequests;

role! { at_console = |realm: &Realm, who| realm.has::<Console>(who); }

/// Have a key run a line.
#[command(role = at_console, on = Builtin, overload, priority = 1)]
fn bind(cx: &mut Cx<Realm>, key: KeyCode, line: Line) -> Result<(), Failure> {
    // A config file has `bind f5 "save; say Saved."`, and then perhaps a `;` or a comment.
    let ends = line.match_indices([';', '；', '/']).map(|(at, _)| at).chain([line.len()]);
    let mut halves = ends.map(|end| line.split_at(end));
    let in_quotes =
        halves.find_map(|(start, rest)| Some((cx.parse::<Quoted>(start).ok()?.0, rest)));
    let (line, rest) = in_quotes.unwrap_or((line.to_string(), ""));
    let binds = &mut own_console(cx)?.binds;
    if line.is_empty() {
        binds.remove(&key);
    } else {
        binds.insert(key, line);
    }
    if let Some(next) = rest.strip_prefix([';', '；']) {
        ShellRequests::own(cx)?.run_next(String::new(), next.into());
    }
    show_binds(cx, Some(key))
}

/// One word that is in quotes.
struct Quoted(String);

impl FromWords<Realm> for Quoted {
    fn from_words(words: &mut Words<'_, Realm>) -> Result<Self, ArgError> {
        let (typed, word) = (words.rest(), words.word()?);
        if typed.starts_with(word) && !word.is_empty() {
            return Err(ArgError::mismatch());
        }
        Ok(Self(word.to_owned()))
    }
}

/// Show the bound keys.
#[command(role = at_console, on = Builtin, name = "bind", overload)]
fn show_binds(cx: &mut Cx<Realm>, key: Option<KeyCode>) -> Result<(), Failure> {
    let binds = own_console(cx)?.binds.clone();
    let wanted = binds.iter().filter(|&(&bound, _)| key.is_none_or(|key| key == bound));
    let lines = wanted.map(|(key, line)| {
        format!(
            "{} = {}",
            short_name(&format!("{key:?}")),
            without_secrets(cx.game, cx.actor, line)
        )
    });
    let text = Vec::from_iter(lines).join("\n");
    cx.reply(if text.is_empty() { "Nothing is bound." } else { &text });
    Ok(())
}

/// Free a key.
#[command(role = at_console, on = Builtin)]
fn unbind(cx: &mut Cx<Realm>, key: KeyCode) -> Result<(), Failure> {
    own_console(cx)?.binds.remove(&key).map(drop).ok_or("That key is not bound.".into())
}

/// Free every key.
#[command(role = at_console, on = Builtin)]
fn unbindall(cx: &mut Cx<Realm>) -> Result<(), Failure> {
    own_console(cx).map(|console| console.binds.clear())
}

/// Empty the console.
#[command(role = at_console, on = Builtin)]
fn clear(cx: &mut Cx<Realm>) -> Result<(), Failure> {
    own_console(cx).map(|console| console.transcript.clear())
}

/// A bound line runs with all its actor's rights, so `force ann bind w quit` must not work.
fn own_console<'a>(cx: &'a mut Cx<'_, Realm>) -> Result<&'a mut Console, Failure> {
    let is_own = cx.chain().all(|who| who == cx.actor);
    let console = cx.game.world.get_mut::<Console>(cx.actor).filter(|_| is_own);
    console.map(Mut::into_inner).ok_or("That console is not yours.".into())
}
