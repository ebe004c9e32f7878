//! Reflected resources as cvars.

use std::time::Duration;

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use bevy_mudverb::prelude::*;
use bevy_reflect::Reflect;

use crate::stage::Stage;

#[derive(Resource, Reflect, Default)]
struct Video {
    fov: f32,
    vsync: bool,
    quality: Quality,
    window: Window,
    fade: Duration,
    cap: Option<u8>,
    #[reflect(ignore)]
    key: u8,
}

#[derive(Reflect, Default)]
struct Window {
    title: String,
    size: (u16, u16),
}

#[derive(Reflect, Default, Debug, PartialEq)]
enum Quality {
    #[default]
    Low,
    High,
}

#[derive(Resource, Reflect, Default)]
struct Gravity(Vec3);

fn stage() -> Stage {
    let mut stage = Stage::new();
    stage.app.init_resource::<Video>().add_cvars::<Video>("video");
    stage.app.init_resource::<Gravity>().add_cvars::<Gravity>("gravity");
    stage
}

#[test]
fn each_kind_is_set_and_shown_as_it_is_typed() {
    let mut stage = stage();
    let values = [
        ("video.fov", "72.5"),
        ("video.vsync", "true"),
        ("video.quality", "High"),
        ("video.window.title", r#""a \"b\"; c""#),
        ("video.window.size.1", "600"),
        ("video.fade", "1m30s"),
        ("gravity", "0 -9.8 0"),
    ];
    for (name, value) in values {
        for line in [format!("cvar {name} {value}"), format!("CVAR {}", name.to_uppercase())] {
            assert_eq!(stage.play(stage.ann, &line), format!("{name} = {value}"));
        }
    }
    let video = stage.world().resource::<Video>();
    assert_eq!((video.fov, &video.quality, video.window.size), (72.5, &Quality::High, (0, 600)));
    assert_eq!((&*video.window.title, video.key), ("a \"b\"; c", 0));
    assert_eq!(stage.world().resource::<Gravity>().0.y, -9.8);
}

#[test]
fn a_struct_is_listed() {
    let mut stage = stage();
    let size = "video.window.size.0 = 0\nvideo.window.size.1 = 0";
    assert_eq!(stage.play(stage.ann, "cvar video.window.size"), size);
    assert_eq!(stage.play(stage.ann, "cvar").lines().count(), 9);
    stage.world().remove_resource::<Video>();
    assert_eq!(stage.play(stage.ann, "cvar"), "gravity = 0 0 0");
    stage.world().remove_resource::<Gravity>();
    assert_eq!(stage.play(stage.ann, "cvar"), "There are no cvars.");
}

#[test]
fn only_a_good_value_changes_the_resource() {
    let mut stage = stage();
    stage.frame();
    let changed = |stage: &mut Stage| stage.world().resource_ref::<Video>().last_changed();
    let before = changed(&mut stage);
    for (line, part) in [
        ("video.fov", "video.fov = 0"),
        ("video.fov wide", "expected a number"),
        ("video.fov NaN", "Usage"),
        ("video.fov 1 2", "Usage"),
        ("video.window.size.0 70000", "65535"),
        ("video.quality epic", "Choose one of Low, High."),
        ("video.cap None", "can only be read"),
        ("video.window 3", "one cvar at a time"),
        ("video.key 1", "no such cvar"),
        ("video.fvo 1", "Did you mean \"video.fov\"?"),
        ("gravity 1 2", "Usage"),
    ] {
        let told = stage.play(stage.ann, &format!("cvar {line}"));
        assert!(told.contains(part), "{line}: {told}");
    }
    assert_eq!(changed(&mut stage), before);
    stage.play(stage.ann, "cvar video.fov 1");
    assert_ne!(changed(&mut stage), before);
}

#[test]
fn names_and_values_complete() {
    let mut stage = stage();
    assert_eq!(stage.complete(stage.ann, "cvar video.f"), ["video.fade", "video.fov"]);
    assert_eq!(stage.complete(stage.ann, "cvar video.quality "), ["High", "Low"]);
    assert_eq!(stage.complete(stage.ann, "jump;cvar video.vsync t"), ["true"]);
}

#[test]
fn nobody_but_an_operator_sees_them() {
    let mut stage = stage();
    let Stage { ann, bob, .. } = stage;
    let twin = stage.world().entity_mut(ann).clone_and_spawn();
    for (actor, line) in
        [(bob, "cvar"), (bob, "force ann cvar video.fov 1"), (twin, "cvar video.fov 1")]
    {
        assert_eq!(stage.play(actor, line), "Unknown command \"cvar\".");
    }
    assert!(stage.complete(bob, "cvar v").is_empty());
    assert!(!stage.play(bob, "help").contains("cvar"));
    assert!(stage.play(ann, "help").contains("cvar"));
    assert_eq!(stage.world().resource::<Video>().fov, 0.0);
}

#[test]
#[should_panic = "`plugin::cvars::Video` and `plugin::cvars::Gravity` are both called \"G\""]
fn a_name_is_given_once() {
    App::new().add_cvars::<Video>("g").add_cvars::<Gravity>("G");
}
