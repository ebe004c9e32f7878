//! Getting about, and looking around.

use mudverb::prelude::*;

use crate::Realm;
use crate::args::{One, Visible};
use crate::roles::player;
use crate::text::capitalize;
use crate::world::{Kind, name_of};

/// Look around, or at something.
#[command(role = player, flag = -1, priority = 1, pattern = ["at|in {thing}", "{thing}"])]
fn look(cx: &mut Cx<Realm>, thing: Option<One<Visible>>) {
    let Some(One { id, .. }) = thing else {
        return cx.game.show_room(cx.actor);
    };
    let realm = &*cx.game;
    let mut text = format!("{}. {}", capitalize(&name_of(realm, id)), realm[id].description);
    if let Some(health) = realm[id].health {
        text += &format!("\nHealth: {health}.");
    }
    if realm[id].kind == Kind::Container {
        text += &format!("\nIt holds {}.", realm.names(realm.contents(id)));
    }
    cx.reply(text);
}

/// A room's exit is an action, and is tried first. These give it its short form, and answer where
/// there is no such exit.
macro_rules! directions {
    ($($way:ident $short:tt),*) => {$(
        /// Walk that way, if there is an exit.
        #[command(role = player, alias = $short)]
        fn $way(_: &mut Cx<Realm>) -> Result<(), &'static str> {
            Err("You cannot go that way.")
        }
    )*};
}

directions!(north "n", south "s", east "e", west "w", up "u", down "d");
