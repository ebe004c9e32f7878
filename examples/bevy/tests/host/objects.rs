//! Sets and run-time actions follow the hierarchy.

use bevy_ecs::name::Name;
use bevy_mudverb::prelude::*;
use mudverb_bevy_example::{Health, Wand, Wizard, wand};

use crate::stage::Stage;

#[test]
fn a_set_acts_on_the_entity_that_offers_it() {
    let mut stage = Stage::new();
    let Stage { ann, bob, .. } = stage;
    let held = stage.spawn_in(ann, wand(3));
    assert_eq!(stage.play(ann, "zap bob"), "You zap Bob for 10.");
    assert_eq!(stage.realm().world.get::<Wand>(held).unwrap().charges, 2);
    assert_eq!(stage.realm().world.get::<Health>(bob).unwrap().0, 5);
}

#[test]
fn what_another_carries_is_out_of_reach_until_dropped() {
    let mut stage = Stage::new();
    let Stage { ann, bob, .. } = stage;
    stage.spawn_in(ann, wand(3));
    assert_eq!(stage.play(bob, "zap ann"), "Unknown command \"zap\".");
    assert_eq!(stage.play(ann, "drop wand"), "Dropped.");
    assert_eq!(stage.play(bob, "zap ann"), "You zap Ann for 10.");
}

#[test]
fn things_are_named_in_any_script_and_letter_case() {
    let mut stage = Stage::new();
    let Stage { hall, ann, .. } = stage;
    let things = ["Меч", "a red key", "a blue key"].map(|it| stage.spawn_in(hall, Name::new(it)));
    assert_eq!(stage.play(ann, "take key"), "Which key? 1) a red key or 2) a blue key.");
    assert_eq!(stage.play(ann, "take меч and keys"), "Taken.");
    assert_eq!(stage.play(ann, "drop all but the red key"), "Dropped.");
    assert_eq!(things.map(|it| stage.realm().place_of(it).unwrap()), [hall, ann, hall]);
}

#[test]
fn a_role_follows_its_component() {
    let mut stage = Stage::new();
    let ann = stage.ann;
    stage.spawn_in(ann, wand(3));
    assert_eq!(stage.play(ann, "zap cat"), "You cannot find \"cat\".");
    stage.realm().world.entity_mut(ann).remove::<Wizard>();
    assert_eq!(stage.play(ann, "zap cat"), "Unknown command \"zap\".");
}

#[test]
fn an_exit_works_only_in_its_room_and_until_removed() {
    let mut stage = Stage::new();
    let Stage { hall, ann, bob, .. } = stage;
    let (cellar, exit) = stage.dig("down");
    assert_eq!(stage.play(ann, "DOWN"), "You go down.");
    assert_eq!(stage.realm().place_of(ann), Some(cellar));
    assert_eq!(stage.play(ann, "down"), "Unknown command \"down\".");

    assert!(stage.offers(hall).remove_action(exit));
    assert_eq!(stage.play(bob, "down"), "Unknown command \"down\".");
}

#[test]
fn the_vicinity_is_the_actor_their_load_the_room_and_its_contents() {
    let mut stage = Stage::new();
    let Stage { hall, ann, .. } = stage;
    let [statue, bag] = [hall, ann].map(|place| stage.spawn_in(place, ()));
    let coin = stage.spawn_in(bag, ());
    for (entity, name) in
        [(coin, "coin"), (statue, "statue"), (hall, "hall"), (bag, "bag"), (ann, "ann")]
    {
        let mut offers = Actions::default();
        let echo = offers.add_action("listen", AA_VERB, move |cx| {
            cx.reply(name);
            cx.notify_fail("That is all.")
        });
        echo.unwrap();
        stage.realm().world.entity_mut(entity).insert(offers);
    }
    assert_eq!(stage.play(ann, "listen"), "ann\nbag\nhall\nstatue\nThat is all.");
}
