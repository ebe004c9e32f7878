//! The plugin's own role, `help`, `echo` and `wait`.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use mudverb::Topic;

use crate::cvars::Arguments;
use crate::prelude::{Cx, Failure, Realm, anyone, command, role};
use crate::shells::ShellRequests;

/// The set of the plugin's commands. In the fallback they cannot clash with a game's.
pub(crate) struct Builtin;

/// Gives an entity the role [`operator`], which may read and set cvars.
///
/// Nobody has it until the game says so, and a cloned entity does not get it.
#[derive(Component, Reflect, Clone, Copy, Debug, Default)]
#[component(clone_behavior = Ignore)]
#[reflect(Component, Default)]
pub struct Operator;

role! {
    /// The role of an entity that has [`Operator`].
    pub operator = |realm: &Realm, who| realm.has::<Operator>(who);
}

/// List the commands you can use, or explain one.
#[command(role = anyone, on = Builtin)]
fn help(cx: &mut Cx<Realm>, topic: Option<Topic>) -> Result<(), Failure> {
    // "There is no help on .." must not repeat the end of `help net.password hunter2`.
    let topic = topic.map(|topic| {
        let end = cx.game.secret_cvar_end(&topic).unwrap_or(topic.len());
        Topic::from(&topic.as_str()[..end])
    });
    mudverb::builtin::help(cx, topic)
}

/// Show yourself some text.
#[command(role = anyone, on = Builtin)]
fn echo(cx: &mut Cx<Realm>, text: Option<Arguments>) {
    cx.reply(text.map(|text| text.text()).unwrap_or_default());
}

/// Hold the commands that follow for a frame, or for several.
#[command(role = anyone, on = Builtin)]
fn wait(cx: &mut Cx<Realm>, #[arg(range = 1..=10_000)] frames: Option<u32>) -> Result<(), Failure> {
    ShellRequests::own(cx).map(|shell| shell.hold(frames.unwrap_or(1)))
}
