//! Every macro through this crate, beside Bevy's preludes, and with awkward functions.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_mudverb::prelude::*;

use crate::stage::{Health, Stage};

#[derive(FromArg, Component, Debug)]
#[arg(abbrev)]
enum Sky {
    Clear,
    #[arg(alias = "grey")]
    Cloudy,
}

role! { healthy(least: u32) = |realm: &Realm, who| realm.world.get::<Health>(who).unwrap().0 >= least; }
namespace!("sky" for Realm, role = healthy(10),);

#[command(role = inherit, ns = "sky")]
#[command(role = operator, name = "weather",)]
fn sky(cx: &mut SystemCx, sky: Sky, _: u8, _: u8, #[system] _: Commands) {
    cx.reply(format!("{} {sky:?}", cx.path()));
}

struct Refusal;

impl From<Refusal> for Failure {
    fn from(_: Refusal) -> Self {
        "No.".into()
    }
}

#[command(role = anyone)]
fn r#try_out(cx: &mut Cx<Realm>, mut word: &str) -> Result<(), Refusal> {
    word = word.strip_prefix('+').ok_or(Refusal)?;
    cx.reply(word);
    Ok(())
}

macro_rules! echo {
    ($name:ident, $context:ty, $text:ty) => {
        #[command(role = anyone)]
        fn $name(cx: $context, text: $text) {
            cx.reply(&*text);
        }
    };
}

echo!(parrot, &mut SystemCx, Rest);

#[command(role = anyone)]
fn hug<G: Naming>(cx: &mut Cx<G>) -> Result<(), Failure> {
    cx.reply(format!("{} hugs.", cx.game.name(cx.actor, cx.actor)));
    Ok(())
}

pack!(social = [hug]);
install!(social for Realm, ns = "social");

#[test]
fn awkward_commands_run() {
    let mut stage = Stage::new();
    let script = [
        ("sky sky clo 1 2", "sky sky Cloudy"),
        ("weather grey 1 2", "weather Cloudy"),
        ("weather cle 1 2", "weather Clear"),
        ("try-out +a;try_out b", "a\nNo."),
        ("parrot a;b", "a;b"),
        ("social hug", "Ann hugs."),
    ];
    stage.expect(stage.ann, &script);
}

#[test]
fn a_command_is_located_at_its_attribute() {
    let commands = bevy_mudverb::mudverb::Commands::<Realm>::load().unwrap();
    for (path, attribute) in [
        ("sky sky", "#[command(role = inherit, ns = \"sky\")]"),
        ("weather", "#[command(role = operator, name = \"weather\",)]"),
    ] {
        let (file, line) = commands.iter().find(|it| it.path() == path).unwrap().location();
        let text = include_str!("callers.rs").lines().nth(line as usize - 1).unwrap();
        assert_eq!((file, text), (file!(), attribute));
    }
}

#[test]
fn another_plugin_can_add_ours_again_and_verbs_of_its_own() {
    fn socials(app: &mut App) {
        let grin = action!("grin", AA_VERB, |cx: &mut Cx<Realm>, times: usize| {
            cx.reply(":)".repeat(times));
        });
        app.add_plugins(MudverbPlugin).world_mut().resource_mut::<Fallback>().add(grin.unwrap());
    }
    let mut stage = Stage::new();
    stage.app.add_plugins(socials);
    assert_eq!(stage.play(stage.bob, "grin 2"), ":):)");
}
