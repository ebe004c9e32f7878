//! Picks one verb from a table: the global one, or a set's.

use super::Viewer;
use crate::Game;
use crate::matching::{Fit, Split};
use crate::table::{Command, Level, Target};
use crate::text::Word;

pub(crate) enum Pick<'l, G: Game> {
    Nothing,
    Verb(Picked<'l, G>),
    /// The first of several abbreviations that tie.
    Ambiguous(Picked<'l, G>),
    /// A visible namespace, and the word after it, which is empty or unknown.
    Namespace(&'static Level<G>, Word<'l>),
}

pub(crate) struct Picked<'l, G: Game> {
    /// The first overload that the viewer may use.
    pub command: &'static Command<G>,
    pub word: Word<'l>,
    pub fit: Fit,
    level: &'static Level<G>,
    verb: u32,
}

impl<'l, G: Game> Picked<'l, G> {
    /// The overloads after the first, whoever may use them.
    pub fn later_overloads(&self) -> impl Iterator<Item = &'static Command<G>> {
        let same_verb =
            self.level.index.matches(self.word).filter_map(|(target, _)| match target {
                Target::Verb(command, verb) if verb == self.verb => Some(command),
                _ => None,
            });
        same_verb.filter(|command| command.info.priority < self.command.info.priority)
    }

    /// The overloads that the viewer may use, in order.
    pub fn overloads(&self, viewer: &Viewer<'_, G>) -> impl Iterator<Item = &'static Command<G>> {
        let later = self.later_overloads().filter(|command| viewer.may_use(command));
        std::iter::once(self.command).chain(later)
    }

    pub fn split(&self, command: &Command<G>) -> Split {
        command.flag.split(&self.word, self.fit)
    }

    pub fn is_nomask(&self, viewer: &Viewer<'_, G>) -> bool {
        !self.command.is_plain && self.overloads(viewer).any(Command::is_nomask)
    }

    /// The other commands that this abbreviation fits just as well.
    pub fn rivals(&self, viewer: &Viewer<'_, G>) -> impl Iterator<Item = &'static Command<G>> {
        let spelled = self.level.index.spelled(&self.word).iter();
        spelled.filter_map(|&(target, _)| self.rival(target, viewer))
    }

    fn rival(&self, target: Target<G>, viewer: &Viewer<'_, G>) -> Option<&'static Command<G>> {
        let Target::Verb(other, _) = target else { return None };
        let ties = other.info.priority == self.command.info.priority;
        (ties && !std::ptr::eq(other, self.command) && viewer.may_use(other)).then_some(other)
    }
}

impl<G: Game> Viewer<'_, G> {
    pub fn pick<'l>(&self, level: &'static Level<G>, word: Word<'l>) -> Pick<'l, G> {
        let namespace = level.namespace(word);
        match namespace.map(|inner| self.pick(inner, word.next())) {
            None | Some(Pick::Nothing) => {}
            Some(deeper) => return deeper,
        }
        let mut others = level.index.spelled(&word).iter();
        let picked = others.find_map(|&(target, fit)| self.usable(level, word, target, fit));
        match (picked, namespace) {
            (Some(picked), _) if picked.fit == Fit::Whole => Pick::Verb(picked),
            (_, Some(inner)) if self.sees(inner) => Pick::Namespace(inner, word.next()),
            (Some(picked), _) if others.any(|&(other, _)| picked.rival(other, self).is_some()) => {
                Pick::Ambiguous(picked)
            }
            (Some(picked), _) => Pick::Verb(picked),
            (None, _) => self.pick_prefix(level, word),
        }
    }

    fn pick_prefix<'l>(&self, level: &'static Level<G>, word: Word<'l>) -> Pick<'l, G> {
        let mut prefixed = level.index.prefixed(word);
        let picked = prefixed.find_map(|(target, fit)| self.usable(level, word, target, fit));
        picked.map_or(Pick::Nothing, Pick::Verb)
    }

    fn usable<'l>(
        &self,
        level: &'static Level<G>,
        word: Word<'l>,
        target: Target<G>,
        fit: Fit,
    ) -> Option<Picked<'l, G>> {
        let Target::Verb(command, verb) = target else { return None };
        self.may_use(command).then_some(Picked { command, word, fit, level, verb })
    }
}
