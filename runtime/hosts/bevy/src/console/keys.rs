//! What each key does.

use bevy_clipboard::Clipboard;
use bevy_ecs::prelude::*;
use bevy_input::keyboard::{Key, KeyCode, KeyboardInput};
use mudverb::{Shell, ShellState};

use super::dead_key::is_dead;
use super::line::{InputLine, MAX_CHARACTERS};
use super::output::RowKind;
use super::secret::SecretLine;
use super::{Console, focus, output};
use crate::{Realm, Typed};

/// How many rows PageUp and PageDown move.
const PAGE: isize = 10;

/// A key, and the modifiers that were down at that moment.
#[derive(Clone)]
pub struct Press {
    pub input: KeyboardInput,
    pub modifiers: Vec<Key>,
}

impl Press {
    /// Ctrl and Alt together are AltGr on Windows, which types `@` or `\`.
    fn is_shortcut(&self) -> bool {
        let has = |key| self.modifiers.contains(&key);
        has(Key::Super) || has(Key::Control) && !has(Key::Alt)
    }

    /// What it types.
    pub fn text(&self) -> Option<&str> {
        let is_letter =
            matches!(self.input.logical_key, Key::Character(_) | Key::Space | Key::Unidentified(_));
        let text = self.input.text.as_deref().filter(|_| is_letter && !self.is_shortcut())?;
        Some(text).filter(|text| !text.contains(char::is_control))
    }

    fn is_paste(&self) -> bool {
        match &self.input.logical_key {
            Key::Character(letter) if letter.is_ascii() => {
                self.is_shortcut() && letter.eq_ignore_ascii_case("v")
            }
            Key::Character(_) => self.is_shortcut() && self.input.key_code == KeyCode::KeyV,
            key => *key == Key::Paste,
        }
    }
}

/// Input that came after Enter. It waits until that line has run, since the line may ask for a secret.
pub enum TypedAhead {
    NextFrame,
    Key(Press),
    /// A later line of a paste.
    Line(String),
}

/// Handles one console's keys for one frame.
pub struct KeyHandler {
    pub console: Entity,
    pub line: InputLine,
    /// Whether an input method has sent text that Bevy has yet to put in the line.
    pub awaits_ime: bool,
}

