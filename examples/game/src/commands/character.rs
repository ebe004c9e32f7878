//! Your own character.

use mudverb::prelude::*;

use crate::Realm;
use crate::args::Player;
use crate::combat::attack_damage;
use crate::roles::{console, player};
use crate::text::list;
use crate::world::name_of;

/// See your level, health, weapon and enchantments.
#[command(role = player, flag = -2)]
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

/// Change your level, or another player's. Only the console can.
///
/// From 50 on you are a moderator, over 100 an immortal, and over 105 an admin.
#[command(role = console, nomask)]
fn level(cx: &mut Cx<Realm>, #[arg(range = 1..=110)] level: u32, who: Option<Player>) {
    let who = who.map_or(cx.actor, |who| who.0);
    cx.game[who].level = level;
    cx.game.tell(who, &format!("You are now level {level}."));
    if who != cx.actor {
        cx.reply(format!("{} is now level {level}.", cx.game[who].name));
    }
}

/// Leave the game.
#[command(role = player, nomask)]
fn quit(cx: &mut Cx<Realm>) {
    cx.reply("Goodbye.");
    if let Some(mailbox) = cx.game.mailbox(cx.actor) {
        mailbox.close();
    }
}
