//! Powers over those who are connected.

use mudverb::ShellState;
use mudverb::prelude::*;
use mudverb::text::fold;
use mudverb_host::Connection;

use crate::args::{Creature, Player};
use crate::roles::{admin, switched};
use crate::text::{brief, list};
use crate::world::Ban;
use crate::{Id, Realm};

/// See each connection: where it is from, and what it is doing.
#[command(role = admin, category = "Staff")]
fn users(cx: &mut Cx<Realm>) {
    let mut lines: Vec<_> = cx.game.outbox.connections().map(|it| describe(cx.game, it)).collect();
    lines.sort();
    cx.reply(lines.join("\n"));
}

fn describe(realm: &Realm, connection: &Connection<Id>) -> String {
    let name =
        if connection.is_logged_in() { &realm[connection.own_actor()].name } else { "Guest" };
    let doing = match connection.state() {
        _ if !connection.is_logged_in() => "logging in",
        ShellState::Ready => "playing",
        ShellState::Waiting => "waiting",
        _ => "answering",
    };
    let mut facts = vec![doing.to_owned(), format!("idle {}", brief(connection.idle()))];
    facts.extend(connection.address().map(|address| format!("from {address}")));
    facts.extend(connection.terminal().map(str::to_owned));
    facts.extend(connection.window().map(|it| format!("{}x{}", it.columns, it.rows)));
    format!("{name}: {}", facts.join(", "))
}

/// Keep out an address, or a player and their address. Alone, it lists the bans.
#[command(role = admin, category = "Staff")]
fn ban(cx: &mut Cx<Realm>, whom: Option<&str>, reason: Option<Rest>) -> Result<(), &'static str> {
    let Some(whom) = whom else {
        cx.reply(format!("Banned: {}.", list(cx.game.bans.bans.iter().map(Ban::to_string))));
        return Ok(());
    };
    let (realm, reason) = (&*cx.game, reason.map(|reason| reason.to_string()));
    let playing = realm.players.get(&fold(whom)).copied();
    let (name, level, address) = match (whom.parse().ok(), playing, realm.saved(whom)) {
        (Some(address), ..) => (None, 0, Some(address)),
        (_, Some(who), _) => {
            let address = realm.outbox.connection(who).and_then(Connection::address);
            (Some(realm[who].name.clone()), realm.level(who), address)
        }
        (_, _, Some(saved)) => (Some(saved.name.clone()), saved.level, None),
        _ => return Err("That is neither an address nor a player."),
    };
    let rank = rank(cx);
    if level >= rank || playing == Some(realm.console()) {
        return Err("You can only ban callers below you.");
    }

    let ban = Ban { name, address, reason };
    let is_there = |it: &&Connection<Id>| it.address().is_some_and(|from| ban.has_address(from));
    let there = realm.outbox.connections().filter(is_there).map(Connection::own_actor);
    for who in Vec::from_iter(there.chain(playing).filter(|&who| realm.level(who) < rank)) {
        cx.game.tell(who, &ban.notice());
        cx.game.outbox.close(who);
    }
    cx.reply(format!("Banned {ban}."));
    cx.game.bans.bans.push(ban);
    Ok(())
}

/// Lift the bans on a player or an address.
#[command(role = admin, category = "Staff")]
fn unban(cx: &mut Cx<Realm>, whom: &str) -> Result<(), &'static str> {
    let applies = |ban: &mut Ban| whom.parse().map_or(ban.has_name(whom), |it| ban.has_address(it));
    let lifted: Vec<_> =
        cx.game.bans.bans.extract_if(.., applies).map(|it| it.to_string()).collect();
    if lifted.is_empty() {
        return Err("There is no such ban.");
    }
    cx.reply(format!("No longer banned: {}.", list(lifted)));
    Ok(())
}

/// See what a player types, or stop seeing it. Passwords never show.
#[command(role = admin, category = "Staff")]
fn snoop(cx: &mut Cx<Realm>, who: Player) -> Result<(), &'static str> {
    if cx.game.level(who.0) >= rank(cx) {
        return Err("You can only snoop on those below you.");
    }
    let snooper = &mut cx.game[who.0].snooper;
    *snooper = Some(cx.actor).filter(|&actor| *snooper != Some(actor));
    let now = if snooper.is_some() { "now" } else { "no longer" };
    cx.reply(format!("You {now} see what {} types.", cx.game[who.0].name));
    Ok(())
}

/// Play a monster, until you type `return`.
#[command(role = admin, category = "Staff")]
fn switch(cx: &mut Cx<Realm>, monster: One<Creature>) -> Result<(), &'static str> {
    if cx.game[monster.id].is_player || !cx.game.outbox.switch(cx.actor, monster.id) {
        return Err("Someone is playing them.");
    }
    cx.reply(format!("You are {}.", cx.game[monster.id].name));
    Ok(())
}

/// Go back to your own body.
#[command(role = switched, category = "Staff", name = "return", nomask)]
fn go_back(cx: &mut Cx<Realm>) {
    cx.game.switch_back(cx.actor);
    cx.reply("You are yourself again.");
}

/// Save everyone, and stop the game.
#[command(role = admin, category = "Staff", nomask)]
fn shutdown(cx: &mut Cx<Realm>) {
    let news = format!("{} shuts the game down.", cx.game[cx.actor].name);
    for who in Vec::from_iter(cx.game.outbox.connections().map(Connection::actor)) {
        cx.game.tell(who, &news);
    }
    cx.game.outbox.stop();
}

/// The lowest level among the actor and those who forced them.
fn rank(cx: &Cx<Realm>) -> u32 {
    cx.chain().map(|who| cx.game.level(who)).min().unwrap_or_default()
}
