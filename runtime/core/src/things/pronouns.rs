//! What `it`, `them`, `him` and `her` name in a scope.

use super::matches::{Match, Phrases, Referent};
use crate::args::{Ids, Pronouns};
use crate::failure::Problem;
use crate::vocabulary::Gender;

impl<'r> Phrases<'r> {
    pub fn pronoun(&mut self, word: &'static str, end: usize) -> Match<'r> {
        let meant = self.cursor.line.memory.map(|it| self.meant_by(word, it.pronouns));
        let Some((ids, is_plural)) = meant.filter(|(ids, _)| ids.len() > 0) else {
            return Match::plain(end, Referent::Lost(&Problem::NothingMeant), 0..0);
        };
        match self.keep_ids(ids, 0..ids.len()) {
            among if among.is_empty() => Match::plain(end, Referent::Lost(&Problem::Gone), among),
            among => Match::plain(end, Referent::Pronoun { word, is_plural }, among),
        }
    }

    /// What a pronoun stands for, and whether that is `them`.
    fn meant_by<'p>(&self, word: &str, pronouns: &'p Pronouns) -> (&'p Ids, bool) {
        let Pronouns { it, gender_of_it, neuter, him, her, them } = pronouns;
        let vocabulary = self.rules.vocabulary;
        let gendered = match word {
            _ if vocabulary.him.contains(&word) => Some(him),
            _ if vocabulary.her.contains(&word) => Some(her),
            _ => None,
        };

        // A word that is also singular, as German `sie` is, means whichever was used last.
        let is_latest = them.len() > 0 && it.len() > 0 && them.at(them.len() - 1).is(it.at(0));
        let is_singular = gendered.is_some() || vocabulary.it.contains(&word);
        if vocabulary.them.contains(&word) && (is_latest || !is_singular) {
            return (them, true);
        }
        let own_words = match gender_of_it {
            Some(Gender::He) => vocabulary.him,
            Some(Gender::She) => vocabulary.her,
            _ => &[],
        };
        let line = self.cursor.line.scan.line;
        let is_in_line = || {
            vocabulary
                .pieces(line, 0, false)
                .any(|it| vocabulary.find(own_words, line, it.start).is_some())
        };
        match gendered {
            Some(ids) if ids.len() > 0 || gender_of_it.is_some() => (ids, false),
            // In `give it to him`, `it` is not he.
            None if !own_words.is_empty() && is_in_line() => (neuter, false),
            _ => (it, false),
        }
    }

    /// Whether another pronoun of the line means one of these things: `give it to him`.
    pub fn repeats_pronoun(&self, pronoun: Option<&'static str>, things: &[usize]) -> bool {
        let Some(named) = self.cursor.place.named.filter(|_| pronoun.is_some()) else {
            return false;
        };
        named.borrow().as_ref().is_some_and(|named| {
            let others = named.taken(&|it| it.pronoun.is_some() && it.pronoun != pronoun);
            things.iter().any(|&it| others.contains(self.things.id(it)))
        })
    }
}
