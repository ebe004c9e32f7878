//! Carrying things.

use mudverb::prelude::*;

use crate::args::{Carried, Container, Creature, Item, Loose, Near};
use crate::roles::player;
use crate::text::capitalize;
use crate::world::{Act, Kind};
use crate::{Id, Realm, quest};

/// See what you are carrying.
#[command(role = player, category = "Basics", alias = "i", flag = -3)]
fn inventory(cx: &mut Cx<Realm>) {
    cx.reply(format!("You carry {}.", cx.game.names(cx.game.contents(cx.actor))));
}

/// Pick things up: `get red key`, `get 2.sword`, `get all from bag`.
#[command(
    role = player,
    category = "Basics",
    alias = ["take", "grab"],
    pattern = ["{things}", "{things} from {container}", "{things} out of {container}"],
)]
#[command(
    role = player,
    category = "Items",
    name = "pick",
    pattern = ["up {things}", "{things} up", "up {things} from {container}"],
)]
fn get(
    cx: &mut Cx<Realm>,
    things: Many<Loose>,
    container: Option<One<Container>>,
) -> Result<(), String> {
    for id in &things {
        if cx.game[id].kind.is_scenery() {
            return Err(format!("You cannot move {}.", cx.game[id].name));
        }
    }
    let source = container.map(|it| format!(" from {}", cx.game[it.id].name)).unwrap_or_default();
    let names = move_all(cx.game, things.ids, Some(cx.actor));
    cx.act(["take", "takes"], &format!(" {names}{source}."));
    Ok(())
}

/// Put things down: `drop sword`, `drop two coins`, `drop all but the key`.
#[command(role = player, category = "Items", alias = "throw")]
#[command(role = player, name = "put", pattern = ["down {things}", "{things} down"], overload, priority = -1, hidden)]
fn drop(cx: &mut Cx<Realm>, things: Many<Carried>) {
    let room = cx.game[cx.actor].place;
    let names = move_all(cx.game, things.ids, room);
    cx.act(["drop", "drops"], &format!(" {names}."));
}

/// Put things in or on something: `put red key into old bag`.
#[command(role = player, category = "Items", overload, pattern = ["{things} in|into|on|onto {place}", "{things} {place}"])]
fn put(cx: &mut Cx<Realm>, things: Many<Item>, place: One<Near>) -> Result<(), String> {
    let (mut ids, place) = (things.ids, place.id);
    match cx.game[place].kind {
        Kind::Container => ids.retain(|&id| !cx.game.is_within(place, id)),
        Kind::Throne => return Ok(quest::put_on_throne(cx, &ids)?),
        _ => return Err(format!("You cannot put anything in or on {}.", cx.game[place].name)),
    }
    if ids.is_empty() {
        return Err("It will not fit inside itself.".into());
    }
    let names = move_all(cx.game, ids, Some(place));
    cx.act(["put", "puts"], &format!(" {names} into {}.", cx.game[place].name));
    Ok(())
}

/// Hand things over: `give two coins to bob`, `give guard ale`.
#[command(
    role = player,
    category = "Items",
    alias = "offer",
    pattern = ["{things} to {someone}", "{someone} {things}", "{things} {someone}"],
)]
fn give(cx: &mut Cx<Realm>, things: Many<Carried>, someone: One<Creature>) -> Result<(), String> {
    for id in things {
        hand_over(cx, id, someone.id)?;
    }
    Ok(())
}

pub(super) fn hand_over(cx: &mut Cx<Realm>, gift: Id, to: Id) -> Result<(), String> {
    let name = cx.game[gift].name.clone();
    let is_bribe = (cx.game[gift].kind, cx.game[to].kind) == (Kind::Ale, Kind::Guard);
    if !is_bribe && !cx.game[to].is_player {
        return Err(format!("{} does not want {name}.", capitalize(&cx.game[to].name)));
    }
    cx.game.act_on(cx.actor, ["give", "gives"], to, &format!(" {name}."));
    cx.game.move_to(gift, Some(to));
    if is_bribe {
        quest::bribe(cx.game, to, gift);
    }
    Ok(())
}

/// Wield a weapon, picking it up if need be.
#[command(role = player, category = "Items", alias = "wield", flag = -2)]
fn equip(cx: &mut Cx<Realm>, weapon: One<Item>) -> Result<(), &'static str> {
    wield(cx, weapon.id)
}

pub(super) fn wield(cx: &mut Cx<Realm>, weapon: Id) -> Result<(), &'static str> {
    if cx.game[weapon].damage == 0 {
        return Err("That is no weapon.");
    }
    let name = move_all(cx.game, vec![weapon], Some(cx.actor));
    cx.game[cx.actor].weapon = Some(weapon);
    cx.act(["wield", "wields"], &format!(" {name}."));
    Ok(())
}

/// Gives their names, for the message.
fn move_all(realm: &mut Realm, ids: Vec<Id>, to: Option<Id>) -> String {
    ids.iter().for_each(|&id| realm.move_to(id, to));
    realm.names(ids)
}
