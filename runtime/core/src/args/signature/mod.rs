//! A command's parameters as data, which the binder, usage and completion all read.

mod export;
mod form;
mod kind;
mod param;
mod usage;

pub use export::{Limit, ParameterCount, ParameterData, ParameterPlace, PatternPart};
pub(crate) use form::Pattern;
pub use form::Piece;
pub(super) use form::{Extent, Form, Literal, Step, ValueStep};
pub use kind::{Count, Expected, Kind, KindOf, Reads};
pub(crate) use param::range_mistakes;
pub use param::{AnyRange, Param, Place};

use crate::text::syntax::Syntax;

/// Everything that a command takes.
// In this order, so that the flags share a cache line with the start of their `Command`.
#[repr(C)]
pub struct Signature {
    pub(crate) params: Box<[Param]>,
    pub(crate) takes_rest: bool,
    /// Whether its handler reads the text itself, so that every line fits.
    pub(crate) takes_any_text: bool,
    /// Whether its arguments may be a password.
    pub(crate) is_private: bool,
    /// Whether it has no pattern, and each value is one word or `Rest`.
    pub(super) is_in_order: bool,
    /// Whether it has a type of the game's own, which could look at the world.
    pub(super) has_hand_written: bool,
    pub(super) has_keys: bool,
    pub(super) has_options: bool,
    /// Whether `-x` could be one of its options.
    pub(super) has_short_options: bool,
    pub(crate) syntax: &'static Syntax,
    /// The addresses of its parameters and patterns, which all actions from one `action!` share.
    pub(crate) source: (usize, usize),
    /// In the order to try them.
    pub(super) forms: Vec<Form>,
    /// For each word of the namespace, the parameter that it stands for, if one.
    pub(super) path: Vec<Option<usize>>,
}

impl Signature {
    pub(crate) fn new(
        params: Box<[Param]>,
        patterns: &[Pattern],
        namespace: &[&str],
        syntax: &'static Syntax,
    ) -> Self {
        let param_of = |word: &&str| {
            let name = word.strip_prefix('<')?.strip_suffix('>')?;
            params.iter().position(|param| param.place == Place::Path && param.name == name)
        };
        let mut path = Vec::new();
        for word in namespace {
            path.push(param_of(word));
        }
        while let Some(None) = path.last() {
            path.pop();
        }

        let any = |test: fn(&Param) -> bool| params.iter().any(test);
        let all = |test: fn(&Param) -> bool| params.iter().all(test);
        let is_short = |param: &Param| param.place == Place::Switch || param.short.is_some();
        let is_one_word = |param: &Param| {
            let has_rules = param.separator.is_some() || param.abbreviates;
            param.is_option() && param.kind().count != Count::One
                || param.is_positional() && !param.kind().reads.has_cursor() && !has_rules
        };
        Self {
            syntax,
            source: (0, 0),
            takes_rest: any(Param::takes_rest),
            takes_any_text: false,
            is_private: false,
            is_in_order: patterns.is_empty() && all(is_one_word),
            has_hand_written: any(|param| param.kind().is_hand_written),
            has_keys: any(Param::is_key),
            has_options: any(Param::is_option),
            has_short_options: any(is_short),
            forms: Form::all(&params, patterns),
            path,
            params,
        }
    }

    /// Whether the dialect's comment ends its arguments. In free text, or a password, the mark is text.
    #[inline]
    pub(crate) fn allows_comment(&self) -> bool {
        !self.takes_rest && !self.is_private
    }

    /// Whether `word` is one of the literal words of a pattern.
    pub(super) fn has_literal(&self, word: &str) -> bool {
        self.forms.iter().any(|form| form.literals.iter().any(|literal| literal.is(word)))
    }

    /// The position of the first word of the namespace that is an argument.
    pub(crate) fn first_in_path(&self) -> Option<usize> {
        self.path.iter().position(Option::is_some)
    }

    /// Whether a parameter is a [`Line`](super::Line).
    pub(crate) fn holds_command(&self) -> bool {
        self.params.iter().any(|param| param.kind().reads == Reads::Command)
    }
}

/// Whether a word of a command's path stands for an argument, as `<name>` does.
pub(crate) fn is_placeholder(word: &str) -> bool {
    word.len() > 2 && word.starts_with('<') && word.ends_with('>')
}
