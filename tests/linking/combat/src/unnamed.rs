//! No other code names anything here, in this crate or in those that link it.

use linking_realm::{Realm, armor};
use mudverb::prelude::*;

#[command(role = anyone)]
fn parry(cx: &mut Cx<Realm>) {
    cx.reply(format!("Your armor is {}.", armor(cx.game, ())));
}

install!(mudverb::builtin::help for Realm, ns = "combat");
