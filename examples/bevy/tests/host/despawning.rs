//! A despawned entity takes its commands and shadows with it.

use bevy_mudverb::prelude::*;
use mudverb_bevy_example::{Ward, wand};

use crate::stage::Stage;

#[test]
fn a_command_can_despawn_its_own_object() {
    let mut stage = Stage::new();
    let ann = stage.ann;
    stage.spawn_in(ann, wand(1));
    assert_eq!(stage.play(ann, "zap bob"), "The wand crumbles.\nYou zap Bob for 10.");
    assert_eq!(stage.play(ann, "zap bob"), "Unknown command \"zap\".");
}

#[test]
fn a_candidate_despawned_during_the_search_is_skipped() {
    let mut stage = Stage::new();
    let Stage { hall, ann, .. } = stage;
    let on_the_floor = stage.spawn_in(hall, wand(3));
    let mut curse = Actions::default();
    let melt = curse.add_action("zap", AA_VERB, move |cx| {
        cx.game.world.despawn(on_the_floor);
        cx.notify_fail("The wand melts.")
    });
    melt.unwrap();
    stage.spawn_in(ann, curse);
    assert_eq!(stage.play(ann, "zap bob"), "The wand melts.");
}

#[test]
fn the_queued_lines_of_a_despawned_actor_are_dropped() {
    let mut stage = Stage::new();
    let Stage { hall, ann, bob, .. } = stage;
    stage.spawn_in(hall, wand(9));
    let told = stage.frame(&[(ann, "zap bob"), (ann, "zap bob"), (bob, "zap ann")]);
    assert_eq!(told, [(ann, "You zap Bob for 10.".into()), (ann, "You zap Bob for 5.".into())]);
}

#[test]
fn a_shadowed_call_can_despawn_its_target() {
    let mut stage = Stage::new();
    let Stage { ann, bob, .. } = stage;
    stage.spawn_in(ann, wand(9));
    stage.play(ann, "zap bob");
    stage.realm().add_shadow(bob, Ward { absorbs: 1 }).unwrap();
    assert_eq!(stage.play(ann, "zap bob"), "You zap Bob for 5.");
    assert!(stage.realm().shadows(bob).is_none());
    assert!(stage.realm().add_shadow(bob, Ward { absorbs: 1 }).is_err());
}

#[test]
fn an_exit_to_a_despawned_room_declines() {
    let mut stage = Stage::new();
    let Stage { hall, ann, .. } = stage;
    let (cellar, _) = stage.dig("down");
    stage.realm().world.despawn(cellar);
    assert_eq!(stage.play(ann, "down"), "That way has collapsed.");
    assert_eq!(stage.realm().place_of(ann), Some(hall));
}
