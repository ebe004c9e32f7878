use std::sync::Arc;

use bevy_app::{App, Plugin, Update};
use bevy_ecs::component::Mutable;
use bevy_ecs::prelude::*;
use bevy_reflect::Reflect;
use mudverb::Role;

use crate::clock::{self, Clock};
use crate::cvars::{self, Cvars};
use crate::hooks::AllHooks;
use crate::turns::run_lines;
use crate::{
    Actions, Fallback, Hooks, LineLimits, Operator, Realm, Shadows, Timers, Told, Typed, operator,
};

/// Runs every [`Typed`] line during `Update`, in the order written, and writes [`Told`].
///
/// A line that a command writes waits for the next frame. A despawned actor's lines are dropped. Each
/// actor's task is polled once a frame.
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
        if app.world().contains_resource::<Clock>() {
            return;
        }
        // A broken game stops at startup, and not at its first line.
        if let Err(error) = mudverb::Commands::<Realm>::load() {
            panic!("{error}");
        }
        app.init_resource::<Clock>()
            .init_resource::<LineLimits>()
            .init_resource::<Fallback>()
            .init_resource::<Cvars>()
            .register_type::<Actions>()
            .register_type::<Operator>()
            .register_type::<Shadows>()
            .register_type::<Timers>()
            .add_message::<Typed>()
            .add_message::<Told>()
            .add_systems(
                Update,
                (clock::tick, cvars::discover, run_lines).chain().in_set(RunLines),
            );
        #[cfg(feature = "ui")]
        crate::console::build(app);
    }

    fn is_unique(&self) -> bool {
        false
    }
}

/// More methods of `App`. They work before or after [`MudverbPlugin`] is added.
pub trait MudverbApp {
    /// Lets an [`Operator`](crate::Operator) read and set the fields of the resource `R`, as
    /// `name.field`. It does not insert the resource.
    ///
    /// The defaults are the values that the resource has now, or else when it first appears.
    ///
    /// - A range such as `#[reflect(@60.0..=120.0)]`, `@1..` or `@..9` holds for each number in its field,
    ///   so it also limits the parts of a vector. It need not have the field's own type.
    /// - Each line that `cvar` lists can be typed back, and `cvar` may stand before any cvar's name.
    /// - A float can be `inf`. `none` empties an `Option` or a `Vec`, and `"none"` in quotes is text.
    /// - For a line break in text, write `escaped "one\ntwo"`. Text that ends in a backslash may be shown
    ///   in `「」`, which are quotes too.
    /// - A tuple's fields have numbers, as in `video.size.0`. A newtype has its field's value.
    /// - A game's own verb wins over a cvar's. If the game has a `reset` or a `toggle`, type `resetcvar` or
    ///   `togglecvar`.
    ///
    /// # Panics
    ///
    /// If the name is taken, or holds anything but letters, digits and `_`.
    fn add_cvars<R: Resource<Mutability = Mutable> + Reflect>(&mut self, name: &str) -> &mut Self;

    /// The same for the holders of the role `Who`, in place of operators.
    ///
    /// # Panics
    ///
    /// As [`add_cvars`](Self::add_cvars) does.
    fn add_cvars_for<R, Who>(&mut self, name: &str) -> &mut Self
    where
        R: Resource<Mutability = Mutable> + Reflect,
        Who: Role<Realm>;

    /// Adds hooks for every command. They are asked after those that were added earlier.
    fn add_command_hooks(&mut self, hooks: impl Hooks) -> &mut Self;
}

impl MudverbApp for App {
    #[track_caller]
    fn add_cvars<R: Resource<Mutability = Mutable> + Reflect>(&mut self, name: &str) -> &mut Self {
        self.add_cvars_for::<R, operator>(name)
    }

    #[track_caller]
    fn add_cvars_for<R, Who>(&mut self, name: &str) -> &mut Self
    where
        R: Resource<Mutability = Mutable> + Reflect,
        Who: Role<Realm>,
    {
        cvars::add::<R, Who>(self.world_mut(), name);
        self
    }

    fn add_command_hooks(&mut self, hooks: impl Hooks) -> &mut Self {
        self.world_mut().get_resource_or_init::<AllHooks>().push(Arc::new(hooks));
        self
    }
}
