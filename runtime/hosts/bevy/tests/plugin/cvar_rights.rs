//! Who may use a cvar.

use bevy_ecs::prelude::*;
use bevy_mudverb::prelude::*;
use bevy_reflect::Reflect;

use crate::cvars::{Video, stage};
use crate::stage::Stage;

#[test]
fn nobody_but_an_operator_sees_them() {
    let mut stage = stage();
    let Stage { ann, bob, .. } = stage;
    let twin = stage.world().entity_mut(ann).clone_and_spawn();
    stage.world().entity_mut(twin).insert(Name::new("Twin"));
    for line in ["cvar", "cvar video.fov 90", "video.fov 90", "toggle video.vsync", "reset video"] {
        for (actor, start) in [(bob, ""), (bob, "force ann "), (twin, "")] {
            let told = stage.play(actor, &format!("{start}{line}"));
            assert!(told.starts_with("Unknown command"), "{start}{line}: {told}");
        }
    }
    assert!(stage.complete(bob, "cvar v").is_empty() && stage.complete(bob, "video").is_empty());
    assert!(!stage.play(bob, "help").contains("video"));
    assert!(stage.play(ann, "help").contains("video.fov"));
    assert_eq!(stage.realm().cvar_script(), "");
}

#[derive(Resource, Reflect, Default)]
struct Audio {
    volume: u8,
}

role! { is_bob = |realm: &Realm, who| realm.name(who, who) == "Bob"; }

#[test]
fn a_resource_is_opened_to_another_role_and_no_other_with_it() {
    let mut stage = stage();
    stage.app.init_resource::<Audio>().add_cvars_for::<Audio, is_bob>("audio");
    let Stage { ann, bob, .. } = stage;
    stage.expect(bob, &[("audio.volume 3", "audio.volume = 3"), ("cvar", "audio.volume = 3")]);
    assert_eq!(stage.complete(bob, "cvar "), ["audio.volume"]);
    stage.play(ann, "video.fov 90");
    for line in
        ["cvar video.fov 60", "cvar video", "reset video", "toggle video.vsync", "differences"]
    {
        for start in ["", "force ann "] {
            assert!(!stage.play(bob, &format!("{start}{line}")).contains(" = 90"), "{start}{line}");
        }
    }
    assert!(stage.play(ann, "audio.volume 9").starts_with("Unknown command"));
    assert_eq!(stage.realm().cvar_script(), "video.fov 90\naudio.volume 3\n");
}

#[test]
fn what_a_hook_says_of_cvar_holds_for_every_spelling() {
    struct Swap;
    impl Hooks for Swap {
        fn access(&self, realm: &Realm, who: Entity, command: &CommandInfo) -> Access {
            match command.path() {
                "cvar" if realm.has::<Operator>(who) => Access::Deny,
                "cvar" => Access::Grant,
                _ => Access::ByRole,
            }
        }
    }
    let mut stage = stage();
    stage.app.add_command_hooks(Swap);
    stage.expect(stage.bob, &[("video.fov 90", "video.fov = 90")]);
    for line in ["video.fov 60", "cvar video.fov 60", "toggle video.fov 60 61", "reset video"] {
        stage.play(stage.ann, line);
        assert_eq!(stage.world().resource::<Video>().fov, 90.0, "{line}");
    }
}
