use std::fmt;

use super::value::Value;
use super::{ByType, Parser, markers, subject, typed};
use crate::args::{Cursor, Reads, Source};
use crate::{ArgError, FromWords, Game};

/// A cursor over the words that a [`FromWords`] type may take.
///
/// It ends before the pattern's next literal word, and before the command's next key or switch.
pub struct Words<'a, G: Game> {
    /// The world.
    pub game: &'a G,
    /// Whose line this is.
    pub actor: G::Id,
    pub(crate) cursor: &'a Cursor<'a>,
}

impl<'a, G: Game> Words<'a, G> {
    /// Reads the next value. After an error, the cursor has not moved.
    ///
    /// # Errors
    ///
    /// The type's own, or a mismatch if no word is left. Pass it on with `?`, and the player's
    /// message names the word at fault.
    pub fn parse<T: FromWords<G>>(&mut self) -> Result<T, ArgError> {
        let mut value = None;
        self.cursor.parse(
            (const { T::__PARSER.reads }, const { &T::__PARSER.expected(T::EXPECTS) }),
            <T as Value<G, ByType, markers::OwnsData<()>>>::COMPLETIONS,
            &mut |source| T::__PARSER.read_into(source, &mut value),
        )?;
        value.ok_or(ArgError::mismatch())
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
        self.cursor.word()
    }

    /// Takes all the words that are left, as a pattern's slot would: without quotes if they are one
    /// quoted word, and otherwise as typed.
    ///
    /// # Errors
    ///
    /// As for [`word`](Self::word).
    pub fn phrase(&mut self) -> Result<&'a str, ArgError> {
        self.cursor.phrase()
    }

    /// The next word without its quotes, without taking it.
    pub fn peek(&self) -> Option<&'a str> {
        self.cursor.peek().ok().map(|(word, _)| word)
    }

    /// The text that is left, as typed, from its first word on.
    pub fn rest(&self) -> &'a str {
        self.cursor.rest()
    }

    /// Takes the first `bytes` of [`rest`](Self::rest), for a type that reads its own text.
    ///
    /// # Panics
    ///
    /// If that is past its end, or inside a character.
    pub fn advance(&mut self, bytes: usize) -> &'a str {
        let taken = &self.rest()[..bytes];
        self.cursor.move_to(self.cursor.start() + bytes);
        taken
    }

    /// The value of the parameter called `name`, whether it comes earlier or later in the line.
    ///
    /// It is `None` if the line leaves that parameter out, or if its words are no `T`. For a list
    /// it is the first value, and a switch is a `bool`. If its words raise a
    /// [question](ArgError::which), that is asked first, whatever comes of this value.
    pub fn sibling<T: FromWords<G>>(&self, name: &str) -> Option<T> {
        let mut value = None;
        self.cursor.sibling(name, const { T::__PARSER.reads }, &mut |source| {
            T::__PARSER.read_into(source, &mut value)
        });
        value
    }

    pub(super) fn new(cursor: &'a Cursor<'a>) -> Self {
        let (game, actor) = typed(cursor.line.subject);
        Self { game, actor, cursor }
    }

    /// The source of the next value: the cursor if `reads` needs one, and otherwise the next word.
    pub(super) fn source(&self, reads: Reads) -> Result<Source<'a, 'a>, ArgError> {
        match reads.has_cursor() {
            true => Ok(Source::Words(self.cursor)),
            false => Ok(Source::Word(self.cursor.word()?, self.cursor.line.subject)),
        }
    }

    pub(super) fn read_all<T>(
        text: &str,
        game: &G,
        actor: G::Id,
        parser: &Parser<G, T>,
    ) -> Result<T, ArgError> {
        let mut value = None;
        let read = &mut |source: Source<'_, '_>| parser.read_into(source, &mut value);
        Cursor::read_all(text, (&subject(game, &actor), &G::SYNTAX), parser.reads, read)?;
        value.ok_or(ArgError::mismatch())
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
