//! Phrases that name things in the world: `rusty sword`, `2.key`, `all but the lamp`, `it`.
//!
//! `pieces` cuts names and phrases alike, and `language` finds the vocabulary's words. `query`
//! compares a phrase with one name, which gives a `fit`. `matches` finds what a phrase could be, and
//! `fitting` goes through the things of one match. `phrase` ranks the matches, `pick` chooses
//! among the things of one, and `list` reads a whole value.
//! `neighbours` keeps a phrase from cutting a name in two. `offers` completes and suggests.
//! `question` holds "Which sword?", and `answer` reads the reply.
//!
//! The game is behind [`Things`].

mod answer;
mod clue;
mod fit;
mod fitting;
mod language;
mod list;
mod matches;
mod neighbours;
mod offers;
mod phrase;
mod pick;
mod pieces;
mod pronouns;
mod query;
mod question;

use std::any::TypeId;
use std::borrow::Cow;

pub(crate) use clue::Clue;
pub(crate) use list::{ReadFor, read};
pub(crate) use question::{Answered, Question, Reply};

use crate::args::{AnyId, Expected};
use crate::language::Language;
use crate::vocabulary::Gender;

/// A scope's constants, and its game's.
pub(crate) struct Rules {
    pub scope: fn() -> TypeId,
    pub vocabulary: &'static Language,
    pub expected: Expected,
    pub not_found: Option<&'static str>,
    pub asks: bool,
    pub asks_without_noun: bool,
    pub abbreviates: bool,
}

/// A scope, as one actor sees it. The things that are kept go on a list, and are known by their
/// index there.
pub(crate) trait Things {
    /// Offers each thing that may have the clue, with its index and its name.
    fn by_name(&mut self, clue: &Clue, keep: &mut dyn FnMut(&dyn Things, usize, &str) -> bool);
    /// Offers each thing.
    fn by_id(&mut self, keep: &mut dyn FnMut(&dyn AnyId) -> bool);
    /// Keeps the thing that this word is the id of, if it is one.
    fn keep_written(&mut self, word: &str);
    /// Keeps this thing, if the scope holds it without listing it.
    fn keep_unlisted(&mut self, id: &dyn AnyId);

    fn count(&self) -> usize;
    fn id(&self, index: usize) -> &dyn AnyId;
    fn name(&self, index: usize) -> Cow<'_, str>;
    /// Its id as players type it, if things of one name are not alike.
    fn written_id(&self, index: usize) -> Option<String>;
    /// Gives `test` each entry of the thing's keywords, until it says yes.
    fn any_keywords(&self, index: usize, test: &mut dyn FnMut(&str) -> bool) -> bool;
    fn plural(&self, index: usize) -> Option<Cow<'_, str>>;
    fn is_scenery(&self, index: usize) -> bool;
    fn gender(&self, index: usize) -> Option<Gender>;
}
