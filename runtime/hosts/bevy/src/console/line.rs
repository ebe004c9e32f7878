//! The line that is being typed, which is one of Bevy's text fields.

use bevy_clipboard::Clipboard;
use bevy_ecs::prelude::*;
use bevy_input::ButtonInput;
use bevy_input::keyboard::Key;
use bevy_input_focus::FocusedInput;
use bevy_text::{EditableText, FontCx, LayoutCx, TextEdit};

use super::keys::Press;

/// The most characters that it holds. Laying out a pasted megabyte would stop the game.
pub const MAX_CHARACTERS: usize = 16_384;

/// Tells a console's field from the game's.
#[derive(Component)]
pub struct ConsoleLine;

/// Each change is applied at once, since Enter or Tab may follow in the same frame.
#[derive(Clone, Copy)]
pub struct InputLine(pub Entity);

impl InputLine {
    /// The text on each side of the cursor.
    pub fn around_cursor(self, world: &World) -> [String; 2] {
        let halves = world.get::<EditableText>(self.0).and_then(|field| {
            field.editor.raw_text().split_at_checked(field.editor.raw_selection().focus().index())
        });
        <[&str; 2]>::from(halves.unwrap_or_default()).map(str::to_owned)
    }

    pub fn set(self, world: &mut World, before: &str, after: &str) {
        if let Some(mut field) = world.get_mut::<EditableText>(self.0) {
            field.clear();
            field.queue_edit(TextEdit::Insert(after.into()));
            field.queue_edit(TextEdit::TextStart(false));
            field.queue_edit(TextEdit::Insert(before.into()));
        }
        self.apply(world);
    }

    pub fn take(self, world: &mut World) -> String {
        let text = self.around_cursor(world).concat();
        self.set(world, "", "");
        text
    }

    /// Whether the keys belong to an input method.
    pub fn is_composing(self, world: &World) -> bool {
        world.get::<EditableText>(self.0).is_some_and(EditableText::is_composing)
    }

    /// A browser takes some frames to give its clipboard.
    pub fn awaits_paste(self, world: &World) -> bool {
        world.get::<EditableText>(self.0).is_some_and(|field| field.pending_paste.is_some())
    }

    pub fn edit(self, world: &mut World, press: &Press) {
        match (press.text(), world.get_mut::<EditableText>(self.0)) {
            // Bevy's own handler types nothing for Shift+Space.
            (Some(text), Some(mut field)) => field.queue_edit(TextEdit::Insert(text.into())),
            _ => self.send_shortcut(world, press),
        }
        self.apply(world);
    }

    /// Bevy's handler knows each platform's shortcuts. It reads the modifiers from `ButtonInput`, but the
    /// console hides its keys from that. So a stand-in with the modifiers replaces it during the call.
    fn send_shortcut(self, world: &mut World, press: &Press) {
        let mut keys = ButtonInput::<Key>::default();
        press.modifiers.iter().for_each(|key| keys.press(key.clone()));
        let games = std::mem::replace(&mut *world.get_resource_or_init(), keys);
        world.trigger(FocusedInput::new(self.0, press.input.clone(), press.input.window));
        world.insert_resource(games);
    }

    fn apply(self, world: &mut World) {
        if world.run_system_cached_with(apply, self.0).is_err() {
            bevy_log::error_once!("The console needs Bevy's `TextPlugin`.");
        }
    }
}

fn apply(
    In(line): In<Entity>,
    mut fields: Query<&mut EditableText>,
    mut fonts: ResMut<FontCx>,
    mut layouts: ResMut<LayoutCx>,
    mut clipboard: ResMut<Clipboard>,
) {
    if let Ok(mut field) = fields.get_mut(line) {
        let is_text = |letter: char| !letter.is_control() || letter.is_whitespace();
        field.apply_pending_edits(&mut fonts, &mut layouts.0, &mut clipboard, is_text);
    }
}
