//! `cvar`, `reset`, `toggle`, `differences`, and each cvar's own verb.

use std::slice;
use std::sync::{Arc, LazyLock};

use bevy_ecs::prelude::*;
use mudverb::ActionError;
use mudverb::text::same;

use super::cvar::Cvar;
use super::secret::check_clear;
use super::value::Shape;
use super::words::{Arguments, Word};
use crate::builtin::Builtin;
use crate::prelude::*;

role! {
    /// An operator, or one to whom the game has opened some cvars.
    has_cvars = |realm: &Realm, who| {
        operator::allows(realm, who) || realm.cvars(None).any(|cvar| may_use(realm, who, cvar))
    };
}

/// Asks the hooks about the command `cvar`, however the cvar was reached. So a game that denies
/// `cvar` also denies `video.fov 90` and `toggle video.vsync`.
fn may_use(realm: &Realm, who: Entity, cvar: &Cvar) -> bool {
    static COMMAND: LazyLock<Option<&CommandInfo>> = LazyLock::new(|| {
        let all = mudverb::Commands::<Realm>::load().ok()?;
        all.iter().find(|it| it.path() == "cvar" && !it.is_global())
    });
    cvar.exists(realm)
        && match COMMAND.map(|command| realm.access(who, command)) {
            Some(Access::Grant) => true,
            Some(Access::Deny) => false,
            _ => (cvar.resource.role)(realm, who),
        }
}

/// The cvars under a name that both the actor and anyone who forced them may use.
pub fn usable(cx: &Cx<'_, Realm>, name: Option<&str>) -> Vec<Arc<Cvar>> {
    let named = cx.game.cvars(name);
    named.filter(|cvar| cx.all_hold(|realm, who| may_use(realm, who, cvar))).cloned().collect()
}

fn one_cvar(cx: &Cx<'_, Realm>, CvarName(name): &CvarName) -> Result<Arc<Cvar>, Failure> {
    match usable(cx, Some(name)).into_iter().next() {
        Some(cvar) if same(&cvar.name, name) => Ok(cvar),
        Some(_) => Err("Set one cvar at a time.".into()),
        None => Err(NO_SUCH_CVAR.into()),
    }
}

const NO_SUCH_CVAR: &str = "There is no such cvar.";

fn list(cx: &mut Cx<'_, Realm>, cvars: &[Arc<Cvar>], if_none: &str) {
    let text = Vec::from_iter(cvars.iter().map(|cvar| cvar.shown(cx.game))).join("\n");
    cx.reply(if text.is_empty() { if_none } else { &text });
}

fn show_or_set(
    cx: &mut Cx<'_, Realm>,
    cvar: &Cvar,
    value: Option<Arguments>,
) -> Result<(), Failure> {
    check_clear(cvar, value.as_ref(), cx.line())?;
    let Some(value) = value else {
        cx.reply(cvar.shown(cx.game));
        return Ok(());
    };
    let value = cvar.read_typed(&value, cx.game)?;
    cvar.set(cx.game, &*value)?;
    confirm(cx, cvar);
    Ok(())
}

fn confirm(cx: &mut Cx<'_, Realm>, cvar: &Cvar) {
    let text = if cvar.is_secret { format!("{} is set.", cvar.name) } else { cvar.shown(cx.game) };
    cx.reply(text);
}

/// Show the game's settings, or change one.
#[command(role = has_cvars, on = Builtin)]
fn cvar(
    cx: &mut Cx<Realm>,
    name: Option<CvarName>,
    value: Option<Arguments>,
) -> Result<(), Failure> {
    match name.as_ref().map(|name| (name, one_cvar(cx, name))) {
        Some((_, Ok(cvar))) => show_or_set(cx, &cvar, value)?,
        Some((_, Err(failure))) if value.is_some() => return Err(failure),
        Some((CvarName(name), _)) => list(cx, &usable(cx, Some(name)), NO_SUCH_CVAR),
        None => list(cx, &usable(cx, None), "There are no cvars."),
    }
    Ok(())
}

/// Show the settings that differ from their defaults.
#[command(role = has_cvars, on = Builtin)]
fn differences(cx: &mut Cx<Realm>) {
    let mut cvars = usable(cx, None);
    cvars.retain(|cvar| cvar.differs(cx.game));
    list(cx, &cvars, "Every cvar has its default.");
}

