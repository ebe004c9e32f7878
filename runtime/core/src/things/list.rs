//! Reads a parameter's whole value: one phrase, or several with `and` and `except`.

use smallvec::SmallVec;

use super::fit::Grade;
use super::language::{Amount, Joint};
use super::matches::{Match, Phrases, Referent};
use super::phrase::Term;
use super::pick::Indexes;
use super::pieces::is_comma;
use super::{Rules, Things};
use crate::args::types::numbers;
use crate::args::{ArgError, Cursor, Fault, Follows, IdSet, Meaning, Mention, NoThing};
use crate::failure::Problem;
use crate::text::{Token, skip_space};

/// How many phrases a list may have. Each one reads the whole scope.
const MAX_PHRASES: usize = 32;

/// What a phrase is read for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ReadFor {
    One,
    /// One thing that stands for its kind, after any count.
    Kind,
    Many,
    /// After `except`, where a name means every thing that it fits.
    Exception,
}

/// Reads a value, and gives the indexes of its things and, for a kind, how many are wanted.
pub(crate) fn read(
    cursor: &Cursor<'_>,
    rules: &'static Rules,
    things: &mut dyn Things,
    wanted: ReadFor,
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
    if wanted == ReadFor::Kind {
        (count, at) = phrases.count_at(start)?;
        // `twenty one apples` is not twenty of `one apples`.
        if at > start && phrases.count_at(at)?.1 > at {
            let all = Token::plain(start, cursor.text().trim_end().len());
            return Err(phrases.blame(phrases.not_found_error(), all));
        }
    }
    phrases.list(at, wanted).map(|things| (things, count))
}

/// Whether a word is a number that is no count, such as `-1`, `1.5` or `1,000`.
fn is_other_number(word: &str) -> bool {
    let is_mark = |it: u8| matches!(it, b'-' | b'.' | b',');
    word.as_bytes().last().is_some_and(u8::is_ascii_digit)
        && word.bytes().any(is_mark)
        && word.bytes().all(|it| it.is_ascii_digit() || is_mark(it))
}

impl Phrases<'_> {
    /// The count of `3 bread`, and where its name starts.
    fn count_at(&mut self, at: usize) -> Result<(u32, usize), ArgError> {
        let (vocabulary, text) = (self.rules.vocabulary, self.cursor.text());
        let start = vocabulary.skip_articles(text, at);
        let word = &text
            [start..text[start..].find(char::is_whitespace).map_or(text.len(), |len| start + len)];
        let (count, end) = match vocabulary.amount(text, start) {
            _ if is_other_number(word) => (None, start + word.len()),
            Some((Amount::Count(count), end)) => (u32::try_from(count).ok(), end),
            _ => return Ok((1, at)),
        };
        // The number may be the name's own, as in "two handed sword".
        let matches = self.matches(start);
        let is_name = |it: &Match<'_>| match it.referent {
            Referent::Name { start: own, .. } => {
                own == start
                    && it.end > end
                    && self.fits_any(it, |it| {
                        it.is_one_name() && (!it.is_plural() || it.grade() >= Grade::InOrder)
                    })
            }
            referent => matches!(referent, Referent::Pinned(_)),
        };
        if skip_space(text, end) == text.len() || matches.iter().any(is_name) {
            return Ok((1, at));
        }
        let bounds = || numbers::bounds(&1, &u32::MAX);
        match count {
            Some(0) => {
                Err(self.blame(NoThing::Because(&Problem::Zero).into(), Token::plain(start, end)))
            }
            Some(count) => Ok((count, skip_space(text, end))),
            None => Err(self.blame(Fault::Overflow(bounds).into(), Token::plain(start, end))),
        }
    }

    fn list(&mut self, start: usize, mut wanted: ReadFor) -> Result<Indexes, ArgError> {
        let (cursor, text) = (self.cursor, self.cursor.text());
        let (mut terms, mut question, mut at) = (SmallVec::<[Term; 2]>::new(), None, start);
        let mut phrases = 1;
        let end = loop {
            let (end, term) = self.phrase(at, wanted, at == start, &terms);
            match term {
                Ok(term) => terms.push(term),
                // A later phrase may name nothing, and then there is no point in asking.
                Err(error) if error.is_question() => _ = question.get_or_insert(error),
                Err(error) => {
                    cursor.notes().has_next_match = false;
                    return Err(error);
                }
            }
            let is_list = matches!(wanted, ReadFor::Many | ReadFor::Exception);
            let Some((joint, after)) = self.joint(end).filter(|_| is_list) else { break end };
            if phrases == MAX_PHRASES {
                let error = NoThing::Because(&Problem::ListTooLong { limit: MAX_PHRASES });
                return Err(self.blame(error.into(), Token::plain(start, after)));
            }
            wanted = if joint == Joint::Except { ReadFor::Exception } else { wanted };
            (at, phrases) = (skip_space(text, after), phrases + 1);
        };

        // The comma of `order dog, sit` is no part of the text.
        let is_text_next = matches!(cursor.place.follows, Follows::Text | Follows::OptionalText);
        let after_comma = text[end..].strip_prefix(is_comma).filter(|_| is_text_next);
        let end = after_comma.map_or(end, |rest| text.len() - rest.len());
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
            return Indexes::from_slice(&only.things);
        }
        // An exception counts as a thing that the list has already.
        let (mut seen, mut all) = (IdSet::default(), Indexes::new());
        for term in &*terms {
            if term.meaning == Meaning::Exception {
                for &index in &term.things {
                    seen.insert(self.things.id(index));
                }
            }
        }
        let taken = terms.iter().take_while(|term| term.meaning != Meaning::Exception).count();
        for (at, term) in terms[..taken].iter_mut().enumerate() {
            // No later term could repeat the things of the last, which for `all` are many.
            term.things.retain(|it| match self.things.id(*it) {
                id if at + 1 == taken => !seen.contains(id),
                id => seen.insert(id),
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
            named.add(mention);
            for &index in things {
                let gender = if memory.is_some() { self.things.gender(index) } else { None };
                named.add_thing(self.things.id(index), gender);
            }
        }
    }
}
