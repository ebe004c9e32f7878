//! An app installs another crate's pack, which has a trait of its own.

use bevy_mudverb::prelude::*;
use mudverb_bevy_example::karma::{self, Karma};

use crate::stage::Stage;

install!(karma::commands for Realm, ns = "karma");

#[test]
fn the_pack_reads_the_apps_components() {
    let mut stage = Stage::new();
    let Stage { ann, bob, .. } = stage;
    stage.realm().world.entity_mut(ann).insert(Karma(99));
    assert_eq!(stage.play(ann, "karma boast"), "Your karma is 99.");
    assert_eq!(stage.play(bob, "karma boast"), "Unknown command \"karma\".");
}
