//! Finds a name that a reading has cut in two, as `put gold box` would "a gold box".

use std::ops::Range;

use super::keywords::{Amount, is_dot};
use super::naming::Id;
use super::query::Query;
use super::term::{Reader, Term};
use crate::text::{same, skip_space};
use crate::{Scope, Words};

/// Whether the name of something in the scope runs from the phrase before `gap` through the one
/// after it. The gap is space, or a pattern's word.
pub(super) fn has_name_across<S: Scope>(words: &Words<'_, S::Game>, gap: Range<usize>) -> bool {
    let (reader, start) = Reader::<S>::of(words);
    let (vocabulary, left) = (Reader::<S>::VOCABULARY, &reader.text[..gap.start]);
    let joints = vocabulary.words(left, start).filter_map(|it| vocabulary.joint(left, it.start));
    let phrase = vocabulary.skip_articles(left, joints.last().map_or(start, |(_, end)| end));
    let counted = vocabulary.amount(left, phrase).and_then(|(amount, end)| {
        let least = match amount {
            // `put all.gold box` is an idiom.
            Amount::All if left[..end].ends_with(is_dot) => return None,
            Amount::Count(n) | Amount::Position(n) => n.max(1),
            Amount::All | Amount::Plain => 1,
        };
        Some((vocabulary.skip_articles(left, end), least))
    });
    let is_settled = |at: usize| {
        reader.pins().iter().any(|pin| pin.overlaps(&(at..gap.end + 1)))
            || [at, gap.end].into_iter().any(|at| reader.quotes(at).is_some())
    };
    let mut names = [(phrase, 1)].into_iter().chain(counted);
    names.any(|(at, least)| at < gap.start && !is_settled(at) && reader.crosses(at, &gap, least))
}

impl<S: Scope> Reader<'_, '_, S> {
    /// Whether the words from `at` on name at least so many things.
    fn crosses(&self, at: usize, gap: &Range<usize>, least: usize) -> bool {
        let (vocabulary, text) = (Self::VOCABULARY, self.text);
        let do_touch = skip_space(text, gap.start) == gap.end;
        let before = vocabulary.words(&text[..gap.start], at).last();
        if before.zip(vocabulary.word(text, gap.end)).is_some_and(|(a, b)| same(a.text, b.text)) {
            return false;
        }
        let mut query = Query::new(vocabulary, text, at, false);
        query.begin();
        let mut is_named = |id: Id<S>| {
            self.fit(&mut query, id).is_some_and(|fit| {
                let next = skip_space(text, fit.end);
                let is_over = next == text.len() || vocabulary.joint(text, next).is_some();
                fit.end > gap.end && is_over && !(do_touch && fit.has_break)
            })
        };
        let mut count = 0;
        let mut all = S::things(self.words).inspect(|_| count += 1).filter(|&id| is_named(id));
        let is_name = all.nth(least - 1).is_some();
        drop(all);
        // `put ship in a bottle` says what it means, if there is a bottle apart from the ship's.
        let crosses = is_name
            && (do_touch || {
                let mut right = Term::new(gap.end);
                self.named(&mut right, vocabulary.skip_articles(text, gap.end));
                right.best().all(|it| is_named(it.id))
            });
        self.words.note_effort(2 + query.effort(count));
        crosses
    }
}
