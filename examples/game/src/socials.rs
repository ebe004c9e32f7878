//! Gestures from the data file. They are the fallback, so none can hide a real command.

use mudverb::prelude::*;
use mudverb::{Action, ActionError};
use mudverb_social::has_voice;
use serde::Deserialize;

use crate::Realm;
use crate::args::Creature;
use crate::world::Act;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Social {
    verb: String,
    seen: String,
    toward: String,
}

impl Social {
    pub fn into_action(self) -> Result<Action<Realm>, ActionError> {
        let help = format!("A gesture. Add a name to {} {} someone.", self.verb, self.toward);
        Ok(Action::new(self.verb.clone(), AA_VERB, move |cx| self.perform(cx))?.help(help))
    }

    fn perform(&self, cx: &mut Cx<Realm>) -> bool {
        if let Err(reason) = has_voice(cx.game, cx.actor) {
            return cx.notify_fail(reason);
        }
        let Self { verb, seen, toward } = self;
        // The last word is the name, so `smile at bob` is `smile bob`.
        let name = cx.arg().and_then(|arg| arg.split_whitespace().last());
        match name.map(|name| One::<Creature>::from_arg(name, cx.game, cx.actor)) {
            None => cx.act([verb, seen], "."),
            Some(Ok(target)) => {
                let (verb, seen) = (format!("{verb} {toward}"), format!("{seen} {toward}"));
                cx.game.act_on(cx.actor, [&verb, &seen], target.id, ".");
            }
            Some(Err(_)) => return cx.notify_fail("They are not here."),
        }
        true
    }
}
