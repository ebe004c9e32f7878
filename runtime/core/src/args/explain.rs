//! Turns the argument error that the player will read into public data.

use std::ops::Bound;

use rustc_hash::FxHashSet;

use super::bind::Cause;
use super::error::{Fault, Miss};
use super::{ArgFailure, Completer, Effort, Input, Param, Place, abbreviated_choice};
use crate::failure::catch_panic_or;
use crate::text::{Quote, Token, echo, key_starts_with, nearest_words, same_key, strip_prefix};
use crate::{ArgError, BadArgument, Game, Problem};

/// `others` are the verb's other forms, one of which may know what a mistyped word should be.
pub(crate) fn explain<'a, G: Game>(
    failure: ArgFailure,
    input: Input<'a, G>,
    others: impl Iterator<Item = Input<'a, G>>,
    game: &G,
    actor: G::Id,
) -> BadArgument {
    let (index, ArgFailure { cause, token, .. }) = (failure.param(), failure);
    let (line, params) = (input.line, input.signature.params);
    let mut param = index.map(|index| &params[index]);
    let word = match token.quote {
        Quote::Open => &line[token.start..],
        _ => input.unquoter.text(line, token),
    };
    let mut expected = match &cause {
        Cause::Value(ArgError { inner: Some((_, expected)), .. }) => Some(*expected),
        _ => param.map(|param| &param.kind.expected),
    };
    let effort = &Effort::for_message();
    let near_values = |input: Input<'a, G>| {
        let near =
            catch_panic_or(|_| None, || Completer { input, game, actor, effort }.near(token, word));
        near.map(|(index, near)| (&input.signature.params[index], near))
    };
    let suggestions = match &cause {
        Cause::UnknownOption | Cause::LeftOver => near_options(word, input),
        Cause::AmbiguousOption => {
            let switches = option_names(word, input).into_iter();
            switches.filter(|switch| key_starts_with(switch, word)).collect()
        }
        Cause::Value(ArgError { fault: Fault::Ambiguous, .. }) => {
            choices_begun(word, expected.map_or(&[], |expected| expected.choices))
        }
        Cause::Value(ArgError { fault: Fault::Mismatch(None), .. }) => {
            let near = std::iter::once(input).chain(others).find_map(near_values);
            let is_other =
                |owner: &&Param<G>| param.is_none_or(|param| !std::ptr::eq(param, *owner));
            if let Some(owner) = near.as_ref().map(|&(owner, _)| owner).filter(is_other) {
                (param, expected) = (Some(owner), Some(&owner.kind.expected));
            }
            near.map(|(_, near)| near).unwrap_or_default()
        }
        Cause::Value(ArgError { fault: Fault::Miss(Miss::NotFound(_)), .. }) => {
            let near = std::iter::once(input).chain(others).find_map(near_values);
            near.map(|(_, near)| near).unwrap_or_default()
        }
        Cause::Value(ArgError { fault: Fault::Mismatch(_) | Fault::Invalid(_), .. }) => {
            // A word that the type knows, but cannot allow, is no slip.
            near_values(input).map(|(_, near)| near).unwrap_or_default()
        }
        _ => Vec::new(),
    };
    BadArgument {
        parameter: param.map(|param| param.name),
        expected: expected.map(|expected| expected.text),
        choices: expected.map_or(&[], |expected| expected.choices),
        word: echo(word),
        range: token.start..token.end,
        suggestions,
        usage: Vec::new(),
        problem: problem(cause, param),
    }
}

