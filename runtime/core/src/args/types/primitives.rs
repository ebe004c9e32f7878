//! `bool`, `char` and `String`.

use super::choice;
use crate::args::Reads;
use crate::text::normalized;
use crate::{ArgError, FromArg, Game};

impl<G: Game> FromArg<G> for bool {
    const EXPECTED: &'static str = "yes or no";
    const CHOICES: &'static [&'static str] = &["yes", "no"];
    const ONE_WORD: bool = true;

    fn from_arg(word: &str, _: &G, _: G::Id) -> Result<Self, ArgError> {
        Ok(choice(word, &[&["yes", "on", "true", "1"], &["no", "off", "false", "0"]])? == 0)
    }

    fn complete(typed: &str, _: &G, _: G::Id) -> Vec<String> {
        let words = ["yes", "no", "on", "off", "true", "false"];
        words[..if typed.is_empty() { 2 } else { words.len() }]
            .iter()
            .map(|&it| it.into())
            .collect()
    }
}

impl<G: Game> FromArg<G> for char {
    const EXPECTED: &'static str = "a character";
    const ONE_WORD: bool = true;

    fn from_arg(word: &str, _: &G, _: G::Id) -> Result<Self, ArgError> {
        // One character may have been sent as a letter and its accent.
        let composed = || {
            let mut letters = normalized(word);
            letters.next().filter(|_| letters.next().is_none())
        };
        word.parse().ok().or_else(composed).ok_or(ArgError::mismatch())
    }
}

impl<G: Game> FromArg<G> for String {
    const EXPECTED: &'static str = "a word";
    const __READS: Reads = Reads::Text;

    fn from_arg(word: &str, _: &G, _: G::Id) -> Result<Self, ArgError> {
        Ok(word.to_owned())
    }
}