impl KeyHandler {
    fn get<'w>(&self, world: &'w mut World) -> Option<Mut<'w, Console>> {
        world.get_mut(self.console)
    }

    /// Goes on with what was typed ahead.
    pub fn begin_frame(&self, world: &mut World) -> Option<()> {
        follow_secret(world, self.console, self.line);
        if world.get::<Console>(self.console)?.typed_ahead.is_empty() {
            return None;
        }
        self.get(world)?.typed_ahead.pop_front_if(|next| matches!(next, TypedAhead::NextFrame));
        loop {
            match self
                .get(world)?
                .typed_ahead
                .pop_front_if(|next| !matches!(next, TypedAhead::NextFrame))?
            {
                TypedAhead::Key(press) => self.press(world, &press),
                TypedAhead::Line(line) => self.submit(world, line),
                TypedAhead::NextFrame => None,
            };
        }
    }

    pub fn toggles_with(&self, world: &World, input: &KeyboardInput) -> bool {
        world.get::<Console>(self.console).is_some_and(|console| {
            // A password may hold the character of the key that closes the console.
            let types = input.text.is_some() || is_dead(&input.logical_key);
            let is_in_secret = console.is_open && console.secret.is_some() && types;
            console.toggles.contains(&input.key_code) && !is_in_secret
        })
    }

    /// Handles a key, and says whether to hide it from the game. A bound key is not hidden.
    pub fn offer(&self, world: &mut World, press: &Press) -> bool {
        let is_toggle = self.toggles_with(world, &press.input);
        let Some(mut console) = self.get(world) else { return false };
        let is_taken = console.is_open || is_toggle;
        if console.typed_ahead.is_empty() {
            self.press(world, press);
        } else {
            console.typed_ahead.push_back(TypedAhead::Key(press.clone()));
        }
        is_taken
    }

    fn press(&self, world: &mut World, press: &Press) -> Option<()> {
        // An earlier key of this frame may have closed it.
        focus::give_back(world);
        let (input, is_composing) = (&press.input, self.line.is_composing(world));
        let is_toggle = self.toggles_with(world, input);
        let is_early = self.awaits_ime || self.line.awaits_paste(world);
        let mut console = self.get(world)?;
        match input.logical_key {
            _ if is_toggle => console.is_open ^= !input.repeat,
            _ if !console.is_open => return self.run_bind(world, input),
            _ if is_composing && !self.awaits_ime => {}
            _ if is_early || console.secret.as_ref().is_some_and(SecretLine::awaits_paste) => {
                console.typed_ahead.push_front(TypedAhead::Key(press.clone()));
                console.typed_ahead.push_front(TypedAhead::NextFrame);
            }
            Key::Escape => console.is_open = false,
            Key::PageUp => console.transcript.scroll(PAGE),
            Key::PageDown => console.transcript.scroll(-PAGE),
            _ if console.secret.is_some() => return self.edit_secret(world, press),
            Key::Enter => return self.enter(world),
            Key::Tab => return self.complete(world),
            Key::ArrowUp => return self.recall(world, 1),
            Key::ArrowDown => return self.recall(world, -1),
            _ => return self.edit(world, press),
        }
        Some(())
    }

    fn run_bind(&self, world: &mut World, input: &KeyboardInput) -> Option<()> {
        if input.repeat || focus::is_in_field(world) {
            return None;
        }
        let shell = Realm::of(world).shell(self.console);
        let is_asking =
            shell.is_some_and(|it| it.expects_secret() || it.state() == ShellState::Asking);
        let mut console = self.get(world)?;
        let line = console.binds.get(&input.key_code)?.clone();
        // The line would be taken for the answer, so show the question instead.
        console.is_open = is_asking;
        if is_asking { None } else { self.send(world, line) }
    }

    fn edit(&self, world: &mut World, press: &Press) -> Option<()> {
        let before = press.is_paste().then(|| self.line.around_cursor(world));
        self.line.edit(world, press);
        if before? == self.line.around_cursor(world) && !self.line.awaits_paste(world) {
            let text = format!(
                "The clipboard has no plain text, or more than {MAX_CHARACTERS} characters."
            );
            self.get(world)?.transcript.push(RowKind::Note, &text);
        }
        Some(())
    }

    fn edit_secret(&self, world: &mut World, press: &Press) -> Option<()> {
        let clipboard = world.get_resource_mut::<Clipboard>().filter(|_| press.is_paste());
        let pasted = clipboard.map(|mut clipboard| clipboard.fetch_text());
        let secret = self.get(world)?.into_inner().secret.as_mut()?;
        match press.input.logical_key {
            _ if press.is_paste() => secret.paste(pasted),
            Key::Backspace if press.is_shortcut() => secret.text.clear(),
            Key::Backspace => secret.backspace(),
            Key::Enter => {
                let line = std::mem::take(&mut secret.text);
                return self.submit(world, line);
            }
            _ => secret.push(press.text()?),
        }
        Some(())
    }

    fn enter(&self, world: &mut World) -> Option<()> {
        let text = self.line.take(world);
        let mut lines = text.lines().map(str::to_owned);
        let first = lines.next().unwrap_or_default();
        let mut console = self.get(world)?;
        lines.rev().for_each(|line| console.typed_ahead.push_front(TypedAhead::Line(line)));
        self.submit(world, first)
    }

    fn submit(&self, world: &mut World, line: String) -> Option<()> {
        let is_secret = world.get::<Console>(self.console)?.secret.is_some();
        let shown = if is_secret {
            ""
        } else {
            output::without_secrets(Realm::of(world), self.console, &line)
        };
        self.get(world)?.transcript.echo(shown);
        self.send(world, line)
    }

    fn send(&self, world: &mut World, line: String) -> Option<()> {
        self.get(world)?.typed_ahead.push_front(TypedAhead::NextFrame);
        world.write_message(Typed::new(self.console, line)).map(drop)
    }

    fn recall(&self, world: &mut World, steps: isize) -> Option<()> {
        let typed = self.line.around_cursor(world).concat();
        let recalled = self.get(world)?.transcript.recall(steps, typed)?;
        self.line.set(world, &recalled, "");
        Some(())
    }

    /// Finishes the word. If there are several ways, it adds what they share and lists them.
    fn complete(&self, world: &mut World) -> Option<()> {
        let [before, after] = self.line.around_cursor(world);
        let found = Realm::of(world).complete(self.console, &before);
        let lines = found.iter().map(|it| format!("{}{}", &before[..it.range.start], it.text));
        let lines = Vec::from_iter(lines);
        let (first, others) = lines.split_first()?;
        if others.is_empty() {
            let space = if after.starts_with(' ') { "" } else { " " };
            self.line.set(world, &format!("{first}{space}"), &after);
            return Some(());
        }
        let mut starts = first.char_indices().map(|(at, it)| &first[..at + it.len_utf8()]);
        let shared = starts.rfind(|start| others.iter().all(|it| it.starts_with(start)));
        if let Some(shared) = shared.filter(|shared| shared.len() > before.len()) {
            self.line.set(world, shared, &after);
        }
        let words = Vec::from_iter(found.into_iter().map(|it| it.text));
        self.get(world)?.transcript.push(RowKind::Note, &words.join("  "));
        Some(())
    }
}

/// Hides the line while the shell expects a secret. A half-typed secret stays hidden even if its
/// question is cancelled.
pub fn follow_secret(world: &mut World, entity: Entity, line: InputLine) -> Option<()> {
    let is_expected = Realm::of(world).shell(entity).is_some_and(Shell::expects_secret);
    let mut console = world.get_mut::<Console>(entity)?;
    match &console.secret {
        Some(secret) if secret.awaits_paste() => console.secret.as_mut()?.poll_paste(),
        Some(secret) if secret.text.is_empty() && !is_expected => console.secret = None,
        None if is_expected => {
            // What was typed before the question came is the start of the answer.
            let secret = SecretLine::new(line.take(world));
            world.get_mut::<Console>(entity)?.secret = Some(secret);
        }
        _ => {}
    }
    Some(())
}
