//! Offers each key to the consoles before Bevy reads it, and blanks those that one takes.
//!
//! So no text field, `ButtonInput` or `MessageReader` of the game's gets a console's keys, not even in
//! the frame in which it opens or closes.

use std::collections::HashMap;

use bevy_ecs::message::MessageCursor;
use bevy_ecs::prelude::*;
use bevy_input::keyboard::{
    Key, KeyCode, KeyboardFocusLost, KeyboardInput, NativeKey, NativeKeyCode,
};
use bevy_input::{ButtonInput, ButtonState};
use bevy_window::Ime;

use super::dead_key::{Accent, ResetIme, is_dead};
use super::keys::{KeyHandler, Press};
use super::{Console, focus, view};

#[derive(Default)]
pub struct Keyboard {
    held: HashMap<KeyCode, Held>,
    /// What a dead toggle key has left for the next letter.
    accent: Option<Accent>,
}

struct Held {
    key: Key,
    is_taken: bool,
}

/// It is an exclusive system, because completion may read anything in the world.
pub fn read(
    world: &mut World,
    consoles: &mut QueryState<Entity, With<Console>>,
    mut keyboard: Local<Keyboard>,
    mut inputs: Local<MessageCursor<KeyboardInput>>,
    mut losses: Local<MessageCursor<KeyboardFocusLost>>,
    mut compositions: Local<MessageCursor<Ime>>,
) {
    let mut read: Vec<_> = inputs.clone().read(world.resource()).cloned().collect();
    let is_commit = |ime: &&Ime| matches!(ime, Ime::Commit { .. });
    let awaits_ime = compositions.read(world.resource()).filter(is_commit).count() > 0;
    let consoles = Vec::from_iter(consoles.iter(world)).into_iter();
    let consoles = consoles.map(|console| KeyHandler {
        console,
        line: view::line_of(world, console),
        awaits_ime,
    });
    let consoles = Vec::from_iter(consoles);

    for console in &consoles {
        console.begin_frame(world);
    }
    for input in &mut read {
        if keyboard.offer(world, &consoles, input) {
            blank(input);
        }
    }
    focus::give_back(world);
    let mut messages = world.resource_mut::<Messages<KeyboardInput>>();
    let messages = inputs.read_mut(messages.bypass_change_detection());
    messages.zip(read).for_each(|(message, input)| *message = input);
    if losses.read(world.resource()).count() > 0 {
        keyboard.held.clear();
    }
}

impl Keyboard {
    /// Whether a console takes the key.
    fn offer(
        &mut self,
        world: &mut World,
        consoles: &[KeyHandler],
        input: &mut KeyboardInput,
    ) -> bool {
        let is_toggle = consoles.iter().any(|console| console.toggles_with(world, input));
        if input.state.is_pressed() {
            if let Some(accent) = self.accent.take() {
                self.accent = if is_toggle { None } else { accent.remove_from(input) };
            }
            if is_toggle && is_dead(&input.logical_key) {
                self.accent = Some(Accent::of(&input.logical_key));
            }
            // A repeat does not change who has the key: a game that saw it go down must see it come up.
            let was_taken =
                self.held.get(&input.key_code).filter(|_| input.repeat).map(|it| it.is_taken);
            let is_taken = self.press(world, consoles, input, is_toggle);
            let held =
                Held { key: input.logical_key.clone(), is_taken: was_taken.unwrap_or(is_taken) };
            self.held.insert(input.key_code, held);
            return is_taken;
        }
        match self.held.remove(&input.key_code) {
            Some(held) => held.is_taken,
            // While a text field has the focus, the input method swallows the press of a dead key.
            None if is_toggle && is_dead(&input.logical_key) => {
                let input = KeyboardInput { state: ButtonState::Pressed, ..input.clone() };
                self.press(world, consoles, &input, true)
            }
            None => false,
        }
    }

    fn press(
        &self,
        world: &mut World,
        consoles: &[KeyHandler],
        input: &KeyboardInput,
        is_toggle: bool,
    ) -> bool {
        if is_toggle && is_dead(&input.logical_key) {
            world.insert_resource(ResetIme);
        }
        let is_modifier =
            |key: &Key| matches!(key, Key::Shift | Key::Control | Key::Alt | Key::Super);
        let modifiers = self.held.values().map(|held| held.key.clone()).filter(is_modifier);
        let press = Press { input: input.clone(), modifiers: modifiers.collect() };
        consoles.iter().fold(false, |is_taken, console| console.offer(world, &press) | is_taken)
    }
}

/// A message cannot be taken back, so it becomes the release of no key.
fn blank(input: &mut KeyboardInput) {
    *input = KeyboardInput {
        key_code: KeyCode::Unidentified(NativeKeyCode::Unidentified),
        logical_key: Key::Unidentified(NativeKey::Unidentified),
        state: ButtonState::Released,
        text: None,
        repeat: false,
        window: input.window,
    };
}

/// Releases the keys that were held as a console opened, so that the player stops walking.
pub fn release_held(
    consoles: Query<&Console>,
    codes: Option<ResMut<ButtonInput<KeyCode>>>,
    keys: Option<ResMut<ButtonInput<Key>>>,
) {
    if consoles.iter().any(|console| console.is_open) {
        codes.into_iter().for_each(|mut codes| codes.release_all());
        keys.into_iter().for_each(|mut keys| keys.release_all());
    }
}
