//! `bind`, `unbind` and `clear`.

use bevy_ecs::prelude::*;
use bevy_input::keyboard::KeyCode;
use bevy_reflect::enums::{DynamicEnum, VariantInfo};
use bevy_reflect::{FromReflect, Typed as _};
use mudverb::text::same;

use crate::builtin::Builtin;
use crate::prelude::*;

role! { at_console = |realm: &Realm, who| realm.has::<Console>(who); }

/// Have a key run a line.
#[command(role = at_console, on = Builtin, overload, priority = 1)]
fn bind(cx: &mut Cx<Realm>, key: KeyCode, line: Line) -> Result<(), Failure> {
    own_console(cx)?.binds.insert(key, line.to_string());
    show_binds(cx, Some(key))
}

/// Show the bound keys.
#[command(role = at_console, on = Builtin, name = "bind", overload)]
fn show_binds(cx: &mut Cx<Realm>, key: Option<KeyCode>) -> Result<(), Failure> {
    let binds = &own_console(cx)?.binds;
    let shown = binds.iter().filter(|&(&bound, _)| key.is_none_or(|key| key == bound));
    let lines = shown.map(|(key, line)| format!("{} = {line}", short(&format!("{key:?}"))));
    let text = Vec::from_iter(lines).join("\n");
    cx.reply(if text.is_empty() { "Nothing is bound." } else { &text });
    Ok(())
}

/// Free a key.
#[command(role = at_console, on = Builtin)]
fn unbind(cx: &mut Cx<Realm>, key: KeyCode) -> Result<(), Failure> {
    own_console(cx)?.binds.remove(&key).map(drop).ok_or("That key is not bound.".into())
}

/// Empty the console.
#[command(role = at_console, on = Builtin)]
fn clear(cx: &mut Cx<Realm>) -> Result<(), Failure> {
    own_console(cx).map(|console| console.transcript.clear())
}

/// A bound line runs with all its actor's rights, so no forcer or object may choose it.
fn own_console<'a>(cx: &'a mut Cx<'_, Realm>) -> Result<&'a mut Console, Failure> {
    let is_own = cx.chain().all(|who| who == cx.actor);
    let console = cx.game.world.get_mut::<Console>(cx.actor).filter(|_| is_own);
    console.map(Mut::into_inner).ok_or("That console is not yours.".into())
}

/// A key by its name in Bevy, or as `Q` and `1` for `KeyQ` and `Digit1`.
impl FromArg<Realm> for KeyCode {
    const EXPECTED: &str = "a key";
    const ONE_WORD: bool = true;

    fn from_arg(word: &str, _: &Realm, _: Entity) -> Result<Self, ArgError> {
        let name = key_names().find(|name| same(name, word) || same(short(name), word));
        let key = name.and_then(|name| Self::from_reflect(&DynamicEnum::new(name, ())));
        key.ok_or(ArgError::mismatch())
    }

    fn complete(_typed: &str, _: &Realm, _: Entity) -> Vec<String> {
        key_names().map(|name| short(name).to_owned()).collect()
    }
}

fn key_names() -> impl Iterator<Item = &'static str> {
    let variants = KeyCode::type_info().as_enum().into_iter().flat_map(|info| info.iter());
    variants.filter(|it| matches!(it, VariantInfo::Unit(_))).map(VariantInfo::name)
}

fn short(name: &str) -> &str {
    let rest = name.strip_prefix("Key").or_else(|| name.strip_prefix("Digit"));
    rest.filter(|rest| rest.len() == 1).unwrap_or(name)
}
