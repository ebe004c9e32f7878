//! Commands that things offer to those near them.

use mudverb::prelude::*;

use crate::Realm;
use crate::args::Item;
use crate::combat::heal;
use crate::roles::{immortal, player};
use crate::world::{Act, Kind, Thing};

struct Wand;
struct Rod;
struct Guard;

pub fn give_commands(thing: &mut Thing) {
    match thing.kind {
        Kind::Wand => {
            thing.charges = 3;
            thing.actions.add_set::<Wand>()
        }
        Kind::Rod => thing.actions.add_set::<Rod>(),
        Kind::Guard => thing.actions.add_set::<Guard>(),
        _ => return,
    };
}

/// Wave the wand, while its charges last.
#[command(role = player, on = Wand, name = "wave", category = "Magic")]
fn wave_wand(cx: &mut Cx<Realm>, wand: One<Item>) -> Result<bool, &'static str> {
    if !is_waved(cx, wand)? {
        return Ok(false);
    }
    cx.act(["wave", "waves"], " the wand. Sparks fly!");
    cx.game[cx.this].charges -= 1;
    if cx.game[cx.this].charges == 0 {
        cx.reply("The wand crumbles to dust.");
        cx.game.destroy(cx.this);
    }
    Ok(true)
}

/// Wave the rod, to heal your wounds.
#[command(role = player, on = Rod, name = "wave", category = "Magic")]
fn wave_rod(cx: &mut Cx<Realm>, rod: One<Item>) -> Result<bool, &'static str> {
    if !is_waved(cx, rod)? {
        return Ok(false);
    }
    cx.act(["wave", "waves"], " the rod. It glows with a healing light.");
    heal(cx.game, cx.actor);
    Ok(true)
}

/// Whether the player means the object that offers this command. If not, the next one is asked.
fn is_waved(cx: &mut Cx<Realm>, meant: One<Item>) -> Result<bool, &'static str> {
    if meant.id != cx.this {
        return Ok(cx.notify_fail("Nothing happens."));
    }
    if cx.game[cx.this].place == Some(cx.actor) { Ok(true) } else { Err("Pick it up first.") }
}

#[command(role = not(immortal), on = Guard, name = "north", guard)]
fn block_north(cx: &mut Cx<Realm>) {
    cx.game.act_on(cx.this, ["block", "blocks"], cx.actor, ". \"None shall pass!\"");
}
