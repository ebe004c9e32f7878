//! The plugin's own role, and `help`.

use bevy_ecs::prelude::*;
use mudverb::Topic;

use crate::prelude::{Cx, Failure, Realm, anyone, command, role};

/// The set of the plugin's commands. In the fallback they cannot clash with a game's.
pub(crate) struct Builtin;

/// Gives an entity the role [`operator`], which may read and set cvars.
///
/// Nobody has it until the game says so, and a cloned entity does not get it.
#[derive(Component, Clone, Copy, Debug, Default)]
#[component(clone_behavior = Ignore)]
pub struct Operator;

role! {
    /// The role of an entity that has [`Operator`].
    pub operator = |realm: &Realm, who| realm.has::<Operator>(who);
}

/// List the commands you can use, or explain one.
#[command(role = anyone, on = Builtin)]
fn help(cx: &mut Cx<Realm>, topic: Option<Topic>) -> Result<(), Failure> {
    mudverb::builtin::help(cx, topic)
}
