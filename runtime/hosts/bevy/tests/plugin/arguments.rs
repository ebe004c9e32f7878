//! Entities by name, and vectors.

use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_math::{Vec2, Vec3};
use bevy_mudverb::prelude::*;

use crate::stage::{Health, Stage};

#[command(role = anyone)]
fn tp(cx: &mut Cx<Realm>, who: Entity, to: Vec3, facing: Option<Vec2>) {
    cx.reply(format!("{} {to} {facing:?}", cx.game.name(who, cx.actor)));
}

#[command(role = anyone)]
fn pair(cx: &mut Cx<Realm>, first: Entity, second: Entity) {
    cx.reply([first, second].map(|it| cx.game.name(it, cx.actor).into_owned()).join("+"));
}

#[command(role = anyone)]
fn heal(_: &mut SystemCx, who: Many<Named>, #[system] mut all: Query<&mut Health>) -> Result {
    who.ids.iter().try_for_each(|&id| Ok(all.get_mut(id).map(|mut health| health.0 += 1)?))
}

#[test]
fn names_and_vectors_share_a_line() {
    let mut stage = Stage::new();
    for name in ["Main Camera", "Cube.001", "enemy_3", "Spawn 2"] {
        stage.world().spawn(Name::new(name));
    }
    let script = [
        ("tp bob 1 -2 .5", "Bob [1, -2, 0.5] None"),
        ("tp main camera 1 2 3 4 5", "Main Camera [1, 2, 3] Some(Vec2(4.0, 5.0))"),
        ("tp it 0 0 0", "Main Camera [0, 0, 0] None"),
        ("tp cube.001 0 0 0", "Cube.001 [0, 0, 0] None"),
        ("tp enemy_3 0 0 0", "enemy_3 [0, 0, 0] None"),
        ("tp spawn 2 0 0 0", "Spawn 2 [0, 0, 0] None"),
        ("pair main camera ann", "Main Camera+Ann"),
    ];
    stage.expect(stage.bob, &script);
    for line in ["tp bob 1 2", "tp bob 1 2 x", "tp bob 1 2 NaN", "tp bob 1 2 3 4"] {
        assert!(stage.play(stage.bob, line).contains("Usage: tp <who> <to> [<facing>]"), "{line}");
    }
}

#[test]
fn a_name_completes_is_suggested_and_is_asked_about() {
    let mut stage = Stage::new();
    stage.world().spawn_batch(["red orc", "blue orc"].map(Name::new));
    assert_eq!(stage.complete(stage.bob, "tp an"), ["Ann"]);
    assert!(stage.play(stage.bob, "tp bbo 0 0 0").contains("Did you mean"));
    let script = [
        ("tp orc 0 0 0", "Which orc? 1) red orc or 2) blue orc."),
        ("blue", "blue orc [0, 0, 0] None"),
    ];
    stage.expect(stage.bob, &script);
}

#[test]
fn a_disabled_entity_has_no_name() {
    let mut stage = Stage::new();
    stage.world().spawn((Name::new("statue"), Disabled));
    assert!(stage.play(stage.bob, "tp statue 0 0 0").starts_with("You cannot find \"statue\"."));
    assert!(stage.complete(stage.bob, "tp sta").is_empty());
}

#[test]
fn counting_does_not_change_with_components() {
    let mut stage = Stage::new();
    let rats = [(); 2].map(|()| stage.world().spawn((Name::new("rat"), Health(0))).id());
    stage.world().entity_mut(rats[0]).insert(Operator);
    stage.play(stage.bob, "heal 2.rat;heal rats");
    assert_eq!(rats.map(|rat| stage.health(rat)), [1, 2]);
}
