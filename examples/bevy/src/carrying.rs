//! Global commands that move things about the hierarchy.

use bevy_ecs::prelude::*;
use mudverb::prelude::*;

use crate::{Health, Realm};

/// Pick something up.
#[command(role = anyone)]
fn take(cx: &mut Cx<Realm>, name: &str) -> Result<(), String> {
    let is_alive = |it| cx.game.world.get::<Health>(it).is_some();
    let thing = cx.game.beside(cx.actor).find(|&it| cx.game.is_named(it, name) && !is_alive(it));
    let thing = thing.ok_or_else(|| format!("There is no {name} to take."))?;
    cx.game.world.entity_mut(thing).insert(ChildOf(cx.actor));
    cx.reply("Taken.");
    Ok(())
}

/// Put something down.
#[command(role = anyone, name = "drop")]
fn put_down(cx: &mut Cx<Realm>, name: &str) -> Result<(), String> {
    let thing = cx.game.contents(cx.actor).find(|&it| cx.game.is_named(it, name));
    let thing = thing.ok_or_else(|| format!("You have no {name}."))?;
    let room = cx.game.place_of(cx.actor).ok_or("There is no floor here.")?;
    cx.game.world.entity_mut(thing).insert(ChildOf(room));
    cx.reply("Dropped.");
    Ok(())
}
