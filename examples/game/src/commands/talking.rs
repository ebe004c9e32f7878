//! Speech. The social pack brings more.

use mudverb::prelude::*;
use mudverb_social::{Community, has_voice};

use crate::Realm;
use crate::args::{Creature, Player};
use crate::roles::player;
use crate::text::brief;
use crate::world::{Act, name_of};

/// Speak to everyone in the room.
#[command(role = player, category = "Basics", check = has_voice, alias("'", flag = AA_IMM_ARGS))]
fn say(cx: &mut Cx<Realm>, message: Rest) {
    cx.act(["say", "says"], &format!(": {message}"));
}

/// Hear what someone has to say: `talk to guard`.
#[command(
    role = player,
    category = "Talking",
    alias = ["ask", "speak", "greet"],
    pattern = ["to|with {someone}", "{someone}", "to|with {someone} about {_topic}", "{someone} about|for {_topic}"],
)]
fn talk(
    cx: &mut Cx<Realm>,
    someone: One<Creature>,
    _topic: Option<Rest>,
) -> Result<(), &'static str> {
    match &cx.game[someone.id] {
        them if them.is_player => return Err("Use \"say\" to speak to other players."),
        them if them.says.is_empty() => return Err("You get no answer."),
        _ => cx.reply_with(|realm, _| &realm[someone.id].says),
    }
    Ok(())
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
