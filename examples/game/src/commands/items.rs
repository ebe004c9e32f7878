//! Carrying things.

use mudverb::prelude::*;

use crate::args::{Carried, Container, Item, Loose};
use crate::roles::player;
use crate::world::{Act, Kind};
use crate::{Id, Realm};

/// See what you are carrying.
#[command(role = player, category = "Items", alias = "i", flag = -3)]
fn inventory(cx: &mut Cx<Realm>) {
    cx.reply(format!("You carry {}.", cx.game.names(cx.game.contents(cx.actor))));
}

/// Pick things up: `get red key`, `get 2.sword`, `get all.coin`, `get all from bag`.
#[command(role = player, category = "Items", alias = "take", pattern = ["{things}", "{things} from {container}"])]
fn get(
    cx: &mut Cx<Realm>,
    things: Many<Loose>,
    container: Option<One<Container>>,
) -> Result<(), String> {
    for id in &things {
        if cx.game[id].kind == Kind::Scenery {
            return Err(format!("You cannot move {}.", cx.game[id].name));
        }
    }
    let source = container.map(|it| format!(" from {}", cx.game[it.id].name)).unwrap_or_default();
    let names = move_all(cx.game, things.ids, Some(cx.actor));
    cx.act(["take", "takes"], &format!(" {names}{source}."));
    Ok(())
}

/// Put things down: `drop sword`, `drop two coins`, `drop all but the key`.
#[command(role = player, category = "Items")]
fn drop(cx: &mut Cx<Realm>, things: Many<Carried>) {
    let room = cx.game[cx.actor].place;
    let names = move_all(cx.game, things.ids, room);
    cx.act(["drop", "drops"], &format!(" {names}."));
}

/// Put things into a container: `put red key into old bag`.
#[command(role = player, category = "Items", pattern = ["{things} in|into {container}", "{things} {container}"])]
fn put(cx: &mut Cx<Realm>, things: Many<Item>, container: One<Container>) -> Result<(), String> {
    let mut ids = things.ids;
    ids.retain(|&id| !cx.game.is_within(container.id, id));
    if ids.is_empty() {
        return Err("It will not fit inside itself.".into());
    }
    let names = move_all(cx.game, ids, Some(container.id));
    cx.act(["put", "puts"], &format!(" {names} into {}.", cx.game[container.id].name));
    Ok(())
}

/// Wield a weapon, picking it up if need be.
#[command(role = player, category = "Items", alias = "wield", flag = -2)]
fn equip(cx: &mut Cx<Realm>, weapon: One<Item>) -> Result<(), &'static str> {
    if cx.game[weapon.id].damage == 0 {
        return Err("That is no weapon.");
    }
    let name = move_all(cx.game, vec![weapon.id], Some(cx.actor));
    cx.game[cx.actor].weapon = Some(weapon.id);
    cx.act(["wield", "wields"], &format!(" {name}."));
    Ok(())
}

/// Gives their names, for the message.
fn move_all(realm: &mut Realm, ids: Vec<Id>, to: Option<Id>) -> String {
    ids.iter().for_each(|&id| realm.move_to(id, to));
    realm.names(ids)
}
