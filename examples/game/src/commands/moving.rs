//! Getting about, and looking around.

use mudverb::prelude::*;
use mudverb::text::starts_with;

use crate::Realm;
use crate::args::Visible;
use crate::roles::player;
use crate::text::{capitalize, list};
use crate::world::{Kind, name_of};

/// Look around, or at something.
#[command(role = player, category = "Moving", flag = -1, priority = 1, pattern = ["at|in {thing}", "{thing}"])]
fn look(cx: &mut Cx<Realm>, thing: Option<One<Visible>>) {
    match thing {
        Some(thing) => examine(cx, thing),
        None => cx.game.show_room(cx.actor),
    }
}

/// Look closely at something.
#[command(role = player, category = "Moving", alias = "x")]
fn examine(cx: &mut Cx<Realm>, thing: One<Visible>) {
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
    cx.reply(format!("Exits: {}.", list(ways_out(cx))));
}

/// Take an exit: `go north`, `go n`.
#[command(role = player, category = "Moving")]
fn go(cx: &mut Cx<Realm>, way: &str) -> Result<(), Failure> {
    let exit = ways_out(cx).into_iter().filter(|it| starts_with(it, way)).min_by_key(String::len);
    // As a line of its own, so that a guard in front of the exit meets it.
    cx.run(&exit.filter(|_| !way.is_empty()).ok_or("You cannot go that way.")?)
}

fn ways_out(cx: &Cx<Realm>) -> Vec<String> {
    cx.game[cx.actor].place.map(|room| cx.game[room].exits.clone()).unwrap_or_default()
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
