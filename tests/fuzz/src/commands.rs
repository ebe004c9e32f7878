//! Global commands with every kind of argument, flag and result.

use std::{future::poll_fn, task::Poll};

use mudverb::prelude::*;

use crate::{
    Realm,
    realm::staff,
    shadows::volume,
    types::{Item, Sky},
};

install!(mudverb::builtin::help for Realm);
namespace!("area room" for Realm, role = staff, help = "Edit rooms.");

fn awake(realm: &Realm, _who: usize) -> Result<(), &'static str> {
    if realm.asleep { Err("In your dreams?") } else { Ok(()) }
}

/// Speak.
#[command(role = anyone, alias = ["'", "эхо"], flag = AA_IMM_ARGS)]
fn say(cx: &mut Cx<Realm>, text: Rest) {
    cx.reply(format!("{} {text}", volume(cx.game, cx.actor)));
}

#[command(role = anyone, flag = AA_NOSPACE)]
fn emote(cx: &mut Cx<Realm>, #[arg(rest)] text: String) {
    cx.reply(text);
}

#[command(role = anyone, flag = AA_SHORT)]
fn look(cx: &mut Cx<Realm>, words: Vec<&str>) {
    cx.reply(words.concat());
}

#[command(role = anyone, alias = "n", check = awake)]
fn north(_: &mut Cx<Realm>) {}

#[command(role = anyone, flag = -2)]
fn shout(_: &mut Cx<Realm>, _text: Option<Rest>) {}

#[command(role = staff, flag = -2, nomask)]
fn shutdown(_: &mut Cx<Realm>) -> Result<(), Failure> {
    Err(Failure::fault("no such host"))
}

#[command(role = anyone, hidden)]
fn sleep(cx: &mut Cx<Realm>) {
    cx.game.asleep = !cx.game.asleep;
}

#[command(role = staff)]
fn resign(cx: &mut Cx<Realm>) {
    cx.game.demoted = true;
}

#[command(role = anyone)]
fn roll(_: &mut Cx<Realm>, _sides: i8, _seed: Option<u128>, _loud: Option<bool>, _mark: char) {}

#[command(role = anyone, name = "tp", overload, priority = 1)]
fn tp_place(_: &mut Cx<Realm>, x: f32, y: f64, #[arg(switch)] _quiet: bool) {
    assert!(x.is_finite() && y.is_finite());
}

#[command(role = anyone, name = "tp", overload)]
fn tp_item(_: &mut Cx<Realm>, _item: Item) {}

#[command(role = staff)]
fn ban(
    cx: &mut Cx<Realm>,
    name: String,
    #[arg(default = 1, range = 1..=99)] days: u8,
    #[arg(switch)] _quiet: bool,
    reason: Rest,
) {
    assert!((1..=99).contains(&days) && !reason.is_empty());
    cx.reply(name);
}

#[command(role = anyone)]
fn get(cx: &mut Cx<Realm>, what: Noun) -> bool {
    let found = what.select(["sword", "coin", "sword"], |thing, name| *thing == name).count();
    found > 0 || cx.notify_fail(format!("You see no {what}."))
}

#[command(role = anyone, pattern = ["{_count} {_item} in|into {_bag}", "{_item} down", "{_item}"])]
fn put(
    _: &mut Cx<Realm>,
    #[arg(default = 1)] _count: u32,
    _item: Item,
    _bag: Option<Item>,
    #[arg(switch)] _quiet: bool,
    #[arg(named)] _sky: Option<Sky>,
) {
}

#[command(role = anyone, pattern = "to {who} about {topic}")]
fn talk(cx: &mut Cx<Realm>, who: Noun, topic: Rest) {
    cx.reply(format!("{who} {topic}"));
}

#[command(role = anyone, ns = "area")]
fn set(
    _: &mut Cx<Realm>,
    _id: u32,
    #[arg(named, range = 1..5000)] _room_start: Option<u32>,
    #[arg(named)] _prize: Option<Item>,
    _skies: Vec<Sky>,
) {
}

#[command(role = inherit, ns = "area room", flag = -1)]
fn dig(_: &mut Cx<Realm>, #[arg(named)] title: &str, _items: Vec<Item>) -> Result<(), String> {
    Err(format!("{title} caves in."))
}

#[command(role = anyone)]
fn force(cx: &mut Cx<Realm>, #[arg(range = 0..=1)] who: usize, line: Line) -> Result<(), Failure> {
    if who == cx.actor { cx.run(&line) } else { cx.force(who, &line) }
}

#[command(role = anyone)]
fn sudo(cx: &mut Cx<Realm>, #[arg(range = 0..=1)] who: usize, line: Line) -> Result<(), Failure> {
    cx.run_as(who, &line)
}

/// Stands everywhere, in front of a whole namespace.
#[command(role = anyone, name = "team", guard)]
fn curfew(cx: &mut Cx<Realm>) -> bool {
    cx.game.asleep
}

#[command(role = anyone)]
fn more(cx: &mut Cx<Realm>, #[arg(default = 1, range = 0..=3)] pages: u8) -> Result<(), Failure> {
    cx.start(move |task| async move {
        for _ in 0..pages {
            let answer = task.ask_text("More?").await;
            task.with(move |cx| cx.reply(answer)).await;
        }
        Ok(())
    })
}

#[command(role = anyone, check = awake)]
async fn purge(task: Task<Realm>, what: Option<String>) -> Result<(), Failure> {
    let line = task.ask(what.unwrap_or_default()).await;
    let secret = task.ask_secret("Password?").await;
    task.with(move |cx| cx.reply(secret)).await;
    task.with(move |cx| cx.run(&line)).await
}

/// Stays paused over the next few lines, which can take its role away.
#[command(role = staff)]
async fn wait(task: Task<Realm>, #[arg(default = 2, range = 0..=3)] turns: u8) {
    let mut left = 0..turns;
    poll_fn(|context| {
        context.waker().wake_by_ref();
        left.next().map_or(Poll::Ready(()), |_| Poll::Pending)
    })
    .await;
    task.with(|cx| cx.reply("Time passes.")).await;
}
