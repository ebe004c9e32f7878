//! An operator tunes the game from a config file.

use bevy_mudverb::prelude::*;
use mudverb_bevy_example::*;

use crate::stage::Stage;

#[test]
fn a_config_file_changes_what_a_bolt_does() {
    let mut stage = Stage::new();
    let Stage { ann, bob, .. } = stage;
    let folder = ConfigFolder::new(concat!(env!("CARGO_MANIFEST_DIR"), "/cfg"));
    stage.app.init_resource::<Rules>().add_cvars::<Rules>("rules").insert_resource(folder);
    stage.realm().world.entity_mut(ann).insert(Operator);
    stage.spawn_in(ann, wand(3));

    assert!(stage.play(bob, "exec gentle").starts_with("Unknown command"));
    let told = stage.play(ann, "exec gentle; zap bob");
    assert_eq!(told, "rules.bolt_damage = 2\nBolts are gentle now.\nYou zap Bob for 2.");
    assert_eq!(
        stage.play(ann, "reset rules; zap bob"),
        "rules.bolt_damage = 10\nYou zap Bob for 10."
    );
}
