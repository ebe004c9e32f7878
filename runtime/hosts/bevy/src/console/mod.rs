//! The drop-down console. Each frame, `keys` writes lines, `output` reads what came of them, and
//! `view` draws it.

mod commands;
mod editor;
mod keys;
mod logs;
mod output;
mod view;

use std::collections::{BTreeMap, VecDeque};
use std::fmt;

use bevy_app::{App, PreUpdate, Update};
use bevy_ecs::prelude::*;
use bevy_input::InputSystems;
use bevy_input::keyboard::{KeyCode, KeyboardInput};
use bevy_text::TextFont;
use editor::Editor;
pub use logs::console_log_layer;
use output::{Kind, Transcript};

use crate::{MudverbApp, RunLines};

/// A drop-down console, in which the person at the keyboard acts as this entity.
///
/// It gives no rights: for cvars, add [`Operator`](crate::Operator) too. The key left of `1` opens
/// it, and the app needs a camera.
#[derive(Component)]
pub struct Console {
    /// While it is open it takes the keyboard, and `ButtonInput` shows no key as pressed.
    pub is_open: bool,
    toggles: Vec<KeyCode>,
    binds: BTreeMap<KeyCode, String>,
    font: TextFont,
    editor: Editor,
    transcript: Transcript,
    /// Keys that came behind Enter. They wait until that line has run, as it may ask for a secret.
    typed_ahead: VecDeque<KeyboardInput>,
    /// Whom its shell plays, which after a login is not this entity.
    actor: Option<Entity>,
}

impl Default for Console {
    fn default() -> Self {
        Self {
            is_open: false,
            toggles: vec![KeyCode::Backquote],
            binds: BTreeMap::new(),
            font: TextFont::from_font_size(15.0),
            editor: Editor::default(),
            transcript: Transcript::default(),
            typed_ahead: VecDeque::new(),
            actor: None,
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
        self.transcript.push(Kind::Reply, text.as_ref());
    }
}

/// It leaves out the line and the keys, which may be a password.
impl fmt::Debug for Console {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Console").field("is_open", &self.is_open).finish_non_exhaustive()
    }
}

pub(crate) fn build(app: &mut App) {
    app.add_message::<KeyboardInput>()
        .add_command_hooks(output::ConcealPasswords)
        .add_systems(PreUpdate, keys::read.after(InputSystems))
        .add_systems(
            Update,
            (logs::read, output::read, output::follow_shells, view::draw).chain().after(RunLines),
        );
}
