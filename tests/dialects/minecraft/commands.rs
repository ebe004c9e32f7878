//! The commands, each of which replies with what it understood.

use mudverb::prelude::*;

use super::{Realm, types::*};

/// Teleport to a place.
#[command(role = anyone, name = "tp", overload, priority = 1)]
fn tp_to_place(cx: &mut Cx<Realm>, target: Option<Player>, to: Pos) {
    cx.reply(format!("{} to {to}", target.unwrap_or(Player(cx.actor))));
}

/// Teleport to a player.
#[command(role = anyone, name = "tp", overload)]
fn tp_to_player(cx: &mut Cx<Realm>, target: Option<Player>, destination: Player) {
    cx.reply(format!("{} to {destination}", target.unwrap_or(Player(cx.actor))));
}

/// Fill a box.
#[command(role = anyone)]
fn fill(
    cx: &mut Cx<Realm>,
    /// One corner.
    from: Pos,
    /// The opposite corner.
    to: Pos,
    block: Item,
    #[arg(default = Mode::Replace)] mode: Mode,
) {
    cx.reply(format!("{from} to {to}: {block:?} {mode:?}"));
}

#[command(role = anyone)]
fn gamerule(cx: &mut Cx<Realm>, rule: Rule, value: Option<Setting>) {
    cx.reply(format!("{rule:?} {value:?}"));
}

#[command(role = anyone)]
fn give(
    cx: &mut Cx<Realm>,
    target: Player,
    item: Item,
    #[arg(default = 1, range = 1..=64)] count: u8,
) {
    cx.reply(format!("{count} {item:?} for {target}"));
}

#[command(role = anyone)]
fn summon(cx: &mut Cx<Realm>, mob: Mob, at: Option<Pos>, tag: Option<Tag>) {
    let at = at.map_or("here".into(), |at| at.to_string());
    cx.reply(format!("{mob:?} {at} {}", tag.map_or("plain".into(), |tag| tag.0)));
}

#[command(role = anyone, ns = "team", name = "list")]
fn list_teams(cx: &mut Cx<Realm>) {
    cx.reply("red, blue");
}

#[command(role = anyone, ns = "team {team}")]
fn add(cx: &mut Cx<Realm>, team: Team, player: Player) {
    cx.reply(format!("{player} joins {team:?}"));
}

#[command(role = anyone, ns = "team {team}")]
fn list(cx: &mut Cx<Realm>, team: Team) {
    cx.reply(format!("members of {team:?}"));
}

#[command(role = anyone, ns = "execute", pattern = "{target} run {command}")]
fn r#as(cx: &mut Cx<Realm>, target: Player, command: Line) -> Result<(), Failure> {
    cx.force(target.0, &command)
}

#[command(role = anyone)]
fn say(cx: &mut Cx<Realm>, message: Rest) {
    cx.reply(format!("[{}] {message}", Player(cx.actor)));
}
