//! Gestures from the data file. They are the fallback, so none can hide a real command.

use mudverb::ActionError;
use mudverb::prelude::*;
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
    #[serde(default)]
    level: u32,
}

impl Social {
    pub fn into_action(self) -> Result<Action<Realm>, ActionError> {
        let (verb, level) = (self.verb.clone(), self.level);
        let action = action!(
            verb,
            AA_VERB,
            move |cx, someone: Option<One<Creature>>| self.perform(cx, someone),
            pattern = ["at|to {someone}", "{someone}"],
        )?;
        let role = move |realm: &Realm, who| realm.level(who) >= level;
        Ok(action.role_if(format!("level {level}"), role).category("Gestures"))
    }

    fn perform(&self, cx: &mut Cx<Realm>, target: Option<One<Creature>>) -> Result<(), Failure> {
        has_voice(cx.game, cx.actor)?;
        let Self { verb, seen, toward, .. } = self;
        match target {
            None => cx.act([verb, seen], "."),
            Some(target) => {
                let (verb, seen) = (format!("{verb} {toward}"), format!("{seen} {toward}"));
                cx.game.act_on(cx.actor, [&verb, &seen], target.id, ".");
            }
        }
        Ok(())
    }
}
