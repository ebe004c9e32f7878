//! The words that a viewer may be shown.

use super::{Pick, Viewer};
use crate::sort::sort_by;
use crate::table::{Command, Level, Target};
use crate::text::{CleanLine, Spelling};
use crate::{Actions, Game, Syntax};

pub(crate) struct Name<'a, G: Game> {
    pub spelling: &'a Spelling,
    pub word: &'a str,
    pub of: NameOf<'a, G>,
}

pub(crate) enum NameOf<'a, G: Game> {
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
        matches!(self.of, NameOf::Command(command) if command.info.aliases().contains(&self.word))
    }
}

impl<'a, G: Game> Viewer<'a, G> {
    /// The verbs, aliases and namespaces directly inside `namespace`, from every source, that are
    /// `wanted` and would be reached if typed.
    pub fn names(&self, namespace: &str, wanted: Wanted<'_>) -> Vec<Name<'a, G>> {
        let known = self.without_hidden();
        let global_pick = |word: &str, test: &dyn Fn(Pick<'_, G>) -> bool| {
            let line = format!("{namespace} {word}");
            let first = CleanLine::trusted(&line).first_word(&Syntax::new());
            test(known.pick(self.commands.global, first))
        };
        let mut names = known.names_in_level(self.commands.global, namespace, wanted);
        for (_, actions) in self.game.vicinity(self.chain.actor) {
            let offered = known.names_in_actions(actions, namespace, wanted).into_iter();
            names
                .extend(offered.filter(|name| global_pick(name.word, &|it| !it.is_nomask(&known))));
        }
        if let Some(actions) = self.game.fallback(self.chain.actor) {
            let offered = known.names_in_actions(actions, namespace, wanted).into_iter();
            names.extend(
                offered.filter(|name| global_pick(name.word, &|it| matches!(it, Pick::Nothing))),
            );
        }
        names
    }

    /// The listed commands in `namespace` at any depth. One that several objects offer comes once for each.
    pub fn listed_in(&self, namespace: &str) -> Vec<&'a Command<G>> {
        let (mut commands, mut inner) = (Vec::new(), Vec::new());
        for name in self.names(namespace, Wanted::All).iter().filter(|name| !name.is_alias()) {
            match name.of {
                NameOf::Command(command) => commands.push(command),
                NameOf::Namespace(level) => inner.push(&level.path),
            }
        }
        inner.extend(self.behind_argument(namespace).iter().map(|level| &level.path));
        sort_by(&mut inner, Ord::cmp);
        inner.dedup();
        commands.extend(inner.into_iter().flat_map(|path| self.listed_in(path)));
        commands
    }

    /// The namespaces that an argument after `namespace` leads to, from every table.
    pub fn behind_argument(&self, namespace: &str) -> Vec<&'static Level<G>> {
        let nearby = self.game.vicinity(self.chain.actor).map(|(_, actions)| actions);
        let stores =
            nearby.chain(self.game.fallback(self.chain.actor)).filter_map(|it| it.store.as_ref());
        let mut levels = Vec::new();
        let mut add = |top| {
            let level = self.descend(top, namespace).and_then(|level| level.argument);
            levels.extend(level.filter(|level| self.sees(level)));
        };
        add(self.commands.global);
        for store in stores {
            store.sets.iter().for_each(|&(_, set)| add(set));
        }
        levels
    }

    fn names_in_level(
        &self,
        top: &'static Level<G>,
        namespace: &str,
        wanted: Wanted<'_>,
    ) -> Vec<Name<'a, G>> {
        let Some(level) = self.descend(top, namespace) else { return Vec::new() };
        let name = |(spelling, word, target): &'a (Spelling, &str, Target<G>)| {
            let of = match *target {
                Target::Namespace(inner) => self.sees(inner).then_some(NameOf::Namespace(inner)),
                Target::Verb(command, _) => self.listed(command),
            };
            Some(Name { spelling, word, of: of? })
        };
        let entries = match wanted {
            Wanted::All => &level.names[..],
            Wanted::Starting(typed) => {
                let first = level.names.partition_point(|it| it.0.folded() < typed.folded());
                let later = &level.names[first..];
                &later[..later.partition_point(|it| typed.begins(&it.0))]
            }
            Wanted::Near(typed) => {
                let near = typed.near_among(&level.letters);
                return near.iter().filter_map(|&at| name(&level.names[at])).collect();
            }
        };
        let mut names = Vec::with_capacity(entries.len());
        names.extend(entries.iter().filter_map(name));
        names
    }

    fn names_in_actions(
        &self,
        actions: &'a Actions<G>,
        namespace: &str,
        wanted: Wanted<'_>,
    ) -> Vec<Name<'a, G>> {
        let Some(store) = &actions.store else { return Vec::new() };
        let mut names = Vec::new();
        for (_, set) in &store.sets {
            names.append(&mut self.names_in_level(set, namespace, wanted));
        }
        let own = match wanted {
            _ if !namespace.is_empty() => Vec::new(),
            Wanted::Near(typed) => store.near(typed),
            _ => store.actions().filter(|action| wanted.admits(&action.verb)).collect(),
        };
        for action in own {
            if let Some(of) = self.listed(&action.command) {
                names.push(Name { spelling: &action.verb, word: action.command.info.path(), of });
            }
        }
        names
    }

    fn listed(&self, command: &'a Command<G>) -> Option<NameOf<'a, G>> {
        (command.is_listed() && self.may_use(command)).then_some(NameOf::Command(command))
    }
}
