//! Global commands that move things about the hierarchy.

use bevy_mudverb::prelude::*;

use crate::Health;

scope! {
    Carried = |realm: &Realm, who| realm.contents(who);
    Loose = |realm: &Realm, who|
        realm.beside(who).filter(|&it| !realm.has::<Health>(it));
}

/// Pick things up.
#[command(role = anyone)]
fn take(cx: &mut Cx<Realm>, things: Many<Loose>) {
    cx.game.world.entity_mut(cx.actor).add_children(&things.ids);
    cx.reply("Taken.");
}

/// Put things down.
#[command(role = anyone, name = "drop")]
fn put_down(cx: &mut Cx<Realm>, things: Many<Carried>) -> Result<(), &'static str> {
    let room = cx.game.place_of(cx.actor).ok_or("There is no floor here.")?;
    cx.game.world.entity_mut(room).add_children(&things.ids);
    cx.reply("Dropped.");
    Ok(())
}
