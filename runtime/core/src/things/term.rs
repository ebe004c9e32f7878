//! Reads one phrase, such as `the second red key`, and finds the things that it fits.

use std::any::TypeId;
use std::borrow::Cow;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::keywords::{Amount, Joint, is_dot};
use super::naming::Id;
use super::query::{Fit, Query};
use super::split::is_comma;
use crate::args::{Follower, Miss, Pin, Room};
use crate::text::{Quote, Token, skip_space};
use crate::{Game, Naming, Scope, Vocabulary, Words};

/// A line's text, as one parameter may read it.
pub(super) struct Reader<'r, 'a, S: Scope> {
    pub words: &'r Words<'a, S::Game>,
    /// It ends where the parameter's words do.
    pub text: &'r str,
    pub room: Room,
    /// Whether `text` ends at a closing quote.
    pub is_quoted: bool,
}

pub(super) struct Term<Id> {
    pub amount: Amount,
    pub subject: Subject,
    /// In the scope's order.
    pub found: SmallVec<[Found<Id>; 24]>,
    /// Its words, without the articles before them.
    pub token: Token,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Subject {
    Name,
    /// `all` alone.
    Everything,
    /// `it`, or the answer to a question.
    Known,
    Them,
    /// A pronoun or an answer that names nothing in this scope.
    Lost(Miss),
}

#[derive(Clone, Copy)]
pub(super) struct Found<Id> {
    pub id: Id,
    pub is_whole: bool,
    pub is_plural: bool,
    has_noun: bool,
    is_in_order: bool,
}

impl<Id> Term<Id> {
    pub fn new(start: usize) -> Self {
        let token = Token::plain(start, start);
        Self { amount: Amount::Plain, subject: Subject::Name, found: SmallVec::new(), token }
    }

    /// The things whose whole name it is, or else all that it fits.
    pub fn best(&self) -> impl Iterator<Item = &Found<Id>> {
        let has_whole = self.found.iter().any(|it| it.is_whole);
        self.found.iter().filter(move |it| it.is_whole || !has_whole)
    }

    fn set(&mut self, subject: Subject, ids: impl Iterator<Item = Id>, end: usize) {
        self.found.extend(ids.map(|id| Found {
            id,
            is_whole: true,
            is_plural: false,
            has_noun: true,
            is_in_order: true,
        }));
        (self.subject, self.token.end) = (subject, end);
    }

    fn clear(&mut self) {
        self.found.clear();
        self.token.end = self.token.start;
    }

    fn has_enough(&self) -> bool {
        match self.amount {
            Amount::Count(n) | Amount::Position(n) => (1..=self.found.len()).contains(&n),
            Amount::Plain | Amount::All => !self.found.is_empty(),
        }
    }
}

impl<'r, 'a, S: Scope> Reader<'r, 'a, S> {
    pub const VOCABULARY: &'static Vocabulary = S::Game::VOCABULARY;

    pub fn name(&self, id: Id<S>) -> Cow<'a, str> {
        self.words.game.name(id, self.words.actor)
    }

    /// The things that answers to questions have chosen.
    pub fn pins(&self) -> &[Pin<Id<S>>] {
        self.words.memory().map_or(&[], |memory| &memory.known.pins)
    }

    /// Fills in a new term. It stays empty if its words mean nothing.
    pub fn read(&self, term: &mut Term<Id<S>>) {
        let (start, pins) = (term.token.start, self.pins());
        let Some(pin) = pins.iter().find(|pin| pin.range.start == start) else {
            self.in_any_quotes(term, start, |reader, term, at| reader.unquoted(term, at));
            // The words of an answer must never be looked up by name.
            if pins.iter().any(|pin| pin.overlaps(&(start..term.token.end))) {
                term.clear();
            }
            return;
        };
        self.pinned(term, pin);
        if pin.range.end > self.text.len() {
            term.clear();
        }
    }

