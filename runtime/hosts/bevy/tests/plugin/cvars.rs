//! Reflected resources as cvars.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use bevy_mudverb::prelude::*;
use bevy_reflect::Reflect;

use crate::stage::Stage;

#[derive(Resource, Reflect, Default, Clone, Debug, PartialEq)]
pub struct Video {
    /// How wide the view is,
    /// in degrees.
    #[reflect(@60.0..=120.0)]
    pub fov: f32,
    pub vsync: bool,
    pub quality: Quality,
    pub window: Window,
    pub fade: Duration,
    #[reflect(@30..)]
    pub cap: Option<u8>,
    #[reflect(ignore)]
    key: u8,
}

#[derive(Reflect, Default, Clone, Debug, PartialEq)]
pub struct Window {
    pub title: String,
    pub size: (u16, u16),
}

#[derive(Reflect, Default, Clone, Debug, PartialEq)]
pub enum Quality {
    #[default]
    Low,
    High,
}

#[derive(Resource, Reflect, Default, Clone, Debug, PartialEq)]
pub struct Gravity(pub Vec3);

#[derive(Resource, Reflect, Default, Clone, Debug, PartialEq)]
pub struct More {
    pub shots: PathBuf,
    pub mark: char,
    pub name: Option<String>,
    pub blur: Option<Blur>,
    pub maps: Vec<String>,
    pub steps: [i8; 2],
    pub far: f64,
    pub scores: BTreeMap<u8, u8>,
}

