//! What one phrase, such as `the second red key`, could be. Each match has its own end.

use std::ops::Range;

use smallvec::SmallVec;

use super::fit::{Fit, Fitness, Grade};
use super::language::{Amount, Joint, is_dot};
use super::pick::Indexes;
use super::pieces::is_quote;
use super::query::{Labels, Query};
use super::{Rules, Things};
use crate::args::{AnyId, Cursor, Follows, IdSet, Ids, Meaning, Mention};
use crate::failure::Problem;
use crate::text::{Quote, Token, skip_space};

/// Reads the phrases of one value.
pub(super) struct Phrases<'r> {
    pub cursor: &'r Cursor<'r>,
    pub rules: &'static Rules,
    pub things: &'r mut dyn Things,
    /// How the phrase fits each thing that has been kept, by its index.
    pub fits: SmallVec<[Fit; 32]>,
}

/// One way to read a phrase.
#[derive(Clone)]
pub(super) struct Match<'r> {
    pub end: usize,
    pub amount: Amount,
    pub referent: Referent<'r>,
    /// The things to look among, and the last piece of the words that they must fit.
    pub among: (Range<usize>, usize),
    /// Whether its last words are more likely the next value's, as `red` is in `give troll red axe`.
    pub is_loose: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Referent<'r> {
    /// A name that starts here. `is_delimited` if quotes or `all.` mark it off.
    Name {
        start: usize,
        is_delimited: bool,
    },
    /// `all` alone. Its things have not been looked for yet.
    Everything,
    Pronoun {
        word: &'static str,
        is_plural: bool,
    },
    /// A pronoun that names nothing here.
    Lost(&'static Problem),
    Pinned(&'r Mention),
}

pub(super) type Matches<'r> = SmallVec<[Match<'r>; 4]>;

