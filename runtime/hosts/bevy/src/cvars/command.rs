//! The command `cvar`, and its two parameters.

use bevy_ecs::prelude::*;
use bevy_reflect::PartialReflect;
use mudverb::text::same;

use super::{Cvar, Place, value};
use crate::builtin::Builtin;
use crate::prelude::*;

/// Change one of the game's settings.
#[command(role = operator, on = Builtin, name = "cvar", overload, priority = 1)]
fn set(cx: &mut Cx<Realm>, name: CvarName, value: NewValue) -> Result {
    value.place.set(&mut cx.game.world, &*value.value)?;
    show(cx, Some(name));
    Ok(())
}

/// Show the game's settings.
#[command(role = operator, on = Builtin, name = "cvar", overload)]
fn show(cx: &mut Cx<Realm>, name: Option<CvarName>) {
    let world = &cx.game.world;
    let cvars = match &name {
        Some(CvarName(name)) => Cvar::under(world, name).collect(),
        None => Cvar::all(world),
    };
    let lines = cvars.iter().map(|cvar| format!("{} = {}", cvar.name, value::show(cvar.value)));
    let text = Vec::from_iter(lines).join("\n");
    cx.reply(if text.is_empty() { "There are no cvars." } else { &text });
}

/// A cvar, or a resource or struct of them.
struct CvarName(String);

impl FromArg<Realm> for CvarName {
    const EXPECTED: &str = "a cvar";

    fn from_arg(word: &str, realm: &Realm, _actor: Entity) -> Result<Self, ArgError> {
        match Cvar::under(&realm.world, word).next() {
            Some(_) => Ok(Self(word.to_owned())),
            None => Err(ArgError::invalid("There is no such cvar.")),
        }
    }

    fn complete(_typed: &str, realm: &Realm, _actor: Entity) -> Vec<String> {
        Cvar::all(&realm.world).into_iter().map(|cvar| cvar.name).collect()
    }
}

struct NewValue {
    place: Place,
    value: Box<dyn PartialReflect>,
}

impl NewValue {
    fn target<'w>(words: &Words<'w, Realm>) -> Option<Cvar<'w>> {
        let CvarName(name) = words.sibling("name")?;
        Cvar::all(&words.game.world).into_iter().find(|cvar| same(&cvar.name, &name))
    }
}

impl FromWords<Realm> for NewValue {
    fn from_words(words: &mut Words<'_, Realm>) -> Result<Self, ArgError> {
        let Some(Cvar { value: old, place, .. }) = Self::target(words) else {
            words.word()?;
            return Err(ArgError::invalid("Set one cvar at a time."));
        };
        Ok(Self { place, value: value::parse(old, words)? })
    }

    fn completions(words: &Words<'_, Realm>) -> Vec<String> {
        let variants = Self::target(words).map_or(&[][..], |cvar| value::variants(cvar.value));
        variants.iter().map(|&variant| variant.to_owned()).collect()
    }
}
