//! An app with an operator and a player in a hall, and the commands that every module uses.

use std::time::Duration;

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_mudverb::prelude::*;
use bevy_time::{Time, Virtual};

pub const FAULT: &str = "Something went wrong.";

#[derive(Component, Clone, Debug, PartialEq)]
pub struct Health(pub u32);

#[command(role = anyone)]
fn jump(cx: &mut Cx<Realm>) {
    cx.reply("Boing!");
}

#[command(role = anyone)]
fn force(cx: &mut Cx<Realm>, who: Entity, line: Line) -> Result {
    Ok(cx.force(who, &line)?)
}

#[command(role = anyone, lag = "2s", cooldown = "30s")]
fn bash(cx: &mut SystemCx, #[system] _foes: Query<&Health>) {
    cx.reply("Wham!");
}

#[command(role = anyone)]
async fn unlock(task: Task<Realm>) -> Result {
    let secret = task.ask_secret("Password?").await;
    task.with(move |cx| cx.reply(format!("{} bytes.", secret.len()))).await;
    Ok(())
}

pub struct Stage {
    pub app: App,
    pub hall: Entity,
    /// An operator.
    pub ann: Entity,
    pub bob: Entity,
}

impl Stage {
    pub fn new() -> Self {
        let mut app = App::new();
        let world = app.add_plugins(MudverbPlugin).init_resource::<Time<Virtual>>().world_mut();
        let hall = world.spawn_empty().id();
        let [ann, bob] = ["Ann", "Bob"].map(|name| {
            world.spawn((Name::new(name), Health(10), Shadows::default(), ChildOf(hall))).id()
        });
        world.entity_mut(ann).insert(Operator);
        Self { app, hall, ann, bob }
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub fn realm(&mut self) -> &mut Realm {
        Realm::of_mut(self.world())
    }

    pub fn health(&self, entity: Entity) -> u32 {
        self.app.world().get::<Health>(entity).unwrap().0
    }

    /// Runs a frame, and gives all that anyone was told.
    pub fn frame(&mut self) -> Vec<Told> {
        self.app.update();
        self.world().resource_mut::<Messages<Told>>().drain().collect()
    }

    /// The same as text, after this many seconds of the game's time.
    pub fn wait(&mut self, seconds: u64) -> String {
        self.world().resource_mut::<Time<Virtual>>().advance_by(Duration::from_secs(seconds));
        Vec::from_iter(self.frame().into_iter().map(|told| told.text)).join("\n")
    }

    /// What is told in this many frames.
    pub fn frames(&mut self, count: usize) -> String {
        let told = Vec::from_iter((0..count).flat_map(|_| self.frame()).map(|told| told.text));
        told.join("\n")
    }

    pub fn play(&mut self, actor: Entity, line: &str) -> String {
        self.world().write_message(Typed::new(actor, line));
        self.wait(0)
    }

    /// Plays each line, and compares what was told.
    #[track_caller]
    pub fn expect(&mut self, actor: Entity, script: &[(&str, &str)]) {
        let told = script.iter().map(|&(line, _)| (line, self.play(actor, line)));
        let wrong: Vec<_> =
            told.zip(script).filter(|((_, told), (_, text))| told != text).collect();
        assert!(wrong.is_empty(), "{wrong:#?}");
    }

    pub fn complete(&mut self, actor: Entity, line: &str) -> Vec<String> {
        self.realm().complete(actor, line).into_iter().map(|found| found.text).collect()
    }
}
