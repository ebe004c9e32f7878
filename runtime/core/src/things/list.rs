//! Reads a parameter's whole value: one phrase, or several with `and` and `except`.

use std::cmp::Reverse;
use std::ops::Range;

use smallvec::SmallVec;

use super::language::{Amount, Joint};
use super::matches::{Match, Matches, Phrases, Subject, fit};
use super::pick::{Indexes, is_named};
use super::pieces::is_comma;
use super::query::{Grade, Query};
use super::{Rules, Things};
use crate::args::{
    ArgError, Cursor, Fault, Follows, IdSet, LastName, Meaning, Mention, NoThing, Probe,
};
use crate::failure::Problem;
use crate::text::{Quote, Token, skip_space};

/// How many phrases a list may have. Each one reads the whole scope.
const MAX_PHRASES: usize = 32;

/// What a phrase is read for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wanted {
    One,
    /// One thing that stands for its kind, after any count.
    Kind,
    Many,
    /// After `except`, where a name means every thing that it fits.
    Exception,
}

/// A phrase that has been read.
struct Term {
    range: Range<usize>,
    things: Indexes,
    meaning: Meaning,
    pronoun: Option<&'static str>,
}

/// Reads a value, and gives the indexes of its things and, for a kind, how many are wanted.
pub(crate) fn read(
    cursor: &Cursor<'_>,
    rules: &'static Rules,
    things: &mut dyn Things,
    wanted: Wanted,
) -> Result<(Indexes, u32), ArgError> {
    let mut phrases = Phrases { cursor, rules, things, fits: SmallVec::new() };
    let (start, mut count) = (cursor.start(), 1);
    if let Some(memory) = cursor.line.memory {
        let first = rules.vocabulary.skip_articles(cursor.text(), start);
        let first = rules
            .vocabulary
            .amount(cursor.text(), first)
            .map_or(first, |(_, end)| rules.vocabulary.skip_articles(cursor.text(), end));
        memory.note_phrase(rules.vocabulary.pronoun(cursor.text(), first).is_some());
    }
    let mut at = start;
    if wanted == Wanted::Kind {
        (count, at) = phrases.count_at(start)?;
    }
    phrases.list(at, wanted).map(|things| (things, count))
}

