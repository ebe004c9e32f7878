//! The trie of one namespace, whose entries lead to commands and to the namespaces inside it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Command;
use super::collect::Placed;
use super::namespaces::Namespaces;
use crate::matching::{Fit, Index, Shortcuts};
use crate::text::{Spelling, Word, fold, lower_case};
use crate::{AA_VERB, Game};

pub(crate) struct Level<G: Game> {
    /// A namespace comes before the verbs of its name, and verbs come by priority.
    pub index: Index<Target<G>>,
    /// The words that lead to a namespace or to one command, whoever types them.
    pub shortcuts: Shortcuts<Target<G>>,
    /// Empty at the top.
    pub path: String,
    pub help: &'static str,
    /// Every word at this level.
    pub names: Vec<(Spelling, &'static str, Target<G>)>,
    /// The listed commands at any depth. Whoever may use one can see the namespace.
    pub listed: Vec<&'static Command<G>>,
}

pub(crate) enum Target<G: Game> {
    Namespace(&'static Level<G>),
    /// A command, and a number that it shares with the overloads of this verb.
    Verb(&'static Command<G>, u32),
}

impl<G: Game> Clone for Target<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Target<G> {}

impl<G: Game> Target<G> {
    /// Whether a line that names it needs no search.
    fn is_direct(self) -> bool {
        let Self::Verb(command, _) = self else { return true };
        command.is_plain || !(command.info.nomask || command.info.overload)
    }
}

impl<G: Game> Level<G> {
    /// The namespace that `word` names here, whoever may see it.
    pub fn namespace(&self, word: Word<'_>) -> Option<&'static Self> {
        match self.index.whole(word).next()? {
            Target::Namespace(level) => Some(level),
            Target::Verb(..) => None,
        }
    }

    /// The namespace at the end of a path of whole words.
    pub fn descend(&'static self, path: &str) -> Option<&'static Self> {
        path.split_whitespace().try_fold(self, |level, word| level.namespace(Word::of(word)))
    }

    /// Builds the level for `members`, whose namespaces agree in their first `depth` words.
    pub(super) fn build(
        members: &[&Placed<G>],
        depth: usize,
        namespaces: &Namespaces<G>,
        mistakes: &mut Vec<String>,
    ) -> &'static Self {
        let mut inner = BTreeMap::<_, Vec<_>>::new();
        let mut verbs = BTreeMap::<_, Vec<_>>::new();
        for &member in members {
            match member.namespace.get(depth) {
                Some(word) => inner.entry(fold(word)).or_default().push(member),
                None => {
                    for &verb in member.spec.verbs {
                        verbs.entry(fold(verb)).or_default().push((verb, member));
                    }
                }
            }
        }

        // Lower case, so that the spelling cannot betray which child supplied it.
        let path = members.first().map(|first| lower_case(&first.namespace[..depth].join(" ")));
        let path = path.unwrap_or_default();
        let commands = members.iter().map(|member| member.command);
        let mut level = Self {
            index: Index::default(),
            shortcuts: Shortcuts::new(&[]),
            help: namespaces.help(&path),
            path,
            names: Vec::new(),
            listed: commands.filter(|command| command.is_listed()).collect(),
        };
        for members in inner.values() {
            let child = Self::build(members, depth + 1, namespaces, mistakes);
            let word = child.path.rsplit(' ').next().unwrap_or_default();
            level.add(word, Target::Namespace(child));
        }

        let mut entries = Vec::new();
        for (number, sharers) in (0..).zip(verbs.values()) {
            report_clashes(sharers, mistakes);
            entries.extend(sharers.iter().map(|&(verb, member)| (verb, member.command, number)));
        }
        entries.sort_by_cached_key(|(_, command, _)| Reverse(command.info.priority));
        for (verb, command, number) in entries {
            level.add(verb, Target::Verb(command, number));
        }
        level.shortcuts = level.find_shortcuts();
        Box::leak(Box::new(level))
    }

    fn add(&mut self, word: &'static str, target: Target<G>) {
        let flag = match target {
            Target::Namespace(_) => AA_VERB,
            Target::Verb(command, _) => command.flag,
        };
        self.index.insert(word, flag, target);
        self.names.push((Spelling::new(word), word, target));
    }

    fn find_shortcuts(&self) -> Shortcuts<Target<G>> {
        let (mut whole, mut abbreviated) = (Vec::new(), Vec::new());
        for (key, targets) in self.index.short_words() {
            match *targets {
                [(target, Fit::Whole), ..] if target.is_direct() => whole.push((key, target)),
                [(target, _)] if target.is_direct() => abbreviated.push((key, target)),
                _ => {}
            }
        }
        whole.append(&mut abbreviated);
        Shortcuts::new(&whole)
    }
}

fn report_clashes<G: Game>(sharers: &[(&str, &Placed<G>)], mistakes: &mut Vec<String>) {
    for (position, &(verb, first)) in sharers.iter().enumerate() {
        let later = sharers[position + 1..].iter();
        mistakes.extend(later.filter_map(|(_, second)| first.clash(second, verb)));
    }
}
