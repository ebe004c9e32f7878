//! Exits, which come from data and so are run-time actions.

use bevy_ecs::prelude::*;
use bevy_mudverb::mudverb::{ActionError, ActionId};
use bevy_mudverb::prelude::*;

/// Makes `verb` lead from `room` to the room `to`.
///
/// # Errors
///
/// When the verb is not one word.
pub fn add_exit(room: &mut Actions, verb: &str, to: Entity) -> Result<ActionId, ActionError> {
    room.add_action(verb, AA_VERB, move |cx| {
        // The closure can outlive the entity that it names.
        let Ok(mut destination) = cx.game.world.get_entity_mut(to) else {
            return cx.notify_fail("That way has collapsed.");
        };
        destination.add_child(cx.actor);
        cx.reply(format!("You go {}.", cx.path()));
        true
    })
}
