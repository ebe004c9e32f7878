//! How a type reads its words: the one hidden item of `FromArg` and `FromWords`.

use super::{Words, typed};
use crate::Game;
use crate::args::{ArgError, Expected, Reads, Source};
use crate::failure::Expectation;

type FromWord<G, T> = fn(&str, &G, <G as Game>::Id) -> Result<T, ArgError>;
type FromCursor<G, T> = fn(&mut Words<'_, G>) -> Result<T, ArgError>;

/// What the binder must know of the type `T`, and its function.
pub struct Parser<G: Game, T> {
    pub(super) read: Read<G, T>,
    pub(crate) reads: Reads,
    pub(crate) data: Expectation,
    pub(super) choices: &'static [&'static str],
    pub(super) ends_itself: bool,
    /// Whether the game's own code reads it, or a part of it.
    pub is_hand_written: bool,
}

pub(super) enum Read<G: Game, T> {
    /// One word, whatever the game.
    Plain(fn(&str) -> Result<T, ArgError>),
    Word(FromWord<G, T>),
    Words(FromCursor<G, T>),
}

impl<G: Game, T> Parser<G, T> {
    /// For a hand-written `FromArg`.
    pub const fn word(
        read: FromWord<G, T>,
        choices: &'static [&'static str],
        ends_itself: bool,
    ) -> Self {
        let data = if choices.is_empty() { Expectation::Other } else { Expectation::Choice };
        Self {
            read: Read::Word(read),
            reads: Reads::Word,
            data,
            choices,
            ends_itself,
            is_hand_written: true,
        }
    }

    /// For a derived enum.
    pub const fn choice(read: FromWord<G, T>, choices: &'static [&'static str]) -> Self {
        Self { is_hand_written: false, ..Self::word(read, choices, true) }
    }

    /// For a hand-written `FromWords`.
    pub const fn words(read: FromCursor<G, T>) -> Self {
        Self { data: Expectation::Other, ..Self::parts(read, true) }
    }

    /// For a tuple, an array or a derived struct.
    pub const fn parts(read: FromCursor<G, T>, is_hand_written: bool) -> Self {
        let (reads, data) = (Reads::Words, Expectation::Values);
        Self {
            read: Read::Words(read),
            reads,
            data,
            choices: &[],
            ends_itself: true,
            is_hand_written,
        }
    }

    pub(super) const fn plain(
        read: fn(&str) -> Result<T, ArgError>,
        reads: Reads,
        data: Expectation,
    ) -> Self {
        let ends_itself = !matches!(reads, Reads::Text);
        Self {
            read: Read::Plain(read),
            reads,
            data,
            choices: &[],
            ends_itself,
            is_hand_written: false,
        }
    }

    pub(crate) const fn phrase(read: FromCursor<G, T>, reads: Reads) -> Self {
        Self { reads, data: Expectation::Thing, ..Self::parts(read, false) }
    }

    pub(super) const fn expected(&self, text: &'static str) -> Expected {
        Expected { text, data: self.data, choices: self.choices }
    }

    /// Reads all of `text`, outside any line.
    pub fn read_all(&self, text: &str, game: &G, actor: G::Id) -> Result<T, ArgError> {
        Words::read_all(text, game, actor, self)
    }

    pub(super) fn read_into(
        &self,
        source: Source<'_, '_>,
        value: &mut Option<T>,
    ) -> Result<(), ArgError> {
        *value = Some(self.read(source)?);
        Ok(())
    }

    #[inline]
    pub(super) fn read(&self, source: Source<'_, '_>) -> Result<T, ArgError> {
        match (&self.read, source) {
            (Read::Plain(read), Source::Word(word, _)) => read(word),
            (Read::Word(read), Source::Word(word, subject)) => {
                let (game, actor) = typed(subject);
                read(word, game, actor)
            }
            (Read::Words(read), Source::Words(cursor)) => read(&mut Words::new(cursor)),
            _ => Err(ArgError::mismatch()),
        }
    }
}
