//! The dialect, `wait`, and each actor's share of a frame.

use bevy_ecs::prelude::*;
use bevy_mudverb::prelude::*;

use crate::stage::Stage;

#[test]
fn a_line_may_have_a_slash_and_a_comment() {
    let mut stage = Stage::new();
    let script = [
        ("/jump", "Boing!"),
        ("// jump", ""),
        ("jump // twice;jump", "Boing!"),
        ("echo \"a // b\" http://c", "a // b http://c"),
    ];
    stage.expect(stage.bob, &script);
}

#[test]
fn wait_holds_its_own_actors_lines_for_a_frame() {
    let mut stage = Stage::new();
    let Stage { ann, bob, .. } = stage;
    let lines = [(bob, "echo 1;wait;echo 2;wait 2"), (bob, "echo 3"), (ann, "echo ann")];
    stage.world().write_message_batch(lines.map(|(actor, line)| Typed::new(actor, line)));
    assert_eq!([(); 4].map(|()| stage.wait(0)), ["1\nann", "2", "", "3"]);
    assert_eq!(stage.play(bob, "force ann wait"), "That works only in a line of your own.");
}

#[test]
fn cancel_does_not_wait() {
    let mut stage = Stage::new();
    let script =
        [("wait 9000;jump", ""), ("jump", ""), ("/cancel", "Cancelled."), ("echo free", "free")];
    stage.expect(stage.bob, &script);
}

#[test]
fn a_flood_gets_its_share_of_each_frame_and_is_told_what_was_dropped() {
    let mut stage = Stage::new();
    let Stage { ann, bob, .. } = stage;
    let line = ["jump"; 32].join(";");
    stage.world().write_message_batch((0..2000).map(|_| Typed::new(bob, &line)));
    let told = stage.play(ann, "echo ann");
    let full = "Your queue is full at 1000 lines, so 998 more did not run.";
    assert_eq!(told, format!("{}ann\n{full}", "Boing!\n".repeat(64)));
    assert_eq!(stage.wait(0).lines().count(), 64);
    assert_eq!(stage.frames(600).matches("Boing!").count(), 1002 * 32 - 128);
}

#[test]
fn lines_that_wait_keep_their_order_and_failures_count_too() {
    let mut stage = Stage::new();
    stage.app.insert_resource(LineLimits { commands_per_frame: 2, waiting_lines: 9 });
    let lines = ["echo 1;echo 2;echo 3", "force", "unlock", "abc", "echo 4"];
    let bob = stage.bob;
    stage.world().write_message_batch(lines.map(|line| Typed::new(bob, line)));
    assert_eq!(stage.wait(0), "1\n2");
    assert!(stage.wait(0).starts_with("3\n"));
    assert_eq!([(); 2].map(|()| stage.wait(0)), ["Password?\n3 bytes.", "4"]);
}

#[test]
fn after_a_login_wait_holds_the_guests_shell() {
    let mut stage = Stage::new();
    let (guest, ann) = (stage.world().spawn_empty().id(), stage.ann);
    stage.realm().with_shell(guest, |shell, realm| shell.set_actor(realm, ann));
    assert_eq!(stage.play(guest, "wait 2;echo guest"), "");
    assert_eq!([stage.play(ann, "echo ann"), stage.wait(0)], ["ann", "guest"]);
}

#[test]
fn a_shell_that_is_lent_out_runs_a_whole_line() {
    let mut stage = Stage::new();
    let bob: Entity = stage.bob;
    stage.play(bob, "jump");
    stage.realm().with_shell(bob, |shell, realm| shell.input(realm, "jump;jump;jump").unwrap());
    assert_eq!(stage.world().resource::<Messages<Told>>().len(), 3);
}
