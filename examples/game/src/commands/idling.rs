//! What newcomers try. It changes nothing, but it deserves an answer.

use mudverb::prelude::*;

use crate::Realm;
use crate::args::Visible;
use crate::roles::player;
use crate::world::{Act, name_of};

/// Try your hands on something.
#[command(role = player, category = "Gestures", alias = ["push", "pull", "move", "turn", "climb", "break"])]
fn touch(cx: &mut Cx<Realm>, thing: One<Visible>) {
    cx.reply(format!("You lay hands on {}, but nothing comes of it.", name_of(cx.game, thing.id)));
}

/// Use your other senses.
#[command(role = player, category = "Gestures", alias = "smell", pattern = ["to {_thing}", "{_thing}"])]
fn listen(cx: &mut Cx<Realm>, _thing: Option<One<Visible>>) {
    cx.reply("You notice nothing that you could not see.");
}

/// Let a moment pass.
#[command(role = player, category = "Gestures", alias = ["sit", "sleep"], pattern = ["on|in {_place}", "down", "{_place}"])]
fn wait(cx: &mut Cx<Realm>, _place: Option<One<Visible>>) {
    cx.act(["rest", "rests"], " for a moment.");
}

/// Say hello.
#[command(role = player, category = "Talking", alias = "hi")]
fn hello(cx: &mut Cx<Realm>, _whom: Option<Rest>) -> Result<(), Failure> {
    cx.run("say Hello!")
}
