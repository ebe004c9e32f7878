//! Keys that run lines.

use bevy_ecs::prelude::*;
use bevy_input::keyboard::KeyCode;
use bevy_mudverb::prelude::*;

use crate::desk::Desk;

#[command(role = anyone)]
fn force(cx: &mut Cx<Realm>, who: Entity, line: Line) -> Result<(), Failure> {
    cx.force(who, &line)
}

#[test]
fn a_bound_key_runs_its_line_only_while_the_console_is_closed() {
    let mut desk = Desk::new();
    let screen = desk.write("bind q jump;jump\nclear\nbind\n");
    assert_eq!(screen, "> bind\nQ = jump;jump\n> |");
    desk.press(KeyCode::KeyQ);
    assert_eq!(desk.write("clear\n`"), "");
    desk.press(KeyCode::KeyQ);
    assert_eq!(desk.write("`"), "Boing!\nBoing!\n> |");
    desk.write("unbind KeyQ\n");
    assert_eq!(desk.console().binds().count(), 0);
}

#[test]
fn keys_and_lines_complete_and_a_slip_binds_nothing() {
    let mut desk = Desk::new();
    assert_eq!(desk.write("bind pageu\tjum\t"), "> bind PageUp jump |");
    assert!(desk.write("\nbind nokey jump\n").contains("key"));
    assert_eq!(Vec::from_iter(desk.console().binds()), [(KeyCode::PageUp, "jump")]);
}

#[test]
fn a_bound_key_answers_no_question() {
    let mut desk = Desk::new();
    *desk.console() = Console::default().with_keys([KeyCode::F1]).with_bind(KeyCode::F5, "unlock");
    desk.press(KeyCode::F5);
    assert_eq!(desk.write("`"), "");
    desk.press(KeyCode::F5);
    assert_eq!(desk.screen(), "Password?\n> |");
    desk.press(KeyCode::F1);
    assert_eq!(desk.screen(), "");
}

#[test]
fn nobody_binds_anothers_key() {
    let mut desk = Desk::new();
    let world = desk.app.world_mut();
    let other = world.spawn(Console::default()).id();
    world.entity_mut(desk.player).insert(Name::new("Ann"));
    world.write_message(Typed::new(other, "force ann bind q jump"));
    desk.app.update();
    let told = desk.app.world_mut().resource_mut::<Messages<Told>>().drain().last().unwrap();
    assert_eq!(told.text, "That console is not yours.");
    assert_eq!(desk.console().binds().count(), 0);
}

#[test]
fn binds_are_written_as_in_a_config_file() {
    let mut desk = Desk::new();
    desk.write("bind q jump\nunbindall\nbind \"F5\" \"jump; jump\" // twice\n");
    desk.write("bind \"PGUP\" \"echo up\"; bind \"[\" \"jump\";bind w jump\nbind w \"\"\n");
    let binds =
        [(KeyCode::BracketLeft, "jump"), (KeyCode::PageUp, "echo up"), (KeyCode::F5, "jump; jump")];
    assert_eq!(Vec::from_iter(desk.console().binds()), binds);
}