/// Give a setting its default, or all those under a name.
#[command(role = has_cvars, on = Builtin, alias = "resetcvar")]
fn reset(cx: &mut Cx<Realm>, name: CvarName) -> Result<(), Failure> {
    let mut cvars = usable(cx, Some(&name.0));
    // One that can only be read is passed over, unless it is the one that was named.
    cvars.retain(|cvar| cvar.shape.is_some() || same(&cvar.name, &name.0));
    cvars.iter().try_for_each(|cvar| cvar.reset(cx.game))?;
    list(cx, &cvars, "There is nothing to reset.");
    Ok(())
}

/// Give a setting its next value, or the next of these.
#[command(role = has_cvars, on = Builtin, alias = "togglecvar")]
fn toggle(cx: &mut Cx<Realm>, name: CvarName, values: Option<Arguments>) -> Result<(), Failure> {
    let cvar = one_cvar(cx, &name)?;
    check_clear(&cvar, values.as_ref(), cx.line())?;
    let shape = cvar.settable()?;
    let words = match &values {
        Some(values) => values.paired()?.to_vec(),
        None => shape.choices().into_iter().map(Word::bare).collect(),
    };
    if words.len() < 2 {
        return Err(
            format!("Give the values to go through: toggle {} <one> <other>", cvar.name).into()
        );
    }
    let values = words.iter().map(|word| cvar.read(slice::from_ref(word), cx.game));
    let values = values.collect::<Result<Vec<_>, _>>()?;
    let now = cvar.words(cx.game);
    let at = values.iter().position(|value| shape.write(&**value) == now);
    cvar.set(cx.game, &*values[at.map_or(0, |at| (at + 1) % values.len())])?;
    confirm(cx, &cvar);
    Ok(())
}

/// The command `video.fov [<value>]`.
pub fn verb(cvar: &Arc<Cvar>) -> Result<Action<Realm>, ActionError> {
    let [to_run, to_allow] = [cvar.clone(), cvar.clone()];
    let run = move |cx: &mut Cx<'_, Realm>, value| show_or_set(cx, &to_run, value);
    let verb = action!(&cvar.name, AA_VERB, move |cx: &mut Cx<Realm>,
                                                  value: Option<Arguments>|
          -> Result<(), Failure> { run(cx, value) })?;
    let choices = choices(cvar);
    Ok(verb
        .role_if(cvar.resource.role_name, move |realm, who| may_use(realm, who, &to_allow))
        .category("Cvars")
        .help(help(cvar))
        .usage(&cvar.shape.as_ref().map_or(String::new(), |it| format!("[<{}>]", it.expected())))
        .complete(move |_, _, typed| match typed.contains(char::is_whitespace) {
            true => Vec::new(),
            false => choices.clone(),
        }))
}

fn help(cvar: &Cvar) -> String {
    let docs = Vec::from_iter(cvar.docs.trim().lines().map(str::trim)).join("\n");
    let default = cvar.default_text().map(|default| format!("Default: {default}"));
    format!("{docs}\n\n{}", default.unwrap_or_default()).trim().to_owned()
}

fn choices(cvar: &Cvar) -> Vec<String> {
    cvar.shape.iter().flat_map(Shape::choices).map(str::to_owned).collect()
}

/// What Tab offers after `cvar video.quality`.
pub fn values_of_sibling(words: &Words<'_, Realm>) -> Vec<String> {
    let Some(CvarName(name)) = words.sibling("name") else { return Vec::new() };
    words
        .game
        .cvars(Some(&name))
        .filter(|cvar| same(&cvar.name, &name))
        .flat_map(|it| choices(it))
        .collect()
}

/// A cvar, or a resource or struct of them.
struct CvarName(String);

impl FromArg<Realm> for CvarName {
    const EXPECTED: &str = "a cvar";
    const ONE_WORD: bool = true;

    fn from_arg(word: &str, realm: &Realm, actor: Entity) -> Result<Self, ArgError> {
        match realm.cvars(Some(word)).any(|cvar| may_use(realm, actor, cvar)) {
            true => Ok(Self(word.to_owned())),
            false => Err(ArgError::invalid(NO_SUCH_CVAR)),
        }
    }

    fn complete(_typed: &str, realm: &Realm, actor: Entity) -> Vec<String> {
        let usable = realm.cvars(None).filter(|cvar| may_use(realm, actor, cvar));
        usable.map(|cvar| cvar.name.clone()).collect()
    }
}