fn choices_begun(word: &str, choices: &[&'static str]) -> Vec<String> {
    let begun = choices.iter().filter(|&&choice| abbreviated_choice(word, &[choice]).is_ok());
    begun.map(|&choice| choice.to_owned()).collect()
}

/// A quote opens in the place of a namespace's `<name>`, so the line names no command yet.
pub(crate) fn unclosed_quote(placeholder: &'static str, line: &str, token: Token) -> BadArgument {
    BadArgument {
        parameter: Some(placeholder.trim_matches(['<', '>'])),
        expected: None,
        choices: &[],
        word: echo(&line[token.start..]),
        range: token.start..token.end,
        suggestions: Vec::new(),
        usage: Vec::new(),
        problem: Problem::UnclosedQuote,
    }
}

fn problem<G: Game>(cause: Cause, param: Option<&Param<G>>) -> Problem {
    let fault = match cause {
        Cause::Value(error) => error.fault,
        Cause::MissingWord { words, .. } => return Problem::MissingWord { words },
        Cause::LeftOver => return Problem::LeftOver,
        Cause::UnknownOption => return Problem::UnknownOption,
        Cause::AmbiguousOption => return Problem::Ambiguous,
        Cause::RepeatedOption => return Problem::RepeatedOption,
        Cause::MisplacedOption => return Problem::MisplacedOption,
        Cause::TooManyReadings => return Problem::TooManyReadings,
    };
    let range = || {
        let range = param.and_then(|param| param.range);
        range.map_or((Bound::Unbounded, Bound::Unbounded), |range| range.bounds())
    };
    match fault {
        Fault::Missing => Problem::Missing,
        Fault::UnclosedQuote => Problem::UnclosedQuote,
        Fault::Mismatch(None) | Fault::AlmostNumber => Problem::Mismatch,
        Fault::Mismatch(Some(message)) | Fault::Invalid(message) => {
            Problem::Rejected { message: message.into_owned() }
        }
        Fault::NotWhole => Problem::NotWhole,
        Fault::NotFinite => Problem::NotFinite,
        Fault::Ambiguous | Fault::Unclear(_) => Problem::Ambiguous,
        Fault::Miss(Miss::NotFound(message)) => Problem::NotFound { message },
        Fault::Miss(Miss::NothingThere) => Problem::NothingThere,
        Fault::Miss(Miss::NothingLeft) => Problem::NothingLeft,
        Fault::Miss(Miss::Zero) => Problem::Zero,
        Fault::Miss(Miss::TooFew(found)) => Problem::TooFew { found },
        Fault::Miss(Miss::OnlyOne) => Problem::OnlyOne,
        Fault::Miss(Miss::NothingMeant) => Problem::NothingMeant,
        Fault::Miss(Miss::OutOfScope | Miss::ChoiceGone) => Problem::Gone,
        Fault::Miss(Miss::ListTooLong(limit)) => Problem::ListTooLong { limit },
        Fault::OutOfRange => {
            let (min, max) = range();
            Problem::OutOfRange { min, max }
        }
        Fault::Overflow(of_type) => {
            // An open end of the range stops where the type does.
            let ((min, max), (least, most)) = (range(), of_type());
            let closed = |end, limit| if end == Bound::Unbounded { limit } else { end };
            Problem::OutOfRange { min: closed(min, least), max: closed(max, most) }
        }
    }
}

fn near_options<G: Game>(word: &str, input: Input<'_, G>) -> Vec<String> {
    let known = option_names(word, input);
    if let Some(key) = known.iter().find(|known| same_key(known, word)) {
        return Vec::from_iter(key.starts_with(char::is_alphabetic).then(|| format!("{key}=")));
    }
    // `-quiet` and `--quiet=yes` both mean `--quiet`.
    let name = word.split('=').next().unwrap_or(word);
    nearest_words(name, known.iter().map(String::as_str)).into_iter().map(str::to_owned).collect()
}

/// The options that the line has not given yet, written in the style of `word`.
fn option_names<G: Game>(word: &str, input: Input<'_, G>) -> Vec<String> {
    let is_after_verb = G::SYNTAX.verb_switches && word.starts_with('/');
    let name = |param: &Param<G>| match param.place {
        Place::Switch if is_after_verb => Some(param.long_form().replacen("--", "/", 1)),
        Place::Named if strip_prefix(word, "-").is_none() => Some(param.name.to_owned()),
        Place::Named | Place::Switch => Some(param.long_form()),
        Place::Next | Place::Rest | Place::Path => None,
    };
    let written = keys_beside(word, input.line);
    let is_given = |param: &&Param<G>| {
        let long_form = param.long_form();
        let is_key = |key| param.place == Place::Named && same_key(key, param.name);
        param.is_option() && written.iter().any(|key| is_key(key) || same_key(key, &long_form))
    };
    input.signature.params.iter().filter(|param| !is_given(param)).filter_map(name).collect()
}

/// The keys and long options that the line's other words give.
fn keys_beside<'a>(word: &str, line: &'a str) -> Vec<&'a str> {
    let keys = line.split_whitespace().filter(|&other| other != word).filter_map(|other| {
        let key = other.split_once('=').map(|(key, _)| key);
        key.or(strip_prefix(other, "--").map(|_| other))
    });
    Vec::from_iter(FxHashSet::from_iter(keys))
}
