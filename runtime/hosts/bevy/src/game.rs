//! The library's questions, answered from components and by the game's hooks.

use std::borrow::Cow;
use std::iter::once;

use bevy_ecs::prelude::*;
use mudverb::{
    Access, CommandInfo, Failure, Game, HelpTopic, Naming, Notice, Reason, Record, Syntax,
    Vocabulary,
};

use crate::{Actions, Fallback, Realm, Told};

impl Game for Realm {
    type Id = Entity;

    const SYNTAX: Syntax = Syntax::new().prefix('/').comment("//");

    // Enough for config files that run others. They get no more of a frame than typed lines do.
    const MAX_QUEUED_LINES: usize = 5000;

    fn tell(&mut self, to: Entity, text: &str) {
        self.world.write_message(Told::new(to, text));
    }

    fn tell_failure(&mut self, to: Entity, failure: &Failure) {
        // The rest of a despawned actor's stack fails, and nobody is left to read why.
        if self.world.get_entity(to).is_ok() {
            let text = self.hooks().find_map(|hooks| hooks.failure_text(self, to, failure));
            let text = text.unwrap_or_else(|| failure.to_string());
            let is_failure = !matches!(failure.reason(), Reason::Which { .. });
            self.world.write_message(Told { to, text, is_failure });
        }
    }

    fn tell_notice(&mut self, to: Entity, notice: &Notice<'_>) {
        let text = self.hooks().find_map(|hooks| hooks.notice_text(self, to, notice));
        self.world.write_message(Told::new(to, text.unwrap_or_else(|| notice.to_string())));
    }

    fn access(&self, who: Entity, command: &CommandInfo) -> Access {
        self.hooks().fold(Access::ByRole, |so_far, hooks| {
            match (so_far, hooks.access(self, who, command)) {
                (Access::Deny, _) | (_, Access::ByRole) => so_far,
                (_, access) => access,
            }
        })
    }

    fn audit(&mut self, record: &Record<'_, Self>) {
        self.shared_hooks().for_each(|hooks| hooks.audit(self, record));
    }

    fn secret_start(&self, line: &str) -> Option<usize> {
        self.secret_cvar_end(line)
    }

    fn help_topics(&self, who: Entity) -> Vec<HelpTopic> {
        self.hooks().flat_map(|hooks| hooks.help_topics(self, who)).collect()
    }

    fn role_panicked(&self, who: Entity, command: &CommandInfo, message: &str) {
        log::error!("The role of \"{}\" panicked for {who}: {message}", command.path());
    }

    fn before(&mut self, actor: Entity, command: &CommandInfo) -> Result<(), Failure> {
        if !self.is_enabled(actor) {
            return Err(Failure::refused("Nothing happens."));
        }
        self.shared_hooks().try_for_each(|hooks| hooks.before(self, actor, command))
    }

    fn after(&mut self, actor: Entity, command: &CommandInfo, result: &Result<bool, Failure>) {
        // The next command must see what this one left in `World::commands`.
        self.world.flush();
        self.shared_hooks().for_each(|hooks| hooks.after(self, actor, command, result));
    }

    fn vicinity(&self, actor: Entity) -> impl Iterator<Item = (Entity, &mudverb::Actions<Self>)> {
        let chosen = self.hooks().find_map(|hooks| hooks.vicinity(self, actor));
        let nearby = chosen.is_none().then(|| {
            once(actor)
                .chain(self.contents(actor))
                .chain(self.place_of(actor))
                .chain(self.beside(actor))
        });
        let all = chosen.into_iter().flatten().chain(nearby.into_iter().flatten());
        all.filter_map(|entity| Some((entity, &self.world.get::<Actions>(entity)?.0)))
            .filter(|&(entity, _)| self.is_enabled(entity))
    }

    fn fallback(&self, _actor: Entity) -> Option<&mudverb::Actions<Self>> {
        self.world.get_resource::<Fallback>().map(|fallback| &**fallback)
    }
}

impl Naming for Realm {
    const VOCABULARY: &Vocabulary = &Vocabulary { splits_identifiers: true, ..Vocabulary::ENGLISH };

    // In a game's names the noun says what a thing is: an "Orc Spawner" is no orc.
    const ASK_WITHOUT_NOUN: bool = true;

    fn name(&self, entity: Entity, _viewer: Entity) -> Cow<'_, str> {
        self.world.get::<Name>(entity).map_or("", Name::as_str).into()
    }
}
