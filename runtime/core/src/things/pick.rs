//! Chooses among the things that a phrase fits, or raises the question.

use std::any::TypeId;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::keywords::Amount;
use super::naming::Id;
use super::term::{Found, Reader, Subject, Term};
use crate::args::{Choice, Choices, Miss};
use crate::text::{fold, same};
use crate::{ArgError, Naming, Scope};

/// What a phrase is read for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    One,
    Many,
    /// After `except`, where a name means every thing that it fits.
    Exception,
}

impl<S: Scope> Reader<'_, '_, S> {
    /// Leaves in the term only the things that are meant, and says whether its words are plural.
    pub fn pick(&self, term: &mut Term<Id<S>>, wanted: Wanted) -> Result<bool, ArgError> {
        let (found, is_one) = (&mut term.found, wanted == Wanted::One);
        let miss = match (term.amount, term.subject) {
            (_, Subject::Lost(miss)) => miss,
            (Amount::Count(0) | Amount::Position(0), _) => Miss::Zero,
            (Amount::All | Amount::Count(2..), _) if is_one => Miss::OnlyOne,
            (Amount::All, _) if found.is_empty() => Miss::NothingThere,
            (Amount::All, _) => return Ok(true),
            (Amount::Count(n) | Amount::Position(n), _) if n > found.len() => {
                Miss::TooFew(found.len())
            }
            (Amount::Position(n), _) => {
                found.swap(0, n - 1);
                found.truncate(1);
                return Ok(false);
            }
            (Amount::Count(n), _) => {
                let mut partial = n.saturating_sub(found.iter().filter(|it| it.is_whole).count());
                found.retain(|it| {
                    it.is_whole || partial.checked_sub(1).inspect(|&left| partial = left).is_some()
                });
                found.truncate(n);
                return Ok(n > 1);
            }
            (Amount::Plain, _) if wanted == Wanted::Exception => return Ok(true),
            (Amount::Plain, subject) => {
                let is_named = |it: &Found<Id<S>>| it.is_whole && !it.is_plural;
                let is_plural = subject == Subject::Them
                    || match is_one {
                        true => found.iter().all(|it| it.is_plural),
                        false => found.iter().any(|it| it.is_plural) && !found.iter().any(is_named),
                    };
                match is_plural {
                    true if is_one && found.len() > 1 => Miss::OnlyOne,
                    true => return Ok(true),
                    false => return self.pick_single(term, wanted).map(|()| false),
                }
            }
        };
        Err(ArgError::miss(miss))
    }

    fn pick_single(&self, term: &mut Term<Id<S>>, wanted: Wanted) -> Result<(), ArgError> {
        if term.found.len() == 1 {
            return Ok(());
        }
        let has_whole = term.found.iter().any(|it| it.is_whole && !it.is_plural);
        let best = || {
            let all = term.found.iter().zip(1..);
            let best = all.filter(move |(it, _)| !it.is_plural && (it.is_whole || !has_whole));
            best.map(|(it, position)| (it.id, position))
        };
        let Some((first, position)) = best().next() else { return Err(ArgError::mismatch()) };
        let name = self.name(first);
        let name = Self::VOCABULARY.without_article(&name);
        let is_alike = |(id, _)| same(name, Self::VOCABULARY.without_article(&self.name(id)));
        if S::ASK && !best().skip(1).all(is_alike) {
            return Err(self.question(best(), wanted));
        }
        term.found.swap(0, position - 1);
        term.found.truncate(1);
        Ok(())
    }

    /// The first thing of each name stands for all that have it.
    #[cold]
    fn question(&self, things: impl Iterator<Item = (Id<S>, usize)>, wanted: Wanted) -> ArgError {
        let (mut seen, mut each, mut ids) = (FxHashMap::default(), Vec::new(), Vec::new());
        for (id, position) in things {
            let name = self.name(id);
            let text = Self::VOCABULARY.without_article(&name);
            let choice = *seen.entry(fold(text)).or_insert(each.len());
            ids.push((choice, id));
            if choice == each.len() {
                let keywords = Vec::from_iter(self.words.game.keywords(id, self.words.actor));
                let (text, keywords) = (text.to_owned(), keywords.join(" "));
                each.push(Choice { name: name.into_owned(), keywords, text, position });
            }
        }
        let things = Some((TypeId::of::<S>(), Arc::new(ids) as _));
        let takes_several = wanted == Wanted::Many;
        ArgError::unclear(Choices { each, vocabulary: Self::VOCABULARY, things, takes_several })
    }
}
