//! `key=value` and `--switch`, which may stand anywhere before the rest of the line begins.

use super::misfit::Cause;
use super::{Args, Place, Token};
use crate::Game;
use crate::text::{same, skip_space, word_end};

impl<G: Game> Args<'_, G> {
    /// Sets aside every option at the cursor.
    pub(super) fn read_options(&mut self) -> Option<()> {
        while let Some((place, key)) = self.option_at(self.at) {
            let Some(index) = self.option_named(place, key) else {
                return self.fail(Cause::UnknownOption, None, key);
            };
            if self.notes().set_aside.iter().any(|&(owner, _)| owner == index) {
                return self.fail(Cause::RepeatedOption, Some(index), key);
            }
            let value = if place == Place::Named { self.value_after(key, index)? } else { key };
            self.notes().set_aside.push((index, value));
            self.at = skip_space(self.line, value.end);
        }
        Some(())
    }

    /// The key or switch at `at`. Only a command that has some reads words that way.
    pub(super) fn option_at(&self, at: usize) -> Option<(Place, Token)> {
        let has = |place| self.params().iter().any(|param| param.place == place);
        let text = &self.line[at..];
        if text.strip_prefix("--").is_some_and(|name| name.starts_with(char::is_alphabetic)) {
            let switch = Token::plain(at, word_end(self.line, at));
            return has(Place::Switch).then_some((Place::Switch, switch));
        }
        if !text.starts_with(char::is_alphabetic) || !has(Place::Named) {
            return None;
        }
        let key = Token::plain(at, at + text.find(|c: char| c == '=' || c.is_whitespace())?);
        let after = &self.line[key.end..];
        let is_key = match self.option_named(Place::Named, key) {
            Some(_) => after.trim_start().starts_with('='),
            None => after.starts_with('=') && key.text(self.line).chars().all(is_key_char),
        };
        is_key.then_some((Place::Named, key))
    }

    fn option_named(&self, place: Place, key: Token) -> Option<usize> {
        let key = key.text(self.line);
        let key = key.strip_prefix("--").unwrap_or(key);
        self.params().iter().position(|param| param.place == place && same_key(key, param.name))
    }

    fn value_after(&mut self, key: Token, index: usize) -> Option<Token> {
        let after_sign = skip_space(self.line, key.end) + '='.len_utf8();
        self.at = skip_space(self.line, after_sign);
        let next_is_option = self.at > after_sign && self.option_at(self.at).is_some();
        if self.at == self.line.len() || next_is_option {
            return self.fail(Cause::Missing, Some(index), Token::plain(after_sign, after_sign));
        }
        Token::at(self.line, self.at)
            .or_else(|| self.fail(Cause::UnclosedQuote, Some(index), self.rest()))
    }
}

/// `-` and `_` are alike, because players cannot know which one the function used.
pub(super) fn same_key(a: &str, b: &str) -> bool {
    let parts = |key| str::split(key, ['-', '_']);
    parts(a).count() == parts(b).count() && parts(a).zip(parts(b)).all(|(a, b)| same(a, b))
}

fn is_key_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '-'
}
