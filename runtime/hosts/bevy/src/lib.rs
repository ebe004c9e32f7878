//! [`mudverb`]'s text commands in a Bevy app.
//!
//! ```
//! # use bevy_app::prelude::*;
//! # use bevy_ecs::prelude::*;
//! use bevy_mudverb::prelude::*;
//!
//! #[derive(Component)]
//! struct Health(u32);
//!
//! /// Hurt everything.
//! #[command(role = operator)]
//! fn quake(cx: &mut SystemCx, damage: u32, #[system] mut foes: Query<&mut Health>) {
//!     foes.iter_mut().for_each(|mut health| health.0 = health.0.saturating_sub(damage));
//!     cx.reply("The ground shakes.");
//! }
//!
//! let mut app = App::new();
//! let world = app.add_plugins(MudverbPlugin).world_mut();
//! let (admin, orc) = (world.spawn(Operator).id(), world.spawn(Health(10)).id());
//! world.write_message(Typed::new(admin, "quake 3"));
//! app.update();
//! assert_eq!(app.world().get::<Health>(orc).unwrap().0, 7);
//! ```
//!
//! | To | See |
//! |---|---|
//! | run lines | [`MudverbPlugin`], [`Typed`], [`Told`], [`RunLines`], [`LineLimits`], [`ConfigFolder`] |
//! | write commands | [`#[command]`](command), [`SystemCx`], [`Realm`], [`Named`] |
//! | let entities offer commands, be shadowed, and wait | [`Actions`], [`Fallback`], [`Shadows`], [`Timers`] |
//! | read and set resources | [`MudverbApp::add_cvars`], [`Operator`], [`Secret`], [`Realm::cvar_script`] |
//! | allow, refuse or watch every command | [`Hooks`] |
//!
//! The feature `ui` adds `Console`, a drop-down console on `bevy_ui`. It adds no renderer, window backend
//! or system library.
//!
//! The macros expand to `::bevy_mudverb`. If you rename the crate, write
//! `extern crate its_name as bevy_mudverb;`.

#![forbid(unsafe_code)]

// Lets the built-in commands use the same macros as everyone else.
extern crate self as bevy_mudverb;

mod args;
mod builtin;
mod clock;
mod components;
mod config;
#[cfg(feature = "ui")]
mod console;
mod cvars;
mod game;
mod hooks;
mod messages;
mod outcome;
mod plugin;
pub mod prelude;
mod realm;
mod shadows;
mod shells;
mod system;
mod turns;

/// What generated code names. None of it is a stable interface.
#[doc(hidden)]
pub mod __private {
    pub use crate::outcome::{Handled, outcome};
    pub use crate::system::{SystemCxFirst, run};
}

pub use args::Named;
pub use bevy_mudverb_macros::{FromArg, action, namespace, pack, role, shadow, shadowable};
pub use builtin::{Operator, operator};
pub use components::{Actions, Fallback, Shadows, Timers};
pub use config::ConfigFolder;
#[cfg(feature = "ui")]
pub use console::{Console, console_log_layer};
pub use cvars::Secret;
pub use hooks::Hooks;
pub use messages::{Told, Typed};
pub use mudverb;
pub use plugin::{MudverbApp, MudverbPlugin, RunLines};
pub use realm::Realm;
pub use system::SystemCx;
pub use turns::LineLimits;

/// A handler may return Bevy's `Result`, with `()` or `bool`. Its error is a
/// [fault](mudverb::Failure::fault), which the player does not read, unless it is a
/// [`Failure`](mudverb::Failure).
///
/// A parameter marked `#[system]` is a system parameter and no argument. Such a handler takes a
/// [`SystemCx`] in place of a `Cx`.
///
pub use bevy_mudverb_macros::command;

/// `install!(pack for Realm)` takes any pack that needs only `Game`, `Naming`, `Pacing` and shadows. The
/// pack's shadows must be in a module called `shadows`.
///
/// If a pack has a trait of its own, Rust's orphan rule keeps an app from implementing it for [`Realm`].
/// So the pack does that, with `bevy_mudverb` as an optional dependency, and reads its answers from
/// components or resources. A pack that does not needs a game [of your own](Realm#a-game-of-your-own).
///
/// ```
/// use bevy_mudverb::prelude::*;
///
/// mod social { // stands for the pack's crate
///     use bevy_mudverb::prelude::*;
///
///     pub trait Reputation: Game { fn karma(&self, who: Self::Id) -> u32; }
///
///     #[command(role = anyone)]
///     pub fn boast<G: Reputation>(cx: &mut Cx<G>) { cx.reply(format!("{}!", cx.game.karma(cx.actor))) }
///
///     // The rest is under `#[cfg(feature = "bevy")]`.
///     #[derive(bevy_ecs::component::Component)]
///     pub struct Karma(pub u32);
///
///     impl Reputation for Realm {
///         fn karma(&self, who: Self::Id) -> u32 { self.world.get::<Karma>(who).map_or(0, |karma| karma.0) }
///     }
/// }
///
/// install!(social::boast for Realm, ns = "social");
/// fn main() {}
/// ```
///
pub use bevy_mudverb_macros::install;

#[cfg(doctest)]
#[doc = include_str!("../../../../docs/bevy.md")]
mod manual {}

#[cfg(doctest)]
#[doc = include_str!("../../../../docs/bevy-cvars.md")]
mod cvars_manual {}

#[cfg(all(doctest, feature = "ui"))]
#[doc = include_str!("../../../../docs/bevy-console.md")]
mod console_manual {}
