//! Packs, written as a crate that knows no game would write them.

use mudverb::prelude::*;

pub trait Karma: Game {
    fn karma(&self, who: Self::Id) -> u32;
    fn find(&self, name: &str) -> Option<Self::Id>;
}

role! {
    pub trusted<G: Karma> = |game: &G, who| game.karma(who) > 10;
    pub moderator<G: Karma> = |game: &G, who| game.karma(who) > 50;
    pub regular = all(trusted, not(moderator));
}

#[command(role = anyone)]
pub fn hug<G: Game>(cx: &mut Cx<G>) {
    cx.reply(format!("You {}.", cx.path()));
}

/// Silence a player.
#[command(role = moderator, alias = "gag")]
pub fn mute<G: Karma>(cx: &mut Cx<G>, name: &str) {
    cx.reply(format!("{name} is muted."));
}

#[command(role = trusted, ns = "karma")]
pub fn show<G>(cx: &mut Cx<G>)
where
    G: Karma,
{
    cx.reply(cx.game.karma(cx.actor).to_string());
}

// A diamond: `everything` reaches `hug` by both of its members.
pack!(pub friendly = [hug, show]);
pack!(pub moderation = [hug, mute]);
pack!(pub everything = [friendly, moderation]);

pub struct Player<G: Game>(G::Id);

impl<G: Karma> FromArg<G> for Player<G> {
    const EXPECTED: &str = "a player";

    fn from_arg(word: &str, game: &G, _actor: G::Id) -> Result<Self, ArgError> {
        game.find(word).map(Self).ok_or_else(|| ArgError::mismatch_because("Who?"))
    }
}

fn has_karma<G: Karma>(game: &G, who: G::Id) -> Result<(), &'static str> {
    if game.karma(who) > 0 { Ok(()) } else { Err("You have none to give.") }
}

#[command(role = anyone, check = has_karma, pattern = "{whom} with {points}")]
pub fn thank<G: Karma>(cx: &mut Cx<G>, whom: Player<G>, #[arg(range = 1..=5)] points: u32) {
    cx.reply(format!("They have {}.", cx.game.karma(whom.0) + points));
}

pub struct Gavel;

#[command(role = moderator, on = Gavel)]
pub fn bang<G: Karma>(cx: &mut Cx<G>) {
    cx.reply("Order!");
}

#[command(role = moderator)]
pub async fn banish<G: Karma>(task: Task<G>, name: String) {
    if task.ask("Really?").await == "yes" {
        task.with(move |cx| cx.reply(format!("{name} is banished."))).await;
    }
}

pack!(pub court = [thank, bang, banish]);
