//! An app with one console, Bevy's text fields, and a keyboard.

use bevy_app::{App, PostUpdate, TaskPoolPlugin};
use bevy_asset::AssetPlugin;
use bevy_ecs::prelude::*;
use bevy_input::keyboard::{Key, KeyCode, KeyboardInput};
use bevy_input::{ButtonState, InputPlugin};
use bevy_input_focus::{FocusCause, InputDispatchPlugin, InputFocus, InputFocusPlugin};
use bevy_mudverb::prelude::*;
use bevy_picking::events::{PointerRelease, PointerState};
use bevy_text::{EditableText, TextPlugin, TextSpan, load_font_assets_into_font_collection};
use bevy_time::{Real, Time, Virtual};
use bevy_ui::prelude::*;
use bevy_ui::widget::update_editable_text_styles;
use bevy_ui_widgets::{TextInput, TextInputPlugin};
use bevy_window::{PrimaryWindow, Window};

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
    pub window: Entity,
}

impl Desk {
    /// The console is open.
    pub fn new() -> Self {
        let mut app = App::new();
        let styles = update_editable_text_styles.after(load_font_assets_into_font_collection);
        app.add_plugins((TaskPoolPlugin::default(), AssetPlugin::default(), TextPlugin))
            .add_plugins((InputPlugin, InputFocusPlugin, InputDispatchPlugin, TextInputPlugin))
            .add_plugins(MudverbPlugin)
            .add_systems(PostUpdate, styles)
            .add_message::<PointerRelease>()
            .init_resource::<PointerState>()
            .init_resource::<UiScale>()
            .init_resource::<Time<Real>>()
            .init_resource::<Time<Virtual>>();
        let window = app.world_mut().spawn((Window::default(), PrimaryWindow)).id();
        let player = app.world_mut().spawn(Console::default()).id();
        let mut desk = Self { app, player, window };
        desk.write("`");
        desk
    }

    /// The console is closed, and a chat box has the focus.
    pub fn with_chat() -> (Self, Entity) {
        let mut desk = Self::new();
        desk.write("`");
        let chat = desk.app.world_mut().spawn(TextInput).id();
        desk.app.world_mut().resource_mut::<InputFocus>().set(chat, FocusCause::Pressed);
        desk.app.update();
        (desk, chat)
    }

    pub fn console(&mut self) -> Mut<'_, Console> {
        self.app.world_mut().get_mut(self.player).unwrap()
    }

    pub fn focus(&self) -> Option<Entity> {
        self.app.world().resource::<InputFocus>().get()
    }

    pub fn text_of(&self, field: Entity) -> String {
        self.app.world().get::<EditableText>(field).unwrap().value().to_string()
    }

    pub fn send(
        &mut self,
        state: ButtonState,
        key_code: KeyCode,
        logical_key: Key,
        text: Option<&str>,
    ) {
        let (text, window) = (text.map(Into::into), self.window);
        let key = KeyboardInput { key_code, logical_key, state, text, repeat: false, window };
        self.app.world_mut().write_message(key);
    }

    pub fn tap(&mut self, code: KeyCode, key: Key, text: Option<&str>) {
        self.send(ButtonState::Pressed, code, key.clone(), text);
        self.send(ButtonState::Released, code, key, None);
    }

    /// Presses a key that types nothing, and runs one frame.
    pub fn press(&mut self, code: KeyCode) {
        self.send(ButtonState::Pressed, code, Key::Fn, None);
        self.app.update();
    }

    /// Types all of `keys` in one frame, and lets each line run. Arrows and the like are symbols.
    /// `⌘` and `⇧` hold the shortcut key and Shift for the next key.
    pub fn write(&mut self, keys: &str) -> String {
        let shortcut = if cfg!(target_os = "macos") { Key::Super } else { Key::Control };
        let mut held = None;
        for key in keys.chars() {
            let logical = match key {
                '⌘' | '⇧' => {
                    let modifier = if key == '⇧' { Key::Shift } else { shortcut.clone() };
                    self.send(ButtonState::Pressed, KeyCode::ShiftLeft, modifier.clone(), None);
                    held = Some(modifier);
                    continue;
                }
                '\n' => Key::Enter,
                '\t' => Key::Tab,
                ' ' => Key::Space,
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
            let code = if key == '`' { KeyCode::Backquote } else { KeyCode::KeyA };
            self.tap(code, logical, Some(&key.to_string()));
            if let Some(modifier) = held.take() {
                self.send(ButtonState::Released, KeyCode::ShiftLeft, modifier, None);
            }
        }
        keys.split('\n').for_each(|_| self.app.update());
        self.screen()
    }

    /// The panel's usage, its line and its rows, if it is shown.
    fn parts(&mut self) -> Option<[Entity; 3]> {
        let world = self.app.world_mut();
        let mut panels = world.query_filtered::<(&Node, &Children), With<GlobalZIndex>>();
        let (_, parts) = panels.iter(world).find(|(node, _)| node.display != Display::None)?;
        parts[..].try_into().ok()
    }

    fn children(&self, entity: Entity) -> Vec<Entity> {
        self.app.world().get::<Children>(entity).map_or(Vec::new(), |it| it.to_vec())
    }

    /// What a node shows, with `|` for the cursor.
    fn text(&self, node: Entity) -> String {
        let node = self.app.world().entity(node);
        match (node.get::<EditableText>(), node.get::<Text>()) {
            _ if node.get::<Node>().unwrap().display == Display::None => String::new(),
            (Some(EditableText { editor, .. }), _) => {
                let (before, after) =
                    editor.raw_text().split_at(editor.raw_selection().focus().index());
                format!("{before}|{after}")
            }
            (None, text) => text.unwrap().0.clone(),
        }
    }

    /// The rows from the top, and then the line.
    pub fn screen(&mut self) -> String {
        let Some([_, line, rows]) = self.parts() else { return String::new() };
        let rows = self.children(rows).into_iter().rev().map(|row| self.text(row));
        let line = String::from_iter(self.children(line).into_iter().map(|it| self.text(it)));
        Vec::from_iter(rows.chain([line]).map(|row| row.trim_end().to_owned())).join("\n")
    }

    /// The usage before the part that stands out, that part, and the rest.
    pub fn usage(&mut self) -> Vec<String> {
        let [usage, ..] = self.parts().unwrap();
        let spans = self.children(usage).into_iter();
        spans.map(|span| self.app.world().get::<TextSpan>(span).unwrap().0.clone()).collect()
    }
}