    #[cold]
    fn pinned(&self, term: &mut Term<Id<S>>, pin: &Pin<Id<S>>) {
        let ids: FxHashSet<_> = pin.ids.iter().collect();
        let subject = if pin.is_plural { Subject::Them } else { Subject::Known };
        term.set(subject, S::things(self.words).filter(|id| ids.contains(id)), pin.range.end);
        if term.found.len() < pin.least {
            // Another scope, such as an overload's, may never have held it.
            let is_own = pin.scope == TypeId::of::<S>();
            let miss = if is_own { Miss::ChoiceGone } else { Miss::NotFound(S::NOT_FOUND) };
            term.subject = Subject::Lost(miss);
        }
    }

    /// The quotes that open at `at`, if some do.
    pub fn quotes(&self, at: usize) -> Option<Token> {
        let is_plain = matches!(self.text.as_bytes().get(at), None | Some(b'('..=b'~'));
        let marks = &|text: &str| text.starts_with(is_comma);
        let token = (!is_plain && !self.is_quoted)
            .then(|| Token::at(self.text, at, &S::Game::SYNTAX, Some(marks)));
        token.filter(|token| token.quote != Quote::None)
    }

    /// A reader for what the quotes hold, and where that starts, after its articles.
    pub fn inside(&self, quotes: Token) -> (Self, usize) {
        let range = quotes.inside_range(self.text);
        let (text, room) = (&self.text[..range.end], Room::alone(true));
        let start = Self::VOCABULARY.skip_articles(text, range.start);
        (Self { words: self.words, text, room, is_quoted: true }, start)
    }

    /// Quotes hold one whole phrase.
    #[inline]
    fn in_any_quotes(
        &self,
        term: &mut Term<Id<S>>,
        at: usize,
        read: impl Fn(&Self, &mut Term<Id<S>>, usize),
    ) {
        let Some(quotes) = self.quotes(at) else { return read(self, term, at) };
        let (inside, start) = self.inside(quotes);
        read(&inside, term, start);
        let is_all = skip_space(inside.text, term.token.end) == inside.text.len();
        match quotes.quote == Quote::Closed && term.token.end > start && is_all {
            true if at == term.token.start => term.token = quotes,
            true => term.token.end = quotes.end,
            false => term.clear(),
        }
    }

    /// `all`, `2nd` and `it` can be words of a name. The reading with more words wins. On a tie it is
    /// a whole name, then the keyword if it has things to give.
    fn unquoted(&self, term: &mut Term<Id<S>>, at: usize) {
        self.named(term, at);
        let is_whole = term.found.iter().any(|it| it.is_whole);
        if is_whole && term.token.end == self.text.len() {
            return;
        }
        let amount = Self::VOCABULARY.amount(self.text, at);
        if amount.is_none() && self.pronoun_at(at).is_none() {
            return;
        }
        let mut keyed = Term::new(term.token.start);
        match amount {
            Some((amount, end)) => self.after_amount(&mut keyed, amount, end),
            None => self.subject(&mut keyed, at),
        }
        let is_one_word =
            Self::VOCABULARY.word(self.text, at).is_some_and(|it| it.end == keyed.token.end)
                && keyed.subject != Subject::Name;
        // Nothing can be left out of one thing, so `all but bread` is not about a thing called "all".
        let joint = || Self::VOCABULARY.joint(self.text, skip_space(self.text, keyed.token.end));
        let wins_tie = !is_whole && (is_one_word || keyed.has_enough())
            || keyed.subject == Subject::Everything && matches!(joint(), Some((Joint::Except, _)));
        if keyed.token.end > term.token.end || keyed.token.end == term.token.end && wins_tie {
            *term = keyed;
        }
    }

