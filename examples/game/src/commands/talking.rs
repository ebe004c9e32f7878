//! Speech. The social pack brings more.

use mudverb::prelude::*;
use mudverb_social::{Community, has_voice};

use crate::Realm;
use crate::roles::player;
use crate::world::Act;

/// Speak to everyone in the room. `'hello` is short for `say hello`.
#[command(role = player, check = has_voice)]
fn say(cx: &mut Cx<Realm>, message: Rest) {
    cx.act(["say", "says"], &format!(": {message}"));
}

// It runs `say` rather than calling it, so that a shadow on `say` sees this too.
#[command(role = player, name = "'", flag = AA_IMM_ARGS, hidden)]
fn quick_say(cx: &mut Cx<Realm>, message: Rest) -> Result<(), Failure> {
    cx.run(&format!("say {message}"))
}

/// See who is playing.
#[command(role = player)]
fn who(cx: &mut Cx<Realm>) {
    cx.reply(textwrap::fill(&format!("Playing now: {}.", cx.game.names(cx.game.members())), 78));
}