impl<'r> Phrases<'r> {
    /// The things of a match, in the scope's order. A whole word wins over an abbreviation.
    pub fn found(
        &self,
        of: &Match<'_>,
    ) -> impl Iterator<Item = (usize, Fitness)> + Clone + use<'_> {
        let (fits, (range, last)) = (&self.fits, of.among.clone());
        let all = range.filter_map(move |index| Some((index, fits[index].up_to(last)?)));
        let has_word = self.rules.abbreviates && all.clone().any(|(_, it)| !it.is_abbreviated);
        all.filter(move |(_, it)| !(has_word && it.is_abbreviated))
    }

    /// The matches of the phrase at `start`, which is after its articles.
    pub fn matches(&mut self, start: usize) -> Matches<'r> {
        let (text, pins) = (self.cursor.text(), self.cursor.line.memory.and_then(|it| it.pins));
        let later = pins.iter().flat_map(|it| &it.mentions).filter(|it| it.range.start >= start);
        match later.min_by_key(|it| it.range.start).zip(pins) {
            Some((pin, _)) if pin.range.start == start && pin.range.end > text.len() => {
                Matches::new()
            }
            Some((pin, pins)) if pin.range.start == start => {
                let among = self.keep_ids(&pins.ids, pin.things.clone());
                Matches::from_iter([Match::plain(pin.range.end, Referent::Pinned(pin), among)])
            }
            // The words of an answer must never be looked up by name.
            next => self.in_text(
                &text[..next.map_or(text.len(), |(it, _)| it.range.start.min(text.len()))],
                start,
                false,
            ),
        }
    }

    /// `all`, `2nd` and `it` can be words of a name, so the phrase is read both ways.
    fn in_text(&mut self, text: &str, start: usize, is_quoted: bool) -> Matches<'r> {
        let vocabulary = self.rules.vocabulary;
        let mut all = self.named(text, start, is_quoted);
        let is_settled = |it: &Match<'_>| {
            it.end == text.len() && self.found(it).any(|(_, it)| it.grade == Grade::Printed)
        };
        if all.iter().any(is_settled) && self.cursor.place.follows == Follows::Nothing {
            return all;
        }

        let keyed = match vocabulary.amount(text, start) {
            Some((amount, end)) => self.after_amount(text, amount, end, is_quoted),
            None => self.unnamed(text, start, is_quoted),
        };
        for new in keyed {
            match all.iter().position(|it| it.end == new.end) {
                Some(at) if self.name_wins(&all[at], &new, text) => {}
                Some(at) => all[at] = new,
                None => all.push(new),
            }
        }
        all
    }

    /// Between a name and another reading of the same words.
    fn name_wins(&self, name: &Match<'_>, other: &Match<'_>, text: &str) -> bool {
        let best = self
            .found(name)
            .filter(|(_, it)| !it.is_plural || it.grade >= Grade::InOrder)
            .map(|(_, it)| it.grade)
            .max();
        let is_dotted = matches!((name.referent, other.referent), (Referent::Name { start, .. }, Referent::Name { start: later, .. })
            if text[start..later].contains(is_dot));
        match (other.referent, other.amount) {
            // Nothing can be left out of one thing, so `all but bread` is not about a thing called "all".
            (Referent::Everything, _)
                if matches!(self.joint(other.end), Some((Joint::Except, _))) =>
            {
                false
            }
            _ if best == Some(Grade::Printed) => true,
            (Referent::Name { is_delimited: true, .. }, _) => false,
            // A number before a plural is a count: `2 drones` is never "drone 2".
            _ if best.is_none() || is_dotted => false,
            _ if best > Some(Grade::Part) => true,
            (Referent::Name { .. }, Amount::Count(n) | Amount::Position(n)) => {
                !(1..=self.found(other).count()).contains(&n)
            }
            _ => false,
        }
    }

    fn after_amount(
        &mut self,
        text: &str,
        amount: Amount,
        end: usize,
        is_quoted: bool,
    ) -> Matches<'r> {
        let (start, follows) =
            (self.rules.vocabulary.skip_articles(text, end), self.cursor.place.follows);
        let is_dotted = text[..end].ends_with(is_dot);
        let mut all = self.unnamed(text, start, is_quoted);
        for named in self.named(text, start, is_quoted) {
            if all.iter().all(|it| it.end != named.end) {
                all.push(named);
            }
        }
        let mut is_plural = false;
        for it in &mut all {
            it.amount = amount;
            is_plural |= self.found(it).any(|(_, it)| it.is_plural);
            // In `put all old bag`, `old` is more likely the bag's.
            let lacks_noun = || self.found(it).all(|(_, it)| !it.has_noun);
            it.is_loose |= amount == Amount::All
                && !is_dotted
                && follows != Follows::OptionalText
                && lacks_noun();
            if let Referent::Name { is_delimited, .. } = &mut it.referent {
                *is_delimited |= amount == Amount::All && is_dotted;
            }
        }

        // With no coins there, `sell all coins` must not sell everything, with a remark.
        let is_alone = skip_space(text, end) == text.len() || self.joint(end).is_some();
        if amount == Amount::All
            && !is_dotted
            && !is_plural
            && (is_alone || follows != Follows::OptionalText)
        {
            all.push(Match { amount, ..Match::plain(end, Referent::Everything, 0..0) });
        }
        all
    }

    /// A pronoun, an id or a phrase in quotes.
    fn unnamed(&mut self, text: &str, start: usize, is_quoted: bool) -> Matches<'r> {
        let (vocabulary, scan) = (self.rules.vocabulary, self.cursor.line.scan);
        if let Some(quotes) = scan.quoted_at(start).filter(|_| !is_quoted) {
            return self.in_quotes(text, quotes).into_iter().collect();
        } else if let Some((word, end)) = vocabulary.pronoun(text, start) {
            return Matches::from_iter([self.pronoun(word, end)]);
        }
        let word = text[start..]
            .split(|it: char| it.is_whitespace() || it == ',')
            .next()
            .unwrap_or_default();
        let first = self.things.count();
        if !word.is_empty() {
            self.things.keep_written(word);
        }
        self.fits.resize(self.things.count(), Fit::KNOWN);
        let referent = Referent::Name { start, is_delimited: true };
        let found = Some(first..self.fits.len()).filter(|it| !it.is_empty());
        found.map(|among| Match::plain(start + word.len(), referent, among)).into_iter().collect()
    }

    /// Quotes hold one whole phrase.
    fn in_quotes(&mut self, text: &str, quotes: Token) -> Option<Match<'r>> {
        if quotes.quote == Quote::Open || quotes.end > text.len() {
            return None;
        }
        let range = quotes.inside_range(text);
        let inside = text[..range.end].trim_end();
        let start = self.rules.vocabulary.skip_articles(inside, range.start.min(inside.len()));
        let mut whole =
            self.in_text(inside, start, true).into_iter().find(|it| it.end == inside.len())?;
        if let Referent::Name { is_delimited, .. } = &mut whole.referent {
            *is_delimited = true;
        }
        Some(Match { end: quotes.end, is_loose: false, ..whole })
    }

    /// One match for each length at which the words from `start` on fit some thing.
    fn named(&mut self, text: &str, start: usize, is_quoted: bool) -> Matches<'r> {
        let (cursor, first) = (self.cursor, self.things.count());
        let mut query = Query::new(self.rules.vocabulary, text, start);
        if !is_quoted && !cursor.line.scan.is_plain() {
            let mut marks = text[start..].char_indices().take(512).filter(|&(_, it)| is_quote(it));
            let quote = marks.find(|&(at, _)| cursor.line.scan.quoted_at(start + at).is_some());
            query.quote = quote.map_or(usize::MAX, |(at, _)| start + at);
        }
        // `nod he is right` does not nod at the hermit.
        let may_be_text = matches!(cursor.place.follows, Follows::Text | Follows::OptionalText)
            && cursor.is_optional();
        query.abbreviates = self.rules.abbreviates && (is_quoted || !may_be_text);
        query.wants_noun = self.rules.asks_without_noun || cursor.place.follows != Follows::Nothing;
        let Some(clue) = query.clue().filter(|_| !cursor.is_in_vain()) else {
            return Matches::new();
        };

        cursor.line.work.look_up(cursor.line.scan.line);
        let (fits, mut ends) = (&mut self.fits, 0);
        self.things.by_name(&clue, &mut |things, index, name| {
            let fit = fit(&mut query, things, index, name);
            ends |= fit.ends;
            (fit.ends != 0).then(|| fits.push(fit)).is_some()
        });
        cursor.line.work.read(16 * query.len());

        let lasts = (0..query.len()).filter(|last| ends >> last & 1 == 1);
        let at = |last| {
            let referent = Referent::Name { start, is_delimited: false };
            let it = Match {
                among: (first..self.fits.len(), last),
                ..Match::plain(query.end_of(last), referent, 0..0)
            };
            Match { is_loose: self.found(&it).all(|(_, it)| it.is_loose), ..it }
        };
        lasts.map(at).collect()
    }

    /// Keeps those of `these` ids that are in the scope.
    pub fn keep_ids(&mut self, ids: &Ids, these: Range<usize>) -> Range<usize> {
        let wanted = || these.clone().filter_map(|at| ids.get(at));
        let set = IdSet::from_iter(wanted());
        let first = self.keep(&mut |id| set.contains(id)).start;
        if self.things.count() - first < these.len() {
            let listed =
                IdSet::from_iter((first..self.things.count()).map(|at| self.things.id(at)));
            let others = Indexes::from_iter(
                these.clone().filter(|&at| ids.get(at).is_some_and(|id| !listed.contains(id))),
            );
            drop(listed);
            others
                .iter()
                .filter_map(|&at| ids.get(at))
                .for_each(|id| self.things.keep_unlisted(id));
        }
        self.fits.resize(self.things.count(), Fit::KNOWN);
        first..self.fits.len()
    }

    /// Keeps the things of the scope that pass a test.
    pub fn keep(&mut self, test: &mut dyn FnMut(&dyn AnyId) -> bool) -> Range<usize> {
        let (first, line) = (self.things.count(), self.cursor.line);
        line.work.look_up(line.scan.line);
        self.things.by_id(test);
        self.fits.resize(self.things.count(), Fit::KNOWN);
        first..self.fits.len()
    }

    /// The joint after a phrase that ends at `end`, and the joint's own end.
    pub fn joint(&self, end: usize) -> Option<(Joint, usize)> {
        let text = self.cursor.text();
        self.rules.vocabulary.joint(text, skip_space(text, end))
    }
}

impl<'r> Match<'r> {
    pub fn plain(end: usize, referent: Referent<'r>, among: Range<usize>) -> Self {
        Self { end, amount: Amount::Plain, referent, among: (among, 0), is_loose: false }
    }

    pub fn is_pinned_as(&self, meaning: Meaning) -> bool {
        matches!(self.referent, Referent::Pinned(pin) if pin.meaning == meaning)
    }
}

/// How a query fits the thing at `index`.
pub(super) fn fit(query: &mut Query<'_>, things: &dyn Things, index: usize, name: &str) -> Fit {
    let (any_keywords, plural) = (
        &|test: &mut dyn FnMut(&str) -> bool| things.any_keywords(index, test),
        things.plural(index),
    );
    query.fit(name, &Labels { any_keywords, plural: plural.as_deref().unwrap_or_default() })
}
