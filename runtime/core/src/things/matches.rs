//! What one phrase, such as `the second red key`, could be. Each match has its own end.

use std::ops::Range;

use smallvec::SmallVec;

use super::fit::{Fitness, Grade, NameFit};
use super::fitting::Fitted;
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
    pub fits: SmallVec<[NameFit; 32]>,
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
    /// The matches of the phrase at `start`, which is after its articles.
    pub fn matches(&mut self, start: usize) -> Matches<'r> {
        let (mut text, mut all) = (self.cursor.text(), Matches::new());
        if let Some(pins) = self.cursor.line.memory.and_then(|it| it.pins) {
            for pin in &pins.mentions {
                if pin.range.start == start {
                    if pin.range.end <= self.cursor.text().len() {
                        let among = self.keep_ids(&pins.ids, pin.things.clone());
                        all.push(Match::plain(pin.range.end, Referent::Pinned(pin), among));
                    }
                    return all;
                } else if pin.range.start > start {
                    // This phrase ends before the next one that an answer has pinned.
                    text = &text[..pin.range.start.min(text.len())];
                }
            }
        }
        self.add_matches(text, start, false, &mut all);
        all
    }

    /// `all`, `2nd` and `it` can be words of a name, so the phrase is read both ways.
    fn add_matches(&mut self, text: &str, start: usize, is_quoted: bool, all: &mut Matches<'r>) {
        self.add_named(text, start, is_quoted, all);
        let is_settled = |it: &Match<'_>| {
            it.end == text.len() && self.fits_any(it, |it| it.grade() == Grade::Printed)
        };
        if self.cursor.place.follows == Follows::Nothing && all.iter().any(is_settled) {
            return;
        }

        let mut others = Matches::new();
        match self.rules.vocabulary.amount(text, start) {
            Some((amount, end)) => {
                self.add_after_amount(text, (amount, end), is_quoted, &mut others);
                for it in &mut others {
                    self.take_count_into_name(it, start);
                }
            }
            None => self.add_unnamed(text, start, is_quoted, &mut others),
        }
        for new in &others {
            match all.iter().position(|it| it.end == new.end) {
                Some(at) if self.name_wins(&all[at], new, text) => {}
                Some(at) => all[at] = new.clone(),
                None => all.push(new.clone()),
            }
        }
    }

    /// Whether words that fit a name mean that name, and not what `other` reads them as. Beside
    /// "a two handed sword", `two handed sword` is that sword and no count.
    fn name_wins(&self, name: &Match<'_>, other: &Match<'_>, text: &str) -> bool {
        // `six packs` is a count if "a pack" is there, even beside "a six pack".
        let counts_whole_name = matches!(other.amount, Amount::Count(_))
            && self.fits_any(other, |it| it.grade() > Grade::Part);
        let mut best = None;
        for Fitted { fitness, .. } in self.fitting(name) {
            if !fitness.is_plural() || fitness.grade() >= Grade::InOrder && !counts_whole_name {
                best = best.max(Some(fitness.grade()));
            }
        }
        let is_dotted = match (name.referent, other.referent) {
            (Referent::Name { start, .. }, Referent::Name { start: later, .. }) => {
                text[start..later].contains(is_dot)
            }
            _ => false,
        };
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
                n == 0 || n > self.fitting(other).count()
            }
            _ => false,
        }
    }

    /// `ten foot pole` is "a 10 foot pole", and not ten of them. The number stands at `start`.
    fn take_count_into_name(&mut self, of: &mut Match<'_>, start: usize) {
        let (Amount::Count(count), Referent::Name { is_delimited: false, start: next }) =
            (of.amount, of.referent)
        else {
            return;
        };
        if self.fits_any(of, |it| it.is_plural() || it.grade() > Grade::Part) {
            return;
        }
        let (vocabulary, mut named) = (self.rules.vocabulary, Indexes::new());
        let Some(word) = vocabulary.piece(self.cursor.text(), next, false) else { return };
        for Fitted { index, .. } in self.fitting(of) {
            if vocabulary.starts_with_number(&self.things.name(index), count, word.text) {
                named.push(index);
            }
        }
        if !named.is_empty() {
            self.narrow(of, &named);
            (of.amount, of.referent) =
                (Amount::Plain, Referent::Name { start, is_delimited: false });
        }
    }

    /// Adds the matches of the words after an amount that ends at `end`.
    fn add_after_amount(
        &mut self,
        text: &str,
        (amount, end): (Amount, usize),
        is_quoted: bool,
        all: &mut Matches<'r>,
    ) {
        let (start, follows) =
            (self.rules.vocabulary.skip_articles(text, end), self.cursor.place.follows);
        let is_dotted = text[..end].ends_with(is_dot);
        self.add_unnamed(text, start, is_quoted, all);
        self.add_named(text, start, is_quoted, all);
        let mut is_plural = false;
        for it in &mut *all {
            it.amount = amount;
            is_plural |= self.fits_any(it, Fitness::is_plural);
            // In `put all old bag`, `old` is more likely the bag's.
            let lacks_noun = || !self.fits_any(it, Fitness::has_noun);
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
    }

    /// Adds the match of a pronoun, an id or a phrase in quotes.
    fn add_unnamed(&mut self, text: &str, start: usize, is_quoted: bool, all: &mut Matches<'r>) {
        let (vocabulary, scan) = (self.rules.vocabulary, self.cursor.line.scan);
        let found = if !is_quoted && let Some(quotes) = scan.quoted_at(start) {
            self.in_quotes(text, quotes)
        } else if let Some((word, end)) = vocabulary.pronoun(text, start) {
            Some(self.pronoun(word, end))
        } else {
            self.by_written_id(text, start)
        };
        if let Some(found) = found {
            all.push(found);
        }
    }

    fn by_written_id(&mut self, text: &str, start: usize) -> Option<Match<'r>> {
        let (rest, first) = (&text[start..], self.things.count());
        let len = rest.find(|it: char| it.is_whitespace() || it == ',').unwrap_or(rest.len());
        if len > 0 {
            self.things.keep_written(&rest[..len]);
        }
        let (among, referent) =
            (self.kept_since(first), Referent::Name { start, is_delimited: true });
        if among.is_empty() { None } else { Some(Match::plain(start + len, referent, among)) }
    }

    /// The match that takes all that is inside the quotes, if one does.
    fn in_quotes(&mut self, text: &str, quotes: Token) -> Option<Match<'r>> {
        if quotes.quote == Quote::Open || quotes.end > text.len() {
            return None;
        }
        let range = quotes.inside_range(text);
        let inside = text[..range.end].trim_end();
        let start = self.rules.vocabulary.skip_articles(inside, range.start.min(inside.len()));
        let mut all = Matches::new();
        self.add_matches(inside, start, true, &mut all);
        let mut whole = all.iter().find(|it| it.end == inside.len())?.clone();
        if let Referent::Name { is_delimited, .. } = &mut whole.referent {
            *is_delimited = true;
        }
        Some(Match { end: quotes.end, is_loose: false, ..whole })
    }

    /// Adds a match for each length at which the words from `start` on fit some thing, unless `all`
    /// has one of that length.
    fn add_named(&mut self, text: &str, start: usize, is_quoted: bool, all: &mut Matches<'r>) {
        let (cursor, first) = (self.cursor, self.things.count());
        let mut query = Query::new(self.rules.vocabulary, text, start);
        if !is_quoted && !cursor.line.scan.is_plain() {
            for (at, letter) in text[start..].char_indices().take(512) {
                if is_quote(letter) && cursor.line.scan.quoted_at(start + at).is_some() {
                    query.quote = start + at;
                    break;
                }
            }
        }
        // `nod he is right` does not nod at the hermit.
        let may_be_text = matches!(cursor.place.follows, Follows::Text | Follows::OptionalText)
            && cursor.is_optional();
        query.abbreviates = self.rules.abbreviates && (is_quoted || !may_be_text);
        query.wants_noun = self.rules.asks_without_noun || cursor.place.follows != Follows::Nothing;
        let Some(clue) = query.clue().filter(|_| !cursor.is_in_vain()) else { return };

        cursor.line.work.look_up(cursor.line.scan.line);
        let (fits, mut ends) = (&mut self.fits, 0);
        self.things.by_name(&clue, &mut |things, index, name| {
            let fit = fit(&mut query, things, index, name);
            ends |= fit.ends;
            if fit.ends != 0 {
                fits.push(fit);
            }
            fit.ends != 0
        });
        cursor.line.work.read(16 * query.len());

        for last in 0..query.len() {
            let end = query.end_of(last);
            if ends >> last & 1 == 1 && all.iter().all(|it| it.end != end) {
                let referent = Referent::Name { start, is_delimited: false };
                let mut new = Match::plain(end, referent, first..self.fits.len());
                new.among.1 = last;
                new.is_loose = !self.fits_any(&new, |it| !it.is_loose());
                // `put lamp in` is unfinished, even beside "an in tray".
                let is_literal = !is_quoted && cursor.is_literal(&text[start..end]);
                if !is_literal || self.fits_any(&new, Fitness::is_name) {
                    all.push(new);
                }
            }
        }
    }

    /// Keeps those of `these` ids that are in the scope.
    pub fn keep_ids(&mut self, ids: &Ids, these: Range<usize>) -> Range<usize> {
        let mut wanted = IdSet::default();
        wanted.add(ids, &these);
        let listed = self.keep(&mut |id| wanted.contains(id));
        if listed.len() < these.len() {
            let (mut kept, mut others) = (IdSet::default(), Indexes::new());
            for index in listed.clone() {
                kept.insert(self.things.id(index));
            }
            for at in these {
                if !kept.contains(ids.at(at)) {
                    others.push(at);
                }
            }
            drop(kept);
            for &at in &others {
                self.things.keep_unlisted(ids.at(at));
            }
        }
        self.kept_since(listed.start)
    }

    /// Keeps the things of the scope that pass a test.
    pub fn keep(&mut self, test: &mut dyn FnMut(&dyn AnyId) -> bool) -> Range<usize> {
        let (first, line) = (self.things.count(), self.cursor.line);
        line.work.look_up(line.scan.line);
        self.things.by_id(test);
        self.kept_since(first)
    }

    /// The things from `first` on. They were kept for their ids, so each fits.
    fn kept_since(&mut self, first: usize) -> Range<usize> {
        for _ in self.fits.len()..self.things.count() {
            self.fits.push(NameFit::KNOWN);
        }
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
pub(super) fn fit(query: &mut Query<'_>, things: &dyn Things, index: usize, name: &str) -> NameFit {
    let (any_keywords, plural) = (
        &|test: &mut dyn FnMut(&str) -> bool| things.any_keywords(index, test),
        things.plural(index),
    );
    query.fit(name, &Labels { any_keywords, plural: plural.as_deref().unwrap_or_default() })
}
