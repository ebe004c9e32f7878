//! Which lines a frame runs, and in what order.

use bevy_app::Update;
use bevy_ecs::prelude::*;
use bevy_mudverb::prelude::*;
use mudverb_bevy_example::wand;

use crate::stage::Stage;

#[test]
fn each_line_runs_once_and_sees_those_before_it() {
    let mut stage = Stage::new();
    let Stage { hall, ann, bob, .. } = stage;
    stage.spawn_in(hall, wand(3));
    let script = [
        (bob, "take wand", "Taken."),
        (ann, "take wand", "You cannot find \"wand\"."),
        (bob, "drop wand", "Dropped."),
        (ann, "take wand", "Taken."),
    ];
    let told = stage.frame(&script.map(|(actor, line, _)| (actor, line)));
    assert_eq!(told, script.map(|(actor, _, reply)| (actor, reply.to_owned())));
    assert_eq!(stage.frame(&[]), []);
}

#[test]
fn a_line_from_an_earlier_system_runs_in_the_same_frame() {
    let mut stage = Stage::new();
    let actor = stage.ann;
    let connection = move |mut lines: MessageWriter<Typed>| {
        lines.write(Typed::new(actor, "take bob"));
    };
    stage.app.add_systems(Update, connection.before(RunLines));
    assert_eq!(stage.frame(&[]), [(actor, "You cannot find \"bob\".".into())]);
}

#[test]
fn a_line_queued_by_a_command_waits_for_the_next_frame() {
    let mut stage = Stage::new();
    let Stage { hall, ann, .. } = stage;
    let echo = stage.offers(hall).add_action("echo", AA_VERB, |cx| {
        cx.game.world.write_message(Typed::new(cx.actor, "echo"));
        cx.reply("Echo!");
        true
    });
    echo.unwrap();
    assert_eq!(stage.play(ann, "echo"), "Echo!");
    assert_eq!(stage.frame(&[]), [(ann, "Echo!".into())]);
}

#[test]
fn a_panic_costs_one_line_and_not_the_frame() {
    let mut stage = Stage::new();
    let Stage { hall, ann, bob, .. } = stage;
    stage.dig("down");
    stage.offers(hall).add_action("trip", AA_VERB, |_| panic!("a bug in the game")).unwrap();
    let told = stage.frame(&[(ann, "trip"), (bob, "down")]);
    assert_eq!(told[0].0, ann);
    assert_eq!(told[1..], [(bob, "You go down.".into())]);
}
