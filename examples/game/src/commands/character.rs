//! Your own character.

use mudverb::prelude::*;
use mudverb::text::fold;

use crate::Realm;
use crate::args::Player;
use crate::combat::attack_damage;
use crate::roles::{console, player};
use crate::text::list;
use crate::world::{Colour, name_of};

/// See your level, health, weapon and enchantments.
#[command(role = player, category = "Character", alias("stats", flag = AA_VERB), flag = -2)]
fn score(cx: &mut Cx<Realm>) {
    let (realm, me) = (&*cx.game, &cx.game[cx.actor]);
    let mut lines = vec![format!("You are {}, level {}.", name_of(realm, cx.actor), me.level)];
    lines.extend(me.health.map(|health| format!("Health: {health}.")));
    lines.push(format!("Weapon: {}.", realm.names(me.weapon)));
    lines.push(format!("Damage: {}.", attack_damage(realm, cx.actor)));
    lines
        .push(format!("Enchanted with: {}.", list(me.shadows.iter().map(|(_, name)| name.into()))));
    cx.reply(lines.join("\n"));
}

/// Write what others see when they look at you.
#[command(role = player, category = "Character")]
async fn describe(task: Task<Realm>) {
    const MOST_LINES: usize = 20;
    let mut lines = Vec::new();
    let mut question =
        format!("Write up to {MOST_LINES} lines. End with \".\" alone, or \"/cancel\".");
    while lines.len() < MOST_LINES {
        let line = task.ask_text(question).await;
        if line.trim() == "." {
            break;
        }
        lines.push(line);
        question = format!("Line {}:", lines.len() + 1);
    }
    task.with(move |cx| {
        cx.game[cx.actor].description = format!("\n{}", lines.join("\n"));
        cx.reply("Saved.");
    })
    .await;
}

/// Run one of the game's scripts. `exec fighter` gives you aliases for fighting.
#[command(role = player, category = "Character")]
fn exec(cx: &mut Cx<Realm>, script: &str) -> Result<(), Failure> {
    let script = cx.game.scripts.get(&fold(script)).ok_or("There is no such script.")?.clone();
    cx.queue_input(&script)
}

/// Change your level, or another player's. Only the console can.
///
/// From 50 on you are a moderator, over 100 an immortal, and over 105 an admin.
#[command(role = console, category = "Staff", nomask)]
fn level(cx: &mut Cx<Realm>, #[arg(range = 1..=110)] level: u32, who: Option<Player>) {
    let who = who.map_or(cx.actor, |who| who.0);
    cx.game[who].level = level;
    cx.game.tell(who, &format!("You are now level {level}."));
    if who != cx.actor {
        cx.reply(format!("{} is now level {level}.", cx.game[who].name));
    }
}

/// Turn colours on or off.
#[command(role = player, category = "Character", alias = "color")]
fn colour(cx: &mut Cx<Realm>, on: bool) {
    let own = cx.game.outbox.connection(cx.actor).map_or(cx.actor, |it| it.own_actor());
    cx.game[own].colour = Some(on);
    let state = if on { "on" } else { "off" };
    cx.reply(format!("Colour is {}.", cx.game.paint(cx.actor, Colour::Green, state)));
}

/// Leave the game.
#[command(role = player, category = "Basics", nomask)]
fn quit(cx: &mut Cx<Realm>) {
    cx.reply("Goodbye.");
    cx.game.outbox.close(cx.actor);
}
