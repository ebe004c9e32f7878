mod things;

use std::fmt;

use super::context::{Context, MAX_OFFERS, Offered, Offers};
use super::error::{Expected, Fault};
use super::signature::Place;
use super::{ArgError, FromWords, Reads, Room};
use crate::Game;
use crate::text::{Quote, Token, Unquoter, skip_space};

/// A cursor over the words that a [`FromWords`] type may take.
///
/// It ends before the pattern's next literal word, and before the command's next key or switch.
pub struct Words<'a, G: Game> {
    /// The world.
    pub game: &'a G,
    /// Whose line this is.
    pub actor: G::Id,
    context: &'a Context<'a, G>,
    /// The end of what has been read.
    at: usize,
    end: usize,
    /// The parameter being read, and the cursor of the type that asked for it as a sibling.
    reader: Option<(usize, Option<&'a Self>)>,
}

impl<'a, G: Game> Words<'a, G> {
    /// Reads the next value. After an error, the cursor has not moved.
    ///
    /// # Errors
    ///
    /// The type's own, or a mismatch if no word is left. Pass it on with `?`, and the player's
    /// message names the word at fault.
    pub fn parse<T: FromWords<G>>(&mut self) -> Result<T, ArgError> {
        let before = self.at;
        let value = self.read(T::__READING, T::completions, T::from_words);
        value.inspect(|_| self.note_part(T::__READING, before)).map_err(|mut error| {
            let expected = const { &Expected { text: T::EXPECTS, choices: T::__CHOICES } };
            error.inner.get_or_insert((self.blamed(before), expected));
            self.at = before;
            error
        })
    }

    /// Reads the next value, unless no word is left or it is a mismatch.
    ///
    /// # Errors
    ///
    /// When the value is invalid.
    pub fn parse_optional<T: FromWords<G>>(&mut self) -> Result<Option<T>, ArgError> {
        match self.parse() {
            // `7d` was meant for this number, so it must not be left for free text.
            Err(error) if error.is_mismatch() && !error.is_almost_number() => Ok(None),
            value => value.map(Some),
        }
    }