impl<'r> Phrases<'r> {
    /// The count of `3 bread`, and where its name starts.
    fn count_at(&mut self, at: usize) -> Result<(u32, usize), ArgError> {
        let (vocabulary, text) = (self.rules.vocabulary, self.cursor.text());
        let start = vocabulary.skip_articles(text, at);
        let Some((Amount::Count(count), end)) = vocabulary.amount(text, start) else {
            return Ok((1, at));
        };
        // The number may be the name's own, as in "two handed sword".
        let matches = self.matches(start);
        let is_name = |it: &Match<'_>| match it.subject {
            Subject::Name { start: own, .. } => {
                own == start
                    && it.end > end
                    && self.found(it).any(|(_, it)| {
                        it.is_one_name && (!it.is_plural || it.grade >= Grade::InOrder)
                    })
            }
            subject => matches!(subject, Subject::Pinned(_)),
        };
        if skip_space(text, end) == text.len() || matches.iter().any(is_name) {
            return Ok((1, at));
        }
        let bounds = || [1, u32::MAX].map(|end| std::ops::Bound::Included(end.to_string())).into();
        match u32::try_from(count) {
            Ok(0) => {
                Err(self.blame(NoThing::Because(&Problem::Zero).into(), Token::plain(start, end)))
            }
            Ok(count) => Ok((count, skip_space(text, end))),
            Err(_) => Err(self.blame(Fault::Overflow(bounds).into(), Token::plain(start, end))),
        }
    }

    fn list(&mut self, start: usize, mut wanted: Wanted) -> Result<Indexes, ArgError> {
        let (cursor, text) = (self.cursor, self.cursor.text());
        let (mut terms, mut question, mut at) = (SmallVec::<[Term; 2]>::new(), None, start);
        let mut phrases = 1;
        let end = loop {
            let (end, term) = self.phrase(at, wanted, at == start);
            match term {
                Ok(term) => terms.push(term),
                // A later phrase may name nothing, and then there is no point in asking.
                Err(error) if error.is_question() => _ = question.get_or_insert(error),
                Err(error) => {
                    cursor.notes().has_next_match = false;
                    return Err(error);
                }
            }
            let is_list = matches!(wanted, Wanted::Many | Wanted::Exception);
            let Some((joint, after)) = self.joint(end).filter(|_| is_list) else { break end };
            if phrases == MAX_PHRASES {
                let error = NoThing::Because(&Problem::ListTooLong { limit: MAX_PHRASES });
                return Err(self.blame(error.into(), Token::plain(start, after)));
            }
            wanted = if joint == Joint::Except { Wanted::Exception } else { wanted };
            (at, phrases) = (skip_space(text, after), phrases + 1);
        };

        let things = self.combine(&mut terms);
        self.mention(&terms);
        cursor.move_to(end);
        cursor.notes().phrase_end = Some(end);
        match question {
            Some(question) => Err(question),
            None if things.is_empty() => {
                cursor.notes().has_next_match = false;
                Err(self.blame(
                    NoThing::Because(&Problem::NothingLeft).into(),
                    Token::plain(start, end),
                ))
            }
            None => Ok(things),
        }
    }

    /// Each thing once, less the exceptions, which also leave the terms.
    fn combine(&self, terms: &mut [Term]) -> Indexes {
        if let [only] = terms
            && only.meaning != Meaning::Exception
        {
            return only.things.clone();
        }
        let is_exception = |it: &Term| it.meaning == Meaning::Exception;
        let left_out = terms.iter().filter(|it| is_exception(it)).flat_map(|it| &it.things);
        let left_out = IdSet::from_iter(left_out.map(|&it| self.things.id(it)));
        let (mut seen, mut all) = (IdSet::default(), Indexes::new());
        for term in terms.iter_mut().filter(|it| !is_exception(it)) {
            term.things.retain(|it| {
                !left_out.contains(self.things.id(*it)) && seen.insert(self.things.id(*it))
            });
            all.extend_from_slice(&term.things);
        }
        all
    }

    /// Adds the terms to the reading.
    fn mention(&self, terms: &[Term]) {
        let (Some(named), memory) = (self.cursor.place.named, self.cursor.line.memory) else {
            return;
        };
        let mut named = named.borrow_mut();
        let named =
            named.get_or_insert_with(|| memory.and_then(|it| it.take_list()).unwrap_or_default());
        for Term { range, things, meaning, pronoun } in terms {
            let least = match meaning {
                Meaning::Exception => 0,
                Meaning::Several if pronoun.is_none() => things.len(),
                _ => things.len().min(1),
            };
            let (param, scope) = (self.cursor.place.param, (self.rules.scope)());
            let mention = Mention {
                param,
                range: range.clone(),
                meaning: *meaning,
                least,
                scope,
                pronoun: *pronoun,
                things: 0..0,
            };
            let gender = |index| memory.and_then(|_| self.things.gender(index));
            named.add(mention, &mut things.iter().map(|&it| (self.things.id(it), gender(it))));
        }
    }

    /// Reads the phrase whose articles start at `at`, and gives its end.
    fn phrase(
        &mut self,
        at: usize,
        wanted: Wanted,
        is_first: bool,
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
        let longest = all.iter().map(|it| it.end).max().unwrap_or(start);
        let is_one_name = |it: &&Match<'_>| {
            matches!(it.subject, Subject::Name { is_delimited: false, .. })
                && self.found(it).any(|(_, it)| it.is_one_name)
        };
        let reach = all.iter().filter(is_one_name).map(|it| it.end).max().unwrap_or(start);
        let Some(chosen) = self.choose(&mut all, wanted) else {
            return (start, Err(self.not_found(at, start, longest)));
        };

        cursor.notes().name = match (chosen.subject, chosen.amount) {
            (Subject::Name { start, is_delimited: false }, amount) => {
                let count = if let Amount::Count(n) | Amount::Position(n) = amount { n } else { 1 };
                Some(LastName { start, end: chosen.end, reach, count })
            }
            _ => None,
        };
        let (end, picked) = match self.shorter_name(&chosen, &all, wanted) {
            Some(found) => found,
            None => (chosen.end, self.pick(&chosen, wanted)),
        };
        let is_cut_off = matches!(wanted, Wanted::One | Wanted::Kind)
            && cursor.place.follows == Follows::Nothing
            && self.joint(end).is_some();
        let pronoun = match chosen.subject {
            Subject::Pronoun { word, .. } => Some(word),
            Subject::Pinned(pin) => pin.pronoun,
            _ => None,
        };
        if let Some(fault) = self.one_name_with_previous(&chosen).filter(|_| is_first) {
            return (end, Err(self.blame(fault.into(), self.token(at, end))));
        }
        let term = match picked {
            _ if is_cut_off => Err(self
                .blame(NoThing::Because(&Problem::OnlyOne).into(), Token::plain(at, text.len()))),
            Ok((things, _))
                if wanted != Wanted::Exception && self.repeats_pronoun(pronoun, &things) =>
            {
                Err(self
                    .blame(NoThing::Because(&Problem::NothingMeant).into(), self.token(at, end)))
            }
            Ok((things, meaning)) => {
                let meaning =
                    if wanted == Wanted::Exception { Meaning::Exception } else { meaning };
                Ok(Term { range: start..end, things, meaning, pronoun })
            }
            // An answer is about the name alone.
            Err(error) if error.is_question() => Err(self.blame(error, self.token(start, end))),
            Err(error) => Err(self.blame(error, self.token(at, end))),
        };
        (end, term)
    }

    /// Ranks the matches, and gives the one that the binder has asked for.
    ///
    /// The longest comes first, but one whose last words may be the next value's comes last.
    fn choose(&self, all: &mut Matches<'r>, wanted: Wanted) -> Option<Match<'r>> {
        let (cursor, text) = (self.cursor, self.cursor.text());
        let is_list = matches!(wanted, Wanted::Many | Wanted::Exception);
        all.retain(|it| match cursor.place.follows {
            Follows::Nothing => {
                skip_space(text, it.end) == text.len() || self.joint(it.end).is_some()
            }
            // `1,2,3` does not begin with the name `1`.
            _ => {
                is_list
                    || !text[it.end..]
                        .strip_prefix(is_comma)
                        .is_some_and(|it| it.starts_with(|it: char| !it.is_whitespace()))
            }
        });
        let longest = all.iter().max_by_key(|it| it.end)?.clone();
        if cursor.place.follows == Follows::Nothing || is_list && self.joint(longest.end).is_some()
        {
            return Some(longest);
        }

        all.retain(|it| !is_list || self.joint(it.end).is_none());
        all.sort_unstable_by_key(|it| (it.is_loose, Reverse(it.end)));
        let mut notes = cursor.notes();
        let Some(rank) = notes.rank.take_if(|_| all.len() > 1) else { return all.first().cloned() };
        notes.has_next_match = rank + 1 < all.len();
        all.get(rank).cloned()
    }

    /// Beside "Bob" and "Bob Cheater", nothing says where the name ends in `kick bob cheater and spammer`.
    fn shorter_name(
        &self,
        chosen: &Match<'_>,
        all: &[Match<'_>],
        wanted: Wanted,
    ) -> Option<(usize, Result<(Indexes, Meaning), ArgError>)> {
        let is_bare_name = |it: &Match<'_>| {
            matches!(
                (it.subject, it.amount),
                (Subject::Name { is_delimited: false, .. }, Amount::Plain)
            )
        };
        let is_text_next =
            matches!(self.cursor.place.follows, Follows::Text | Follows::OptionalText);
        if !is_text_next
            || !is_bare_name(chosen)
            || wanted == Wanted::Exception
            || self.found(chosen).all(|(_, it)| it.is_plural)
        {
            return None;
        }
        let is_other = |index| self.found(chosen).all(|(own, _)| own != index);
        let shorter = all.iter().rev().filter(|it| it.end < chosen.end && is_bare_name(it));
        let wholes = shorter
            .flat_map(|it| self.best(it, wanted))
            .filter(|&(it, fitness)| is_named(fitness) && is_other(it.index));
        let mut things = SmallVec::<[_; 4]>::from_iter(wholes.map(|(it, _)| it));
        let end = things.iter().map(|it| it.end).min()?;

        // Positions count among all that the shortest words fit.
        let shortest = all.iter().find(|it| it.end == end)?;
        things.extend(self.best(chosen, wanted).map(|(it, _)| it));
        for thing in &mut things {
            thing.position =
                self.found(shortest).take_while(|&(index, _)| index < thing.index).count() + 1;
        }
        self.cursor.notes().has_next_match = false;
        Some(match things.iter().min_by_key(|it| it.index).filter(|_| !self.rules.asks) {
            Some(first) => (first.end, Ok((Indexes::from_iter([first.index]), Meaning::One))),
            None => (end, Err(self.question(&mut things.into_iter(), false))),
        })
    }

    /// Whether this phrase and the one before it are one name, as those of `put gold box` can be.
    /// Then the line may as well lack a value.
    fn one_name_with_previous(&self, chosen: &Match<'_>) -> Option<Fault> {
        let (text, cursor) = (&self.cursor.text()[..chosen.end], self.cursor);
        let (Some(before), Subject::Name { is_delimited: false, .. }) =
            (cursor.place.previous, chosen.subject)
        else {
            return None;
        };
        let do_touch = skip_space(text, before.end) >= cursor.start();
        if do_touch && before.reach >= chosen.end {
            return Some(Fault::OneName { lacks_earlier: false });
        }
        let mut query = Query::new(self.rules.vocabulary, text, before.start);
        let mut has_both = |index| {
            let fit = fit(&mut query, self.things, index, &self.things.name(index));
            let last = fit
                .ends
                .checked_ilog2()
                .map(|it| it as usize)
                .filter(|&it| query.end_of(it) == text.len());
            last.and_then(|last| fit.up_to(last)).is_some_and(|it| it.is_one_name)
        };
        let is_one = match do_touch {
            true => self
                .found(chosen)
                .filter(|&(index, _)| has_both(index))
                .nth(before.count.max(1) - 1)
                .is_some(),
            // `put ship in a bottle` says what it means, if there is a bottle apart from the ship's.
            false => self.best(chosen, Wanted::One).all(|(it, _)| has_both(it.index)),
        };
        is_one.then_some(Fault::OneName { lacks_earlier: do_touch })
    }

    /// Whether another pronoun of the line means one of these things: `give it to him`.
    fn repeats_pronoun(&self, pronoun: Option<&'static str>, things: &[usize]) -> bool {
        let Some(named) = self.cursor.place.named.filter(|_| pronoun.is_some()) else {
            return false;
        };
        named.borrow().as_ref().is_some_and(|named| {
            let others = named.taken().filter(|it| it.pronoun.is_some() && it.pronoun != pronoun);
            let others = IdSet::from_iter(others.flat_map(|it| named.ids(it)));
            things.iter().any(|&it| others.contains(self.things.id(it)))
        })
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
                let mut pieces = vocabulary.pieces(text, from, false).take(40).peekable();
                let mut end = text.trim_end().len();
                while let Some(piece) = pieces.next() {
                    end = piece.end;
                    let is_over = |next: usize| {
                        if is_last { vocabulary.joint(text, next).is_some() } else { next > end }
                    };
                    if piece.ends_word && pieces.peek().is_some_and(|next| is_over(next.start)) {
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

    fn blame(&self, error: ArgError, words: Token) -> ArgError {
        error.about(words, &self.rules.expected)
    }
}
