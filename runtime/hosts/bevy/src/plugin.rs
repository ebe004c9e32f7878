use std::sync::Arc;

use bevy_app::{App, Plugin, Update};
use bevy_ecs::component::Mutable;
use bevy_ecs::prelude::*;
use bevy_platform::time::Instant;
use bevy_reflect::Reflect;

use crate::cvars::Cvars;
use crate::game::Started;
use crate::hooks::AllHooks;
use crate::shells::run_lines;
use crate::{Fallback, Hooks, Realm, Told, Typed};

/// Runs every [`Typed`] line during `Update`, in the order written, and writes [`Told`].
///
/// Adding it again changes nothing, so each plugin that has commands may add it.
///
/// # Panics
///
/// When it is added, if the commands do not [load](mudverb::Commands::load).
#[derive(Clone, Copy, Debug, Default)]
pub struct MudverbPlugin;

/// Order the systems that write [`Typed`] before this set, and those that read [`Told`] after it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RunLines;

impl Plugin for MudverbPlugin {
    fn build(&self, app: &mut App) {
        if app.world().contains_resource::<Started>() {
            return;
        }
        // A broken game stops at startup, and not at its first line.
        if let Err(error) = mudverb::Commands::<Realm>::load() {
            panic!("{error}");
        }
        app.insert_resource(Started(Instant::now()))
            .init_resource::<Fallback>()
            .init_resource::<Cvars>()
            .add_message::<Typed>()
            .add_message::<Told>()
            .add_systems(Update, run_lines.in_set(RunLines));
        #[cfg(feature = "ui")]
        crate::console::build(app);
    }

    fn is_unique(&self) -> bool {
        false
    }
}

/// More methods of `App`. They work before or after [`MudverbPlugin`] is added.
pub trait MudverbApp {
    /// Lets an [`Operator`](crate::Operator) read and set the fields of the resource `R` with the
    /// command `cvar`, as `name.field`. It does not insert the resource.
    ///
    /// # Panics
    ///
    /// If the name is taken, or holds anything but letters, digits and `_`.
    fn add_cvars<R: Resource<Mutability = Mutable> + Reflect>(&mut self, name: &str) -> &mut Self;

    /// Gives `hooks` a say in every command, after those that were added earlier.
    fn add_command_hooks(&mut self, hooks: impl Hooks) -> &mut Self;
}

impl MudverbApp for App {
    #[track_caller]
    fn add_cvars<R: Resource<Mutability = Mutable> + Reflect>(&mut self, name: &str) -> &mut Self {
        self.world_mut().get_resource_or_init::<Cvars>().add::<R>(name);
        self
    }

    fn add_command_hooks(&mut self, hooks: impl Hooks) -> &mut Self {
        self.world_mut().get_resource_or_init::<AllHooks>().push(Arc::new(hooks));
        self
    }
}
