//! The goal: take the crown from the chest, get past the guard, and put it on the throne.

use mudverb::prelude::*;
use mudverb::text::starts_with;

use crate::roles::player;
use crate::world::{Act, Kind, Thing};
use crate::{Id, Realm};

/// The chest has a crown whenever the world has none, so that the next player can win too.
pub fn open_chest(cx: &mut Cx<Realm>, key: Option<Id>) -> Result<(), &'static str> {
    let key = key.or(cx.game.carried(cx.actor, Kind::Key)).ok_or("It is locked.")?;
    if cx.game[key].kind != Kind::Key {
        return Err("That does not fit the lock.");
    }
    if cx.game.find(Kind::Crown).is_some() {
        return Err("The chest is empty. The crown has been taken out.");
    }
    let mut crown = Thing::default();
    (crown.name, crown.kind) = ("a silver crown".into(), Kind::Crown);
    crown.description = "It is too big for you. It belongs on the throne.".into();
    cx.game.create(crown, cx.actor);
    cx.act(["take", "takes"], " a silver crown out of the chest, which snaps shut again.");
    // The next player will look for it there.
    cx.game.move_to(key, Some(cx.game.start_room()));
    cx.reply("A mouse snatches the key, and runs upstairs with it.");
    Ok(())
}

/// Puts the keys of a player who is leaving back in the first room. If the only one were saved with them,
/// nobody else could open the chest.
pub fn return_keys(realm: &mut Realm, who: Id) {
    for key in realm.all_carried(who, Kind::Key) {
        realm.move_to(key, Some(realm.start_room()));
    }
}

/// Takes away the guard's commands, and with them what blocks the way north.
pub fn bribe(realm: &mut Realm, guard: Id, ale: Id) {
    realm.destroy(ale);
    realm.announce(guard, "drains the mug, and dozes off. The way north is clear.");
    let guard = &mut realm[guard];
    (guard.kind, guard.actions) = (Kind::SleepingGuard, Actions::default());
    guard.description = "He is asleep on his feet.".into();
    guard.says = "The guard snores.".into();
}

pub fn put_on_throne(cx: &mut Cx<Realm>, things: &[Id]) -> Result<(), &'static str> {
    let crown = things.iter().find(|&&id| cx.game[id].kind == Kind::Crown);
    cx.game.destroy(*crown.ok_or("Only the crown belongs there.")?);
    cx.act(["put", "puts"], " the crown on the throne. Bells ring all over town.");
    cx.reply("You have won! The king is sure to lose it again, so stay as long as you like.");
    let news = format!("{} has brought back the king's crown!", cx.game[cx.actor].name);
    let others = Vec::from_iter(cx.game.players.values().copied().filter(|&id| id != cx.actor));
    others.into_iter().for_each(|other| cx.game.tell(other, &news));
    Ok(())
}

/// Get a nudge toward the crown.
#[command(role = player, category = "Basics", alias = ["hints", "quest"])]
async fn hint(task: Task<Realm>) -> Result<(), Failure> {
    let who = task.actor();
    let (nudge, answer) = task.read(move |realm| next_step(realm, who)).await;
    let wish = task.ask(format!("{nudge} Shall I spell it out? (yes/no)")).await;
    if starts_with("no", &wish) {
        task.reply("Good luck.").await;
    } else if starts_with("yes", &wish) {
        task.reply(answer).await;
    } else {
        // The nudge was enough, and this is their next command.
        task.with(move |cx| cx.queue_input(&wish)).await?;
    }
    Ok(())
}

/// A nudge, and the whole answer.
fn next_step(realm: &Realm, who: Id) -> (&'static str, &'static str) {
    let has = |kind| realm.carried(who, kind).is_some();
    let is_guarded = realm.find(Kind::Guard).is_some();
    if !has(Kind::Crown) && realm.find(Kind::Crown).is_some() {
        ("The crown is out of its chest.", "Look in each room for it, and ask the other players.")
    } else if !has(Kind::Crown) && !has(Kind::Key) {
        ("Something in the square opens a lock.", "In the square, type \"get key\".")
    } else if !has(Kind::Crown) {
        ("Your key has a tag.", "From the square, type \"down;unlock chest with key\".")
    } else if is_guarded && !has(Kind::Ale) {
        (
            "The guard at the gate looks thirsty.",
            "From the square, type \"east;get coins;buy ale\". Or take a sword to him.",
        )
    } else if is_guarded {
        ("That ale is not for you.", "From the square, type \"north;give ale to guard\".")
    } else {
        (
            "The throne is in the keep.",
            "Go north as far as you can, and type \"put crown on throne\".",
        )
    }
}
