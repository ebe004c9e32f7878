//! Getting about, and looking around.

use mudverb::prelude::*;

use crate::args::{NextRoom, Visible};
use crate::roles::player;
use crate::text::{capitalize, list};
use crate::world::{Kind, name_of};
use crate::{Id, Realm};

/// Look around, or at something.
#[command(
    role = player,
    category = "Basics",
    flag = -1,
    priority = 1,
    pattern = ["at|in|inside|into|on|under|behind {thing}", "{thing}"],
)]
fn look(cx: &mut Cx<Realm>, thing: Option<One<Visible>>) {
    match thing {
        Some(thing) => examine(cx, thing),
        None => cx.game.show_room(cx.actor),
    }
}

/// Look closely at something.
#[command(role = player, category = "Moving", alias = ["x", "read", "search", "inspect"])]
fn examine(cx: &mut Cx<Realm>, thing: One<Visible>) {
    if cx.game[cx.actor].place == Some(thing.id) {
        return cx.game.show_room(cx.actor);
    }
    let (realm, id) = (&*cx.game, thing.id);
    let mut text = format!("{}. {}", capitalize(&name_of(realm, id)), realm[id].description);
    if let Some(health) = realm[id].health {
        text += &format!("\nHealth: {health}.");
    }
    if realm[id].kind == Kind::Container {
        text += &format!("\nIt holds {}.", realm.names(realm.contents(id)));
    }
    cx.reply(text);
}

/// List the ways out.
#[command(role = player, category = "Moving")]
fn exits(cx: &mut Cx<Realm>) {
    cx.reply(format!("Exits: {}.", list(ways_out(cx).map(|(way, _)| way.clone()))));
}

/// Take an exit: `go north`, `go to the tavern`, or just `n`.
#[command(role = player, category = "Basics", alias = ["walk", "enter"], pattern = ["to|into {place}", "{place}"])]
fn go(cx: &mut Cx<Realm>, place: Option<One<NextRoom>>) -> Result<(), Failure> {
    let place = place.ok_or("Go where? \"exits\" lists the ways out.")?;
    let exit = ways_out(cx).find(|&(_, &to)| to == place.id).map(|(way, _)| way.clone());
    // It runs as `north`, so that a guard who blocks `north` blocks `go north` too.
    cx.run(&exit.ok_or("You cannot go that way.")?)
}

fn ways_out<'a>(cx: &'a Cx<Realm>) -> impl Iterator<Item = (&'a String, &'a Id)> {
    cx.game[cx.actor].place.into_iter().flat_map(|room| &cx.game[room].exits)
}

/// A room's exit is an action, and is tried first. These give it its short form, and answer where
/// there is no such exit.
macro_rules! directions {
    ($($way:ident $short:tt),*) => {$(
        /// Walk that way, if there is an exit.
        #[command(role = player, category = "Moving", alias = $short)]
        fn $way(_: &mut Cx<Realm>) -> Result<(), &'static str> {
            Err("You cannot go that way.")
        }
    )*};
}

directions!(north "n", south "s", east "e", west "w", up "u", down "d");
