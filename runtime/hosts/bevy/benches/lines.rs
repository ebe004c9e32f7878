//! A line through the plugin, beside `Commands::dispatch` and beside a plain system that does the same
//! work. They take turns, and each figure is of the fastest pass.

use std::hint::black_box;
use std::time::{Duration, Instant};

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_mudverb::prelude::*;
use bevy_reflect::Reflect;

/// Lines in one frame, which is within an actor's share.
const LINES: usize = 50;

#[derive(Component)]
struct Health(u64);

#[derive(Resource, Default)]
struct Score(u64);

#[derive(Resource, Reflect, Default)]
struct Video {
    #[reflect(@60.0..=120.0)]
    fov: f32,
    vsync: bool,
}

#[derive(Resource, Reflect, Default)]
struct Net {
    port: u16,
    #[reflect(@Secret)]
    password: String,
}

#[command(role = anyone)]
fn score(cx: &mut Cx<Realm>, points: u64) {
    cx.game.world.resource_mut::<Score>().0 += points;
}

#[command(role = anyone)]
fn bonus(_: &mut SystemCx, points: u64, #[system] mut score: ResMut<Score>) {
    score.0 += points;
}

#[command(role = anyone)]
fn heal(_: &mut SystemCx, who: Entity, #[system] mut all: Query<&mut Health>) -> Result {
    all.get_mut(who)?.0 += 1;
    Ok(())
}

#[command(role = anyone, cooldown = "1ns")]
fn wave(_: &mut Cx<Realm>) {}

fn score_by_hand(mut score: ResMut<Score>) {
    score.0 += black_box(3);
}

fn fov_by_hand(mut video: ResMut<Video>) {
    video.fov = black_box("90").parse().unwrap();
}

/// Like the plugin, it looks at every name, since a second one may fit.
fn heal_by_hand(mut all: Query<(&Name, &mut Health)>) {
    let trolls = all.iter_mut().filter(|(name, _)| name.to_lowercase().contains("troll"));
    trolls.for_each(|(_, mut health)| health.0 += 1);
}

/// A world with one troll among this many entities that have names.
fn app(entities: usize) -> App {
    let mut app = App::new();
    app.init_resource::<Score>().add_systems(Update, || {});
    let kinds = ["Goblin Archer", "enemy_spawner", "PointLight", "Oak Tree", "Crate"];
    for number in 1..entities {
        let name = Name::new(format!("{} ({number})", kinds[number % kinds.len()]));
        // Several archetypes, so that no query is in the order of the ids.
        let mut entity = app.world_mut().spawn((name, Health(10)));
        if number % 3 == 0 {
            entity.insert(Shadows::default());
        }
    }
    app.world_mut().spawn((Name::new("Cave Troll"), Health(10)));
    app
}

fn with_plugin(mut app: App, resources: usize) -> App {
    app.add_plugins(MudverbPlugin).init_resource::<Video>().init_resource::<Net>();
    for number in 2..resources {
        app.add_cvars::<Video>(&format!("screen{number}"));
    }
    app.add_cvars::<Video>("video").add_cvars::<Net>("net");
    app
}

/// Nanoseconds for each of `N` kinds of work.
fn fastest<const N: usize>(mut work: impl FnMut(usize)) -> [f64; N] {
    let (began, mut best) = (Instant::now(), [f64::MAX; N]);
    while began.elapsed() < Duration::from_millis(700) {
        for (kind, best) in best.iter_mut().enumerate() {
            let began = Instant::now();
            work(kind);
            *best = best.min(began.elapsed().as_secs_f64() * 1e9);
        }
    }
    best
}

fn line_row<M>(
    name: &str,
    mut app: App,
    line: &str,
    by_hand: impl IntoSystem<(), (), M> + Copy + 'static,
) {
    let actor = app.world_mut().spawn(Operator).id();
    let commands = bevy_mudverb::mudverb::Commands::<Realm>::load().unwrap();
    let times = fastest(|kind| {
        let world = app.world_mut();
        for _ in 0..LINES {
            match kind {
                0 => drop(world.write_message(Typed::new(actor, line))),
                1 => commands.dispatch(Realm::of_mut(world), actor, line).unwrap(),
                _ => world.run_system_cached(by_hand).unwrap(),
            }
        }
        app.update();
        assert!(app.world_mut().resource_mut::<Messages<Told>>().drain().all(|it| !it.is_failure));
    });
    let [plugin, dispatch, system] = times.map(|time| time / LINES as f64);
    println!("{plugin:9.0} {dispatch:9.0} {system:9.0} {:7.1}  {name}", plugin / system);
}

fn idle_row(name: &str, actors: usize) {
    let mut apps = [with_plugin(app(10_000), 2), app(10_000)];
    for _ in 0..actors {
        let actor = apps[0].world_mut().spawn_empty().id();
        apps[0].world_mut().write_message(Typed::new(actor, "wave"));
    }
    let [with, without] = fastest(|kind| (0..10).for_each(|_| apps[kind].update()));
    println!("{:9.0} {:9.0} {:7.1}  {name}", with / 10.0, without / 10.0, with / without);
}

fn main() {
    println!("Nanoseconds for a line, with {LINES} in a frame:");
    println!("   plugin  dispatch    system   ratio");
    let small = || with_plugin(app(100), 2);
    line_row("a plain command", small(), "score 3", score_by_hand);
    line_row("a command with a system parameter", small(), "bonus 3", score_by_hand);
    line_row("setting one of 4 cvars", small(), "video.fov 90", fov_by_hand);
    let many = || with_plugin(app(100), 500);
    line_row("setting one of 1,000 cvars", many(), "video.fov 90", fov_by_hand);
    line_row("the same, after `cvar`", many(), "cvar video.fov 90", fov_by_hand);
    line_row("a plain command, beside 1,000 cvars", many(), "score 3", score_by_hand);
    line_row("an entity by name, among 100", small(), "heal troll", heal_by_hand);
    line_row("among 10,000", with_plugin(app(10_000), 2), "heal troll", heal_by_hand);

    println!("\nNanoseconds for an idle frame, with 10,000 entities:");
    println!("   plugin   without   ratio");
    idle_row("one actor", 1);
    idle_row("1,000 actors", 1000);
}
