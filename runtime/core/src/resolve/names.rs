//! The words that a viewer may be shown.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Pick, Viewer};
use crate::actions::Offers;
use crate::table::{Command, Level, Target};
use crate::text::syntax::Syntax;
use crate::text::{CleanLine, Spelling};

pub(crate) struct Name<'a> {
    pub spelling: &'a Spelling,
    pub word: &'a str,
    pub of: NameOf<'a>,
}

pub(crate) enum NameOf<'a> {
    Namespace(&'a Level),
    Command(&'a Command),
}

#[derive(Clone, Copy)]
pub(crate) enum Wanted<'a> {
    All,
    Starting(&'a Spelling),
    /// At least the names that are near enough to suggest.
    Near(&'a Spelling),
}

impl Wanted<'_> {
    fn admits(self, name: &Spelling) -> bool {
        match self {
            Self::All => true,
            Self::Starting(typed) => typed.begins(name),
            Self::Near(typed) => typed.may_be_near(name),
        }
    }
}

impl Name<'_> {
    pub fn is_alias(&self) -> bool {
        matches!(self.of, NameOf::Command(command) if command.info.aliases().contains(&self.word))
    }
}

impl<'a> Viewer<'a> {
    /// The verbs, aliases and namespaces directly inside `namespace`, from every source, that are
    /// `wanted` and would be reached if typed.
    pub fn names(&self, namespace: &str, wanted: Wanted<'_>) -> Vec<Name<'a>> {
        let known = self.without_hidden();
        let global_pick = |word: &str, test: &dyn Fn(Pick<'_>) -> bool| {
            let line = format!("{namespace} {word}");
            let first = CleanLine::trusted(&line).first_word(&Syntax::new());
            test(known.pick(self.table.global, first))
        };
        let mut names = known.names_in_level(self.table.global, namespace, wanted);
        for actions in self.nearby() {
            let offered = known.names_in_actions(actions, namespace, wanted).into_iter();
            names
                .extend(offered.filter(|name| global_pick(name.word, &|it| !it.is_nomask(&known))));
        }
        if let Some(actions) = self.world.fallback() {
            let offered = known.names_in_actions(actions, namespace, wanted).into_iter();
            names.extend(
                offered.filter(|name| global_pick(name.word, &|it| matches!(it, Pick::Nothing))),
            );
        }
        names
    }

    /// The listed commands in `namespace` at any depth. One that several objects offer comes once for each.
    pub fn listed_in(&self, namespace: &str) -> Vec<&'a Command> {
        let (mut commands, mut inner) = (Vec::new(), Vec::new());
        for name in self.names(namespace, Wanted::All).iter().filter(|name| !name.is_alias()) {
            match name.of {
                NameOf::Command(command) => commands.push(command),
                NameOf::Namespace(level) => inner.push(&level.path),
            }
        }
        inner.extend(self.behind_argument(namespace).iter().map(|level| &level.path));
        inner.sort();
        inner.dedup();
        commands.extend(inner.into_iter().flat_map(|path| self.listed_in(path)));
        commands
    }

    /// The namespaces that an argument after `namespace` leads to, from every table.
    pub fn behind_argument(&self, namespace: &str) -> Vec<&'static Level> {
        let nearby = self.nearby().into_iter();
        let stores = nearby.chain(self.world.fallback()).filter_map(|it| it.store.as_ref());
        let mut levels = Vec::new();
        let mut add = |top| {
            let level = self.descend(top, namespace).and_then(|level| level.argument);
            levels.extend(level.filter(|level| self.sees(level)));
        };
        add(self.table.global);
        for store in stores {
            store.sets.iter().for_each(|&(_, set)| add(set));
        }
        levels
    }

    fn names_in_level(
        &self,
        top: &'static Level,
        namespace: &str,
        wanted: Wanted<'_>,
    ) -> Vec<Name<'a>> {
        let Some(level) = self.descend(top, namespace) else { return Vec::new() };
        let name = |(spelling, word, target): &'a (Spelling, &str, Target)| {
            let of = match *target {
                Target::Namespace(inner) => self.sees(inner).then_some(NameOf::Namespace(inner)),
                Target::Verb(command, _) => self.listed(command),
            };
            Some(Name { spelling, word, of: of? })
        };
        let entries = match wanted {
            Wanted::All | Wanted::Near(_) => &level.names[..],
            Wanted::Starting(typed) => {
                let first = level.names.partition_point(|it| it.0.folded() < typed.folded());
                let later = &level.names[first..];
                &later[..later.partition_point(|it| typed.begins(&it.0))]
            }
        };
        entries.iter().filter(|entry| wanted.admits(&entry.0)).filter_map(name).collect()
    }

    fn names_in_actions(
        &self,
        actions: &'a Offers,
        namespace: &str,
        wanted: Wanted<'_>,
    ) -> Vec<Name<'a>> {
        let Some(store) = &actions.store else { return Vec::new() };
        let mut names = Vec::new();
        for (_, set) in &store.sets {
            names.append(&mut self.names_in_level(set, namespace, wanted));
        }
        let own =
            store.actions().filter(|action| namespace.is_empty() && wanted.admits(&action.verb));
        for action in own {
            if let Some(of) = self.listed(&action.command) {
                names.push(Name { spelling: &action.verb, word: action.command.info.path(), of });
            }
        }
        names
    }

    /// What the objects nearby offer. Many may share one list, which then comes once.
    fn nearby(&self) -> Vec<&'a Offers> {
        let (mut all, mut seen) = (Vec::new(), FxHashSet::default());
        self.world.each_nearby(None, false, &mut |_, offers| {
            if offers.store.as_ref().is_some_and(|store| seen.insert(Arc::as_ptr(store))) {
                all.push(offers);
            }
        });
        all
    }

    fn listed(&self, command: &'a Command) -> Option<NameOf<'a>> {
        (command.is_listed() && self.may_use(command)).then_some(NameOf::Command(command))
    }
}
