//! `#[system]` parameters, Bevy's `Result`, and panics.

use bevy_ecs::prelude::*;
use bevy_mudverb::prelude::*;

use crate::stage::{FAULT, Health, Stage};

#[derive(Resource)]
struct Score(u32);

#[derive(Resource)]
struct Bonus(u32);

#[derive(Message)]
struct Boom(u32);

#[derive(Component)]
struct Boss;

/// Hurt everyone else.
#[command(role = operator)]
fn smite(
    cx: &mut SystemCx,
    #[system] mut foes: Query<(Entity, &mut Health)>,
    /// How hard.
    #[arg(range = 1..=9)]
    damage: u32,
) {
    for (_, mut health) in foes.iter_mut().filter(|&(foe, _)| foe != cx.actor) {
        health.0 -= damage;
    }
    cx.reply("Thunder rolls.");
}

#[test]
fn a_query_stands_beside_arguments_and_is_in_no_usage() {
    let mut stage = Stage::new();
    assert_eq!(stage.play(stage.ann, "smite 3"), "Thunder rolls.");
    assert_eq!([stage.ann, stage.bob].map(|it| stage.health(it)), [10, 7]);
    let help = stage.play(stage.ann, "help smite");
    for part in ["smite <damage>\n", "Hurt everyone else.", "How hard.", "1 to 9"] {
        assert!(help.contains(part), "{help}");
    }
}

#[test]
fn forcing_an_operator_gains_nothing() {
    let mut stage = Stage::new();
    assert_eq!(stage.play(stage.bob, "force ann smite 3"), "Unknown command \"smite\".");
    assert_eq!(stage.play(stage.ann, "force bob smite 3"), "They may not use \"smite\".");
    assert_eq!([stage.ann, stage.bob].map(|it| stage.health(it)), [10, 10]);
}

#[command(role = anyone)]
fn score(cx: &mut SystemCx, #[system] bonus: Res<Bonus>, #[system] mut score: ResMut<Score>) {
    score.0 += bonus.0;
    cx.reply(score.0.to_string());
}

#[test]
fn a_missing_resource_is_a_fault_until_it_is_there() {
    let mut stage = Stage::new();
    assert_eq!(stage.play(stage.bob, "score"), FAULT);
    stage.app.insert_resource(Score(1)).insert_resource(Bonus(2));
    assert_eq!(stage.play(stage.bob, "score;score"), "3\n5");
}

#[command(role = anyone)]
fn summon(_: &mut SystemCx, name: &str, #[system] mut commands: Commands) {
    commands.spawn((Name::new(name.to_owned()), Boss));
}

#[command(role = anyone)]
fn boss(cx: &mut SystemCx, #[system] boss: Single<&Name, With<Boss>>) {
    cx.reply(boss.as_str());
}

#[test]
fn the_next_command_of_a_stack_sees_what_commands_did() {
    let mut stage = Stage::new();
    assert_eq!(stage.play(stage.bob, "boss;summon Orc;boss"), "You cannot do that now.\nOrc");
}

#[command(role = anyone)]
fn boom(_: &mut SystemCx, size: u32, #[system] mut booms: MessageWriter<Boom>) {
    booms.write(Boom(size));
}

#[command(role = anyone)]
fn news(
    cx: &mut SystemCx,
    #[system] mut booms: MessageReader<Boom>,
    #[system] hurt: Query<(), Changed<Health>>,
    #[system] mut times: Local<u32>,
) {
    *times += 1;
    let booms: Vec<_> = booms.read().map(|boom| boom.0).collect();
    cx.reply(format!("{} {booms:?} {}", *times, hurt.count()));
}

#[test]
fn a_handler_remembers_as_a_system_does() {
    let mut stage = Stage::new();
    stage.app.add_message::<Boom>();
    let script = [
        ("boom 4;news", "1 [4] 2"),
        ("news", "2 [] 0"),
        ("smite 1;news", "Thunder rolls.\n3 [] 1"),
    ];
    stage.expect(stage.ann, &script);
}

#[test]
fn a_message_is_gone_after_two_updates() {
    let mut stage = Stage::new();
    stage.app.add_message::<Boom>();
    stage.play(stage.ann, "boom 4");
    stage.frames(2);
    assert_eq!(stage.play(stage.ann, "news"), "1 [] 2");
}

#[command(role = anyone)]
fn juggle(cx: &mut SystemCx, balls: u32, #[system] mut commands: Commands) {
    commands.spawn((Name::new(format!("{balls} balls")), Boss));
    assert!(balls < 4, "a bug in the game");
    cx.reply("Ta-da!");
}

#[command(role = anyone)]
fn fumble(_: &mut SystemCx, #[system] mut commands: Commands) {
    commands.queue(|_: &mut World| panic!("a bug in a deferred command"));
}

#[command(role = anyone)]
fn clash(_: &mut SystemCx, #[system] _a: Query<&mut Health>, #[system] _b: Query<&Health>) {}

#[test]
fn a_handler_that_panics_works_again_and_leaves_no_commands() {
    let mut stage = Stage::new();
    for line in ["juggle 4", "fumble", "clash", "juggle 5", "fumble", "clash"] {
        assert_eq!(stage.play(stage.bob, line), FAULT, "{line}");
    }
    assert_eq!(stage.play(stage.bob, "juggle 3;boss"), "Ta-da!\n3 balls");
}

#[command(role = anyone)]
fn inspect(cx: &mut SystemCx, who: Entity, #[system] all: Query<&Health>) -> Result<bool> {
    match all.get(who)?.0 {
        _ if who == cx.actor => Err(Failure::refused("That is you.").into()),
        0 => Ok(cx.notify_fail("They are dead.")),
        health => {
            cx.reply(format!("{health}, for {} of you", cx.chain().count()));
            Ok(true)
        }
    }
}

#[test]
fn bevys_error_is_a_fault_unless_it_is_a_failure() {
    let mut stage = Stage::new();
    stage.world().spawn(Name::new("rock"));
    stage.world().spawn((Name::new("ghost"), Health(0)));
    let script = [
        ("inspect ann", "10, for 1 of you"),
        ("inspect rock", FAULT),
        ("inspect bob", "That is you."),
        ("inspect ghost", "They are dead."),
        ("force ann inspect bob", "10, for 2 of you"),
    ];
    stage.expect(stage.bob, &script);
}
