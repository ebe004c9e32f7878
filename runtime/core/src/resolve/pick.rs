//! Picks one verb from a table: the global one, or a set's.

use super::Viewer;
use crate::matching::{Fit, Flag, Split};
use crate::table::{Command, Level, Target, Verb};
use crate::text::{Quote, Scan, Word, skip_space};

pub(crate) enum Pick<'l> {
    Nothing,
    Verb(PickedVerb<'l>),
    /// The first of several abbreviations that tie.
    Ambiguous(PickedVerb<'l>),
    /// A visible namespace, and the word after it, which is empty or unknown.
    Namespace(&'static Level, Word<'l>),
}

pub(crate) struct PickedVerb<'l> {
    /// The first overload that the viewer may use.
    pub command: &'static Command,
    pub word: Word<'l>,
    pub fit: Fit,
    level: &'static Level,
    verb: Verb,
    /// All that the word spells at that level.
    spelled: &'static [(Target, Fit)],
}

impl<'l> PickedVerb<'l> {
    /// Visits the overloads that the viewer may use, in order, until one passes `test`.
    #[inline]
    pub fn any_overload(
        &self,
        viewer: &Viewer<'_>,
        mut test: impl FnMut(&'static Command, Flag) -> bool,
    ) -> bool {
        let first = &self.command.info;
        test(self.command, self.verb.flag)
            || first.overload && {
                let mut passes = |target, _| match target {
                    Target::Verb(command, verb)
                        if verb.number == self.verb.number
                            && command.info.priority < first.priority =>
                    {
                        (viewer.meets(command) && test(command, verb.flag)).then_some(())
                    }
                    _ => None,
                };
                // A word spells a verb or goes on after it, never both.
                match self.fit {
                    Fit::Prefix(_) => self.level.index.find_prefixed(&self.word, passes).is_some(),
                    _ => self.spelled.iter().any(|&(target, fit)| passes(target, fit).is_some()),
                }
            }
    }

    pub fn split(&self) -> Split {
        self.verb.flag.split(&self.word, self.fit)
    }

    /// Whether one of the commands in this tie is private.
    pub(super) fn is_private(&self, viewer: &Viewer<'_>) -> bool {
        self.command.is_private() || self.rivals(viewer).any(Command::is_private)
    }

    /// The other listed commands that this abbreviation fits just as well.
    pub fn rivals(&self, viewer: &Viewer<'_>) -> impl Iterator<Item = &'static Command> {
        // Abbreviations come by priority, and a short one has many.
        let may_tie = |&&(target, fit): &&(Target, Fit)| match (target, fit) {
            (Target::Verb(other, _), Fit::Abbreviation) => {
                other.info.priority >= self.command.info.priority
            }
            _ => true,
        };
        self.spelled.iter().take_while(may_tie).filter_map(|&(target, _)| {
            let Target::Verb(other, _) = target else { return None };
            let ties = other.info.priority == self.command.info.priority && !other.info.hidden;
            (ties && !std::ptr::eq(other, self.command) && viewer.may_use(other)).then_some(other)
        })
    }
}

impl Pick<'_> {
    pub fn is_namespace(&self) -> bool {
        matches!(self, Self::Namespace(..))
    }

    /// Whether the line is, or may have been meant as, that of a `nomask` command.
    pub fn is_nomask(&self, viewer: &Viewer<'_>) -> bool {
        let is_nomask = |command: &Command| command.info.nomask;
        match self {
            Self::Verb(picked) => picked.any_overload(viewer, |it, _| is_nomask(it)),
            Self::Ambiguous(picked) => {
                is_nomask(picked.command) || picked.rivals(viewer).any(is_nomask)
            }
            Self::Nothing | Self::Namespace(..) => false,
        }
    }
}

impl Viewer<'_> {
    #[inline]
    pub fn pick<'l>(&self, level: &'static Level, typed: &Word<'l>) -> Pick<'l> {
        let mut pick = Pick::Nothing;
        self.pick_into(level, typed, &mut pick);
        pick
    }

