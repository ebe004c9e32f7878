//! A text's characters, without what devices change.

use std::iter::{FlatMap, Map};
use std::str::Chars;

use unicode_normalization::{Recompositions, UnicodeNormalization};

use crate::characters::{PlainForms, fold_case, plain_forms, stands_alone};

/// It is one named type, so that the normaliser is compiled here and not in each crate that reads a word.
pub struct Letters<'a> {
    simple: Chars<'a>,
    next_stands_alone: bool,
    folds_case: bool,
    /// Takes over at the first letter that may combine with another.
    composed: Option<Composed<'a>>,
}

type Plain<'a> = FlatMap<Chars<'a>, PlainForms, fn(char) -> PlainForms>;

/// Accents are composed again after folding case, because a small letter such as `ΐ` may be one character
/// where its capital is two.
type Composed<'a> = Recompositions<Map<Recompositions<Plain<'a>>, fn(char) -> char>>;

impl<'a> Letters<'a> {
    #[inline]
    pub fn new(text: &'a str, folds_case: bool) -> Self {
        let next_stands_alone = text.chars().next().is_none_or(stands_alone);
        Self { simple: text.chars(), next_stands_alone, folds_case, composed: None }
    }

    fn compose(&mut self, rest: Chars<'a>) {
        let plain: Plain<'a> = rest.flat_map(plain_forms);
        let change: fn(char) -> char = if self.folds_case { fold_case } else { |letter| letter };
        self.composed = Some(plain.nfc().map(change).nfc());
    }
}

impl Iterator for Letters<'_> {
    type Item = char;

    fn next(&mut self) -> Option<char> {
        if self.composed.is_none() {
            let (rest, letter) = (self.simple.clone(), self.simple.next()?);
            let was_alone = self.next_stands_alone;
            self.next_stands_alone = self.simple.clone().next().is_none_or(stands_alone);
            if was_alone && self.next_stands_alone {
                return Some(if self.folds_case { fold_case(letter) } else { letter });
            }
            self.compose(rest);
        }
        self.composed.as_mut()?.next()
    }
}
