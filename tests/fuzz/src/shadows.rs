//! A shadow on a function and on commands.

use mudverb::prelude::*;

use crate::Realm;

#[shadowable]
pub fn volume(_realm: &Realm, _who: usize) -> u32 {
    1
}

valid_shadow!(Realm);

#[derive(Clone)]
pub struct Echo;

#[shadow(Realm)]
impl Echo {
    fn louder(&self, next: Next<volume>, realm: &Realm, who: usize) -> u32 {
        next(realm, who) + 1
    }

    fn repeat(
        &self,
        me: ShadowId,
        next: Next<AnyCommand<Realm>>,
        cx: &mut Cx<Realm>,
    ) -> Result<bool, Failure> {
        cx.reply(format!("{} {}", cx.verb(), cx.arg().unwrap_or_default()));
        if cx.path() == "sleep" {
            cx.game.remove_shadow(cx.actor, me);
        }
        next(cx)
    }
}
