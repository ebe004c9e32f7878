//! Exits, which come from data and so are run-time actions.

use bevy_ecs::prelude::*;
use mudverb::{AA_VERB, ActionError, ActionId};

use crate::Offers;

/// Makes `verb` lead from `room` to the room `to`.
///
/// # Errors
///
/// When the verb is not one word.
pub fn add_exit(room: &mut Offers, verb: &str, to: Entity) -> Result<ActionId, ActionError> {
    room.0.add_action(verb, AA_VERB, move |cx| {
        // The closure can outlive the entity that it names.
        let Ok(mut destination) = cx.game.world.get_entity_mut(to) else {
            return cx.notify_fail("That way has collapsed.");
        };
        destination.add_child(cx.actor);
        cx.reply(format!("You go {}.", cx.path()));
        true
    })
}
