//! Keys as parameters.

use bevy_ecs::prelude::*;
use bevy_input::keyboard::KeyCode;
use bevy_reflect::enums::{DynamicEnum, VariantInfo};
use bevy_reflect::{FromReflect, Typed as _};
use mudverb::text::same;

use crate::prelude::*;

/// The names that a config file from Source has, where they are not Bevy's.
const SOURCE_NAMES: &[(&str, KeyCode)] = &[
    ("uparrow", KeyCode::ArrowUp),
    ("downarrow", KeyCode::ArrowDown),
    ("leftarrow", KeyCode::ArrowLeft),
    ("rightarrow", KeyCode::ArrowRight),
    ("shift", KeyCode::ShiftLeft),
    ("rshift", KeyCode::ShiftRight),
    ("ctrl", KeyCode::ControlLeft),
    ("rctrl", KeyCode::ControlRight),
    ("alt", KeyCode::AltLeft),
    ("ralt", KeyCode::AltRight),
    ("ins", KeyCode::Insert),
    ("del", KeyCode::Delete),
    ("pgup", KeyCode::PageUp),
    ("pgdn", KeyCode::PageDown),
    ("kp_ins", KeyCode::Numpad0),
    ("kp_end", KeyCode::Numpad1),
    ("kp_downarrow", KeyCode::Numpad2),
    ("kp_pgdn", KeyCode::Numpad3),
    ("kp_leftarrow", KeyCode::Numpad4),
    ("kp_5", KeyCode::Numpad5),
    ("kp_rightarrow", KeyCode::Numpad6),
    ("kp_home", KeyCode::Numpad7),
    ("kp_uparrow", KeyCode::Numpad8),
    ("kp_pgup", KeyCode::Numpad9),
    ("kp_del", KeyCode::NumpadDecimal),
    ("kp_enter", KeyCode::NumpadEnter),
    ("kp_plus", KeyCode::NumpadAdd),
    ("kp_minus", KeyCode::NumpadSubtract),
    ("kp_multiply", KeyCode::NumpadMultiply),
    ("kp_slash", KeyCode::NumpadDivide),
    ("`", KeyCode::Backquote),
    ("-", KeyCode::Minus),
    ("=", KeyCode::Equal),
    ("[", KeyCode::BracketLeft),
    ("]", KeyCode::BracketRight),
    ("\\", KeyCode::Backslash),
    ("'", KeyCode::Quote),
    (",", KeyCode::Comma),
    (".", KeyCode::Period),
    ("/", KeyCode::Slash),
];

/// A key by its name in Bevy or in Source, or as `Q` and `1` for `KeyQ` and `Digit1`.
impl FromArg<Realm> for KeyCode {
    const EXPECTED: &str = "a key";
    const ONE_WORD: bool = true;

    fn from_arg(word: &str, _: &Realm, _: Entity) -> Result<Self, ArgError> {
        let name = key_names().find(|name| same(name, word) || same(short_name(name), word));
        let key = name.and_then(|name| Self::from_reflect(&DynamicEnum::new(name, ())));
        let in_source = || SOURCE_NAMES.iter().find(|it| same(it.0, word)).map(|it| it.1);
        key.or_else(in_source).ok_or(ArgError::mismatch())
    }

    fn complete(_typed: &str, _: &Realm, _: Entity) -> Vec<String> {
        key_names().map(|name| short_name(name).to_owned()).collect()
    }
}

fn key_names() -> impl Iterator<Item = &'static str> {
    let variants = KeyCode::type_info().as_enum().into_iter().flat_map(|info| info.iter());
    variants.filter(|it| matches!(it, VariantInfo::Unit(_))).map(VariantInfo::name)
}

pub fn short_name(name: &str) -> &str {
    let rest = name.strip_prefix("Key").or_else(|| name.strip_prefix("Digit"));
    rest.filter(|rest| rest.len() == 1).unwrap_or(name)
}
