//! Arranges a game's commands in tries, and reports the verbs that clash.

use std::any::TypeId;

use mudverb_fold::verb_key;
use rustc_hash::{FxHashMap, FxHashSet};

use super::collect::{GameSpec, Placed, collect};
use super::error::Mistakes;
use super::namespaces::Namespaces;
use super::{Code, Command, Level, LoadError, MistakeKind, Table, Target, Verb};
use crate::args::is_placeholder;
use crate::order::sort_by;
use crate::text::{fold, lower_case};

/// A command, and where it was declared.
type Declaration<'a> = (&'a Placed, &'static Command);

/// A member, under one of its verbs or the next word of its namespace.
struct Keyed<'a> {
    /// What the word is compared by.
    key: String,
    word: &'static str,
    member: Declaration<'a>,
}

/// Runs no game code but the comparisons of ranges, so nothing asks for the table that it is building.
pub(crate) fn build(game: &GameSpec) -> Result<&'static Table, LoadError> {
    let mut mistakes = Mistakes::default();
    let (placed, namespaces) = collect(game, &mut mistakes);
    let commands = &*Vec::from_iter(placed.iter().map(command)).leak();

    let mut build = |set: Option<TypeId>| {
        let mut members = Vec::new();
        for (at, it) in placed.iter().enumerate() {
            if it.set() == set {
                members.push((it, &commands[at]));
            }
        }
        top(&members, &namespaces, &mut mistakes)
    };
    let (global, mut sets) = (build(None), FxHashMap::default());
    for it in &placed {
        if let Some(set) = it.set()
            && !sets.contains_key(&set)
        {
            sets.insert(set, build(Some(set)));
        }
    }
    LoadError::unless_empty(mistakes)?;
    Ok(Box::leak(Box::new(Table { global, sets, commands, topics: Vec::new(), base: None })))
}

fn command(placed: &Placed) -> Command {
    let signature = placed.spec.signature(&placed.namespace);
    let mut command =
        Command::new(&placed.options, placed.path.clone(), signature, Code::Static(placed.spec));
    command.keep = placed.spec.keep();
    let mut roles = Vec::new();
    for &role in &placed.roles {
        roles.push(Code::Static(role));
    }
    command.set_roles(&placed.role_texts, roles);
    command
}

/// The trie of the global commands, or of one set.
fn top(
    members: &[Declaration<'_>],
    namespaces: &Namespaces,
    mistakes: &mut Mistakes,
) -> &'static Level {
    let (mut guards, mut others) = (Vec::new(), Vec::new());
    for &member in members {
        if member.1.info.guard { guards.push(member.1) } else { others.push(member) }
    }
    sort_by(&mut guards, |a, b| b.info.priority.cmp(&a.info.priority));
    let mut top = Builder { namespaces, guards: &guards, mistakes }.level(&others, 0);
    if !guards.is_empty() {
        top.index.filter.add_every_word();
    }
    Box::leak(Box::new(Level { guards, ..top }))
}

struct Builder<'a> {
    namespaces: &'a Namespaces,
    guards: &'a [&'static Command],
    mistakes: &'a mut Mistakes,
}

impl Builder<'_> {
    /// The level for `members`, whose namespaces agree in their first `depth` words.
    fn level(&mut self, members: &[Declaration<'_>], depth: usize) -> Level {
        let (mut behind_argument, mut inner, mut verbs) = (Vec::new(), Vec::new(), Vec::new());
        let mut listed = Vec::new();
        for &member in members {
            match member.0.namespace.get(depth) {
                Some(word) if is_placeholder(word) => behind_argument.push(member),
                Some(word) => inner.push(Keyed { key: fold(word), word, member }),
                None => {
                    for word in member.0.options.verbs() {
                        verbs.push(Keyed { key: fold(word), word, member });
                    }
                }
            }
            if member.1.is_listed() {
                listed.push(member.1);
            }
        }
        let (inner, verbs) = (grouped(&mut inner), grouped(&mut verbs));
        self.report_clashes(&verbs);

        // Lower case, so that the spelling cannot betray which child supplied it.
        let path = members.first().map(|first| lower_case(&first.0.namespace[..depth].join(" ")));
        let path = path.unwrap_or_default();
        let mut level = Level {
            argument: (!behind_argument.is_empty()).then(|| self.child(&behind_argument, depth)),
            help: self.namespaces.help(&path),
            path,
            listed,
            ..Level::default()
        };

        let (mut targets, mut keys) = (Vec::new(), FxHashSet::default());
        for &sharers in &inner {
            keys.insert(sharers[0].key.clone());
            let mut members = Vec::new();
            for sharer in sharers {
                members.push(sharer.member);
            }
            let child = self.child(&members, depth);
            let word = child.path.rsplit(' ').next().unwrap_or_default();
            targets.push((word, Target::Namespace(child)));
        }
        for (number, &sharers) in verbs.iter().enumerate() {
            keys.insert(sharers[0].key.clone());
            for &Keyed { word, member: (_, command), .. } in sharers {
                let verb = Verb { number: number as u32, flag: command.info.flag_of(word) };
                targets.push((word, Target::Verb(command, verb)));
            }
        }
        sort_by(&mut targets[inner.len()..], |a, b| b.1.priority().cmp(&a.1.priority()));

        for (word, target) in targets {
            level.add(word, target);
            if let Some(twin) = twin(word)
                && !keys.contains(&twin)
            {
                level.add_unlisted(&twin, target);
            }
        }
        level.finish(self.guards);
        level
    }

    fn child(&mut self, members: &[Declaration<'_>], depth: usize) -> &'static Level {
        Box::leak(Box::new(self.level(members, depth + 1)))
    }

    fn report_clashes(&mut self, verbs: &[&[Keyed<'_>]]) {
        let mut all = Vec::new();
        for &sharers in verbs {
            for it in sharers {
                all.push(Keyed { key: verb_key(it.word), ..*it });
            }
        }
        // Each group has the verbs that a player cannot tell apart.
        for rivals in grouped(&mut all) {
            for (at, &Keyed { word: spelling, member: (second, _), .. }) in
                rivals.iter().enumerate()
            {
                for &Keyed { word: verb, member: (first, _), .. } in &rivals[..at] {
                    let is_own_twin = std::ptr::eq(first, second) && fold(verb) != fold(spelling);
                    if !is_own_twin && let Some(message) = first.clash(second, verb) {
                        let sites = [first.options.site, second.options.site];
                        self.mistakes.add(MistakeKind::DuplicateVerb, &sites, message);
                    }
                }
            }
        }
    }
}

/// One group for each key, in the order of the keys.
fn grouped<'k, 'a>(all: &'k mut [Keyed<'a>]) -> Vec<&'k [Keyed<'a>]> {
    sort_by(all, |a, b| a.key.cmp(&b.key));
    all.chunk_by(|a, b| a.key == b.key).collect()
}

/// Players cannot know that `pick-up` is `fn pick_up`.
fn twin(word: &str) -> Option<String> {
    if !word.starts_with(char::is_alphanumeric) || !word.contains(['_', '-']) {
        return None;
    }
    let mut twin = String::new();
    for letter in fold(word).chars() {
        twin.push(match letter {
            '_' => '-',
            '-' => '_',
            other => other,
        });
    }
    Some(twin)
}
