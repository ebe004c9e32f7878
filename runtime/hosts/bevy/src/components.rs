//! The library's containers, as components. A cloned entity keeps each of them.
//!
//! Actions and shadows are code, so reflection sees those two components but not what they hold.

use std::ops::{Deref, DerefMut};

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use serde::{Deserialize, Serialize};

use crate::Realm;
use crate::builtin::Builtin;

/// The commands that an entity offers to those near it, while it is not disabled.
///
/// A clone of the entity keeps them. A scene does not, because they are code.
#[derive(Component, Reflect, Clone, Debug, Default)]
#[reflect(Component, Clone, Default)]
pub struct Actions(#[reflect(ignore)] pub mudverb::Actions<Realm>);

impl Actions {
    /// Offers every command that says `on = S`.
    ///
    /// # Panics
    ///
    /// If there is none.
    #[track_caller]
    pub fn of_set<S: 'static>() -> Self {
        Self(mudverb::Actions::of_set::<S>())
    }
}

/// The shadows on an entity. One without this component cannot be shadowed.
///
/// ```
/// use bevy_app::prelude::*;
/// use bevy_ecs::prelude::*;
/// use bevy_mudverb::prelude::*;
///
/// mod shadows {
///     use bevy_mudverb::prelude::*;
///
///     #[derive(Clone)]
///     pub struct Asleep;
///
///     #[shadow(Realm)]
///     impl Asleep {
///         fn snore(&self, _next: Next<AnyCommand<Realm>>, _cx: &mut Cx<Realm>) -> Result<bool, Failure> {
///             Err("Zzz.".into())
///         }
///     }
/// }
///
/// fn main() -> Result {
///     let mut app = App::new();
///     let world = app.add_plugins(MudverbPlugin).world_mut();
///     let guard = world.spawn(Shadows::default()).id();
///     Realm::of_mut(world).add_shadow(guard, shadows::Asleep)?;
///     Ok(())
/// }
/// ```
///
/// A shadow of [`Realm`] must be defined inside a module called `shadows`, in any crate. Elsewhere it
/// does not compile:
///
/// ```compile_fail,E0080
/// mod shadows_and_more {
///     use bevy_mudverb::prelude::*;
///
///     #[derive(Clone)]
///     struct Asleep;
///
///     #[shadow(Realm)]
///     impl Asleep {}
/// }
/// ```
///
/// The rule only makes shadows easy to find, since any crate can have such a module. To control which
/// shadows are attached, use [`Hooks::prevent_shadow`](crate::Hooks::prevent_shadow).
#[derive(Component, Reflect, Clone, Debug, Default)]
#[reflect(Component, Clone, Default)]
pub struct Shadows(#[reflect(ignore)] pub mudverb::Shadows<Realm>);

/// An actor's lag and cooldowns. It is added when they first have any.
///
/// It holds the time that is left, so it can be saved in one run and restored in another. The clock
/// is `Time<Virtual>`, or the wall clock in an app without `TimePlugin`.
#[derive(Component, Reflect, Serialize, Deserialize, Clone, Debug, Default, PartialEq, Eq)]
#[reflect(opaque, Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Timers(pub mudverb::Timers);

/// Verbs to try where no global verb matches, such as socials from data.
///
/// It starts with the plugin's own commands, so a game's verb of the same name wins.
#[derive(Resource, Clone, Debug)]
pub struct Fallback(mudverb::Actions<Realm>);

impl Default for Fallback {
    fn default() -> Self {
        Self(mudverb::Actions::of_set::<Builtin>())
    }
}

macro_rules! deref {
    ($($wrapper:ty => $target:ty),*) => {$(
        impl Deref for $wrapper {
            type Target = $target;

            fn deref(&self) -> &$target {
                &self.0
            }
        }

        impl DerefMut for $wrapper {
            fn deref_mut(&mut self) -> &mut $target {
                &mut self.0
            }
        }
    )*};
}

deref! {
    Actions => mudverb::Actions<Realm>,
    Fallback => mudverb::Actions<Realm>,
    Shadows => mudverb::Shadows<Realm>,
    Timers => mudverb::Timers
}
