//! A game with one account, a private command, a question and colours.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::Duration;

use mudverb::prelude::*;
use mudverb_host::{Hosted, Outbox};

/// The one account. Callers have higher ids, and the swords the highest.
const ANN: u32 = 0;
const RUSTY: u32 = u32::MAX - 1;
const SHARP: u32 = u32::MAX;

#[derive(Default)]
pub struct Tower {
    pub callers: u32,
    pub names: BTreeMap<u32, String>,
    /// All that the game has heard of what was typed.
    pub log: String,
    banned: Vec<IpAddr>,
    outbox: Outbox<u32>,
}

impl Game for Tower {
    type Id = u32;

    const MAX_LINE: usize = 200;

    fn tell(&mut self, to: u32, text: &str) {
        self.outbox.post(to, text);
    }
}

impl Naming for Tower {
    fn name(&self, thing: u32, _: u32) -> Cow<'_, str> {
        if thing == RUSTY { "a rusty sword" } else { "a sharp sword" }.into()
    }
}

impl Hosted for Tower {
    const PROMPT: &'static str = "\x1b[32m9 hp\x1b[0m> ";

    fn outbox(&mut self) -> &mut Outbox<u32> {
        &mut self.outbox
    }

    fn admit(&mut self, address: IpAddr) -> Result<(), String> {
        if self.banned.contains(&address) { Err("You are banned.".into()) } else { Ok(()) }
    }

    fn connect(&mut self) -> u32 {
        self.callers += 1;
        self.callers
    }

    async fn login(task: Task<Self>) -> Result<u32, Failure> {
        let name = task.ask("What is your name? ").await;
        if name == "ann" && task.ask_secret("Password? ").await != "open sesame" {
            return Err("Wrong.".into());
        }
        let who = task.with(move |cx| {
            let who = if name == "ann" { ANN } else { cx.actor };
            cx.game.names.insert(who, name);
            who
        });
        Ok(who.await)
    }

    fn welcome(&mut self, who: u32) {
        self.tell(who, &format!("Welcome, {}.", self.names[&who]));
    }

    fn hear(&mut self, _: u32, line: &str) {
        self.log.extend([line, "\n"]);
    }

    fn disconnect(&mut self, who: u32) {
        self.names.remove(&who);
    }
}

role! { keeper = |_tower: &Tower, who| who == ANN; }

scope! { Rack = |_tower: &Tower, _who| [RUSTY, SHARP]; }

#[derive(Debug, FromArg)]
enum Drink {
    Mead,
    Milk,
    Tea,
}

#[command(role = anyone)]
fn say(cx: &mut Cx<Tower>, text: Rest) {
    let line = format!("{} says: {text}", cx.game.names[&cx.actor]);
    cx.game.names.keys().for_each(|&who| cx.game.outbox.post(who, &line));
}

#[command(role = anyone)]
fn pour(cx: &mut Cx<Tower>, drink: Drink, cups: u8) {
    cx.reply(format!("You pour {cups} of {drink:?}."));
}

#[command(role = anyone)]
fn wield(cx: &mut Cx<Tower>, weapon: One<Rack>) {
    cx.reply(format!("You wield {}.", cx.game.name(weapon.id, cx.actor)));
}

#[command(role = keeper)]
fn smite(cx: &mut Cx<Tower>, weapon: One<Rack>) {
    cx.reply(format!("You break {}.", cx.game.name(weapon.id, cx.actor)));
}

#[command(role = anyone, nomask)]
fn password(cx: &mut Cx<Tower>, new: String) {
    cx.reply(if new.len() < 4 { "Too short." } else { "Changed." });
}

#[command(role = anyone)]
async fn vault(task: Task<Tower>) {
    tokio::time::sleep(Duration::from_millis(20)).await;
    let word = task.ask_secret("The magic word?").await;
    task.with(move |cx| cx.reply(format!("{} letters.", word.len()))).await;
}

/// Ends without a word.
#[command(role = anyone)]
async fn nap(_task: Task<Tower>) {
    tokio::time::sleep(Duration::from_millis(20)).await;
}

#[command(role = anyone)]
fn paint(cx: &mut Cx<Tower>) {
    cx.reply(
        "\x1b[31mred \x1b[1mbright \x1b[22;39mplain \x1b[38;5;208morange \x1b[0;48;2;1;2;200mblue",
    );
    cx.reply(
        "still \x1b[m\x1b[4munder\x1b[24m \x1b]8;;javascript:alert(1)\x1b\\<i>link</i>\x1b]8;;\x07 \
        \x1b]0;title\x07\x1b[2J\x1b[?25l\x1b(B\x07end",
    );
}

#[command(role = anyone)]
fn count(cx: &mut Cx<Tower>, lines: u16) {
    (1..=lines).for_each(|number| cx.reply(format!("Line {number}.")));
}

#[command(role = anyone)]
fn address(cx: &mut Cx<Tower>) {
    let address = cx.game.outbox.connection(cx.actor).and_then(|it| it.address()).unwrap();
    cx.reply(format!("You call from {address}."));
}

#[command(role = anyone)]
fn window(cx: &mut Cx<Tower>) {
    let window = cx.game.outbox.connection(cx.actor).and_then(|it| it.window()).unwrap();
    cx.reply(format!("{} columns, {} rows.", window.columns, window.rows));
}

#[command(role = anyone)]
fn ban(cx: &mut Cx<Tower>, address: String) {
    cx.game.banned.push(address.parse().unwrap());
    cx.reply("Banned.");
}

#[command(role = anyone, nomask)]
fn quit(cx: &mut Cx<Tower>) {
    cx.reply("Bye.");
    cx.game.outbox.close(cx.actor);
}
