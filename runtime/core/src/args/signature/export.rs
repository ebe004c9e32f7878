//! A signature as plain data, for help and for tools.

use std::ops::Bound;

use super::{Count, Extent, Param, Place, Signature, Step};
use crate::text::{owned, same_key, short_name, undent};

/// One parameter of a command.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct ParameterData {
    /// As players see it.
    pub name: String,
    /// The Rust type of one value, without its modules: `u32`, `&str`, `Rest`, `Player`.
    pub type_name: String,
    /// What a message asks for, such as "a whole number".
    pub expected: String,
    /// Where its text is.
    pub place: ParameterPlace,
    /// How many values it takes. One with a default is optional.
    pub count: ParameterCount,
    /// The lower end of its `range`.
    pub min: Option<Limit>,
    /// The upper end.
    pub max: Option<Limit>,
    /// Its `default`, as the source has it, or as players type it if it is one of the choices.
    pub default: Option<String>,
    /// The words that its type accepts, if they are fixed.
    pub choices: Vec<String>,
    /// The letter of its short form.
    pub short: Option<char>,
    /// What stands between a list's values.
    pub separator: Option<String>,
    /// Its doc comment.
    pub help: String,
}

/// One end of a parameter's `range`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Limit {
    /// As a message shows it.
    pub value: String,
    /// Whether the value itself is allowed.
    pub is_included: bool,
}

/// Where a parameter's text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum ParameterPlace {
    /// Among the words of the namespace.
    Path,
    /// At its place in a pattern.
    Positional,
    /// The rest of the line.
    Rest,
    /// After `name=` or `--name`.
    Named,
    /// `--name` alone.
    Switch,
}

/// How many values a parameter takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum ParameterCount {
    /// Exactly one.
    One,
    /// Zero or one.
    Optional,
    /// Any number.
    Many,
}

/// One part of a way to type a command's arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum PatternPart {
    /// Any one of these words.
    #[non_exhaustive]
    Literal {
        /// The words.
        words: Vec<String>,
        /// Whether it is punctuation, which needs no spaces around it.
        is_mark: bool,
    },
    /// A parameter's value.
    #[non_exhaustive]
    Value {
        /// Its position among the command's parameters.
        parameter: usize,
        /// Whether this pattern needs it.
        is_required: bool,
        /// Whether it takes all the words up to the next literal, and not only what its type reads.
        is_phrase: bool,
    },
}

impl Signature {
    pub fn parameters(&self) -> Vec<ParameterData> {
        self.parameters_that(|_| true)
    }

    /// Those that have more to them than a name and a type.
    pub fn parameters_with_details(&self) -> Vec<ParameterData> {
        self.parameters_that(|it| {
            !it.help.is_empty()
                || it.kind.has_choices()
                || it.range.is_some()
                || it.default.is_some()
        })
    }

    fn parameters_that(&self, test: fn(&Param) -> bool) -> Vec<ParameterData> {
        let mut all = Vec::new();
        for param in &self.params {
            if test(param) {
                all.push(ParameterData::new(param));
            }
        }
        all
    }

    /// In the order that they are tried. Without patterns there is one, of the parameters in order.
    pub fn patterns(&self) -> Vec<Vec<PatternPart>> {
        let mut patterns = Vec::new();
        for form in &self.forms {
            let mut parts = Vec::new();
            for step in &form.steps {
                parts.push(match step {
                    Step::Literal(literal) => PatternPart::Literal {
                        words: owned(literal.words),
                        is_mark: literal.is_mark,
                    },
                    Step::Value(step) => PatternPart::Value {
                        parameter: step.param,
                        is_required: step.is_required,
                        is_phrase: step.extent != Extent::Word,
                    },
                });
            }
            patterns.push(parts);
        }
        patterns
    }
}

impl ParameterData {
    fn new(param: &Param) -> Self {
        let (min, max) = param.range.map(|range| range.bounds()).unzip();
        Self {
            name: param.name.to_owned(),
            // Whether a lifetime shows depends on the compiler's version.
            type_name: short_name((param.kind().type_name)()).replace("<'_>", ""),
            expected: param.kind().expected.text.to_owned(),
            place: match param.place {
                Place::Next if !param.takes_rest() => ParameterPlace::Positional,
                Place::Next | Place::Rest => ParameterPlace::Rest,
                Place::Named => ParameterPlace::Named,
                Place::Switch => ParameterPlace::Switch,
                Place::Path => ParameterPlace::Path,
            },
            count: match param.kind().count {
                Count::One => ParameterCount::One,
                Count::Optional => ParameterCount::Optional,
                Count::Many => ParameterCount::Many,
            },
            min: min.and_then(Limit::new),
            max: max.and_then(Limit::new),
            default: param.default.map(|text| as_typed(text, param.kind().expected.choices)),
            choices: owned(param.kind().expected.choices),
            short: param.short,
            separator: param.separator.map(str::to_owned),
            help: undent(param.help),
        }
    }
}

impl Limit {
    fn new(bound: Bound<String>) -> Option<Self> {
        match bound {
            Bound::Included(value) => Some(Self { value, is_included: true }),
            Bound::Excluded(value) => Some(Self { value, is_included: false }),
            Bound::Unbounded => None,
        }
    }

    pub(crate) fn bound(limit: Option<&Self>) -> Bound<String> {
        match limit.cloned() {
            Some(Self { value, is_included: true }) => Bound::Included(value),
            Some(Self { value, .. }) => Bound::Excluded(value),
            None => Bound::Unbounded,
        }
    }
}

/// `north-east` for `Direction::NorthEast`.
fn as_typed(default: &str, choices: &[&str]) -> String {
    let variant = default.rsplit("::").next().unwrap_or(default);
    let is_meant = |choice: &str| same_key(&choice.replace('-', ""), variant);
    (*choices.iter().find(|it| is_meant(it)).unwrap_or(&default)).to_owned()
}
