//! The drop-down console.
//!
//! Each frame, `keyboard` takes its keys from the game, and `keys` edits the `line` or the `secret`
//! with them and writes lines. `output` reads what came of those, and `view` draws it.

mod commands;
mod dead_key;
mod focus;
mod key_names;
mod keyboard;
mod keys;
mod line;
mod logs;
mod output;
mod secret;
mod view;

use std::collections::{BTreeMap, VecDeque};
use std::fmt;

use bevy_app::{App, PreUpdate, Update};
use bevy_ecs::prelude::*;
use bevy_input::InputSystems;
use bevy_input::keyboard::{KeyCode, KeyboardFocusLost, KeyboardInput};
use bevy_input_focus::InputFocusSystems;
use bevy_reflect::prelude::*;
use bevy_text::TextFont;
use bevy_ui_widgets::ImeSystems;
use bevy_window::Ime;
use keys::TypedAhead;
pub use logs::console_log_layer;
use output::{RowKind, Transcript};
use secret::SecretLine;

use crate::RunLines;

/// A drop-down console, in which the person at the keyboard acts as this entity.
///
/// It gives no rights: for cvars, add [`Operator`](crate::Operator) too. The key left of `1` opens
/// it, and the app needs a camera.
///
/// - The toggle key works in a text field too, and types nothing there. Where it is a dead `^`, it leaves
///   no accent behind.
/// - While it is open, the message for each key becomes the release of an unidentified key, and keys that
///   were held are released in `ButtonInput`. A text field that is clicked gets the focus when it closes.
/// - It keeps 1,000 rows of output and 1,000 lines of history. Its line holds 16,384 characters.
/// - While a question is open, a bound key opens the console instead of answering. Nobody can be forced to
///   `bind` a key.
/// - The answer to a secret question can be typed or pasted. It cannot be selected or copied, and no input
///   method sees it.
///
/// Reflection sees whether it is open, its keys and its binds, and none of its text.
#[derive(Component, Reflect)]
#[reflect(Component, Default)]
pub struct Console {
    /// While it is open it has the keyboard and `InputFocus`, and the game sees no key.
    pub is_open: bool,
    toggles: Vec<KeyCode>,
    binds: BTreeMap<KeyCode, String>,
    #[reflect(ignore)]
    font: TextFont,
    /// While it is `Some`, it takes the keys in place of the line.
    #[reflect(ignore)]
    secret: Option<SecretLine>,
    #[reflect(ignore)]
    transcript: Transcript,
    #[reflect(ignore)]
    typed_ahead: VecDeque<TypedAhead>,
}

impl Default for Console {
    fn default() -> Self {
        Self {
            is_open: false,
            toggles: vec![KeyCode::Backquote],
            binds: BTreeMap::new(),
            font: TextFont::from_font_size(15.0),
            secret: None,
            transcript: Transcript::default(),
            typed_ahead: VecDeque::new(),
        }
    }
}

impl Console {
    /// Opens and closes with these keys, in place of `Backquote`.
    #[must_use]
    pub fn with_keys(mut self, keys: impl IntoIterator<Item = KeyCode>) -> Self {
        self.toggles = keys.into_iter().collect();
        self
    }

    /// Runs `line` when `key` is pressed while the console is closed, as the command `bind` does.
    #[must_use]
    pub fn with_bind(mut self, key: KeyCode, line: impl Into<String>) -> Self {
        self.binds.insert(key, line.into());
        self
    }

    /// Draws with this font. Bevy's default one has only ASCII.
    #[must_use]
    pub fn with_font(mut self, font: TextFont) -> Self {
        self.font = font;
        self
    }

    /// Each bound key and its line, to save.
    pub fn binds(&self) -> impl Iterator<Item = (KeyCode, &str)> {
        self.binds.iter().map(|(&key, line)| (key, line.as_str()))
    }

    /// Shows `text`, as a [`Told`](crate::Told) for this entity would.
    pub fn print(&mut self, text: impl AsRef<str>) {
        self.transcript.push(RowKind::Reply, text.as_ref());
    }
}

/// It leaves out the line and the keys, which may be a password.
impl fmt::Debug for Console {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Console").field("is_open", &self.is_open).finish_non_exhaustive()
    }
}

pub(crate) fn build(app: &mut App) {
    let before_bevy = keyboard::read.before(InputSystems);
    let after_bevy = (keyboard::release_held, focus::take)
        .after(InputSystems)
        .after(InputFocusSystems::Dispatch)
        .before(ImeSystems::ToggleWindowIMEInput);
    let reset_ime = dead_key::reset_ime.after(InputSystems).after(ImeSystems::ToggleWindowIMEInput);
    app.register_type::<Console>()
        .add_message::<KeyboardInput>()
        .add_message::<KeyboardFocusLost>()
        .add_message::<Ime>()
        .add_systems(PreUpdate, (before_bevy, after_bevy, reset_ime))
        .add_systems(
            Update,
            (logs::read, output::read, output::conceal_waiting, view::draw).chain().after(RunLines),
        );
}
