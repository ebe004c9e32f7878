//! Opening, editing, history, Tab and output.

use bevy_clipboard::Clipboard;
use bevy_ecs::prelude::*;
use bevy_input::ButtonInput;
use bevy_input::keyboard::KeyCode;
use bevy_log::tracing_subscriber::prelude::*;
use bevy_log::tracing_subscriber::registry;
use bevy_mudverb::prelude::*;
use bevy_reflect::Reflect;
use bevy_ui::GlobalZIndex;

use crate::desk::Desk;

#[test]
fn keys_edit_the_line() {
    for (keys, line) in [
        ("helx⌫lo", "> hello|"),
        ("ac←b", "> ab|c"),
        ("abc⇤⌦→x⇥y", "> bxcy|"),
        ("⌫⌦←→", "> |"),
        ("жé←←→⌦\u{7}", "> ж|"),
        ("jum\t", "> jump |"),
        ("jum x←←\t", "> jump| x"),
        ("zz\t", "> zz|"),
        ("j\t", "juggle  jump\n> ju|"),
        ("jump;unl\t", "> jump;unlock |"),
        ("a`b`c", "> ac|"),
        ("a⎋", ""),
        ("a⇧ b", "> a b|"),
        ("abc⇧←⇧←x", "> ax|"),
        ("abc⌘ax", "> x|"),
        ("a⌘q", "> a|"),
    ] {
        assert_eq!(Desk::new().write(keys), line, "{keys}");
    }
}

#[test]
fn the_clipboard_copies_pastes_and_answers_a_secret() {
    let mut desk = Desk::new();
    let copy = |desk: &mut Desk, text: &str| {
        desk.app.world_mut().resource_mut::<Clipboard>().set_text(text).unwrap();
    };
    assert_eq!(desk.write("jump⌘a⌘x⌘v;⌘v\n"), "> jump;jump\nBoing!\nBoing!\n> |");
    copy(&mut desk, "clear\r\nunlock\r\nhunter2\r\n");
    desk.write("⌘v\n");
    desk.app.update();
    assert_eq!(desk.write(""), "> unlock\nPassword?\n>\n7 bytes.\n> |");
    copy(&mut desk, "abc\n");
    assert!(desk.write("unlock\nx⌘v⌫⌘a⌘c").ends_with("Password?\n> ***|"));
    assert!(desk.write("\n⌘v").ends_with("3 bytes.\n> abc\n|"));
    copy(&mut desk, &"a".repeat(20_000));
    assert!(desk.write("⌘a⌫⌘v").ends_with("more than 16384 characters.\n> |"));
}

#[command(role = anyone)]
fn give(_: &mut Cx<Realm>, item: &str, count: u8) {
    let _ = (item, count);
}

#[test]
fn the_usage_follows_the_cursor() {
    #[derive(Resource, Reflect, Default)]
    struct Fov(#[reflect(@60..=120)] f32);

    let mut desk = Desk::new();
    desk.app.init_resource::<Fov>().add_cvars_for::<Fov, anyone>("fov");
    for (keys, usage) in [
        ("fov 9", ["fov ", "[<a number from 60 to 120>]", ""]),
        ("⌘a⌫", ["", "", ""]),
        ("give ", ["give ", "<item>", " <count>"]),
        ("axe 1", ["give <item> ", "<count>", ""]),
        ("←←", ["give ", "<item>", " <count>"]),
        ("⇥;xyzzy ", ["", "", ""]),
        ("\nunlock\ngive ", ["", "", ""]),
    ] {
        desk.write(keys);
        assert_eq!(desk.usage(), usage, "{keys}");
    }
}

#[test]
fn history_skips_repeats_and_keeps_the_draft() {
    let mut desk = Desk::new();
    desk.write("jump\njump\n\nclear\n");
    for (keys, line) in [("dra↓↑", "clear"), ("↑", "jump"), ("↑↓", "clear"), ("↓↓ft", "draft")]
    {
        assert_eq!(desk.write(keys), format!("> {line}|"));
    }
}

#[test]
fn it_shows_what_its_entity_is_told_and_gives_no_rights() {
    let mut desk = Desk::new();
    let other = desk.app.world_mut().spawn_empty().id();
    desk.app.world_mut().write_message(Typed::new(other, "jump"));
    desk.console().print("a\n\nb");
    let screen = desk.write("jump\ncvar\n");
    assert!(
        screen.starts_with("a\n\nb\n> jump\nBoing!\n> cvar\nUnknown command \"cvar\"."),
        "{screen}"
    );
}

#[test]
fn scrolling_keeps_its_place_and_old_rows_go() {
    let mut desk = Desk::new();
    (0..1500).for_each(|row| desk.console().print(row.to_string()));
    assert!(desk.write("⇞").ends_with("\n1489\n> |"));
    desk.console().print("1500");
    assert!(desk.write("").ends_with("\n1489\n> |"));
    assert_eq!(desk.write(&"⇞".repeat(200)), "501\n> |");
    assert!(desk.write("⇟").ends_with("\n511\n> |"));
    assert!(desk.write("jump\n").ends_with("\nBoing!\n> |"));
}

#[test]
fn the_game_sees_keys_only_while_it_is_closed() {
    let mut desk = Desk::new();
    let w = |desk: &Desk| {
        let keys = desk.app.world().resource::<ButtonInput<KeyCode>>();
        [
            keys.pressed(KeyCode::KeyW),
            keys.just_pressed(KeyCode::KeyW),
            keys.just_released(KeyCode::KeyW),
        ]
    };
    desk.press(KeyCode::KeyW);
    assert_eq!(w(&desk), [false, false, false]);
    desk.write("`");
    desk.press(KeyCode::KeyW);
    assert_eq!(w(&desk), [true, true, false]);
    desk.write("`");
    assert_eq!(w(&desk), [false, false, true]);
}

#[test]
fn the_panel_is_kept_while_nothing_changes_and_goes_with_its_console() {
    let mut desk = Desk::new();
    desk.write("jump\n");
    let mut panels = desk.app.world_mut().query_filtered::<Entity, With<GlobalZIndex>>();
    let panel = panels.single(desk.app.world()).unwrap();
    desk.app.update();
    assert_eq!(panels.single(desk.app.world()).unwrap(), panel);
    desk.app.world_mut().despawn(desk.player);
    assert_eq!(desk.write("a"), "");
}

#[test]
fn the_log_is_shown() {
    let mut desk = Desk::new();
    let guard = registry().with(console_log_layer(&mut desk.app)).set_default();
    bevy_log::warn!(target: "game", "Low fuel");
    drop(guard);
    assert_eq!(desk.write(""), "WARN game: Low fuel\n> |");
}
