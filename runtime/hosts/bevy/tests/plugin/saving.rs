//! Components in a saved game.

use std::any::TypeId;
use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_mudverb::prelude::*;
use bevy_reflect::serde::TypedReflectSerializer;

use crate::stage::Stage;

#[test]
fn restored_timers_have_the_time_that_was_left() {
    let mut stage = Stage::new();
    let bob = stage.bob;
    stage.wait(3600);
    stage.play(bob, "bash");
    stage.wait(1);
    let saved = serde_json::to_string(&stage.world().get::<Timers>(bob).unwrap().0).unwrap();
    for uptime in [0, 9000] {
        let mut next_run = Stage::new();
        next_run.wait(uptime);
        next_run.world().entity_mut(bob).insert(Timers(serde_json::from_str(&saved).unwrap()));
        assert_eq!(next_run.realm().lag_left(bob), Duration::from_secs(1));
        assert_eq!(next_run.play(bob, "bash"), "");
        assert_eq!(next_run.wait(1), "You can use \"bash\" again in 28s.");
        next_run.wait(28);
        assert_eq!(next_run.play(bob, "bash"), "Wham!");
    }
}

#[test]
fn each_component_is_reflected_and_can_be_written_to_a_scene() {
    let mut stage = Stage::new();
    let ann = stage.ann;
    stage.play(ann, "bash");
    let world = stage.world();
    world.entity_mut(ann).insert(Actions::default());
    let registry = world.resource::<AppTypeRegistry>().read();
    let written = |type_id| {
        let component = registry.get_type_data::<ReflectComponent>(type_id).unwrap();
        let value = component.reflect(world.entity(ann)).unwrap().as_partial_reflect();
        serde_json::to_string(&TypedReflectSerializer::new(value, &registry)).unwrap()
    };
    assert!(written(TypeId::of::<Timers>()).contains("bash"));
    let empty = [TypeId::of::<Operator>(), TypeId::of::<Actions>(), TypeId::of::<Shadows>()];
    assert_eq!(empty.map(written), ["{}", "[]", "[]"]);
}