    /// Takes the next word, without its quotes.
    ///
    /// # Errors
    ///
    /// A mismatch, if no word is left or its quote never closes.
    pub fn word(&mut self) -> Result<&'a str, ArgError> {
        let token = self.next_token();
        if token.is_empty() || token.quote == Quote::Open {
            let fault = if token.is_empty() { Fault::Missing } else { Fault::UnclosedQuote };
            return Err(ArgError::new(fault));
        }
        self.at = token.end;
        Ok(self.text(token))
    }

    /// Takes all the words that are left, as a pattern's slot would: without quotes if they are one
    /// quoted word, and otherwise as typed.
    ///
    /// # Errors
    ///
    /// As for [`word`](Self::word).
    pub fn phrase(&mut self) -> Result<&'a str, ArgError> {
        let (all, first) = (self.rest().trim_end(), self.word()?);
        if self.rest().is_empty() {
            return Ok(first);
        }
        self.advance(self.rest().trim_end().len());
        Ok(all)
    }

    /// The next word without its quotes, without taking it.
    pub fn peek(&self) -> Option<&'a str> {
        Self { ..*self }.word().ok()
    }

    /// The text that is left, as typed, from its first word on.
    pub fn rest(&self) -> &'a str {
        &self.context.line[self.start()..self.end]
    }

    /// Takes the first `bytes` of [`rest`](Self::rest), for a type that reads its own text.
    ///
    /// # Panics
    ///
    /// If that is past its end, or inside a character.
    pub fn advance(&mut self, bytes: usize) -> &'a str {
        let taken = &self.rest()[..bytes];
        self.at = self.start() + bytes;
        taken
    }

    /// The value of the parameter called `name`, whether it comes earlier or later in the line.
    ///
    /// It is `None` if the line leaves that parameter out, or if its words are no `T`. For a list
    /// it is the first value, and a switch is a `bool`. If its words raise a
    /// [question](ArgError::which), that is asked first, whatever comes of this value.
    pub fn sibling<T: FromWords<G>>(&self, name: &str) -> Option<T> {
        let Context { line, unquoter, params, bound, asked_ahead, .. } = self.context;
        let index = params.iter().position(|param| param.name == name || param.ident == name)?;
        let mut readers = std::iter::successors(self.reader, |(_, outer)| (*outer)?.reader);
        if readers.any(|(reading, _)| reading == index) {
            return None;
        }
        let token = bound.iter().find(|binding| binding.param == index).map(|it| it.token);
        asked_ahead.set(asked_ahead.get() || token.is_none());
        let from_word = |word| T::__from_word(word, self.game, self.actor);
        if params[index].place == Place::Switch {
            return from_word(if token.is_some() { "yes" } else { "no" }).ok();
        }
        let token = token?;
        let note_question = |mut error: ArgError, blamed| {
            if error.is_question() {
                error.inner.get_or_insert((blamed, &params[index].kind.expected));
                self.context.sibling_question.set(Some(Box::new(error)));
            }
        };
        if T::__READING != Reads::Words {
            let value = params[index].read_word(self.text(token), from_word);
            return value.map_err(|error| note_question(error, token)).ok();
        }
        let mut context = Context::new(line, unquoter, params, bound, Offers::None);
        (context.memory, context.room) = (self.context.memory, Room::alone(T::__NAMES_THINGS));
        context.allowance = self.context.allowance.saturating_sub(self.context.effort.get());
        let mut words = Words::new(&context, self.game, self.actor, index, token);
        words.reader = Some((index, Some(self)));
        let value = T::from_words(&mut words);
        asked_ahead.set(asked_ahead.get() || context.asked_ahead.get());
        self.note_effort(context.effort.get());
        let value = context.sibling_question.take().map_or(value, |question| Err(*question));
        value.map_err(|error| note_question(error, words.blamed(token.start))).ok()
    }

    pub(super) fn new(
        context: &'a Context<'a, G>,
        game: &'a G,
        actor: G::Id,
        param: usize,
        span: Token,
    ) -> Self {
        Self { game, actor, context, at: span.start, end: span.end, reader: Some((param, None)) }
    }

    /// Reads all of `text`, outside any line.
    #[doc(hidden)]
    pub fn read_all<T>(
        text: &str,
        game: &G,
        actor: G::Id,
        read: impl FnOnce(&mut Words<'_, G>) -> Result<T, ArgError>,
    ) -> Result<T, ArgError> {
        Self::read_alone(text, game, actor, Room::alone(false), read)
    }

    pub(crate) fn read_alone<T>(
        text: &str,
        game: &G,
        actor: G::Id,
        room: Room,
        read: impl FnOnce(&mut Words<'_, G>) -> Result<T, ArgError>,
    ) -> Result<T, ArgError> {
        let unquoter = Unquoter::default();
        let context = Context { room, ..Context::new(text, &unquoter, &[], &[], Offers::None) };
        let mut words =
            Words { game, actor, context: &context, at: 0, end: text.len(), reader: None };
        // A place in this text means nothing in the player's line.
        let value = read(&mut words).map_err(|error| match (error.fault, error.inner) {
            (Fault::Unclear(choices), inner) => {
                let blamed = inner.map_or(words.blamed(0), |(blamed, _)| blamed);
                ArgError::unclear(choices.for_whole(text, blamed.start..blamed.end))
            }
            (fault, _) => ArgError::new(fault),
        })?;
        if words.rest().is_empty() { Ok(value) } else { Err(ArgError::mismatch()) }
    }

    /// Reads a value. If the player's cursor is in it, first notes what its type offers.
    pub(super) fn read<T>(
        &mut self,
        reads: Reads,
        completions: fn(&Words<'_, G>) -> Vec<String>,
        read: impl FnOnce(&mut Self) -> Result<T, ArgError>,
    ) -> Result<T, ArgError> {
        let are_raw = reads == Reads::Words;
        self.note_offer(reads, completions);
        if let (Offers::AtEnd(offered), Some((param, _))) = (self.context.offers, self.reader) {
            let token =
                if are_raw { Token::plain(self.start(), self.end) } else { self.next_token() };
            if token.end == self.context.line.len() {
                let values = completions(self);
                offered.borrow_mut().push(Offered {
                    param,
                    token,
                    values,
                    are_raw,
                    are_names: false,
                });
                if !are_raw {
                    return Err(ArgError::new(Fault::Missing));
                }
            }
        }
        read(self)
    }

    /// If the next word is the one to suggest for, notes what a type offers before any is typed.
    pub(super) fn note_offer(&self, reads: Reads, completions: fn(&Words<'_, G>) -> Vec<String>) {
        if let (Offers::At(offered, at), Some((param, _))) = (self.context.offers, self.reader)
            && self.start() == at
            && matches!(reads, Reads::Word | Reads::Words)
            && offered.borrow().len() < MAX_OFFERS
        {
            let (token, values) =
                (Token::plain(at, at), completions(&Self { at, end: at, ..*self }));
            offered.borrow_mut().push(Offered {
                param,
                token,
                values,
                are_raw: reads == Reads::Words,
                are_names: false,
            });
        }
    }

    /// A part of the value has been read, from `before` on.
    fn note_part(&self, reads: Reads, before: usize) {
        let mut inner = self.context.inner_text.get();
        if reads.is_free_text() {
            let word = || Self { at: before, ..*self }.next_token();
            inner.words =
                Some(inner.words.map_or_else(word, |first| Token::plain(first.start, self.at)));
        }
        inner.has_other_part |= matches!(reads, Reads::Word | Reads::Number);
        self.context.inner_text.set(inner);
    }

    /// What the player has typed of the value at their cursor.
    pub(super) fn typed(&self) -> &'a str {
        let token = self.next_token();
        if token.end == self.end { self.text(token) } else { self.rest() }
    }

    /// The end of what has been read.
    pub(super) fn position(&self) -> usize {
        self.at
    }

    /// What a type that began at `before` and failed had read, or else the word that it stopped at.
    pub(super) fn blamed(&self, before: usize) -> Token {
        let first = Self { at: before, ..*self }.next_token();
        if self.at > first.end { Token::plain(first.start, self.at) } else { first }
    }

    fn start(&self) -> usize {
        skip_space(&self.context.line[..self.end], self.at)
    }

    fn next_token(&self) -> Token {
        Token::at(&self.context.line[..self.end], self.start(), &G::SYNTAX, None)
    }

    fn text(&self, token: Token) -> &'a str {
        self.context.unquoter.text(self.context.line, token)
    }
}

impl<G: Game> fmt::Debug for Words<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Words")
            .field("actor", &self.actor)
            .field("rest", &self.rest())
            .finish_non_exhaustive()
    }
}
