//! Opening, eating and otherwise using things.

use mudverb::prelude::*;
use mudverb::text::quoted;

use super::items::{hand_over, wield};
use crate::args::{Carried, Near};
use crate::combat::heal;
use crate::roles::player;
use crate::world::{Act, Kind};
use crate::{Id, Realm, quest};

/// Open something: `open bag`, `unlock chest with key`.
#[command(role = player, category = "Items", alias = "unlock", pattern = ["{thing}", "{thing} with {key}"])]
fn open(cx: &mut Cx<Realm>, thing: One<Near>, key: Option<One<Carried>>) -> Result<(), Failure> {
    open_with(cx, thing.id, key.map(|key| key.id))
}

fn open_with(cx: &mut Cx<Realm>, id: Id, key: Option<Id>) -> Result<(), Failure> {
    match cx.game[id].kind {
        Kind::Chest => quest::open_chest(cx, key)?,
        Kind::Container => cx.reply(format!("It holds {}.", cx.game.names(cx.game.contents(id)))),
        _ => return Err("That neither opens nor shuts.".into()),
    }
    Ok(())
}

/// Close something.
#[command(role = player, category = "Items", alias = ["shut", "lock"])]
fn close(cx: &mut Cx<Realm>, thing: One<Near>) -> Result<(), &'static str> {
    Err(match cx.game[thing.id].kind {
        Kind::Chest => "It is shut already.",
        Kind::Container => "Its string is long gone.",
        _ => "That neither opens nor shuts.",
    })
}

/// Eat or drink something, which heals you.
#[command(role = player, category = "Items", alias = "drink", pattern = ["{thing}", "from {thing}"])]
fn eat(cx: &mut Cx<Realm>, thing: One<Near>) -> Result<(), Failure> {
    consume(cx, thing.id)
}

fn consume(cx: &mut Cx<Realm>, id: Id) -> Result<(), Failure> {
    let verbs = match cx.game[id].kind {
        Kind::Ale => ["drink", "drinks"],
        Kind::Food => ["eat", "eats"],
        _ => return Err("You think better of it.".into()),
    };
    cx.act(verbs, &format!(" {}.", cx.game[id].name));
    cx.game.destroy(id);
    heal(cx.game, cx.actor);
    Ok(())
}

/// Try something on.
#[command(role = player, category = "Items")]
fn wear(cx: &mut Cx<Realm>, thing: One<Near>) -> Result<(), &'static str> {
    Err(match cx.game[thing.id].kind {
        Kind::Crown => "It slips down over your ears. It belongs on the throne.",
        _ => "You cannot wear that.",
    })
}

/// Do with a thing what it is for: `use wand`, `use key on chest`.
#[command(role = player, category = "Items", name = "use", pattern = ["{thing}", "{thing} on|with|in {target}"])]
fn use_thing(
    cx: &mut Cx<Realm>,
    thing: One<Near>,
    target: Option<One<Near>>,
) -> Result<(), Failure> {
    let (id, realm) = (thing.id, &*cx.game);
    let beside = |kind| realm.beside(cx.actor).find(|&it| realm[it].kind == kind);
    let target = match realm[id].kind {
        _ if target.is_some() => target.map(|it| it.id),
        Kind::Key => beside(Kind::Chest),
        Kind::Crown => beside(Kind::Throne),
        _ => None,
    };
    match (realm[id].kind, target.map(|it| (it, realm[it].kind))) {
        (Kind::Key, Some((lock, _))) => open_with(cx, lock, Some(id)),
        (_, Some((_, Kind::Throne))) => Ok(quest::put_on_throne(cx, &[id])?),
        (Kind::Ale, Some((guard, Kind::Guard))) => Ok(hand_over(cx, id, guard)?),
        (Kind::Ale | Kind::Food, None) => consume(cx, id),
        (Kind::Chest | Kind::Container, None) => open_with(cx, id, None),
        // The thing has a command of its own for that.
        (Kind::Wand | Kind::Rod, _) => cx.run(&format!("wave {}", quoted(&realm[id].name))),
        _ if realm[id].damage > 0 && !realm[id].is_alive() => Ok(wield(cx, id)?),
        _ => Err("You find no use for that here.".into()),
    }
}
