//! The game that most of these tests share. Each command replies with what it was given.

use std::{panic, sync::Arc};

use mudverb::{CommandInfo, prelude::*};
use tokio::sync::Notify;

pub const ADMIN: usize = 0;
pub const MORTAL: usize = 1;
pub const ROOM: usize = 2;

#[derive(Default)]
pub struct Realm {
    /// Replies, questions and failures, in order.
    pub screen: Vec<String>,
    pub last_told: Option<usize>,
    /// What `Game::after` has seen.
    pub ended: Vec<String>,
    pub purged: Vec<u32>,
    pub demoted: bool,
    pub frozen: bool,
    pub asleep: bool,
    /// Whether the room is out of reach.
    pub away: bool,
    /// The piece of game code that panics.
    pub faulty: &'static str,
    pub room: Actions<Realm>,
    pub shadows: Shadows<Realm>,
    /// What `wait` awaits. A task holds a clone, so the count says whether it is alive.
    pub bell: Arc<Notify>,
}

impl Realm {
    pub fn trip(&self, place: &str) {
        if self.faulty == place {
            explode();
        }
    }
}

impl Game for Realm {
    type Id = usize;

    fn tell(&mut self, to: usize, text: &str) {
        self.trip("tell");
        self.last_told = Some(to);
        self.screen.push(text.into());
    }

    fn tell_failure(&mut self, to: usize, failure: &Failure) {
        self.tell(to, &label(failure));
    }

    fn before(&mut self, _: usize, _: &CommandInfo) -> Result<(), Failure> {
        self.trip("before");
        if self.frozen { Err("Frozen.".into()) } else { Ok(()) }
    }

    fn after(&mut self, actor: usize, command: &CommandInfo, result: &Result<bool, Failure>) {
        self.trip("after");
        let result = result.as_ref().map_or_else(label, bool::to_string);
        self.ended.push(format!("{actor} {} {result}", command.path()));
    }

    fn vicinity(&self, _: usize) -> impl Iterator<Item = (usize, &Actions<Self>)> {
        self.trip("vicinity");
        (!self.away).then_some((ROOM, &self.room)).into_iter()
    }
}

impl ShadowHook for Realm {
    fn shadows(&self, _: usize) -> Option<&Shadows<Self>> {
        Some(&self.shadows)
    }

    fn shadows_mut(&mut self, _: usize) -> Option<&mut Shadows<Self>> {
        Some(&mut self.shadows)
    }
}

/// A refusal's own words, or else the name of the reason, in angle brackets.
pub fn label(failure: &Failure) -> String {
    let reason = format!("{:?}", failure.reason());
    match reason.split([' ', '(']).next().unwrap() {
        "Refused" => format!("<{failure}>"),
        name => format!("<{name}>"),
    }
}

/// Panics without the cost and noise of a backtrace.
pub fn explode() -> ! {
    panic::resume_unwind(Box::new("boom"))
}

valid_shadow!(Realm);

/// Refuses the command with this path, at once or after letting it run.
#[derive(Clone)]
pub enum Veto {
    Before(&'static str),
    After(&'static str),
}

#[shadow(Realm)]
impl Veto {
    fn refuse(&self, next: Next<AnyCommand<Realm>>, cx: &mut Cx<Realm>) -> Result<bool, Failure> {
        match *self {
            Self::Before(path) if path == cx.path() => Err("Vetoed.".into()),
            Self::After(path) if path == cx.path() => next(cx).and(Err("Vetoed.".into())),
            _ => next(cx),
        }
    }
}

/// Runs its own code before each command, and says whether that has handled it.
#[derive(Clone)]
pub struct Hook(pub fn(&mut Cx<Realm>) -> Result<bool, Failure>);

#[shadow(Realm)]
impl Hook {
    fn first(&self, next: Next<AnyCommand<Realm>>, cx: &mut Cx<Realm>) -> Result<bool, Failure> {
        Ok(self.0(cx)? || next(cx)?)
    }
}

role! {
    pub admin = |realm: &Realm, who| {
        realm.trip("role");
        who == ADMIN && !realm.demoted
    };
}

fn awake(realm: &Realm, _: usize) -> Result<(), &'static str> {
    realm.trip("check");
    if realm.asleep { Err("Asleep.") } else { Ok(()) }
}

#[command(role = anyone)]
pub fn look(cx: &mut Cx<Realm>, words: Vec<String>) {
    cx.reply(format!("look({})", words.join(",")));
}

#[command(role = anyone, flag = -1)]
fn north(cx: &mut Cx<Realm>) {
    cx.reply("north");
}

#[command(role = anyone)]
pub fn say(cx: &mut Cx<Realm>, text: Rest) {
    cx.reply(format!("say({})", &*text));
}

#[command(role = anyone, nomask, flag = -2, alias = "bye")]
fn quit(cx: &mut Cx<Realm>) {
    cx.reply("quit");
}

#[command(role = admin)]
fn shutdown(cx: &mut Cx<Realm>) {
    cx.reply("shutdown");
}

#[command(role = anyone)]
fn crash(_: &mut Cx<Realm>) {
    explode();
}

#[command(role = admin, ns = "area", check = awake)]
pub async fn purge(task: Task<Realm>, id: u32) {
    if task.ask("Really?").await == "yes" {
        task.with(move |cx| cx.game.purged.push(id)).await;
    }
}

/// Shows its answer in brackets.
#[command(role = anyone)]
pub async fn parrot(task: Task<Realm>) {
    let answer = task.ask("What?").await;
    tell(&task, format!("[{answer}]")).await;
}

/// Awaits something other than the shell.
#[command(role = admin)]
pub async fn wait(task: Task<Realm>) {
    let bell = task.with(|cx| Arc::clone(&cx.game.bell)).await;
    bell.notified().await;
    tell(&task, "rung").await;
}

pub async fn tell(task: &Task<Realm>, text: impl AsRef<str> + Send + 'static) {
    task.with(|cx| cx.reply(text)).await;
}
