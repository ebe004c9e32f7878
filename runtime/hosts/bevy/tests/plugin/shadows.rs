//! Shadows of the game's own, in a module of that name.

use bevy_ecs::prelude::*;
use bevy_mudverb::prelude::*;

use crate::stage::{Health, Stage};

#[shadowable]
fn hurt(realm: &mut Realm, who: Entity, amount: u32) {
    realm.world.get_mut::<Health>(who).unwrap().0 -= amount;
}

#[derive(Clone)]
struct Stone;

#[shadow(Realm, name = "stone")]
impl Stone {
    fn halve(&self, next: Next<hurt>, realm: &mut Realm, who: Entity, amount: u32) {
        next(realm, who, amount / 2);
    }

    fn stiff(&self, next: Next<AnyCommand<Realm>>, cx: &mut Cx<Realm>) -> Result<bool, Failure> {
        if cx.path() == "bash" { Err("You are too stiff.".into()) } else { next(cx) }
    }
}

#[command(role = anyone)]
fn petrify(cx: &mut Cx<Realm>, who: Entity) -> Result {
    cx.game.add_shadow(who, Stone)?;
    Ok(())
}

#[test]
fn a_shadow_wraps_functions_and_system_commands_and_is_cloned() {
    let mut stage = Stage::new();
    let Stage { ann, bob, .. } = stage;
    stage.play(ann, "petrify bob");
    let twin = stage.world().entity_mut(bob).clone_and_spawn();
    assert_eq!(
        stage.play(bob, "alias b bash") + &stage.play(bob, "b"),
        "b = bashYou are too stiff."
    );
    stage.world().get_mut::<Shadows>(bob).unwrap().clear();
    for who in [bob, twin] {
        hurt(stage.realm(), who, 4);
    }
    assert_eq!([bob, twin].map(|it| stage.health(it)), [6, 8]);
}

struct OperatorsAreImmune;

impl Hooks for OperatorsAreImmune {
    fn prevent_shadow(&self, realm: &Realm, entity: Entity, name: &str) -> bool {
        name == "stone" && realm.has::<Operator>(entity)
    }
}

#[test]
fn a_refused_shadow_is_no_fault() {
    let mut stage = Stage::new();
    stage.app.add_command_hooks(OperatorsAreImmune).world_mut().spawn(Name::new("rock"));
    let script =
        [("petrify ann", "It has no effect."), ("petrify rock", "That cannot be affected.")];
    stage.expect(stage.bob, &script);
}
