//! Reads a parameter's whole value: one phrase, or several with `and` and `except`.

use std::any::TypeId;

use rustc_hash::FxHashSet;

use super::keywords::{Amount, Joint};
use super::naming::Id;
use super::pick::Wanted;
use super::term::{Reader, Term};
use crate::args::{Expected, Follower, Meaning, Miss, Pin};
use crate::text::{Quote, Token, skip_space};
use crate::{ArgError, Scope, Words};

/// How many phrases a list may have. Each one reads the whole scope.
const MAX_PHRASES: usize = 32;

/// What it costs to go through a scope, before any name is compared.
const PHRASE_EFFORT: u32 = 3;

/// What it costs to copy the choices of a question.
const QUESTION_EFFORT: u32 = 20;

pub(super) fn one<S: Scope>(words: &mut Words<'_, S::Game>) -> Result<Id<S>, ArgError> {
    let (reader, at) = Reader::<S>::of(words);
    let mut term = reader.term_at(at);
    let picked = reader.phrase(&mut term, at, Wanted::One);
    words.move_to(term.token.end);
    let (is_plural, id) = (picked?, term.found[0].id);
    words.mention(&[id], is_plural);
    Ok(id)
}

pub(super) fn many<S: Scope>(words: &mut Words<'_, S::Game>) -> Result<Vec<Id<S>>, ArgError> {
    let (reader, start) = Reader::<S>::of(words);
    let (mut ids, mut taken) = (Vec::new(), FxHashSet::default());
    let (mut at, mut wanted, mut is_plural, mut question) = (start, Wanted::Many, false, None);
    let mut phrases = 0;
    let end = loop {
        let mut term = reader.term_at(at);
        let picked = reader.phrase(&mut term, at, wanted);
        let found = term.found.iter().map(|it| it.id);
        match picked {
            Ok(_) if wanted == Wanted::Exception => found.for_each(|id| _ = taken.remove(&id)),
            Ok(are_several) => {
                is_plural |= are_several;
                ids.extend(found.filter(|&id| taken.insert(id)));
            }
            // A later phrase may name nothing, and then there is no point in asking.
            Err(error) if error.is_question() => _ = question.get_or_insert(error),
            Err(error) => return Err(error),
        }
        let Some((joint, after)) = reader.joint_after(&term) else { break term.token.end };
        phrases += 1;
        if phrases == MAX_PHRASES {
            let error = ArgError::miss(Miss::ListTooLong(MAX_PHRASES));
            return Err(reader.blame(error, Token::plain(start, after)));
        }
        wanted = if joint == Joint::Except { Wanted::Exception } else { wanted };
        at = skip_space(reader.text, after);
    };
    ids.retain(|id| taken.contains(id));
    let nothing = || reader.blame(ArgError::miss(Miss::NothingLeft), Token::plain(start, end));
    let error = question.or_else(|| ids.is_empty().then(nothing));
    words.move_to(end);
    error.map_or(Ok(()), Err)?;
    words.mention(&ids, is_plural);
    Ok(ids)
}

impl<'r, 'a, S: Scope> Reader<'r, 'a, S> {
    pub fn of(words: &'r Words<'a, S::Game>) -> (Self, usize) {
        let (text, at) = words.place();
        (Self { words, text, room: words.room(), is_quoted: false }, at)
    }

    #[inline]
    fn term_at(&self, at: usize) -> Term<Id<S>> {
        Term::new(Self::VOCABULARY.skip_articles(self.text, at))
    }

