//! The console beside a text field of the game's, and on a keyboard whose toggle key is dead.

use bevy_ecs::prelude::*;
use bevy_input::ButtonState;
use bevy_input::keyboard::{Key, KeyCode, KeyboardInput, NativeKey};
use bevy_input_focus::{AcquireFocus, FocusCause, FocusedInput, InputFocus};
use bevy_mudverb::prelude::*;
use bevy_window::{Ime, Window};

use crate::desk::Desk;

#[derive(Resource, Default)]
struct Overheard(String);

#[test]
fn it_takes_the_focus_and_every_key_and_gives_them_back() {
    let (mut desk, chat) = Desk::with_chat();
    let read = |mut keys: MessageReader<KeyboardInput>, mut heard: ResMut<Overheard>| {
        keys.read().for_each(|key| heard.0 += &format!("{:?}", (&key.logical_key, &key.text)));
    };
    let observe = |key: On<FocusedInput<KeyboardInput>>, mut heard: ResMut<Overheard>| {
        heard.0 += &format!("{:?}", key.input.logical_key);
    };
    desk.app.init_resource::<Overheard>().add_systems(bevy_app::Update, read).add_observer(observe);
    assert_eq!(desk.write("ab`unlock\nZZ"), "> unlock\nPassword?\n> **|");
    assert_ne!(desk.focus(), Some(chat));
    assert!(!desk.app.world().get::<Window>(desk.window).unwrap().ime_enabled);
    desk.write("Z\n");
    desk.write("x`cd");
    assert_eq!((desk.text_of(chat).as_str(), desk.focus()), ("abcd", Some(chat)));
    assert!(desk.write("`").ends_with("3 bytes.\n> x|"));
    desk.write("⎋");
    assert_eq!(desk.focus(), Some(chat));
    let heard = &desk.app.world().resource::<Overheard>().0;
    assert!(heard.contains("\"d\"") && !heard.contains('Z') && !heard.contains('`'), "{heard}");
}

#[test]
fn the_focus_comes_back_however_the_console_goes() {
    let closers: [fn(&mut Desk); 2] = [
        |desk| desk.console().is_open = false,
        |desk| assert!(desk.app.world_mut().despawn(desk.player)),
    ];
    for close in closers {
        let (mut desk, chat) = Desk::with_chat();
        desk.console().is_open = true;
        desk.write("a");
        // As a click on the world does.
        desk.app.world_mut().resource_mut::<InputFocus>().clear();
        assert_eq!(desk.write("b"), "> ab|");
        close(&mut desk);
        desk.write("c");
        assert_eq!((desk.text_of(chat).as_str(), desk.focus()), ("c", Some(chat)));
    }
}

#[test]
fn a_field_that_is_clicked_gets_nothing_until_the_console_closes() {
    let (mut desk, chat) = Desk::with_chat();
    desk.app.world_mut().resource_mut::<InputFocus>().clear();
    desk.write("`unlock\n");
    desk.app.world_mut().resource_mut::<InputFocus>().set(chat, FocusCause::Pressed);
    desk.write("hunter2\n⎋hi");
    assert_eq!((desk.text_of(chat).as_str(), desk.focus()), ("", Some(chat)));
}

#[test]
fn a_click_in_the_line_keeps_its_selection() {
    let mut desk = Desk::new();
    desk.write("abc⇧←");
    let (focused_entity, window) = (desk.focus().unwrap(), desk.window);
    desk.app.world_mut().trigger(AcquireFocus { focused_entity, window });
    assert_eq!(desk.focus(), Some(focused_entity));
    assert_eq!(desk.write("x"), "> abx|");
}

#[test]
fn binds_are_held_while_a_field_has_the_focus() {
    let (mut desk, chat) = Desk::with_chat();
    *desk.console() = Console::default().with_bind(KeyCode::KeyA, "jump");
    desk.write("a");
    assert_eq!((desk.write("``a`").as_str(), desk.text_of(chat).as_str()), ("> |", "aa"));
    desk.write("`");
    // A button that has been clicked has the focus too, and is no place to type.
    let button = desk.app.world_mut().spawn_empty().id();
    desk.app.world_mut().resource_mut::<InputFocus>().set(button, FocusCause::Pressed);
    desk.write("a");
    assert_eq!(desk.write("`"), "Boing!\n> |");
}

fn caret(desk: &mut Desk) {
    desk.tap(KeyCode::Backquote, Key::Dead(Some('^')), None);
    desk.app.update();
}

#[test]
fn a_dead_toggle_key_leaves_nothing_in_the_line_or_in_the_field() {
    let letter = |text: &str| Key::Character(text.into());
    // The next key as X11 reports it, and as Windows does where that differs.
    for (key, text, typed) in [
        (letter("ê"), Some("ê"), "e"),
        (letter("Â"), Some("Â"), "A"),
        (letter("²"), Some("²"), "2"),
        (letter("h"), None, "h"),
        (letter("h"), Some("^h"), "h"),
        (letter("ü"), Some("^ü"), "ü"),
        (Key::Space, Some("^"), " "),
    ] {
        let (mut desk, chat) = Desk::with_chat();
        for _ in 0..2 {
            caret(&mut desk);
            desk.tap(KeyCode::ShiftLeft, Key::Shift, None);
            desk.tap(KeyCode::KeyE, key.clone(), text);
            desk.write("ê");
        }
        assert_eq!(desk.text_of(chat), format!("{typed}ê"));
        assert_eq!(desk.write("`"), format!("> {typed}ê|"));
    }
}

#[test]
fn a_dead_key_whose_press_the_input_method_swallows_toggles_too() {
    let (mut desk, _) = Desk::with_chat();
    let has_ime = |desk: &Desk| desk.app.world().get::<Window>(desk.window).unwrap().ime_enabled;
    for screen in ["> |", ""] {
        let key = Key::Unidentified(NativeKey::Xkb(0xfe52));
        desk.send(ButtonState::Released, KeyCode::Backquote, key, None);
        assert_eq!((desk.write("").as_str(), has_ime(&desk)), (screen, false));
        assert_eq!((desk.write("").as_str(), has_ime(&desk)), (screen, true));
    }
}

#[test]
fn a_password_may_hold_the_dead_keys_accent() {
    let mut desk = Desk::new();
    desk.write("unlock\n");
    caret(&mut desk);
    assert!(desk.write("ê\n").ends_with("2 bytes.\n> |"));
}

#[test]
fn an_input_method_has_the_keys_while_it_composes() {
    let mut desk = Desk::new();
    let window = desk.window;
    desk.write("echo ");
    desk.app.world_mut().write_message(Ime::Preedit {
        window,
        value: "ni".into(),
        cursor: Some((2, 2)),
    });
    desk.app.update();
    assert_eq!(desk.write("\n⎋"), "> echo ni|");
    desk.app.world_mut().write_message(Ime::Commit { window, value: "你".into() });
    assert_eq!(desk.write("\n"), "> echo 你\n你\n> |");
}
