use std::any::Any;

use crate::args::error::{Bounds, Expected};
use crate::args::{NameAcross, Reads, abbreviated_choice};
use crate::failure::catch_panic_or;
use crate::text::Token;
use crate::{ArgError, Game, Words};

/// One parameter of a command.
pub struct Param<G: Game> {
    /// As players see it.
    pub name: &'static str,
    /// As the function names it.
    pub ident: &'static str,
    /// Its doc comment.
    pub help: &'static str,
    /// Where its text comes from.
    pub place: Place,
    /// What its type says about it.
    pub kind: &'static Kind<G>,
    /// `#[arg(range = ..)]`.
    pub range: Option<&'static dyn AnyRange>,
    /// `#[arg(default = ..)]`, as it is written.
    pub default: Option<&'static str>,
    /// `#[arg(short = ..)]`.
    pub short: Option<char>,
    /// `#[arg(sep = ..)]`.
    pub separator: Option<&'static str>,
    /// `#[arg(abbrev)]`.
    pub abbreviates: bool,
}

/// Where a parameter's text is.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// The next word, or a pattern's slot.
    Next,
    /// The rest of the line.
    Rest,
    /// After `name=` or `--name`.
    Named,
    /// `--name`.
    Switch,
    /// Among the words of the namespace.
    Path,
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
    pub(crate) reads: Reads,
    pub(crate) is_rest: bool,
    /// That of one value.
    pub(crate) type_name: fn() -> &'static str,
    pub(crate) expected: Expected,
    /// Whether the type can tell where its value ends, so that another slot may follow at once.
    pub ends_itself: bool,
    /// Whether it is `One` or `Many`.
    pub(crate) names_things: bool,
    pub(crate) has_name_across: NameAcross<G>,
    /// These two read a value and drop it.
    pub(crate) accepts_word: AcceptsWord<G>,
    pub(crate) accepts_words: fn(&mut Words<'_, G>, &Param<G>) -> Result<(), ArgError>,
    pub(crate) completions: fn(&Words<'_, G>) -> Vec<String>,
}

type AcceptsWord<G> = fn(&str, &Param<G>, &G, <G as Game>::Id) -> Result<(), ArgError>;

impl<G: Game> Kind<G> {
    /// Whether the type has a fixed list of words.
    pub const fn has_choices(&self) -> bool {
        !self.expected.choices.is_empty()
    }
}

/// A `range`, with its type erased.
pub trait AnyRange: Sync {
    /// Whether `value`, which has the parameter's type, is inside.
    fn admits(&self, value: &dyn Any) -> bool;
    /// Both ends, for a message.
    fn bounds(&self) -> Bounds;
    /// Whether no value is inside.
    fn is_empty(&self) -> bool;
    /// Whether the parameter's default is inside, as far as is known.
    fn admits_default(&self) -> bool;
}

/// The words that one value of a parameter has in a line.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Binding {
    pub param: usize,
    pub token: Token,
    pub state: BindingState,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum BindingState {
    Accepted,
    /// The type knew the words up to this offset as its own, but turned them down.
    Invalid(usize),
    /// These very words are the type's, but the player has yet to say which thing they mean.
    Unclear,
    /// To be read when the whole line is bound: an option's value, or one that needs a sibling.
    Waiting,
}

impl<G: Game> Param<G> {
    /// One without attributes or help.
    pub const fn new(name: &'static str, kind: &'static Kind<G>) -> Self {
        Self {
            name,
            ident: name,
            help: "",
            place: Place::Next,
            kind,
            range: None,
            default: None,
            short: None,
            separator: None,
            abbreviates: false,
        }
    }

    /// What is wrong with its range. Comparing a game's own values runs the game's code, and a panic
    /// there is left for the line that meets it.
    pub(crate) fn range_mistake(&self) -> Option<String> {
        let (range, name) = (self.range?, self.ident);
        let find = || match self.default {
            _ if range.is_empty() => Some(format!(
                "no value is in the range of `{name}`; write the lower end first, and ends that a player can type"
            )),
            Some(default) if !range.admits_default() => Some(format!(
                "the default of `{name}`, `{default}`, is outside its range; \
                 choose one inside, or remove `default` and take an `Option`"
            )),
            _ => None,
        };
        catch_panic_or(|_| None, find)
    }

    pub(crate) fn is_positional(&self) -> bool {
        matches!(self.place, Place::Next | Place::Rest)
    }

    pub(crate) fn is_option(&self) -> bool {
        matches!(self.place, Place::Named | Place::Switch)
    }

    pub(crate) fn takes_rest(&self) -> bool {
        self.kind.is_rest || self.place == Place::Rest
    }

    /// `--dry-run` for `dry_run`.
    pub(crate) fn long_form(&self) -> String {
        format!("--{}", self.name.replace('_', "-"))
    }

    /// Gives `read` the word, or failing that the one choice that the word abbreviates.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn read_word<'a, T>(
        &self,
        word: &'a str,
        mut read: impl FnMut(&'a str) -> Result<T, ArgError>,
    ) -> Result<T, ArgError> {
        match read(word) {
            Err(error) if self.abbreviates && error.is_mismatch() => {
                let choices = self.kind.expected.choices;
                match abbreviated_choice(word, choices) {
                    Ok(choice) => read(choices[choice]),
                    Err(other) => Err(if other.is_mismatch() { error } else { other }),
                }
            }
            result => result,
        }
    }
}
