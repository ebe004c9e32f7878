//! The words that a viewer may be shown.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Pick, Viewer};
use crate::actions::{Offers, Store};
use crate::order::sort_and_dedup;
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
    #[inline]
    fn admits(self, name: &Spelling) -> bool {
        match self {
            Self::All => true,
            Self::Starting(typed) => typed.begins(name),
            Self::Near(typed) => typed.near_test()(name),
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
            test(known.pick(self.table.global, &first))
        };
        let mut names = Vec::new();
        known.add_names_in_level(self.table.global, namespace, wanted, &mut names);
        for actions in self.nearby() {
            for name in known.names_in_actions(actions, namespace, wanted) {
                if global_pick(name.word, &|it| !it.is_nomask(&known)) {
                    names.push(name);
                }
            }
        }
        if let Some(actions) = self.world.fallback() {
            for name in known.names_in_actions(actions, namespace, wanted) {
                if global_pick(name.word, &|it| matches!(it, Pick::Nothing)) {
                    names.push(name);
                }
            }
        }
        names
    }

    /// The listed commands in `namespace` at any depth. One that several objects offer comes once for each.
    pub fn listed_in(&self, namespace: &str) -> Vec<&'a Command> {
        let (mut commands, mut inner) = (Vec::new(), Vec::new());
        for name in self.names(namespace, Wanted::All) {
            match name.of {
                _ if name.is_alias() => {}
                NameOf::Command(command) => commands.push(command),
                NameOf::Namespace(level) => inner.push(&*level.path),
            }
        }
        for level in self.behind_argument(namespace) {
            inner.push(&level.path);
        }
        sort_and_dedup(&mut inner);
        for path in inner {
            commands.append(&mut self.listed_in(path));
        }
        commands
    }

    /// False if no command here has a category that passes `test`, whoever may use it.
    pub fn may_have_heading(&self, test: &dyn Fn(&str) -> bool) -> bool {
        let is_in = |level: &Level| level.headings.iter().any(|it| test(it));
        is_in(self.table.global)
            || self.stores().iter().any(|store| {
                store.sets.iter().any(|(_, set)| is_in(set))
                    || store.actions().any(|it| it.command.info.category().is_some_and(test))
            })
    }

    /// The namespaces that an argument after `namespace` leads to, from every table.
    pub fn behind_argument(&self, namespace: &str) -> Vec<&'static Level> {
        let mut levels = Vec::new();
        let mut add = |top| {
            if let Some(&Level { argument: Some(level), .. }) = self.descend(top, namespace)
                && self.sees(level)
            {
                levels.push(level);
            }
        };
        add(self.table.global);
        for store in self.stores() {
            for &(_, set) in &store.sets {
                add(set);
            }
        }
        levels
    }

    fn add_names_in_level(
        &self,
        top: &'static Level,
        namespace: &str,
        wanted: Wanted<'_>,
        names: &mut Vec<Name<'a>>,
    ) {
        let Some(level) = self.descend(top, namespace) else { return };
        let mut add = |(spelling, word, target): &'a (Spelling, &str, Target)| {
            let of = match *target {
                Target::Namespace(inner) => self.sees(inner).then_some(NameOf::Namespace(inner)),
                Target::Verb(command, _) => self.listed(command),
            };
            if let Some(of) = of {
                names.push(Name { spelling, word, of });
            }
        };
        match wanted {
            Wanted::All => level.names.iter().for_each(add),
            Wanted::Near(typed) => {
                let is_near = typed.near_test();
                for entry in &level.names {
                    if is_near(&entry.0) {
                        add(entry);
                    }
                }
            }
            Wanted::Starting(typed) => {
                let first = level.names.partition_point(|it| it.0.folded() < typed.folded());
                for entry in &level.names[first..] {
                    if !typed.begins(&entry.0) {
                        break;
                    }
                    add(entry);
                }
            }
        }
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
            self.add_names_in_level(set, namespace, wanted, &mut names);
        }
        for action in store.actions() {
            if namespace.is_empty()
                && wanted.admits(&action.verb)
                && let Some(of) = self.listed(&action.command)
            {
                names.push(Name { spelling: &action.verb, word: action.command.info.path(), of });
            }
        }
        names
    }

    /// The actions and the sets of the objects nearby and of the fallback.
    fn stores(&self) -> Vec<&'a Store> {
        let (mut offers, mut stores) = (self.nearby(), Vec::new());
        offers.extend(self.world.fallback());
        for it in offers {
            if let Some(store) = &it.store {
                stores.push(&**store);
            }
        }
        stores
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
