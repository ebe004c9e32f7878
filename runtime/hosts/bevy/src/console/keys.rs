//! What each key does.

use std::hash::Hash;

use bevy_ecs::message::MessageCursor;
use bevy_ecs::prelude::*;
use bevy_input::ButtonInput;
use bevy_input::keyboard::{Key, KeyCode, KeyboardInput};
use mudverb::{Shell, ShellState};

use super::Console;
use super::output::Kind;
use crate::{Realm, Typed};

/// How many rows PageUp and PageDown move.
const PAGE: isize = 10;

/// What a key needs from the world.
enum Request {
    Run(String),
    Complete(String),
}

/// Exclusive, because Tab asks the whole world.
pub fn read(
    world: &mut World,
    consoles: &mut QueryState<(Entity, &Console)>,
    mut cursor: Local<MessageCursor<KeyboardInput>>,
) {
    let pressed = cursor.read(world.resource()).filter(|key| key.state.is_pressed());
    let pressed: Vec<_> = pressed.cloned().collect();
    let mut has_keyboard = consoles.iter(world).any(|(_, console)| console.is_open);
    let busy =
        consoles.iter(world).filter(|(_, it)| !pressed.is_empty() || !it.typed_ahead.is_empty());
    for entity in Vec::from_iter(busy.map(|(entity, _)| entity)) {
        take_keys(world, entity, &pressed);
    }
    has_keyboard |= consoles.iter(world).any(|(_, console)| console.is_open);
    if has_keyboard {
        hide_from_game::<KeyCode>(world);
        hide_from_game::<Key>(world);
    }
}

fn take_keys(world: &mut World, entity: Entity, pressed: &[KeyboardInput]) -> Option<()> {
    let shell = Realm::of(world).shell(entity);
    let expects_secret = shell.is_some_and(Shell::expects_secret);
    let is_asking = expects_secret || shell.is_some_and(|it| it.state() == ShellState::Asking);
    let mut console = world.get_mut::<Console>(entity)?;
    console.editor.expect_secret(expects_secret);
    console.typed_ahead.extend(pressed.iter().cloned());
    loop {
        let mut console = world.get_mut::<Console>(entity)?;
        let key = console.typed_ahead.pop_front()?;
        match console.press(&key, is_asking) {
            None => {}
            Some(Request::Run(line)) => {
                return world.write_message(Typed::new(entity, line)).map(drop);
            }
            Some(Request::Complete(start)) => {
                let found = Realm::of(world).complete(entity, &start);
                let lines =
                    found.iter().map(|it| format!("{}{}", &start[..it.range.start], it.text));
                let mut console = world.get_mut::<Console>(entity)?;
                console.editor.complete(&Vec::from_iter(lines));
                if found.len() > 1 {
                    let words = Vec::from_iter(found.into_iter().map(|it| it.text));
                    console.transcript.push(Kind::Note, &words.join("  "));
                }
            }
        }
    }
}

/// A key that was held as the console opened is released, so that the player stops walking.
fn hide_from_game<T: Clone + Eq + Hash + Send + Sync + 'static>(world: &mut World) {
    if let Some(mut input) = world.get_resource_mut::<ButtonInput<T>>() {
        for key in Vec::from_iter(input.get_just_pressed().cloned()) {
            input.reset(key);
        }
        input.release_all();
    }
}

impl Console {
    fn press(&mut self, key: &KeyboardInput, is_asking: bool) -> Option<Request> {
        // A password may hold the character of the key that closes the console.
        let is_in_secret = self.is_open && self.editor.is_secret && key.text.is_some();
        if self.toggles.contains(&key.key_code) && !is_in_secret {
            self.is_open ^= !key.repeat;
            return None;
        }
        if !self.is_open {
            let line = self.binds.get(&key.key_code).filter(|_| !key.repeat)?;
            // The line would be taken for the answer, so show the question instead.
            self.is_open = is_asking;
            return (!is_asking).then(|| Request::Run(line.clone()));
        }
        match key.logical_key {
            Key::Enter => return Some(Request::Run(self.submit())),
            Key::Escape => self.is_open = false,
            Key::PageUp => self.transcript.scroll(PAGE),
            Key::PageDown => self.transcript.scroll(-PAGE),
            Key::Tab | Key::ArrowUp | Key::ArrowDown if self.editor.is_secret => {}
            Key::Tab => return Some(Request::Complete(self.editor.start().to_owned())),
            Key::ArrowUp => self.editor.recall(1, self.transcript.history()),
            Key::ArrowDown => self.editor.recall(-1, self.transcript.history()),
            ref other => self.editor.edit(other, key.text.as_deref()),
        }
        None
    }

    fn submit(&mut self) -> String {
        let line = self.editor.take();
        self.transcript.echo(if self.editor.is_secret { "" } else { &line });
        line
    }
}
