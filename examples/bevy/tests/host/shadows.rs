//! Shadows sit in a component.

use bevy_mudverb::mudverb::ShadowError;
use bevy_mudverb::prelude::*;
use mudverb_bevy_example::{Ward, wand};

use crate::stage::Stage;

#[test]
fn a_shadow_wraps_a_function_and_removes_itself() {
    let mut stage = Stage::new();
    let Stage { ann, bob, .. } = stage;
    stage.spawn_in(ann, wand(3));
    stage.realm().add_shadow(bob, Ward { absorbs: 7 }).unwrap();
    assert_eq!(stage.play(ann, "zap bob"), "You zap Bob for 3.");
    assert_eq!(stage.play(ann, "zap bob"), "You zap Bob for 10.");
}

#[test]
fn a_shadow_sees_only_its_bearers_commands() {
    let mut stage = Stage::new();
    let Stage { hall, ann, bob, .. } = stage;
    stage.spawn_in(hall, wand(3));
    stage.realm().add_shadow(bob, Ward { absorbs: 7 }).unwrap();
    assert_eq!(stage.play(bob, "take wand"), "You cannot reach through your ward.");
    assert_eq!(stage.play(ann, "take wand"), "Taken.");
}

#[test]
fn an_entity_without_the_component_cannot_be_shadowed() {
    let mut stage = Stage::new();
    let hall = stage.hall;
    assert_eq!(stage.realm().add_shadow(hall, Ward { absorbs: 7 }), Err(ShadowError::NoSuchObject));
}
