//! Hooks of the game's own.

use bevy_ecs::prelude::*;
use bevy_mudverb::mudverb::{FailureKind, Notice, Record};
use bevy_mudverb::prelude::*;

use crate::objects::Bell;
use crate::stage::Stage;

#[derive(Resource, Default)]
struct Log(Vec<String>);

#[derive(Component)]
struct Frozen;

struct Rules;

impl Hooks for Rules {
    fn before(&self, realm: &mut Realm, actor: Entity, _: &CommandInfo) -> Result<(), Failure> {
        if realm.has::<Frozen>(actor) { Err("You are frozen.".into()) } else { Ok(()) }
    }

    fn after(
        &self,
        realm: &mut Realm,
        _: Entity,
        it: &CommandInfo,
        result: &Result<bool, Failure>,
    ) {
        let result = result.as_ref().map_err(Failure::kind);
        realm.world.resource_mut::<Log>().0.push(format!("{} {result:?}", it.path()));
    }

    fn audit(&self, realm: &mut Realm, record: &Record<'_, Realm>) {
        realm.world.resource_mut::<Log>().0.push(format!("> {}", record.line()));
    }

    fn failure_text(&self, _: &Realm, _: Entity, failure: &Failure) -> Option<String> {
        (failure.kind() == FailureKind::Empty || failure.to_string().starts_with("Unknown"))
            .then(|| "Huh?".into())
    }

    fn notice_text(&self, _: &Realm, _: Entity, notice: &Notice<'_>) -> Option<String> {
        Some(notice.to_string().to_uppercase())
    }
}

#[test]
fn hooks_refuse_log_and_translate() {
    let mut stage = Stage::new();
    let bob = stage.bob;
    stage.app.init_resource::<Log>().add_command_hooks(Rules);
    assert_eq!(stage.play(bob, "unlock") + &stage.play(bob, "hunter2"), "Password?7 bytes.");
    assert_eq!(stage.world().resource::<Log>().0, ["> unlock", "unlock Ok(true)"]);
    stage.expect(bob, &[("xyzzy", "Huh?"), ("alias j jump", "J = JUMP")]);
    stage.world().entity_mut(bob).insert(Frozen);
    assert_eq!(stage.play(bob, "jump"), "You are frozen.");
}

struct Rule(&'static str, Access);

impl Hooks for Rule {
    fn access(&self, _: &Realm, _: Entity, command: &CommandInfo) -> Access {
        if command.path() == self.0 { self.1 } else { Access::ByRole }
    }
}

#[test]
fn a_ban_wins_over_a_grant_in_any_order() {
    for rules in [[Access::Deny, Access::Grant], [Access::Grant, Access::Deny]] {
        let mut stage = Stage::new();
        stage.app.add_command_hooks(Rule("cvar", Access::Grant));
        for access in rules {
            stage.app.add_command_hooks(Rule("jump", access));
        }
        assert_eq!(stage.play(stage.bob, "cvar"), "There are no cvars.");
        assert!(stage.play(stage.bob, "jump").starts_with("Unknown"));
    }
}

struct Reach(Entity);

impl Hooks for Reach {
    fn vicinity(&self, _: &Realm, _: Entity) -> Option<Vec<Entity>> {
        Some(vec![self.0])
    }
}

#[test]
fn a_game_says_what_is_near() {
    let mut stage = Stage::new();
    let hall = stage.hall;
    stage.world().spawn((Name::new("near"), Actions::of_set::<Bell>(), ChildOf(hall)));
    let far = stage.world().spawn((Name::new("far"), Actions::of_set::<Bell>())).id();
    stage.app.add_command_hooks(Reach(far));
    assert_eq!(stage.play(stage.bob, "ring"), "The far rings.");
}
