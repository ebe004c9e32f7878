//! Speech. The social pack brings more.

use mudverb::prelude::*;
use mudverb_social::{Community, has_voice};

use crate::Realm;
use crate::args::Player;
use crate::roles::player;
use crate::text::brief;
use crate::world::{Act, name_of};

/// Speak to everyone in the room.
#[command(role = player, category = "Talking", check = has_voice, alias("'", flag = AA_IMM_ARGS))]
fn say(cx: &mut Cx<Realm>, message: Rest) {
    cx.act(["say", "says"], &format!(": {message}"));
}

/// Speak to several players, wherever they are: `page ann, bob=hello`.
#[command(role = player, category = "Talking", check = has_voice, pattern = "{players}={message}")]
fn page(
    cx: &mut Cx<Realm>,
    #[arg(sep = ',')] players: Vec<Player>,
    message: Rest,
) -> Result<(), &'static str> {
    if players.is_empty() {
        return Err("Page whom?");
    }
    let from = cx.game[cx.actor].name.clone();
    players.iter().for_each(|to| cx.game.tell(to.0, &format!("{from} pages: {message}")));
    cx.reply(format!("You page {}: {message}", cx.game.names(players.iter().map(|to| to.0))));
    Ok(())
}

/// See who is playing, and how long since each typed anything.
#[command(role = player, category = "Talking")]
fn who(cx: &mut Cx<Realm>) {
    let line = |who| {
        let idle = cx.game.outbox.connection(who).map(|connection| connection.idle());
        format!("\n{:>6} idle  {}", brief(idle.unwrap_or_default()), name_of(cx.game, who))
    };
    let lines: String = cx.game.members().map(line).collect();
    cx.reply(format!("Playing now:{lines}"));
}