    fn after_amount(&self, term: &mut Term<Id<S>>, amount: Amount, end: usize) {
        let (next, Room { follower, allows_any_order }) = (skip_space(self.text, end), self.room);
        let is_alone = next == self.text.len() || Self::VOCABULARY.joint(self.text, next).is_some();
        term.amount = amount;
        let at = Self::VOCABULARY.skip_articles(self.text, next);
        self.in_any_quotes(term, at, |reader, term, at| reader.subject(term, at));
        if amount != Amount::All || self.text[..end].ends_with(is_dot) {
            return;
        }
        // In `put all old bag`, `old` is more likely the bag's.
        let lacks_noun = !term.found.is_empty() && !term.found.iter().any(|it| it.has_noun);
        if lacks_noun && follower == Follower::Things && !allows_any_order {
            self.words.note_cut();
            term.clear();
        }
        // With no coins there, `drop all coins` must not drop everything, with a remark.
        if term.token.is_empty() && (is_alone || follower != Follower::OptionalText) {
            term.set(Subject::Everything, S::things(self.words), end);
        }
    }

    /// The end of the pronoun at `at`, and whether it is `them`.
    fn pronoun_at(&self, at: usize) -> Option<(usize, bool)> {
        let find = |words| Self::VOCABULARY.find(words, self.text, at);
        let (it, them) = (find(Self::VOCABULARY.it), find(Self::VOCABULARY.them));
        // A word that is both, as German `sie` is, means whichever was used last.
        let known = self.words.memory().map(|memory| memory.known);
        let is_latest = || known.is_some_and(|known| known.them.last() == known.it.as_ref());
        Some((it.max(them)?, them > it || them == it && is_latest()))
    }

    fn subject(&self, term: &mut Term<Id<S>>, at: usize) {
        let Some((end, is_them)) = self.pronoun_at(at) else { return self.named(term, at) };
        match self.words.memory().map(|memory| (memory.known.it, &memory.known.them)) {
            Some((_, them)) if is_them && !them.is_empty() => {
                let them: FxHashSet<_> = them.iter().collect();
                term.set(Subject::Them, S::things(self.words).filter(|id| them.contains(id)), end);
                if term.found.is_empty() {
                    term.subject = Subject::Lost(Miss::OutOfScope);
                }
            }
            Some((Some(it), _)) if !is_them => self.known(term, it, end),
            _ => term.set(Subject::Lost(Miss::NothingMeant), std::iter::empty(), end),
        }
    }

    fn known(&self, term: &mut Term<Id<S>>, id: Id<S>, end: usize) {
        let found = S::things(self.words).find(|&it| it == id);
        let subject = found.map_or(Subject::Lost(Miss::OutOfScope), |_| Subject::Known);
        term.set(subject, found.into_iter(), end);
    }

    /// The things that fit the most words from `at` on.
    pub fn named(&self, term: &mut Term<Id<S>>, at: usize) {
        let mut query = Query::new(Self::VOCABULARY, self.text, at, self.room.allows_any_order);
        let (has_word, mut count) = (query.begin(), 0);
        // The scope runs even so, because the binder must learn which siblings it needs.
        for id in S::things(self.words).take_while(|_| has_word) {
            count += 1;
            let Some(Fit { end, is_whole, is_plural, has_noun, is_in_order, .. }) =
                self.fit(&mut query, id)
            else {
                continue;
            };
            if end > term.token.end {
                term.found.clear();
                term.token.end = end;
            }
            if end == term.token.end {
                term.found.push(Found { id, is_whole, is_plural, has_noun, is_in_order });
            }
        }
        self.words.note_effort(query.effort(count));
        // A name as it is written beats the same words in another order.
        if term.found.iter().any(|it| it.is_whole && it.is_in_order && !it.is_plural) {
            term.found.iter_mut().for_each(|it| it.is_whole &= it.is_in_order);
        }
        if query.was_cut {
            self.words.note_cut();
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn fit(&self, query: &mut Query<'_>, id: Id<S>) -> Option<Fit> {
        let (game, actor) = (self.words.game, self.words.actor);
        let (name, plural) = (game.name(id, actor), game.plural(id, actor));
        let may_fit = query.may_be_in(&name)
            || game.keywords(id, actor).chain(plural.as_deref()).any(|it| query.may_be_in(it));
        let plural = plural.as_deref().unwrap_or_default();
        may_fit.then(|| query.fit(&name, || game.keywords(id, actor), plural))?
    }
}
