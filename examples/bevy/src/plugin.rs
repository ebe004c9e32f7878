//! Runs each frame's lines.

use bevy_app::{App, Plugin, Update};
use bevy_ecs::prelude::*;
use mudverb::{Commands, Game};
use ref_cast::RefCast;

use crate::{Realm, Told};

/// Runs every [`Typed`] line during `Update`, in the order written.
pub struct MudPlugin;

/// Order the systems that write [`Typed`] before this set, and those that read [`Told`] after it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct RunLines;

/// A line from a player's connection.
#[derive(Message, Debug)]
pub struct Typed {
    /// The player.
    pub actor: Entity,
    /// What they typed.
    pub line: String,
}

impl Plugin for MudPlugin {
    fn build(&self, app: &mut App) {
        // Loading here stops a broken game at startup, not at its first line.
        let commands = Commands::load().expect("the commands should load");
        let run = move |world: &mut World| run_lines(commands, world);
        app.add_message::<Typed>().add_message::<Told>().add_systems(Update, run.in_set(RunLines));
    }
}

/// Exclusive, so that each line sees all that the one before it did.
fn run_lines(commands: &Commands<Realm>, world: &mut World) {
    // Lines that a command queues wait for the next frame, so a frame always ends.
    let lines: Vec<Typed> = world.resource_mut::<Messages<Typed>>().drain().collect();
    let realm = Realm::ref_cast_mut(world);
    for Typed { actor, line } in lines {
        // An earlier line may have despawned the actor.
        if realm.world.get_entity(actor).is_ok()
            && let Err(failure) = commands.dispatch(realm, actor, &line)
        {
            realm.tell_failure(actor, &failure);
        }
    }
}
