//! No password stays on the screen or in the history.

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_input::keyboard::KeyCode;
use bevy_mudverb::prelude::*;
use bevy_reflect::Reflect;
use bevy_time::{Time, Virtual};

use crate::desk::Desk;

#[command(role = anyone, nomask)]
fn password(cx: &mut Cx<Realm>, _new: &str) {
    cx.reply("Changed.");
}

#[command(role = anyone, lag = "1s")]
fn bash(_: &mut Cx<Realm>) {}

#[derive(Resource, Reflect, Default)]
struct Key(#[reflect(@Secret)] String);

#[test]
fn a_secret_is_hidden_even_if_it_is_typed_ahead() {
    let mut desk = Desk::new();
    assert_eq!(desk.write("unlock\nju\t↑`2"), "> unlock\nPassword?\n> ****|");
    assert!(!format!("{:?}", *desk.console()).contains("ju"));
    assert_eq!(desk.write("\n↑"), "> unlock\nPassword?\n>\n4 bytes.\n> unlock|");
}

#[test]
fn a_secret_stays_hidden_when_its_question_ends() {
    for typed in ["", "hun"] {
        let mut desk = Desk::new();
        desk.write(&format!("unlock\n{typed}"));
        Realm::of_mut(desk.app.world_mut())
            .with_shell(desk.player, |shell, realm| shell.cancel(realm));
        let screen = desk.write(if typed.is_empty() { "\nhunter2" } else { "ter2" });
        assert!(screen.ends_with("> *******|"), "{screen}");
        let screen = desk.write("\n↑");
        assert!(screen.ends_with("> unlock|") && !screen.contains("hun"), "{screen}");
    }
}

#[test]
fn a_nomask_commands_arguments_and_a_secret_cvar_are_forgotten() {
    for lines in [
        "password hunter2\n",
        "alias p password\np hunter2\n",
        "bash\npassword hunter2\n",
        "password hunter2 x\n",
        "bash\nalias p password\np hunter2\n",
        "wait 9\njump;password hunter2\n",
        "bash\nunlock\nhunter2\n",
        "wait 3\nunlock\nhunter2\n",
        "key hunter2\n",
        "cvar key hunter2\n",
        "key ab;hunter2\n",
        "key ;hunter2\n",
        "key ab //hunter2\n",
        "key \"ab;hunter2\n",
        "jump;cvar key ab;hunter2\n",
        "alias k key\nk ;hunter2\n",
        "alias k key ab;hunter2\nalias\nk\n",
        "bind f1 key hunter2\nbind\n",
        "bind f1 key ab;hunter2\nbind\n",
        "bind f1 \"jump;key ab;hunter2\"\nbind f1\n",
    ] {
        let mut desk = Desk::new();
        desk.app.init_resource::<Key>().add_cvars_for::<Key, anyone>("key");
        desk.write(&format!("help jump\n{lines}"));
        desk.app.world_mut().resource_mut::<Time<Virtual>>().advance_by(Duration::from_secs(1));
        desk.app.update();
        for _ in 0..3 {
            let screen = desk.write("↑");
            assert!(screen.starts_with("> help jump\n") && !screen.contains("hunter2"), "{screen}");
        }
    }
}

#[test]
fn after_a_login_it_shows_what_the_character_is_told() {
    let mut desk = Desk::new();
    let hero = desk.app.world_mut().spawn_empty().id();
    let login = move |task: Task<Realm>| async move {
        task.ask_secret("Password?").await;
        Ok(hero)
    };
    let realm = Realm::of_mut(desk.app.world_mut());
    realm.with_shell(desk.player, |shell, realm| shell.login(realm, login)).unwrap().unwrap();
    assert_eq!(desk.write("hunter2\npassword x\n"), ">\nPassword?\n> password\nChanged.\n> |");
}

#[test]
fn a_bound_key_runs_no_part_of_a_secret() {
    let mut desk = Desk::new();
    desk.app.init_resource::<Key>().add_cvars_for::<Key, anyone>("key");
    desk.write("bind f1 key ab;hunter2\nbind f2 key \"ab;hunter2\"\n`");
    for (code, stored) in [(KeyCode::F1, ""), (KeyCode::F2, "ab;hunter2")] {
        desk.press(code);
        assert_eq!(desk.app.world().resource::<Key>().0, stored);
    }
    let screen = desk.write("`");
    assert!(screen.contains("key was not set.") && !screen.contains("hunter2"), "{screen}");
}
