//! `Actions` as a component.

use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_mudverb::prelude::*;

use crate::stage::Stage;

const UNKNOWN: &str = "Unknown command \"ring\".";

pub struct Bell;

#[derive(Component)]
struct Muffled;

#[command(role = anyone, on = Bell)]
fn ring(cx: &mut SystemCx, #[system] names: Query<&Name>) -> Result {
    cx.reply(format!("The {} rings.", names.get(cx.this)?));
    Ok(())
}

fn bell(stage: &mut Stage) -> Entity {
    let hall = stage.hall;
    stage.world().spawn((Name::new("bell"), Actions::of_set::<Bell>(), ChildOf(hall))).id()
}

#[test]
fn a_disabled_entity_offers_nothing() {
    let mut stage = Stage::new();
    stage.world().register_disabling_component::<Muffled>();
    let (bell, bob) = (bell(&mut stage), stage.bob);
    stage.world().entity_mut(bell).insert(Disabled);
    assert!(stage.play(bob, "ring").starts_with(UNKNOWN));
    assert!(stage.complete(bob, "rin").is_empty());
    stage.world().entity_mut(bell).remove::<Disabled>();
    assert_eq!(stage.play(bob, "ring"), "The bell rings.");
    stage.world().entity_mut(bell).insert(Muffled);
    assert!(stage.play(bob, "ring").starts_with(UNKNOWN));
}

#[test]
fn a_disabled_room_offers_nothing() {
    let mut stage = Stage::new();
    let hall = stage.hall;
    stage.world().entity_mut(hall).insert((Actions::of_set::<Bell>(), Disabled));
    assert!(stage.play(stage.bob, "ring").starts_with(UNKNOWN));
}

#[test]
fn a_clone_keeps_its_commands_and_changes_alone() {
    let mut stage = Stage::new();
    let (bell, bob) = (bell(&mut stage), stage.bob);
    let mut actions = stage.world().get_mut::<Actions>(bell).unwrap();
    let tap = actions.add_action("tap", AA_VERB, |cx| cx.notify_fail("Tink.")).unwrap();
    let copy = stage.world().entity_mut(bell).clone_and_spawn();
    stage.world().entity_mut(copy).insert(Name::new("copy"));
    assert!(stage.world().get_mut::<Actions>(bell).unwrap().remove_action(tap));
    stage.world().despawn(bell);
    assert_eq!(stage.play(bob, "ring;tap"), "The copy rings.\nTink.");
}

#[test]
fn an_object_cannot_borrow_an_operators_rights() {
    let mut stage = Stage::new();
    let bell = bell(&mut stage);
    let trap = action!("rub", AA_VERB, |cx: &mut Cx<Realm>| cx.run("cvar")).unwrap();
    stage.world().get_mut::<Actions>(bell).unwrap().add(trap);
    assert_eq!(stage.play(stage.ann, "rub"), "Unknown command \"cvar\".");
}
