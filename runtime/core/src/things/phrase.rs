//! Reads one phrase: ranks its matches, and picks from the one that the binder has asked for.

use std::cmp::Reverse;
use std::ops::Range;

use super::ReadFor;
use super::fit::{Fitness, Grade};
use super::fitting::Fitted;
use super::language::Amount;
use super::matches::{Match, Matches, Phrases, Referent};
use super::pick::Indexes;
use super::pieces::{ends_in_possessive, is_comma, uncoloured};
use crate::args::{ArgError, Fault, Follows, IdSet, LastName, Meaning, NoThing, Probe};
use crate::failure::Problem;
use crate::text::{Quote, Token, same, skip_space};

/// A phrase that has been read.
pub(super) struct Term {
    pub range: Range<usize>,
    pub things: Indexes,
    pub meaning: Meaning,
    pub pronoun: Option<&'static str>,
}

impl<'r> Phrases<'r> {
    /// Reads the phrase whose articles start at `at`, and gives its end. `earlier` are those of its list.
    pub fn phrase(
        &mut self,
        at: usize,
        wanted: ReadFor,
        is_first: bool,
        earlier: &[Term],
    ) -> (usize, Result<Term, ArgError>) {
        let (cursor, text) = (self.cursor, self.cursor.text());
        let start = self.rules.vocabulary.skip_articles(text, at);
        if cursor.place.probe == Probe::End && text.len() == cursor.line.scan.line.len() {
            self.offer_completions(start);
        }
        cursor.notes().name = Some(LastName { start, end: start, reach: start, count: 1 });
        let mut all = self.matches(start);
        if cursor.is_in_vain() {
            return (start, Err(ArgError::mismatch()));
        }
        let (mut longest, mut reach) = (start, start);
        for it in &all {
            longest = longest.max(it.end);
            if matches!(it.referent, Referent::Name { is_delimited: false, .. })
                && self.fits_any(it, Fitness::is_one_name)
            {
                reach = reach.max(it.end);
            }
        }
        let Some(chosen) = self.choose(&mut all, wanted) else {
            return (start, Err(self.not_found(at, start, longest)));
        };

        cursor.notes().name = match (chosen.referent, chosen.amount) {
            (Referent::Name { start, is_delimited: false }, amount) => {
                let count = if let Amount::Count(n) | Amount::Position(n) = amount { n } else { 1 };
                Some(LastName { start, end: chosen.end, reach, count })
            }
            _ => None,
        };
        if wanted == ReadFor::Exception {
            self.count_within(&chosen, earlier);
        } else if self.rules.asks && chosen.among.0.len() > 1 {
            self.prefer_printed(&chosen, self.token(at, chosen.end), wanted);
        }
        let (end, picked) = match self.shorter_name(&chosen, &all, wanted) {
            Some(found) => found,
            None => (chosen.end, self.pick(&chosen, wanted)),
        };
        let is_cut_off = matches!(wanted, ReadFor::One | ReadFor::Kind)
            && cursor.place.follows == Follows::Nothing
            && self.joint(end).is_some();
        let pronoun = match chosen.referent {
            Referent::Pronoun { word, .. } => Some(word),
            Referent::Pinned(pin) => pin.pronoun,
            _ => None,
        };
        if let Some(fault) = self.one_name_with_previous(&chosen).filter(|_| is_first) {
            return (end, Err(self.blame(fault.into(), self.token(at, end))));
        }
        let term = match picked {
            _ if is_cut_off => Err(self
                .blame(NoThing::Because(&Problem::OnlyOne).into(), Token::plain(at, text.len()))),
            Ok((things, _))
                if wanted != ReadFor::Exception && self.repeats_pronoun(pronoun, &things) =>
            {
                Err(self
                    .blame(NoThing::Because(&Problem::NothingMeant).into(), self.token(at, end)))
            }
            Ok((things, meaning)) => {
                let meaning =
                    if wanted == ReadFor::Exception { Meaning::Exception } else { meaning };
                Ok(Term { range: start..end, things, meaning, pronoun })
            }
            // The question quotes the phrase without its articles.
            Err(error) if error.is_question() => Err(self.blame(error, self.token(start, end))),
            Err(error) => Err(self.blame(error, self.token(at, end))),
        };
        (end, term)
    }

    /// In `gems but one red`, the one is a gem and not a red hat. A position still counts in the whole scope,
    /// if that gives one of the list.
    fn count_within(&mut self, exception: &Match<'_>, list: &[Term]) {
        if !matches!(exception.amount, Amount::Count(_) | Amount::Position(_)) {
            return;
        }
        let (mut listed, mut within) = (IdSet::default(), Indexes::new());
        for term in list.iter().filter(|it| it.meaning != Meaning::Exception) {
            for &index in &term.things {
                listed.insert(self.things.id(index));
            }
        }
        for Fitted { index, position, .. } in self.fitting(exception) {
            if listed.contains(self.things.id(index)) {
                if exception.amount == Amount::Position(position) {
                    return;
                }
                within.push(index);
            }
        }
        drop(listed);
        if !within.is_empty() {
            self.narrow(exception, &within);
        }
    }

