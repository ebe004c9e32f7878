//! The trie of one namespace, whose entries lead to commands and to the namespaces inside it.

use super::Command;
use crate::args::is_placeholder;
use crate::matching::{AA_VERB, Filter, Fit, Flag, Index, Shortcuts, Sought, WordHash};
use crate::order::sort_by;
use crate::text::syntax::Syntax;
use crate::text::{Spelling, Word, fold};

#[derive(Clone, Default)]
pub(crate) struct Level {
    /// A namespace comes before the verbs of its name, and verbs come by priority.
    pub index: Index<Target>,
    /// The words that lead to a namespace or to one command, for anyone who may use it.
    pub shortcuts: Shortcuts<Direct>,
    /// The namespace that any other word leads to, as an argument.
    pub argument: Option<&'static Self>,
    /// Empty at the top.
    pub path: String,
    pub help: &'static str,
    /// Every word at this level, sorted.
    pub names: Vec<(Spelling, &'static str, Target)>,
    /// The listed commands at any depth. Whoever may use one can see the namespace.
    pub listed: Vec<&'static Command>,
    /// Their categories, each once.
    pub headings: Vec<&'static str>,
    /// The words that may lead to a command whose line [may hold a secret](Command::may_hold_secret).
    pub secret: Filter,
    /// Whether a private command is here, at any depth.
    pub has_private: bool,
    /// At the top, the guards of every namespace, by priority. They are not in the index.
    pub guards: Vec<&'static Command>,
}

#[derive(Clone, Copy)]
pub(crate) enum Target {
    Namespace(&'static Level),
    Verb(&'static Command, Verb),
}

/// A [`Target`] in less room, so that two shortcuts share a cache line.
#[derive(Clone, Copy)]
pub(crate) enum Direct {
    Namespace(&'static Level),
    Verb(&'static Command, Flag),
    /// A verb that [needs the search](Command::needs_search), or a namespace that only an argument follows.
    Search,
}

/// One of a command's verbs.
#[derive(Clone, Copy)]
pub(crate) struct Verb {
    /// It shares this with the overloads of the verb.
    pub number: u32,
    pub flag: Flag,
}

impl Target {
    pub(super) fn flag(self) -> Flag {
        match self {
            Self::Namespace(_) => AA_VERB,
            Self::Verb(_, verb) => verb.flag,
        }
    }

    /// A namespace has none.
    pub(super) fn priority(self) -> Option<i32> {
        match self {
            Self::Namespace(_) => None,
            Self::Verb(command, _) => Some(command.info.priority),
        }
    }

    /// Whether an abbreviation of both is this one's, for anyone who may use it.
    fn outranks(self, other: Self) -> bool {
        let (Self::Verb(own, _), Self::Verb(other, _)) = (self, other) else { return false };
        own.info.priority > other.info.priority || std::ptr::eq(own, other)
    }
}

impl Level {
    /// The namespace that `word` names here, whoever may see it.
    pub fn namespace(&self, word: Word<'_>) -> Option<&'static Self> {
        match self.index.whole(word).next()? {
            Target::Namespace(level) => Some(level),
            Target::Verb(..) => None,
        }
    }

    /// Whether the words from `word` on could name a command that may hold a secret and passes `test`, for anyone.
    #[inline]
    pub fn may_name_secret(
        &self,
        word: &Word<'_>,
        syntax: &Syntax,
        test: fn(&Command) -> bool,
    ) -> bool {
        let sought = Sought::new(WordHash::of_verb(word, syntax), None);
        self.secret.may_match(sought) && self.may_name(*word, syntax, test)
    }

    fn may_name(&self, word: Word<'_>, syntax: &Syntax, test: fn(&Command) -> bool) -> bool {
        let word = word.verb(syntax);
        let passes = |target, _| match target {
            Target::Namespace(inner) => inner.may_name(word.next(), syntax, test).then_some(()),
            Target::Verb(command, _) => test(command).then_some(()),
        };
        self.index.find_match(&word, passes).is_some()
            || self.argument.is_some_and(|inner| inner.may_name(word.next(), syntax, test))
    }

    /// The namespace that holds `command`, or its namesake here.
    pub fn around(&'static self, command: &Command) -> Option<&'static Self> {
        command.info.namespace().try_fold(self, Self::inner)
    }

    /// The namespaces of `command`'s path that are here, outermost first.
    pub fn on_way_to(&'static self, command: &Command) -> impl Iterator<Item = &'static Self> {
        command.info.namespace().scan(self, |level, word| {
            *level = level.inner(word)?;
            Some(*level)
        })
    }

    /// Where one word of a command's path leads.
    fn inner(&self, word: &str) -> Option<&'static Self> {
        if is_placeholder(word) { self.argument } else { self.namespace(Word::of(word)) }
    }

    /// Among words that match equally well, the one that was added first comes first.
    pub(super) fn add(&mut self, word: &'static str, target: Target) {
        self.add_unlisted(word, target);
        self.names.push((Spelling::new(word), word, target));
    }

    /// The same for another spelling, which is never suggested or completed.
    pub(super) fn add_unlisted(&mut self, word: &str, target: Target) {
        self.index.insert(word, target.flag(), target);
        let (may_hold_secret, has_private) = match target {
            Target::Namespace(inner) => (!inner.secret.is_empty(), inner.has_private),
            Target::Verb(command, _) => (command.may_hold_secret(), command.is_private()),
        };
        self.has_private |= has_private;
        if may_hold_secret {
            self.secret.add(&Word::of(&fold(word)), target.flag());
        }
    }

    /// Comes after the last [`add`](Self::add). `guards` are those that stand everywhere.
    pub(super) fn finish(&mut self, guards: &[&Command]) {
        if let Some(inner) = self.argument.filter(|inner| !inner.secret.is_empty()) {
            self.has_private |= inner.has_private;
            self.secret.add_every_word();
        }
        sort_by(&mut self.names, |a, b| a.0.folded().cmp(b.0.folded()));
        for command in &self.listed {
            if let Some(heading) = command.info.category()
                && !self.headings.contains(&heading)
            {
                self.headings.push(heading);
            }
        }
        let (mut whole, mut abbreviated) = (Vec::new(), Vec::new());
        for (key, targets) in self.index.short_words() {
            let [(target, fit), ref others @ ..] = *targets else { continue };
            let direct = match target {
                Target::Namespace(inner) if inner.names.is_empty() => Direct::Search,
                Target::Namespace(inner) => Direct::Namespace(inner),
                Target::Verb(command, _) if command.needs_search(guards) => Direct::Search,
                Target::Verb(command, verb) => Direct::Verb(command, verb.flag),
            };
            // Where an argument may stand, the next word decides what an abbreviation is.
            let is_best =
                || self.argument.is_none() && others.iter().all(|it| target.outranks(it.0));
            match target {
                Target::Verb(command, _) if command.info.hidden => {
                    whole.extend(self.is_alone(command, key, others).then_some((key, direct)));
                }
                _ if fit == Fit::Whole => whole.push((key, direct)),
                _ if is_best() => abbreviated.push((key, direct)),
                _ => {}
            }
        }
        whole.append(&mut abbreviated);
        self.shortcuts = Shortcuts::new(&whole);
    }

    /// Whether `key` is the whole name of a hidden command, and matches nothing else. Beside anything
    /// else, a hidden command counts only if the line fits it.
    fn is_alone(&self, hidden: &Command, key: u128, others: &[(Target, Fit)]) -> bool {
        let (name, own_key) = Word::guess(hidden.info.path(), 0);
        self.path.is_empty()
            && key == own_key
            && others.is_empty()
            && self.argument.is_none()
            && self.index.find_prefixed(&name, |_, _| Some(())).is_none()
    }
}
