//! From what the macros registered to one immutable table for each game.

mod build;
mod collect;
mod command;
mod error;
mod info;
pub(crate) mod install;
mod level;
pub(crate) mod linked;
mod namespaces;
mod once;
pub(crate) mod replace;
pub(crate) mod role_names;
mod select;
pub(crate) mod spec;
mod topic;
pub(crate) mod uninstalled;

use std::any::TypeId;

pub(crate) use build::build;
pub(crate) use collect::GameSpec;
pub(crate) use command::{Code, Command, CommandRef};
pub use error::{LoadError, Mistake, MistakeKind};
pub use info::CommandInfo;
pub(crate) use level::{Direct, Level, Target, Verb};
pub(crate) use once::once;
use rustc_hash::FxHashMap;
pub use topic::HelpTopic;

/// A game's commands.
pub(crate) struct Table {
    pub global: &'static Level,
    pub sets: FxHashMap<TypeId, &'static Level>,
    /// The game's own commands, global or in a set, sorted by path.
    pub commands: &'static [Command],
    /// The pages of help that came with the [added](Self::with) commands.
    pub topics: Vec<HelpTopic>,
    /// The table that those were added to.
    base: Option<&'static Self>,
}

impl Table {
    /// A copy that also has these global commands. Each gives way to one of the game's that has its name.
    pub fn with(&'static self, added: Vec<Command>, topics: Vec<HelpTopic>) -> &'static Self {
        let mut global = self.global.clone();
        for (command, number) in added.leak().iter().zip((0..u32::MAX).rev()) {
            global.add(
                command.info.path(),
                Target::Verb(command, Verb { number, flag: command.info.flag }),
            );
            global.listed.push(command);
        }
        global.finish(&self.global.guards);
        let (global, sets) = (Box::leak(Box::new(global)), self.sets.clone());
        Box::leak(Box::new(Self {
            global,
            sets,
            commands: self.commands,
            topics,
            base: Some(self),
        }))
    }

    /// The game's own table.
    pub fn base(&'static self) -> &'static Self {
        self.base.unwrap_or(self)
    }
}
