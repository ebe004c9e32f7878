//! No other code names anything here, so only its registration keeps it in the program.

use mudverb::prelude::*;

use crate::Realm;

role! { player = |_: &Realm, _| true; }

namespace!("sky" for Realm, role = player, help = "Change the weather.");

#[derive(Debug, FromArg)]
enum Sky {
    Clear,
    Cloudy,
}

#[command(role = inherit, ns = "sky")]
fn set(cx: &mut Cx<Realm>, sky: Sky) {
    cx.reply(format!("{sky:?}"));
}

pack!(basics = [mudverb::builtin::help]);
install!(basics for Realm);
