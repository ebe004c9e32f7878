//! Rights that come from data, and the log of what staff do.

use anyhow::{Result, ensure};
use mudverb::{Access, CommandInfo, Commands, Record};
use serde::Deserialize;

use crate::{Id, Realm};

const LOGGED_LINES: usize = 20;

/// Marks a command that nobody can grant or revoke.
pub struct ByRoleAlone;

pub fn can_be_granted(command: &CommandInfo) -> bool {
    !command.is_nomask() && command.is_global() && command.meta::<ByRoleAlone>().is_none()
}

/// A command for everyone from a level up. There is no grant by a player's name, since without accounts
/// anyone can take any name.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grant {
    command: String,
    level: u32,
}

impl Grant {
    pub fn check(&self) -> Result<()> {
        let is_meant = |info: &CommandInfo| info.path() == self.command && can_be_granted(info);
        let exists = Commands::<Realm>::load()?.iter().any(is_meant);
        ensure!(exists, "world.toml cannot grant \"{}\"", self.command);
        Ok(())
    }
}

impl Realm {
    pub(super) fn access_of(&self, who: Id, command: &CommandInfo) -> Access {
        let Some(thing) = self.get(who).filter(|_| can_be_granted(command)) else {
            return Access::ByRole;
        };
        let applies = |grant: &Grant| thing.level >= grant.level && grant.command == command.path();
        let by_level = if self.grants.iter().any(applies) { Access::Grant } else { Access::ByRole };
        thing.access.get(command.path()).copied().unwrap_or(by_level)
    }

    pub(super) fn log_if_staff(&mut self, record: &Record<'_, Self>) {
        if record.command().and_then(CommandInfo::category) != Some("Staff") {
            return;
        }
        let names = record.chain().filter_map(|who| Some(self.get(who)?.name.as_str()));
        let names = names.collect::<Vec<_>>().join(", for ");
        let outcome = if record.result().is_ok() { "" } else { " (failed)" };
        self.log.push_back(format!("{names}: {}{outcome}", record.line()));
        self.log.drain(..self.log.len().saturating_sub(LOGGED_LINES));
    }

    pub(crate) fn staff_log(&self) -> String {
        self.log.iter().fold("Lately:".to_owned(), |text, line| text + "\n  " + line)
    }
}