    /// Says whether it has picked anything. A pick is too large to hand up through each namespace.
    fn pick_into<'l>(&self, level: &'static Level, typed: &Word<'l>, pick: &mut Pick<'l>) -> bool {
        let word = if self.syntax().verb_switches { &typed.verb(self.syntax()) } else { typed };
        let spelled = level.index.spelled(word);
        let namespace = match spelled.first() {
            Some(&(Target::Namespace(inner), _)) => Some(inner),
            _ => None,
        };
        if namespace.is_some_and(|inner| self.pick_into(inner, &word.next(), pick)) {
            return true;
        }
        let usable = |(target, fit)| {
            let Target::Verb(command, verb) = target else { return None };
            self.meets(command).then_some(PickedVerb {
                command,
                word: *word,
                fit,
                level,
                verb,
                spelled,
            })
        };
        let (whole, abbreviated) =
            spelled.split_at(spelled.iter().take_while(|it| it.1 == Fit::Whole).count());
        if let Some(picked) = whole.iter().copied().find_map(usable) {
            *pick = Pick::Verb(picked);
            return true;
        }
        if let Some(inner) = namespace.filter(|inner| self.sees(inner)) {
            *pick = Pick::Namespace(inner, word.next());
            return true;
        }

        let argument = level.argument.filter(|_| !typed.is_empty());
        let after_argument = || {
            let end = Scan::of(typed.line, self.syntax()).word_at(typed.start, None).end;
            Word::at(typed.line, skip_space(typed.line, end))
        };
        if argument.is_some_and(|inner| self.pick_into(inner, &after_argument(), pick)) {
            return true;
        }
        let picked = self.pick_abbreviation(abbreviated.iter().copied().filter_map(usable));
        let picked = picked.or_else(|| {
            level.index.find_prefixed(word, |target, fit| usable((target, fit))).map(Pick::Verb)
        });
        let stalled = || argument.filter(|inner| self.sees(inner));
        *pick = picked
            .or_else(|| stalled().map(|inner| Pick::Namespace(inner, after_argument())))
            .unwrap_or(Pick::Nothing);
        !matches!(pick, Pick::Nothing)
    }

    /// Whether a line's `first` word is a `nomask` verb in full, or the namespace on the way to one.
    pub fn names_nomask(&self, first: Word<'_>) -> bool {
        let pick = self.pick(self.table.global, &first);
        let Pick::Verb(picked) = &pick else { return false };
        pick.is_nomask(self) && (picked.fit == Fit::Whole || picked.word.start > first.start)
    }

    /// Whether the fallback may have the line, because players know of no global verb that claims it.
    pub(super) fn leaves_free(&self, word: Word<'_>) -> bool {
        matches!(self.without_hidden().pick(self.table.global, &word), Pick::Nothing)
    }

    /// `matches` come by priority. A hidden command loses every tie, even with another hidden one.
    fn pick_abbreviation<'l>(
        &self,
        matches: impl Iterator<Item = PickedVerb<'l>>,
    ) -> Option<Pick<'l>> {
        let (mut hidden, mut is_tied) = (None::<PickedVerb<'l>>, false);
        for picked in matches {
            let leader = hidden.as_ref().map(|hidden| hidden.command);
            let is_behind =
                leader.is_some_and(|it| it.info.priority > picked.command.info.priority);
            if !picked.command.info.hidden {
                return Some(match hidden {
                    Some(hidden) if is_behind && !is_tied => Pick::Verb(hidden),
                    _ if picked.rivals(self).next().is_some() => Pick::Ambiguous(picked),
                    _ => Pick::Verb(picked),
                });
            } else if leader.is_none() || is_behind && is_tied {
                (hidden, is_tied) = (Some(picked), false);
            } else if !is_behind {
                is_tied |= leader.is_some_and(|it| !std::ptr::eq(it, picked.command));
            }
        }
        hidden.filter(|_| !is_tied).map(Pick::Verb)
    }

    /// The namespace that these typed words lead to from `top`.
    pub fn descend(&self, top: &'static Level, words: &str) -> Option<&'static Level> {
        let (mut level, mut word) = (top, Word::at(words, skip_space(words, 0)));
        let scan = Scan::of(words, self.syntax());
        while !word.is_empty() {
            let is_verb =
                |target| matches!(target, Target::Verb(command, _) if self.meets(command));
            level = match level.namespace(word) {
                Some(inner) if level.argument.is_none() || self.sees(inner) => inner,
                _ if level.index.whole(word).any(is_verb) => return None,
                _ => level.argument?,
            };
            let typed = scan.word_at(word.start, None);
            if typed.quote == Quote::Open {
                return None;
            }
            word = Word::at(words, skip_space(words, typed.end));
        }
        Some(level)
    }
}
