//! The words that a viewer may be shown.

use super::{Pick, Viewer};
use crate::table::{Command, Level, Target};
use crate::text::{Line, Spelling};
use crate::{Actions, Game};

pub(crate) struct Name<'a, G: Game> {
    pub spelling: &'a Spelling,
    pub word: &'a str,
    pub named: Named<'a, G>,
}

pub(crate) enum Named<'a, G: Game> {
    Namespace(&'a Level<G>),
    Command(&'a Command<G>),
}

#[derive(Clone, Copy)]
pub(crate) enum Wanted<'a> {
    All,
    Starting(&'a Spelling),
    /// At least the names that are near enough to suggest.
    Near(&'a Spelling),
}

impl Wanted<'_> {
    #[inline]
    fn admits(self, name: &Spelling) -> bool {
        match self {
            Self::All => true,
            Self::Starting(typed) => typed.begins(name),
            Self::Near(typed) => typed.may_be_near(name),
        }
    }
}

impl<G: Game> Name<'_, G> {
    pub fn is_alias(&self) -> bool {
        matches!(self.named, Named::Command(command) if command.info.aliases().contains(&self.word))
    }
}

impl<'a, G: Game> Viewer<'a, G> {
    /// The verbs, aliases and namespaces directly inside `namespace`, from every source, that are
    /// `wanted` and would be reached if typed.
    pub fn names(&self, namespace: &str, wanted: Wanted<'_>) -> Vec<Name<'a, G>> {
        let global_pick = |word: &str, test: &dyn Fn(Pick<'_, G>) -> bool| {
            let line = format!("{namespace} {word}");
            test(self.pick(self.commands.global, Line::trusted(&line).first_word()))
        };
        let mut names = self.names_in_level(self.commands.global, namespace, wanted);
        for (_, actions) in self.game.vicinity(self.chain.who) {
            let unmasked =
                |pick: Pick<'_, G>| !matches!(pick, Pick::Verb(verb) if verb.is_nomask(self));
            let offered = self.names_in_actions(actions, namespace, wanted).into_iter();
            names.extend(offered.filter(|name| global_pick(name.word, &unmasked)));
        }
        if let Some(actions) = self.game.fallback(self.chain.who) {
            let unclaimed = |pick: Pick<'_, G>| matches!(pick, Pick::Nothing);
            let offered = self.names_in_actions(actions, namespace, wanted).into_iter();
            names.extend(offered.filter(|name| global_pick(name.word, &unclaimed)));
        }
        names
    }

    fn names_in_level(
        &self,
        top: &'static Level<G>,
        namespace: &str,
        wanted: Wanted<'_>,
    ) -> Vec<Name<'a, G>> {
        let Some(level) = top.descend(namespace) else { return Vec::new() };
        let entries = level.names.iter().filter(|(spelling, ..)| wanted.admits(spelling));
        let names = entries.filter_map(|(spelling, word, target)| {
            let named = match *target {
                Target::Namespace(inner) => self.sees(inner).then_some(Named::Namespace(inner)),
                Target::Verb(command, _) => self.listed(command),
            };
            Some(Name { spelling, word, named: named? })
        });
        names.collect()
    }

    fn names_in_actions(
        &self,
        actions: &'a Actions<G>,
        namespace: &str,
        wanted: Wanted<'_>,
    ) -> Vec<Name<'a, G>> {
        let Some(store) = &actions.store else { return Vec::new() };
        let sets =
            store.sets.iter().flat_map(|(_, set)| self.names_in_level(set, namespace, wanted));
        let own = match wanted {
            _ if !namespace.is_empty() => Vec::new(),
            Wanted::Near(typed) => store.near(typed),
            _ => store.actions.iter().filter(|(_, spelling, _)| wanted.admits(spelling)).collect(),
        };
        let own = own.into_iter().filter_map(|(_, spelling, command)| {
            Some(Name { spelling, word: command.info.path(), named: self.listed(command)? })
        });
        sets.chain(own).collect()
    }

    fn listed(&self, command: &'a Command<G>) -> Option<Named<'a, G>> {
        (command.is_listed() && self.may_use(command)).then_some(Named::Command(command))
    }
}
