//! Arranges a game's commands in tries, and reports the verbs that clash.

use std::any::TypeId;
use std::cmp::Reverse;
use std::collections::BTreeMap;

use mudverb_fold::verb_key;
use rustc_hash::FxHashMap;

use super::collect::{GameSpec, Placed, collect};
use super::error::Mistakes;
use super::namespaces::Namespaces;
use super::{Code, Command, Level, LoadError, MistakeKind, Table, Target, Verb};
use crate::args::is_placeholder;
use crate::text::{fold, lower_case};

/// A command, and where it was declared.
type Member<'a> = (&'a Placed, &'static Command);

/// Runs no game code but the comparisons of ranges, so nothing asks for the table that it is building.
pub(crate) fn build(game: &GameSpec) -> Result<Table, LoadError> {
    let mut mistakes = Mistakes::default();
    let (placed, namespaces) = collect(game, &mut mistakes);
    let commands = &*Vec::from_iter(placed.iter().map(command)).leak();

    let mut by_set = FxHashMap::<Option<TypeId>, Vec<Member<'_>>>::default();
    for member in placed.iter().zip(commands) {
        by_set.entry(member.0.set()).or_default().push(member);
    }
    let mut build = |members: &[Member<'_>]| top(members, &namespaces, &mut mistakes);
    let global = build(&by_set.remove(&None).unwrap_or_default());
    let sets = by_set.iter().filter_map(|(&set, members)| Some((set?, build(members)))).collect();
    LoadError::unless_empty(mistakes)?;
    Ok(Table { global, sets, commands, topics: Vec::new(), base: None })
}

fn command(placed: &Placed) -> Command {
    let signature = placed.spec.signature(&placed.namespace);
    let mut command =
        Command::new(&placed.options, placed.path(), signature, Code::Static(placed.spec));
    command.keep = placed.spec.keep();
    command.set_roles(&placed.role_texts, placed.roles.iter().copied().map(Code::Static).collect());
    command
}

/// The trie of the global commands, or of one set.
fn top(members: &[Member<'_>], namespaces: &Namespaces, mistakes: &mut Mistakes) -> &'static Level {
    let (guards, members): (Vec<Member<'_>>, Vec<_>) =
        members.iter().partition(|it| it.1.info.guard);
    let mut guards = Vec::from_iter(guards.iter().map(|guard| guard.1));
    guards.sort_by_key(|guard| Reverse(guard.info.priority));
    let mut top = Builder { namespaces, guards: &guards, mistakes }.level(&members, 0);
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
    fn level(&mut self, members: &[Member<'_>], depth: usize) -> Level {
        let mut behind_argument = Vec::new();
        let mut inner = BTreeMap::<String, Vec<Member<'_>>>::new();
        let mut verbs = BTreeMap::<String, Vec<(&'static str, Member<'_>)>>::new();
        for &member in members {
            match member.0.namespace.get(depth) {
                Some(word) if is_placeholder(word) => behind_argument.push(member),
                Some(word) => inner.entry(fold(word)).or_default().push(member),
                None => {
                    for verb in member.0.options.verbs() {
                        verbs.entry(fold(verb)).or_default().push((verb, member));
                    }
                }
            }
        }
        self.report_clashes(&Vec::from_iter(verbs.values().flatten().copied()));

        // Lower case, so that the spelling cannot betray which child supplied it.
        let path = members.first().map(|first| lower_case(&first.0.namespace[..depth].join(" ")));
        let path = path.unwrap_or_default();
        let mut level = Level {
            argument: (!behind_argument.is_empty()).then(|| self.child(&behind_argument, depth)),
            help: self.namespaces.help(&path),
            path,
            listed: members.iter().map(|it| it.1).filter(|command| command.is_listed()).collect(),
            ..Level::default()
        };

        let mut targets = Vec::new();
        for members in inner.values() {
            let child = self.child(members, depth);
            targets.push((
                child.path.rsplit(' ').next().unwrap_or_default(),
                Target::Namespace(child),
            ));
        }
        let mut numbered = Vec::new();
        for (number, sharers) in (0..).zip(verbs.values()) {
            numbered.extend(sharers.iter().map(|&(verb, (_, command))| (verb, command, number)));
        }
        numbered.sort_by_key(|(_, command, _)| Reverse(command.info.priority));
        for (verb, command, number) in numbered {
            let flag = command.info.flag_of(verb);
            targets.push((verb, Target::Verb(command, Verb { number, flag })));
        }

        for (word, target) in targets {
            level.add(word, target);
            if let Some(twin) =
                twin(word).filter(|it| !inner.contains_key(it) && !verbs.contains_key(it))
            {
                level.add_unlisted(&twin, target);
            }
        }
        level.finish(self.guards);
        level
    }

    fn child(&mut self, members: &[Member<'_>], depth: usize) -> &'static Level {
        Box::leak(Box::new(self.level(members, depth + 1)))
    }

    fn report_clashes(&mut self, verbs: &[(&str, Member<'_>)]) {
        // The verbs so far that a player cannot tell apart.
        let mut rivals = FxHashMap::<String, Vec<(&str, &Placed)>>::default();
        for &(spelling, (second, _)) in verbs {
            let earlier = rivals.entry(verb_key(spelling)).or_default();
            for &(verb, first) in &*earlier {
                let is_own_twin = std::ptr::eq(first, second) && fold(verb) != fold(spelling);
                if !is_own_twin && let Some(message) = first.clash(second, verb) {
                    let sites = [first.options.site, second.options.site];
                    self.mistakes.add(MistakeKind::DuplicateVerb, &sites, message);
                }
            }
            earlier.push((spelling, second));
        }
    }
}

/// Players cannot know that `pick-up` is `fn pick_up`.
fn twin(word: &str) -> Option<String> {
    let swapped = |letter| match letter {
        '_' => '-',
        '-' => '_',
        other => other,
    };
    let has_twin = word.starts_with(char::is_alphanumeric) && word.contains(['_', '-']);
    has_twin.then(|| fold(word).chars().map(swapped).collect())
}
