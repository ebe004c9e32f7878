//! An argument error, kept cheap until it turns out to be the one that the player reads.

use std::ops::Bound;

use super::from_arg::{ArgError, Fault};
use super::options::same_key;
use super::{Param, Place, Token};
use crate::text::{Spelling, echo, nearest};
use crate::{BadArgument, Game, Problem};

pub(crate) struct Misfit {
    pub(super) cause: Cause,
    pub(super) param: Option<usize>,
    pub(super) token: Token,
    /// How much of the line made sense.
    pub(super) reached: usize,
}

pub(super) enum Cause {
    Value(ArgError),
    Missing,
    /// Missing, after the word that introduces it.
    CutShort,
    /// `is_meant` if the phrases before it suit their slots.
    MissingWord {
        words: &'static [&'static str],
        is_meant: bool,
    },
    UnclosedQuote,
    LeftOver,
    UnknownOption,
    RepeatedOption,
}

impl Misfit {
    /// The word was the parameter's own, so another reading of the line must not take it.
    pub fn is_invalid(&self) -> bool {
        matches!(&self.cause, Cause::Value(error) if !error.is_mismatch())
    }

    /// On a tie the earlier error stays, so the message is the same on every run.
    pub fn is_further_than(&self, other: &Self) -> bool {
        self.rank() > other.rank()
    }

    fn rank(&self) -> (usize, u8) {
        let at_one_word = match self.cause {
            _ if self.is_invalid() => 4,
            Cause::MissingWord { is_meant: true, .. } => 3,
            // A type that explains itself knows more about the word than one that does not.
            Cause::Value(ArgError(Fault::Mismatch(Some(_)))) => 2,
            Cause::MissingWord { is_meant: false, .. } => 0,
            _ => 1,
        };
        (self.reached, at_one_word)
    }

    pub fn explain<G: Game>(
        self,
        line: &str,
        params: &[Param<G>],
        usage: &[String],
    ) -> BadArgument {
        let param = self.param.map(|index| &params[index]);
        let choices = param.map_or(&[][..], |param| param.kind.choices);
        let word = self.token.text(line);
        let known = match self.cause {
            Cause::UnknownOption | Cause::LeftOver => {
                params.iter().filter_map(option_name).filter(|name| !is_given(name, line)).collect()
            }
            Cause::Value(_) => choices.iter().map(|&choice| choice.to_owned()).collect(),
            _ => Vec::new(),
        };
        let suggestions = match known.iter().find(|known| same_key(known, word)) {
            Some(key) if matches!(self.cause, Cause::LeftOver) && !key.starts_with('-') => {
                vec![format!("{key}=")]
            }
            _ => near_words(word, &known),
        };
        BadArgument {
            parameter: param.map(|param| param.name),
            expected: param.map(|param| param.kind.expected),
            choices,
            word: echo(word),
            range: self.token.start..self.token.end,
            suggestions,
            usage: usage.to_vec(),
            problem: self.cause.problem(param),
        }
    }
}

impl Cause {
    fn problem<G: Game>(self, param: Option<&Param<G>>) -> Problem {
        let range = param.and_then(|param| param.range).map(|range| range.bounds());
        let outside = |(min, max)| Problem::OutOfRange { min, max };
        match self {
            Self::Missing | Self::CutShort => Problem::Missing,
            Self::MissingWord { words, .. } => Problem::MissingWord { words },
            Self::UnclosedQuote => Problem::UnclosedQuote,
            Self::LeftOver => Problem::LeftOver,
            Self::UnknownOption => Problem::UnknownOption,
            Self::RepeatedOption => Problem::RepeatedOption,
            Self::Value(ArgError(fault)) => match fault {
                Fault::Mismatch(None) => Problem::Mismatch,
                Fault::Mismatch(Some(message)) | Fault::Invalid(message) => {
                    Problem::Rejected { message: message.into_owned() }
                }
                Fault::NotWhole => Problem::NotWhole,
                Fault::NotFinite => Problem::NotFinite,
                Fault::OutOfRange => outside(range.unwrap_or((Bound::Unbounded, Bound::Unbounded))),
                Fault::Overflow(of_type) => {
                    // An open end of the range stops where the type does.
                    let (least, most) = of_type();
                    let (min, max) = range.unwrap_or((Bound::Unbounded, Bound::Unbounded));
                    let closed = |end, limit| if end == Bound::Unbounded { limit } else { end };
                    outside((closed(min, least), closed(max, most)))
                }
            },
        }
    }
}

fn is_given(option: &str, line: &str) -> bool {
    line.split_whitespace().any(|word| match word.split_once('=') {
        Some((key, _)) => !option.starts_with('-') && same_key(key, option),
        None => option.starts_with('-') && same_key(word, option),
    })
}

fn option_name<G: Game>(param: &Param<G>) -> Option<String> {
    match param.place {
        Place::Named => Some(param.name.to_owned()),
        Place::Switch => Some(param.switch()),
        Place::Next | Place::Rest => None,
    }
}

fn near_words(word: &str, known: &[String]) -> Vec<String> {
    let spellings: Vec<_> = known.iter().map(|word| Spelling::new(word)).collect();
    let near =
        nearest(&Spelling::new(word), spellings.iter().zip(known.iter().map(String::as_str)));
    let typeable = |near: &str| match near.contains(char::is_whitespace) {
        true => format!("\"{near}\""),
        false => near.to_owned(),
    };
    near.into_iter().filter(|&near| near != word).map(typeable).collect()
}
