//! A command's parameters as data, which parsing, usage and completion all read.

use std::any::Any;
use std::cmp::Reverse;

use super::from_arg::Bounds;
use crate::{ArgError, Game};

/// One parameter of a command.
pub struct Param<G: Game> {
    /// As players see it.
    pub name: &'static str,
    /// Where its text comes from.
    pub place: Place,
    /// What its type says about it.
    pub kind: &'static Kind<G>,
    /// `#[arg(range = ..)]`.
    pub range: Range,
}

/// What `#[arg(..)]` says about where a parameter's text is.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// The next word, or a pattern's slot.
    Next,
    /// The rest of the line.
    Rest,
    /// After `name=`.
    Named,
    /// `--name`.
    Switch,
}

/// How many values a parameter takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Count {
    /// Exactly one.
    One,
    /// Zero or one.
    Optional,
    /// Zero or more.
    Many,
}

/// What a parameter's type says about it, shared by every parameter of that type.
pub struct Kind<G: Game> {
    pub(crate) count: Count,
    pub(crate) is_rest: bool,
    pub(crate) expected: &'static str,
    pub(crate) choices: &'static [&'static str],
    /// Whether another slot may follow at once.
    pub one_word: bool,
    /// Parses a word and drops the value.
    pub(crate) probe: Probe<G>,
    pub(crate) complete: fn(&str, &G, G::Id) -> Vec<String>,
}

pub(crate) type Range = Option<&'static dyn AnyRange>;

type Probe<G> = fn(&str, Range, &G, <G as Game>::Id) -> Result<(), ArgError>;

/// A `range`, with its type erased.
pub trait AnyRange: Sync {
    /// Whether `value`, which has the parameter's type, is inside.
    fn admits(&self, value: &dyn Any) -> bool;
    /// Both ends, for a message.
    fn bounds(&self) -> Bounds;
}

/// A part of a pattern.
#[derive(PartialEq)]
pub enum Piece {
    /// The parameter at this position.
    Slot(usize),
    /// Any one of these words.
    Words(&'static [&'static str]),
}

pub(crate) type Pattern = &'static [Piece];

pub(super) fn literal_count(pattern: Pattern) -> usize {
    pattern.iter().filter(|piece| matches!(piece, Piece::Words(_))).count()
}

impl<G: Game> Param<G> {
    pub(crate) fn is_positional(&self) -> bool {
        matches!(self.place, Place::Next | Place::Rest)
    }

    #[inline]
    pub(crate) fn takes_rest(&self) -> bool {
        self.kind.is_rest || self.place == Place::Rest
    }

    pub(crate) fn accepts(&self, word: &str, game: &G, actor: G::Id) -> Result<(), ArgError> {
        (self.kind.probe)(word, self.range, game, actor)
    }

    /// `--dry-run` for `dry_run`.
    pub(crate) fn switch(&self) -> String {
        format!("--{}", self.name.replace('_', "-"))
    }
}

/// Everything that a command takes after its verb.
#[repr(C)]
pub(crate) struct Signature<G: Game> {
    /// Whether it has no pattern, and no `#[arg]` but `default`.
    pub is_plain: bool,
    pub params: &'static [Param<G>],
    /// In the order to try them.
    pub patterns: Box<[Pattern]>,
}

impl<G: Game> Signature<G> {
    pub fn new(params: &'static [Param<G>], patterns: &[Pattern]) -> Self {
        // A bare `{item}` fits any line, so the patterns that ask for more go first.
        let mut patterns = Box::<[Pattern]>::from(patterns);
        patterns.sort_by_key(|pattern| Reverse((literal_count(pattern), pattern.len())));
        let is_plain = patterns.is_empty()
            && params.iter().all(|param| param.place == Place::Next && param.range.is_none());
        Self { params, patterns, is_plain }
    }

    /// Each way to read the line: the patterns, or plain order where there are none.
    pub fn readings(&self) -> impl Iterator<Item = Option<Pattern>> {
        let plain = self.patterns.is_empty().then_some(None);
        self.patterns.iter().copied().map(Some).chain(plain)
    }
}