    /// Reads the phrase whose articles start at `at`, and picks its things.
    fn phrase(&self, term: &mut Term<Id<S>>, at: usize, wanted: Wanted) -> Result<bool, ArgError> {
        self.words.note_effort(PHRASE_EFFORT);
        if self.words.is_out_of_effort() {
            return Err(ArgError::mismatch());
        }
        if self.words.is_at_cursor() {
            self.offer_completions(term.token.start, wanted);
        }
        self.read(term);
        let has_more = skip_space(self.text, term.token.end) < self.text.len();
        let is_last = self.room.follower == Follower::Nothing;
        let picked = match has_more && is_last {
            _ if term.token.is_empty() => Err(self.not_found(at, term)),
            true if self.joint_after(term).is_none() => Err(self.not_found(at, term)),
            true if wanted == Wanted::One => {
                Err(self.blame(ArgError::miss(Miss::OnlyOne), Token::plain(at, self.text.len())))
            }
            _ => self.pick(term, wanted).map_err(|error| {
                self.words.note_effort(if error.is_question() { QUESTION_EFFORT } else { 0 });
                // An answer takes the place of the name alone.
                let is_name = error.is_question() || at == term.token.start;
                self.blame(
                    error,
                    if is_name { term.token } else { Token::plain(at, term.token.end) },
                )
            }),
        };
        if let Some(memory) = self.words.memory() {
            let only = term.found.first().filter(|_| picked.is_ok() && term.found.len() == 1);
            memory.note_phrase(term.token.start..term.token.end, only.map(|it| it.id));
            memory.note_meaning(|| Self::meaning(term, &picked, wanted));
        }
        picked
    }

    fn meaning(
        term: &Term<Id<S>>,
        picked: &Result<bool, ArgError>,
        wanted: Wanted,
    ) -> Option<Meaning<Id<S>>> {
        if picked.as_ref().is_err_and(|error| !error.is_question()) {
            return None;
        }
        let (ids, is_plural) =
            (Vec::from_iter(term.found.iter().map(|it| it.id)), matches!(picked, Ok(true)));
        let least = match term.amount {
            _ if wanted == Wanted::Exception => 0,
            Amount::Count(n) => n,
            _ => 1,
        };
        let (range, scope) = (term.token.start..term.token.end, TypeId::of::<S>());
        Some(Meaning { pin: Pin { range, ids, least, is_plural, scope }, is_clear: picked.is_ok() })
    }

    fn joint_after(&self, term: &Term<Id<S>>) -> Option<(Joint, usize)> {
        Self::VOCABULARY.joint(self.text, skip_space(self.text, term.token.end))
    }

    /// Blames the words up to the next joint, or the first alone if a follower may want the others.
    #[cold]
    fn not_found(&self, at: usize, term: &Term<Id<S>>) -> ArgError {
        let (vocabulary, text, start) = (Self::VOCABULARY, self.text, term.token.start);
        let name = vocabulary
            .amount(text, start)
            .map_or(start, |(_, end)| vocabulary.skip_articles(text, end));
        let from = term.token.end.max(name);
        let blamed = match self.quotes(skip_space(text, from)) {
            Some(open @ Token { quote: Quote::Open, .. }) => {
                return self.blame(ArgError::unclosed_quote(), open);
            }
            Some(quotes) if quotes.start == at => quotes,
            Some(quotes) => Token::plain(at, quotes.end),
            None if at == text.len() => {
                return self.blame(ArgError::missing(), Token::plain(at, at));
            }
            None => {
                let is_last = self.room.follower == Follower::Nothing || !vocabulary.has_spaces;
                // A message repeats only the first few.
                let mut words = vocabulary.words(text, from).take(if is_last { 40 } else { 1 });
                let first = words.next();
                let last = words.take_while(|it| vocabulary.joint(text, it.start).is_none()).last();
                Token::plain(at, last.or(first).map_or(text.trim_end().len(), |it| it.end))
            }
        };
        if self.words.wants_suggestions(at) {
            self.offer_corrections(blamed, name);
        }
        self.blame(ArgError::miss(Miss::NotFound(S::NOT_FOUND)), blamed)
    }

    fn blame(&self, error: ArgError, words: Token) -> ArgError {
        error.about(words, const { &Expected { text: S::EXPECTED, choices: &[] } })
    }
}
