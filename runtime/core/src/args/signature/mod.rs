//! A command's parameters as data, which the binder, usage and completion all read.

mod export;
mod form;
mod param;
mod usage;

pub use export::{Limit, ParameterCount, ParameterData, ParameterPlace, PatternPart};
pub(crate) use form::Pattern;
pub use form::Piece;
pub(super) use form::{Extent, Form, Literal, Step, ValueStep};
pub(super) use param::{AnyRange, Binding, BindingState, Count};
pub use param::{Kind, Param, Place};
pub(crate) use usage::usage;

use super::Reads;
use crate::Game;

/// Everything that a command takes. What most lines need comes first.
#[repr(C)]
pub(crate) struct Signature<G: Game> {
    pub params: &'static [Param<G>],
    /// Whether each value is one word or `Rest`, in the order of the parameters, if the line gives no
    /// option.
    pub(super) is_in_order: bool,
    pub takes_rest: bool,
    /// Whether its handler reads the text itself, so that every line fits.
    pub takes_any_text: bool,
    pub(super) details: Box<Details>,
}

pub(super) struct Details {
    /// In the order to try them.
    pub forms: Vec<Form>,
    /// For each word of the namespace, the parameter that it stands for, if one.
    pub path: Vec<Option<usize>>,
    pub has_keys: bool,
    pub has_options: bool,
    /// Whether `-x` could be one of its options.
    pub has_short_options: bool,
    pub names_things: bool,
}

impl<G: Game> Signature<G> {
    pub fn new(params: &'static [Param<G>], patterns: &[Pattern], namespace: &[&str]) -> Self {
        let param_of = |word: &&str| {
            let name = word.strip_prefix('<')?.strip_suffix('>')?;
            params.iter().position(|param| param.place == Place::Path && param.name == name)
        };
        let mut path: Vec<_> = namespace.iter().map(param_of).collect();
        path.truncate(path.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
        let is_short = |param: &Param<G>| param.place == Place::Switch || param.short.is_some();
        let is_plain = |param: &Param<G>| {
            let has_rules = param.separator.is_some() || param.abbreviates;
            param.is_option() && param.kind.count != Count::One
                || param.place == Place::Next && param.kind.reads != Reads::Words && !has_rules
        };
        Self {
            params,
            is_in_order: patterns.is_empty() && params.iter().all(is_plain),
            takes_rest: params.iter().any(Param::takes_rest),
            takes_any_text: false,
            details: Box::new(Details {
                forms: Form::all(params, patterns),
                path,
                has_keys: params.iter().any(|param| param.place == Place::Named),
                has_options: params.iter().any(Param::is_option),
                has_short_options: params.iter().any(is_short),
                names_things: params.iter().any(|param| param.kind.names_things),
            }),
        }
    }

    /// Whether a parameter is a [`Line`](crate::Line).
    pub fn holds_command(&self) -> bool {
        self.params.iter().any(|param| param.kind.reads == Reads::Command)
    }
}

/// Whether a word of a command's path stands for an argument, as `<name>` does.
pub(crate) fn is_placeholder(word: &str) -> bool {
    word.len() > 2 && word.starts_with('<') && word.ends_with('>')
}
