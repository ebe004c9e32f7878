use std::any::Any;
use std::marker::PhantomData;

use super::{Kind, KindOf};
use crate::args::{ArgError, Bounds, abbreviated_choice};
use crate::failure::catch_panic_or;

/// One parameter of a command. `G` only lets the compiler infer which game its type is read for.
pub struct Param<G = ()> {
    /// As players see it.
    pub name: &'static str,
    /// As the function names it.
    pub ident: &'static str,
    /// Its doc comment.
    pub help: &'static str,
    /// Where its text comes from.
    pub place: Place,
    /// What its type says about it.
    pub kind: KindOf<G>,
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

impl<G> Param<G> {
    /// One without attributes or help.
    pub const fn new(name: &'static str, kind: KindOf<G>) -> Self {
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

    pub(crate) fn erased(&self) -> Param {
        let Self {
            name, ident, help, place, range, default, short, separator, abbreviates, ..
        } = *self;
        let kind = KindOf(self.kind.0, PhantomData);
        Param { name, ident, help, place, kind, range, default, short, separator, abbreviates }
    }
}

/// What is wrong with the ranges of these parameters.
pub(crate) fn range_mistakes(params: &[Param]) -> Vec<String> {
    let mut mistakes = Vec::new();
    for param in params {
        if let Some(mistake) = param.range_mistake() {
            mistakes.push(mistake);
        }
    }
    mistakes
}

impl Param {
    /// Collects `len` parameters here, so that no game's crate has to compile that.
    pub(crate) fn list(len: usize, param: &dyn Fn(usize) -> Self) -> Box<[Self]> {
        let mut params = Vec::with_capacity(len);
        for index in 0..len {
            params.push(param(index));
        }
        params.into()
    }

    #[inline]
    pub(crate) fn kind(&self) -> &'static Kind {
        self.kind.0
    }

    pub(crate) fn is_key(&self) -> bool {
        self.place == Place::Named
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

    #[inline]
    pub(crate) fn takes_rest(&self) -> bool {
        self.kind().is_rest || self.place == Place::Rest
    }

    /// `--dry-run` for `dry_run`.
    pub(crate) fn long_form(&self) -> String {
        format!("--{}", self.name.replace('_', "-"))
    }

    /// `/dry-run`, as it is written right after a verb.
    pub(crate) fn slash_form(&self) -> String {
        format!("/{}", &self.long_form()[2..])
    }

    /// Gives `read` the word, or failing that the one choice that the word abbreviates.
    #[inline]
    pub(crate) fn read_word<'a>(
        &self,
        word: &'a str,
        read: &mut dyn FnMut(&'a str) -> Result<(), ArgError>,
    ) -> Result<(), ArgError> {
        match read(word) {
            Err(error) if self.abbreviates && error.is_mismatch() => {
                let choices = self.kind().expected.choices;
                match abbreviated_choice(word, choices) {
                    Ok(choice) => read(choices[choice]),
                    Err(other) => Err(if other.is_mismatch() { error } else { other }),
                }
            }
            result => result,
        }
    }
}