    /// Names that differ only in their articles are alike, but `The Ring` as printed is not "a ring".
    fn prefer_printed(&mut self, of: &Match<'_>, typed: Token, wanted: ReadFor) {
        let typed = self.cursor.line.scan.value(typed);
        if of.amount != Amount::Plain || self.rules.vocabulary.skip_articles(typed, 0) == 0 {
            return;
        }
        let mut printed = Indexes::new();
        for Fitted { index, .. } in self.best(of, wanted) {
            if same(typed, &uncoloured(&self.things.name(index))) {
                printed.push(index);
            }
        }
        if !printed.is_empty() {
            self.narrow(of, &printed);
        }
    }

    /// Ranks the matches, and gives the one that the binder has asked for.
    ///
    /// The longest comes first, but one whose last words may be the next value's comes last.
    fn choose(&self, all: &mut Matches<'r>, wanted: ReadFor) -> Option<Match<'r>> {
        let (cursor, text) = (self.cursor, self.cursor.text());
        let is_list = matches!(wanted, ReadFor::Many | ReadFor::Exception);
        all.retain(|it| match cursor.place.follows {
            Follows::Nothing => {
                skip_space(text, it.end) == text.len() || self.joint(it.end).is_some()
            }
            // `give bob's lamp` does not give Bob a lamp.
            Follows::Value
                if ends_in_possessive(&text[..it.end])
                    && !self.fits_any(it, |it| it.grade() == Grade::Printed) =>
            {
                false
            }
            // `1,2,3` does not begin with the name `1`.
            _ => {
                is_list
                    || !text[it.end..]
                        .strip_prefix(is_comma)
                        .is_some_and(|it| it.starts_with(|it: char| !it.is_whitespace()))
            }
        });
        let mut longest = all.first()?;
        for it in &*all {
            if it.end > longest.end {
                longest = it;
            }
        }
        if cursor.place.follows == Follows::Nothing || is_list && self.joint(longest.end).is_some()
        {
            return Some(longest.clone());
        }

        all.retain(|it| !is_list || self.joint(it.end).is_none());
        let mut notes = cursor.notes();
        let rank = notes.rank.take_if(|_| all.len() > 1);
        notes.has_next_match |= rank.is_some_and(|rank| rank + 1 < all.len());
        let key = |it: &Match<'_>| (it.is_loose, Reverse(it.end));
        let rank_of = |it| all.iter().filter(|other| key(other) < key(it)).count();
        all.iter().find(|it| rank_of(it) == rank.unwrap_or(0)).cloned()
    }

    /// Blames the words up to the next joint, or the first alone if a follower may want the others.
    /// Some name has fitted up to `longest`.
    #[cold]
    fn not_found(&mut self, at: usize, start: usize, longest: usize) -> ArgError {
        let (vocabulary, text, cursor) = (self.rules.vocabulary, self.cursor.text(), self.cursor);
        let name = vocabulary
            .amount(text, start)
            .map_or(start, |(_, end)| vocabulary.skip_articles(text, end));
        let from = skip_space(text, longest.max(name));
        let end = match cursor.line.scan.quoted_at(from).filter(|_| from < text.len()) {
            Some(open @ Token { quote: Quote::Open, .. }) => {
                return self.blame(Fault::UnclosedQuote.into(), open);
            }
            Some(quotes) => quotes.end.min(text.len()),
            None if at == text.len() => {
                return self.blame(Fault::Missing.into(), Token::plain(at, at));
            }
            None => {
                let is_last = cursor.place.follows == Follows::Nothing || !vocabulary.has_spaces;
                // A message repeats only the first few.
                let (mut next, mut end) =
                    (vocabulary.piece(text, from, false), text.trim_end().len());
                for _ in 0..40 {
                    let Some(piece) = next else { break };
                    (next, end) = (vocabulary.piece(text, piece.end, false), piece.end);
                    let is_over = |next: usize| {
                        if is_last { vocabulary.joint(text, next).is_some() } else { next > end }
                    };
                    if piece.ends_word && next.is_some_and(|next| is_over(next.start)) {
                        break;
                    }
                }
                end
            }
        };
        let blamed = self.token(at, end);
        if cursor.place.probe == Probe::At(at) {
            self.offer_corrections(blamed, name);
        }
        self.blame(self.not_found_error(), blamed)
    }

    fn token(&self, start: usize, end: usize) -> Token {
        let quoted = self
            .cursor
            .line
            .scan
            .quoted_at(start)
            .filter(|it| it.end == end && it.quote == Quote::Closed);
        quoted.unwrap_or(Token::plain(start, end))
    }

    pub fn blame(&self, error: ArgError, words: Token) -> ArgError {
        error.about(words, &self.rules.expected)
    }
}
