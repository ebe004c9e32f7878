//! Runs a handler as a system.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::fmt;

use bevy_ecs::prelude::*;
use bevy_ecs::system::{SystemParam, SystemParamItem, SystemParamValidationError, SystemState};
use mudverb::{Cx, Failure, Game};

use crate::Realm;
use crate::outcome::Handled;

/// The context of a handler with `#[system]` parameters.
///
/// Those parameters borrow the world, so unlike a [`Cx`] it has no `game`, and cannot run other lines.
/// Its replies and the handler's `Commands` take effect when the handler returns.
///
/// - `Local` and `Changed` remember from one call to the next, whoever the actor is.
/// - Where Bevy would skip a system, as for a `Single` without a match, the player reads "You cannot do
///   that now." A missing resource is a [fault](Failure::fault).
/// - If the handler panics, it loses that call's replies and `Commands`, and all that it remembered.
pub struct SystemCx<'a> {
    /// Whose command this is.
    pub actor: Entity,
    /// The entity that offered the command. For a global or fallback command it is the actor.
    pub this: Entity,
    verb: &'a str,
    arg: Option<&'a str>,
    line: &'a str,
    path: &'a str,
    chain: Vec<Entity>,
    told: Vec<(Entity, String)>,
    notice: Option<String>,
}

impl<'a> SystemCx<'a> {
    fn new(cx: &Cx<'a, Realm>) -> Self {
        Self {
            actor: cx.actor,
            this: cx.this,
            verb: cx.verb(),
            arg: cx.arg(),
            line: cx.line(),
            path: cx.path(),
            chain: cx.chain().collect(),
            told: Vec::new(),
            notice: None,
        }
    }

    /// Tells the actor something.
    pub fn reply(&mut self, text: impl AsRef<str>) {
        self.tell(self.actor, text);
    }

    /// Tells anyone something, in order with the replies. A [`Told`](crate::Told) that the handler
    /// writes itself comes before them all.
    pub fn tell(&mut self, to: Entity, text: impl AsRef<str>) {
        self.told.push((to, text.as_ref().to_owned()));
    }

    /// Leaves the message that the player reads if no later candidate handles the line, and
    /// returns `false` for the handler to pass on.
    pub fn notify_fail(&mut self, text: impl AsRef<str>) -> bool {
        self.notice = Some(text.as_ref().to_owned());
        false
    }

    /// The verb as it was typed, without its namespace.
    pub fn verb(&self) -> &'a str {
        self.verb
    }

    /// What follows the verb, with its spacing.
    pub fn arg(&self) -> Option<&'a str> {
        self.arg
    }

    /// The whole line, without the whitespace around it.
    pub fn line(&self) -> &'a str {
        self.line
    }

    /// The command's full name, however it was typed.
    pub fn path(&self) -> &'a str {
        self.path
    }

    /// Everyone whose rights this line runs on, as [`Cx::chain`] gives them.
    pub fn chain(&self) -> impl Iterator<Item = Entity> {
        self.chain.iter().copied()
    }
}

impl fmt::Debug for SystemCx<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SystemCx")
            .field("actor", &self.actor)
            .field("this", &self.this)
            .field("path", &self.path)
            .finish_non_exhaustive()
    }
}

/// Each handler's `SystemState`, so that `Local` and `Changed` remember.
#[derive(Resource, Default)]
struct States(HashMap<TypeId, Box<dyn Any + Send + Sync>>);

/// Calls the handler that `Key` stands for, with the system parameters `P`.
pub fn run<Key: 'static, P: SystemParam + 'static>(
    cx: &mut Cx<'_, Realm>,
    handler: impl FnOnce(&mut SystemCx<'_>, SystemParamItem<'_, '_, P>) -> Handled,
) -> Handled {
    let (mut context, key) = (SystemCx::new(cx), TypeId::of::<Key>());
    let world = &mut cx.game.world;
    // While it runs, the state is out of the world. So a panic drops it, with the `Commands` of the
    // unfinished work, and the next line makes a new one.
    let kept = world.get_resource_or_init::<States>().0.remove(&key);
    let mut state: Box<SystemState<P>> = kept
        .and_then(|state| state.downcast().ok())
        .unwrap_or_else(|| Box::new(SystemState::new(world)));
    let result = state.get_mut(world).map_err(failure).and_then(|it| handler(&mut context, it));

    for (to, text) in &context.told {
        if *to == cx.actor { cx.reply(text) } else { cx.game.tell(*to, text) }
    }
    if let Some(notice) = context.notice {
        cx.notify_fail(notice);
    }
    state.apply(&mut cx.game.world);
    cx.game.world.get_resource_or_init::<States>().0.insert(key, state);
    result
}

/// A `Single` without a match is an ordinary refusal, but a missing resource is a bug in the game.
fn failure(error: SystemParamValidationError) -> Failure {
    match error.skipped {
        true => Failure::refused("You cannot do that now."),
        false => Failure::fault(error),
    }
}

/// The type of a system handler's first parameter.
#[diagnostic::on_unimplemented(
    message = "a command with `#[system]` parameters takes `cx: &mut SystemCx` first",
    label = "write `&mut SystemCx`",
    note = "its parameters borrow the world, so its context cannot hold the game too"
)]
pub trait SystemCxFirst<'a, 'b: 'a> {
    /// Passes the context on unchanged. With it, a wrong first parameter is one compile error and not two.
    const LEND: fn(&'a mut SystemCx<'b>) -> Self;
}

#[diagnostic::do_not_recommend]
impl<'a, 'b: 'a> SystemCxFirst<'a, 'b> for &'a mut SystemCx<'b> {
    const LEND: fn(Self) -> Self = |cx| cx;
}
