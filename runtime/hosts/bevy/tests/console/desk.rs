//! An app with one console, and a keyboard.

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_input::keyboard::{Key, KeyCode, KeyboardInput};
use bevy_input::{ButtonState, InputPlugin};
use bevy_mudverb::prelude::*;
use bevy_text::TextSpan;
use bevy_time::{Time, Virtual};
use bevy_ui::prelude::*;

#[command(role = anyone)]
#[command(role = anyone, name = "juggle")]
fn jump(cx: &mut Cx<Realm>) {
    cx.reply("Boing!");
}

#[command(role = anyone)]
async fn unlock(task: Task<Realm>) {
    let secret = task.ask_secret("Password?").await;
    task.with(move |cx| cx.reply(format!("{} bytes.", secret.len()))).await;
}

pub struct Desk {
    pub app: App,
    pub player: Entity,
}

impl Desk {
    /// The console is open.
    pub fn new() -> Self {
        let mut app = App::new();
        app.add_plugins((MudverbPlugin, InputPlugin)).init_resource::<Time<Virtual>>();
        let player = app.world_mut().spawn(Console::default()).id();
        let mut desk = Self { app, player };
        desk.write("`");
        desk
    }

    pub fn console(&mut self) -> Mut<'_, Console> {
        self.app.world_mut().get_mut(self.player).unwrap()
    }

    fn send(&mut self, key_code: KeyCode, logical_key: Key, text: Option<String>) {
        let (state, window) = (ButtonState::Pressed, Entity::PLACEHOLDER);
        let text = text.map(Into::into);
        let key = KeyboardInput { key_code, logical_key, state, text, repeat: false, window };
        self.app.world_mut().write_message(key);
    }

    /// Presses a key that types nothing, and runs one frame.
    pub fn press(&mut self, code: KeyCode) {
        self.send(code, Key::Dead(None), None);
        self.app.update();
    }

    /// Types all of `keys` in one frame, and lets each line run. Arrows and the like are symbols.
    pub fn write(&mut self, keys: &str) -> String {
        for key in keys.chars() {
            let code = if key == '`' { KeyCode::Backquote } else { KeyCode::KeyA };
            let logical = match key {
                '\n' => Key::Enter,
                '\t' => Key::Tab,
                '←' => Key::ArrowLeft,
                '→' => Key::ArrowRight,
                '↑' => Key::ArrowUp,
                '↓' => Key::ArrowDown,
                '⇤' => Key::Home,
                '⇥' => Key::End,
                '⇞' => Key::PageUp,
                '⇟' => Key::PageDown,
                '⌫' => Key::Backspace,
                '⌦' => Key::Delete,
                '⎋' => Key::Escape,
                _ => Key::Character(key.to_string().into()),
            };
            self.send(code, logical, Some(key.into()));
        }
        keys.split('\n').for_each(|_| self.app.update());
        self.screen()
    }

    /// The panel's rows from the top, with `|` for the cursor.
    pub fn screen(&mut self) -> String {
        let world = self.app.world_mut();
        let mut panels = world.query_filtered::<&Children, With<GlobalZIndex>>();
        let row = |row| {
            let spans = world.get::<Children>(row).into_iter().flatten();
            let spans = spans.map(|&span| world.get::<TextSpan>(span).unwrap().as_str());
            world.get::<Text>(row).unwrap().0.clone() + &String::from_iter(spans)
        };
        let rows = panels.iter(world).flat_map(|rows| rows.iter().rev()).map(row);
        Vec::from_iter(rows.map(|row| row.trim_end().to_owned())).join("\n")
    }
}
