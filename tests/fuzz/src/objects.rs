//! What the room and the fallback offer.

use mudverb::{Action, Flag, prelude::*};

use crate::{Realm, realm::staff, types::Item};

struct Wand;

/// Wave the wand.
#[command(role = anyone, on = Wand, flag = -2, pattern = "at {item}")]
fn wave(cx: &mut Cx<Realm>, item: Item) {
    cx.reply(format!("{item:?}"));
}

#[command(role = staff, on = Wand, ns = "area")]
fn zap(cx: &mut Cx<Realm>) -> bool {
    cx.game.room = Actions::default();
    false
}

#[command(role = anyone, on = Wand, name = "shout", guard)]
fn hush(cx: &mut Cx<Realm>) -> bool {
    cx.line().len().is_multiple_of(2)
}

/// Makes the next line a menu's choice.
#[command(role = anyone, on = Wand)]
fn menu(cx: &mut Cx<Realm>) {
    let choose = |cx: &mut Cx<Realm>| {
        cx.game.room = room();
        cx.line().len().is_multiple_of(2)
    };
    cx.game.room.add_action("", AA_SHORT, choose).expect("a catch-all is valid");
}

fn echo(verb: &str, flag: i32) -> Action<Realm> {
    let handler = |cx: &mut Cx<Realm>| {
        cx.reply(format!("{} {}", cx.verb(), cx.arg().unwrap_or_default()));
        true
    };
    Flag::try_from(flag).and_then(|flag| Action::new(verb, flag, handler)).expect("a valid action")
}

pub fn room() -> Actions<Realm> {
    let mut room = Actions::default();
    room.add_set::<Wand>();
    room.add_action("north", AA_VERB, |cx| cx.notify_fail("The guard nods.")).expect("one word");
    room.add(echo("pull", 1).help("Pull the lever."));
    room.add(echo("İç", 2).takes_rest());
    room.add(echo("#", 3).role::<staff>());
    room.add(echo("grin", 0).role::<staff>().guard());
    room.add(echo("plugh", 0).hidden());
    room
}

pub fn socials() -> Actions<Realm> {
    let mut socials = Actions::default();
    socials.add(echo("grin", -2));
    socials.add(echo("улыбка", -3));
    socials
}
