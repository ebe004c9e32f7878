//! The trie of one namespace, whose entries lead to commands and to the namespaces inside it.

use std::cmp::Reverse;

use mudverb_fold::verb_key;

use super::build::Built;
use super::error::Mistakes;
use super::namespaces::Namespaces;
use super::{Command, MistakeKind};
use crate::args::is_placeholder;
use crate::matching::{Fit, Index, Shortcuts};
use crate::sort::{groups, sort_by, sort_by_key};
use crate::text::{Letters, Spelling, Word, fold, lower_case};
use crate::{AA_VERB, Flag, Game};

pub(crate) struct Level<G: Game> {
    /// A namespace comes before the verbs of its name, and verbs come by priority.
    pub index: Index<Target<G>>,
    /// The words that lead to a namespace or to one command, for anyone who may use it.
    pub shortcuts: Shortcuts<Direct<G>>,
    /// The namespace that any other word leads to, as an argument.
    pub argument: Option<&'static Self>,
    /// Empty at the top.
    pub path: String,
    pub help: &'static str,
    /// Every word at this level, sorted.
    pub names: Vec<(Spelling, &'static str, Target<G>)>,
    /// The letters of each of those.
    pub letters: Vec<Letters>,
    /// The listed commands at any depth. Whoever may use one can see the namespace.
    pub listed: Vec<&'static Command<G>>,
    /// At the top, the guards of every namespace, by priority. They are not in the index.
    pub guards: Vec<&'static Command<G>>,
}

pub(crate) enum Target<G: Game> {
    Namespace(&'static Level<G>),
    Verb(&'static Command<G>, Verb),
}

/// A [`Target`] in less room, so that two shortcuts share a cache line.
pub(crate) enum Direct<G: Game> {
    Namespace(&'static Level<G>),
    Verb(&'static Command<G>, Flag),
}

/// One of a command's verbs.
#[derive(Clone, Copy)]
pub(crate) struct Verb {
    /// It shares this with the overloads of the verb.
    pub number: u32,
    pub flag: Flag,
}

impl<G: Game> Clone for Target<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Target<G> {}

impl<G: Game> Clone for Direct<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Direct<G> {}

impl<G: Game> Target<G> {
    /// Whether an abbreviation of both is this one's, for anyone who may use it.
    fn outranks(self, other: Self) -> bool {
        let (Self::Verb(own, _), Self::Verb(other, _)) = (self, other) else { return false };
        !own.info.hidden && (own.info.priority > other.info.priority || std::ptr::eq(own, other))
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

    /// Where the verb ends, if the words from `word` on could name a `nomask` command for anyone.
    pub fn nomask_verb_end(&self, word: Word<'_>) -> Option<usize> {
        let word = word.verb(&G::SYNTAX);
        let own = self.index.find_match(&word, |target, fit| match target {
            Target::Namespace(inner) => inner.nomask_verb_end(word.next()),
            Target::Verb(command, verb) => {
                command.info.nomask.then(|| verb.flag.split(&word, fit).after_verb)
            }
        });
        // The argument is the command's too.
        own.or_else(|| self.argument?.nomask_verb_end(word.next()).map(|_| word.start))
    }

    /// The namespace that holds `command`, or its namesake here.
    pub fn around(&'static self, command: &Command<G>) -> Option<&'static Self> {
        command.info.namespace().try_fold(self, Self::inner)
    }

    /// The namespaces of `command`'s path that are here, outermost first.
    pub fn on_way_to(&'static self, command: &Command<G>) -> impl Iterator<Item = &'static Self> {
        command.info.namespace().scan(self, |level, word| {
            *level = level.inner(word)?;
            Some(*level)
        })
    }

    /// Where one word of a command's path leads.
    fn inner(&self, word: &str) -> Option<&'static Self> {
        if is_placeholder(word) { self.argument } else { self.namespace(Word::of(word)) }
    }

    /// Builds the table of the global commands, or of one set.
    pub(super) fn top(
        members: &[&Built<G>],
        namespaces: &Namespaces,
        mistakes: &mut Mistakes,
    ) -> &'static Self {
        let (guards, members): (Vec<_>, Vec<_>) =
            members.iter().partition(|it| it.placed.options.guard);
        let mut guards: Vec<_> = guards.iter().map(|guard: &&Built<G>| guard.command).collect();
        sort_by_key(&mut guards, |guard| Reverse(guard.info.priority));
        let mut top = Builder { namespaces, guards: &guards, mistakes }.level(&members, 0);
        if !guards.is_empty() {
            top.index.filter.add_every_word();
        }
        Box::leak(Box::new(Self { guards, ..top }))
    }

    fn add(&mut self, word: &'static str, target: Target<G>, is_taken: impl Fn(&str) -> bool) {
        let flag = match target {
            Target::Namespace(_) => AA_VERB,
            Target::Verb(_, verb) => verb.flag,
        };
        self.index.insert(word, flag, target);
        self.names.push((Spelling::new(word), word, target));
        if let Some(twin) = twin(word).filter(|twin| !is_taken(twin)) {
            self.index.insert(&twin, flag, target);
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

struct Builder<'a, G: Game> {
    namespaces: &'a Namespaces,
    guards: &'a [&'static Command<G>],
    mistakes: &'a mut Mistakes,
}

impl<G: Game> Builder<'_, G> {
    /// The level for `members`, whose namespaces agree in their first `depth` words.
    fn level(&mut self, members: &[&Built<G>], depth: usize) -> Level<G> {
        let (mut behind_argument, mut inner, mut verbs) = (Vec::new(), Vec::new(), Vec::new());
        for &member in members {
            match member.placed.namespace.get(depth) {
                Some(word) if is_placeholder(word) => behind_argument.push(member),
                Some(word) => inner.push((fold(word), member)),
                None => {
                    for verb in member.placed.options.verbs() {
                        // The shell's verb is no rival or overload of the game's.
                        let key = (fold(verb), member.command.info.needs_shell);
                        verbs.push((key, (verb, member)));
                    }
                }
            }
        }
        let (inner, verbs) = (groups(inner), groups(verbs));

        // Lower case, so that the spelling cannot betray which child supplied it.
        let path =
            members.first().map(|first| lower_case(&first.placed.namespace[..depth].join(" ")));
        let path = path.unwrap_or_default();
        let commands = members.iter().map(|member| member.command);
        let mut level = Level {
            index: Index::default(),
            shortcuts: Shortcuts::new(&[]),
            argument: (!behind_argument.is_empty()).then(|| self.child(&behind_argument, depth)),
            help: self.namespaces.help(&path),
            path,
            names: Vec::new(),
            letters: Vec::new(),
            listed: commands.filter(|command| command.is_listed()).collect(),
            guards: Vec::new(),
        };
        let is_taken = |word: &str| {
            inner.binary_search_by_key(&word, |(name, _)| name).is_ok()
                || verbs.binary_search_by_key(&(word, false), |(key, _)| (&key.0, key.1)).is_ok()
        };
        for (_, members) in &inner {
            let child = self.child(members, depth);
            let word = child.path.rsplit(' ').next().unwrap_or_default();
            level.add(word, Target::Namespace(child), is_taken);
        }

        let (mut entries, mut rivals) = (Vec::new(), Vec::new());
        for (number, ((_, needs_shell), sharers)) in (0..).zip(&verbs) {
            for &(verb, member) in sharers {
                entries.push((verb, member.command, number));
                rivals.push(((verb_key(verb), *needs_shell), (verb, member)));
            }
        }
        for (_, rivals) in groups(rivals) {
            self.report_clashes(&rivals);
        }
        sort_by_key(&mut entries, |(_, command, _)| Reverse(command.info.priority));
        for (verb, command, number) in entries {
            let flag = command.info.flag_of(verb);
            level.add(verb, Target::Verb(command, Verb { number, flag }), is_taken);
        }
        sort_by(&mut level.names, |a, b| a.0.folded().cmp(b.0.folded()));
        level.letters = level.names.iter().map(|(spelling, ..)| spelling.letters).collect();
        level.shortcuts = self.shortcuts(&level);
        level
    }

    fn child(&mut self, members: &[&Built<G>], depth: usize) -> &'static Level<G> {
        Box::leak(Box::new(self.level(members, depth + 1)))
    }

    fn shortcuts(&self, level: &Level<G>) -> Shortcuts<Direct<G>> {
        let (mut whole, mut abbreviated) = (Vec::new(), Vec::new());
        for (key, targets) in level.index.short_words() {
            match *targets {
                // Beside anything else, it counts only if the line fits it.
                [(target @ Target::Verb(command, _), _), ref others @ ..]
                    if command.info.hidden =>
                {
                    let (name, own_key) = Word::guess(command.info.path(), 0);
                    let is_alone = others.is_empty()
                        && level.argument.is_none()
                        && level.index.find_prefixed(&name, |_, _| Some(())).is_none();
                    if level.path.is_empty() && key == own_key && is_alone && self.is_direct(target)
                    {
                        whole.push((key, target));
                    }
                }
                [(target, Fit::Whole), ..] if self.is_direct(target) => whole.push((key, target)),
                // Where an argument may stand, the next word decides what this one is.
                [(target, _), ref others @ ..]
                    if self.is_direct(target)
                        && level.argument.is_none()
                        && others.iter().all(|&(other, _)| target.outranks(other)) =>
                {
                    abbreviated.push((key, target));
                }
                _ => {}
            }
        }
        let direct = whole.into_iter().chain(abbreviated).map(|(key, target)| match target {
            Target::Namespace(inner) => (key, Direct::Namespace(inner)),
            Target::Verb(command, verb) => (key, Direct::Verb(command, verb.flag)),
        });
        Shortcuts::new(&Vec::from_iter(direct))
    }

    /// Whether a line that names it needs no search.
    fn is_direct(&self, target: Target<G>) -> bool {
        let Target::Verb(command, _) = target else { return true };
        command.is_direct(self.guards)
    }

    /// `rivals` are the verbs that a player cannot tell apart.
    fn report_clashes(&mut self, rivals: &[(&str, &Built<G>)]) {
        for (at, &(spelling, second)) in rivals.iter().enumerate() {
            for &(verb, first) in &rivals[..at] {
                let is_own_twin = std::ptr::eq(first, second) && fold(verb) != fold(spelling);
                if !is_own_twin && let Some(message) = first.placed.clash(&second.placed, verb) {
                    let sites = [first.placed.options.site, second.placed.options.site];
                    self.mistakes.add(MistakeKind::DuplicateVerb, &sites, message);
                }
            }
        }
    }
}
