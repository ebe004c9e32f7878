//! The key left of `1` is a dead `^` on a German keyboard: it types nothing, and changes the next
//! letter. After it has opened the console, `e` must still be `e` and not `ê`.

use bevy_ecs::prelude::*;
use bevy_input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy_window::Window;
use unicode_normalization::UnicodeNormalization;

/// X11 names a dead key only by its number when it is released.
pub fn is_dead(key: &Key) -> bool {
    const DEAD_KEYSYMS: std::ops::RangeInclusive<u32> = 0xfe50..=0xfe93;
    match key {
        Key::Unidentified(NativeKey::Xkb(keysym)) => DEAD_KEYSYMS.contains(keysym),
        _ => matches!(key, Key::Dead(_)),
    }
}

/// A dead key's own character.
pub struct Accent(char);

impl Accent {
    pub fn of(key: &Key) -> Self {
        // A browser does not say which it is.
        Self(if let Key::Dead(Some(accent)) = key { *accent } else { '^' })
    }

    /// Gives the key the text that it has on its own. The accent comes back if the key has none.
    pub fn remove_from(self, input: &mut KeyboardInput) -> Option<Self> {
        let plain = match &input.logical_key {
            Key::Space => " ".to_owned(),
            // A letter that cannot take the accent comes with no text on X11, and as `^h` on Windows.
            Key::Character(letter) => self.without(input.text.as_ref().unwrap_or(letter)),
            _ => return Some(self),
        };
        if let Key::Character(letter) = &mut input.logical_key {
            *letter = plain.as_str().into();
        }
        input.text = Some(plain.into());
        None
    }

    fn without(&self, text: &str) -> String {
        let mark = match self.0 {
            '^' => '\u{302}',
            '`' => '\u{300}',
            '~' => '\u{303}',
            // Such as `´`, which is a space and its mark.
            other => other.nfkd().last().unwrap_or(other),
        };
        let text = text.strip_prefix(self.0).filter(|rest| !rest.is_empty()).unwrap_or(text);
        // Decomposing also makes `2` of the `²` that `^` and `2` give.
        text.nfkd().filter(|&letter| letter != mark).nfc().collect()
    }
}

/// A dead key has toggled a console in this frame, and the input method may hold its accent.
#[derive(Resource)]
pub struct ResetIme;

/// Turning the input method off makes it forget. Bevy turns it on again in the next frame.
pub fn reset_ime(mut commands: Commands, _: If<Res<ResetIme>>, mut windows: Query<&mut Window>) {
    windows.iter_mut().for_each(|mut window| window.ime_enabled = false);
    commands.remove_resource::<ResetIme>();
}