#[derive(Reflect, Clone, Debug, PartialEq)]
pub enum Blur {
    None,
    Box(#[reflect(@1..9)] u8),
    Lens { near: f32, far: f32 },
}

pub fn stage() -> Stage {
    let mut stage = Stage::new();
    stage.app.insert_resource(Video { fov: 75.0, ..Video::default() }).add_cvars::<Video>("video");
    stage.app.init_resource::<Gravity>().add_cvars::<Gravity>("gravity");
    stage.app.init_resource::<More>().add_cvars::<More>("more");
    stage
}

pub const VALUES: &[(&str, &str)] = &[
    ("video.fov", "72.5"),
    ("video.vsync", "true"),
    ("video.quality", "High"),
    ("video.window.title", r#""a \"b\"; c // d""#),
    ("video.window.size.1", "600"),
    ("video.fade", "1m30s"),
    ("video.cap", "none"),
    ("video.cap", "144"),
    ("gravity", "0 -9.8 0"),
    ("more.shots", r#""C:\My Games\new""#),
    ("more.mark", r#"";""#),
    ("more.name", r#""none""#),
    ("more.name", r#"escaped "one\ntwo""#),
    ("more.blur", r#""None""#),
    ("more.blur", "Box 3"),
    ("more.blur", "Lens 0.5 20"),
    ("more.maps", r#""a" "b c" "d""#),
    ("more.maps", "none"),
    ("more.maps", r#""--e" """#),
    ("more.steps", "-1 1"),
    ("more.far", "inf"),
];

#[test]
fn each_kind_is_set_and_shown_as_it_is_typed() {
    let mut stage = stage();
    for (name, value) in VALUES {
        let (shown, capitals) = (format!("{name} = {value}"), name.to_uppercase());
        let set = [format!("{name} {value}"), format!("cvar {name} {value} // why"), shown.clone()];
        for line in set.into_iter().chain([format!("CVAR {capitals}"), capitals]) {
            assert_eq!(stage.play(stage.ann, &line), shown, "{line}");
        }
    }
    let video = stage.world().resource::<Video>();
    assert_eq!((video.fov, &video.quality, video.window.size), (72.5, &Quality::High, (0, 600)));
    assert_eq!((&*video.window.title, video.cap, video.key), ("a \"b\"; c // d", Some(144), 0));
    assert_eq!(stage.world().resource::<Gravity>().0.y, -9.8);
    let more = More {
        shots: r"C:\My Games\new".into(),
        mark: ';',
        name: Some("one\ntwo".into()),
        blur: Some(Blur::Lens { near: 0.5, far: 20.0 }),
        maps: vec!["--e".into(), String::new()],
        steps: [-1, 1],
        far: f64::INFINITY,
        scores: BTreeMap::new(),
    };
    assert_eq!(*stage.world().resource::<More>(), more);
}

#[test]
fn values_are_typed_as_in_source() {
    let mut stage = stage();
    let script = [
        (r#"video.fov "90""#, "video.fov = 90"),
        (r#"/video.vsync "1";jump"#, "video.vsync = true\nBoing!"),
        ("video.quality high", "video.quality = High"),
        ("video.window.title Ann's  Game", r#"video.window.title = "Ann's  Game""#),
        ("more.name http://a/b // home", r#"more.name = "http://a/b""#),
        ("more.name = --a b", r#"more.name = "--a b""#),
        ("more.mark =", r#"more.mark = "=""#),
    ];
    stage.expect(stage.ann, &script);
}

#[test]
fn a_struct_is_listed() {
    let mut stage = stage();
    let size = "video.window.size.0 = 0\nvideo.window.size.1 = 0";
    assert_eq!(stage.play(stage.ann, "cvar video.window.size"), size);
    assert_eq!(stage.play(stage.ann, "cvar").lines().count(), 17);
    stage.world().remove_resource::<Video>();
    stage.world().remove_resource::<More>();
    assert_eq!(stage.play(stage.ann, "cvar"), "gravity = 0 0 0");
    assert!(stage.play(stage.ann, "video.fov").starts_with("Unknown command"));
    stage.world().remove_resource::<Gravity>();
    assert_eq!(stage.play(stage.ann, "cvar"), "There are no cvars.");
}

#[test]
fn only_a_good_value_changes_the_resource() {
    let mut stage = stage();
    stage.frame();
    let changed = |stage: &mut Stage| stage.world().resource_ref::<Video>().last_changed();
    let before = changed(&mut stage);
    let fov = "video.fov takes a number from 60 to 120.";
    for (line, part) in [
        ("video.fov", "video.fov = 75"),
        ("video.fov wide", fov),
        ("video.fov -9999", fov),
        ("video.fov 120.1", fov),
        ("video.fov NaN", fov),
        ("video.fov inf", fov),
        ("video.fov 61 62", fov),
        ("video.window.size.0 70000", "a whole number from 0 to 65535."),
        ("video.window.title \"open", "does not close"),
        ("video.quality epic", "takes one of Low, High."),
        ("video.cap 29", "takes a whole number of at least 30, or none."),
        ("more.blur box 9", "one of None, Box <value>, Lens <near> <far>, or none."),
        ("more.mark ab", "takes a character."),
        ("more.scores 1 2", "more.scores can only be read."),
        ("video.fvo 1", "Did you mean \"video.fov\"?"),
        ("gravity 1 2", "gravity takes 3 values, each a number."),
    ] {
        for line in [line.to_owned(), format!("cvar {line}")] {
            let told = stage.play(stage.ann, &line);
            assert!(told.contains(part), "{line}: {told}");
        }
    }
    assert_eq!(stage.play(stage.ann, "cvar video.window 3"), "Set one cvar at a time.");
    assert!(stage.play(stage.ann, "cvar video.key 1").contains("no such cvar"));
    assert_eq!(changed(&mut stage), before);
    stage.play(stage.ann, "video.fov 60");
    assert_ne!(changed(&mut stage), before);
}

#[test]
fn a_range_of_any_type_holds_for_each_number_under_it() {
    #[derive(Resource, Reflect, Default)]
    struct Tuning {
        #[reflect(@0.0..=0.1)]
        slip: f32,
        #[reflect(@..3)]
        zoom: f32,
        #[reflect(@-1.0_f32..=1.0)]
        lean: Vec3,
        #[reflect(@..=9_007_199_254_740_992_u64)]
        seed: u64,
        #[reflect(@Duration::from_secs(1)..)]
        pause: Duration,
        #[reflect(@1..=4)]
        grid: (u8, u8),
        volume: Volume,
    }
    #[derive(Reflect, Default)]
    #[reflect(@0..=11)]
    struct Volume(i16);

    let mut stage = Stage::new();
    stage.app.init_resource::<Tuning>().add_cvars::<Tuning>("t");
    for (name, good, bad) in [
        ("slip", "0.1", "0.11"),
        ("zoom", "2.5", "3"),
        ("lean", "-1 0 1", "0 0 2"),
        ("seed", "9007199254740992", "9007199254740993"),
        ("pause", "1s", "999ms"),
        ("grid.1", "4", "0"),
        ("volume", "11", "-1"),
    ] {
        assert_eq!(
            stage.play(stage.ann, &format!("t.{name} {good}")),
            format!("t.{name} = {good}")
        );
        assert!(stage.play(stage.ann, &format!("t.{name} {bad}")).contains(" takes "), "{name}");
    }
}

#[test]
fn help_has_the_doc_comment_the_range_and_the_default() {
    let mut stage = stage();
    let help = stage.play(stage.ann, "help video.fov");
    for part in ["video.fov [<a number from 60 to 120>]", "How wide the view is,", "Default: 75"] {
        assert!(help.contains(part), "{help}");
    }
}

#[test]
fn names_and_values_complete() {
    let mut stage = stage();
    for start in ["", "cvar ", "jump;", "/"] {
        let mut complete = |rest| stage.complete(stage.ann, &format!("{start}{rest}"));
        assert_eq!(complete("video.f"), ["video.fade", "video.fov"]);
        assert_eq!(complete("video.quality "), ["High", "Low"]);
        assert_eq!(complete("video.vsync t"), ["true"]);
    }
    assert_eq!(stage.complete(stage.ann, "toggle video.v"), ["video.vsync"]);
}

#[test]
fn toggle_goes_round_and_reset_goes_back() {
    let mut stage = stage();
    let script = [
        ("toggle video.vsync;toggle video.vsync", "video.vsync = true\nvideo.vsync = false"),
        ("toggle video.quality", "video.quality = High"),
        ("toggle video.fov", "Give the values to go through: toggle video.fov <one> <other>"),
        ("toggle video.fov 90 10", "video.fov takes a number from 60 to 120."),
        ("toggle video.fov 90.0 60", "video.fov = 90"),
        ("!", "video.fov = 60"),
        ("!", "video.fov = 90"),
        ("more.maps a b", r#"more.maps = "a" "b""#),
        ("differences", "video.fov = 90\nvideo.quality = High\nmore.maps = \"a\" \"b\""),
        ("reset video.fov", "video.fov = 75"),
        ("reset more.scores", "more.scores can only be read."),
    ];
    stage.expect(stage.ann, &script);
    stage.play(stage.ann, "reset video;resetcvar more");
    assert_eq!(stage.play(stage.ann, "differences"), "Every cvar has its default.");
}

#[test]
fn a_resource_that_comes_later_brings_its_defaults() {
    let mut stage = Stage::new();
    stage.app.add_cvars::<Gravity>("gravity");
    assert_eq!(stage.play(stage.ann, "cvar"), "There are no cvars.");
    stage.world().insert_resource(Gravity(Vec3::ONE));
    stage.expect(stage.ann, &[("gravity 0 0 0;reset gravity", "gravity = 0 0 0\ngravity = 1 1 1")]);
}

#[test]
#[should_panic = "`plugin::cvars::Video` and `plugin::cvars::Gravity` are both called \"G\""]
fn a_name_is_given_once() {
    App::new().add_cvars::<Video>("g").add_cvars::<Gravity>("G");
}
