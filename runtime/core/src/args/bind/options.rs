//! Keys and switches, which may stand anywhere before the rest of the line begins.

use smallvec::SmallVec;

use super::scan::{Next, Stops};
use super::state::Read;
use super::{Binder, Cause};
use crate::Game;
use crate::args::signature::{Binding, BindingState, Count, Place};
use crate::args::{Param, Reads, abbreviated_choice};
use crate::text::{
    Token, find_marks, normalized, plain_end_or, same, same_key, skip_space, strip_prefix, word_end,
};

/// A word that is written as an option.
#[derive(Clone, Copy)]
pub(super) struct Written {
    /// Its dashes and its name.
    pub token: Token,
    /// Where its name starts.
    name: usize,
    /// Whether it is `-qf`, with one option for each letter.
    is_short: bool,
    /// The parameter that it names, or that its last letter does.
    pub param: Option<usize>,
    /// The end of the `=` that follows it, if one does.
    sign_end: Option<usize>,
}

impl Written {
    /// Where its value starts, if it takes one.
    pub fn value_start(self, line: &str) -> usize {
        skip_space(line, self.sign_end.unwrap_or(self.token.end))
    }
}

/// A quick test that most text fails. Beyond ASCII, a device may have changed the marks.
#[inline]
pub(super) fn may_hold_option(text: &str) -> bool {
    find_marks(text, 0, [b'-', b'=']).is_some()
}

impl<G: Game> Binder<'_, '_, '_, G> {
    /// Whether the word at `at` is an option, or a misspelled one.
    #[inline]
    pub(super) fn is_option(&self, at: usize) -> bool {
        self.details.has_options && self.option_at(at).is_some()
    }

    /// Only a command that has options reads words that way. An unknown `-x` is left to the
    /// parameters, since it may be a direction.
    #[inline]
    pub(super) fn option_at(&self, at: usize) -> Option<Written> {
        self.may_be_option(at).then(|| self.whole_option_at(at))?
    }

    /// A quick test that most words fail.
    #[inline]
    fn may_be_option(&self, at: usize) -> bool {
        match self.line.as_bytes().get(at) {
            Some(b'-' | 0x80..) => true,
            first => self.details.has_keys && first.is_some_and(u8::is_ascii_alphabetic),
        }
    }

    fn whole_option_at(&self, at: usize) -> Option<Written> {
        // Several steps ask about one word in a row.
        if self.plain_word.get() == Some(at) {
            return None;
        }
        let starts_word = at == self.input.start || self.line[..at].ends_with(char::is_whitespace);
        let Some(written) = starts_word.then(|| self.written_at(at))? else {
            self.plain_word.set(Some(at));
            return None;
        };
        (written.param.is_some() || !written.is_short).then_some(written)
    }

    /// Whether the word at `at` looks like `-x`, in a command that has such options.
    pub(super) fn is_unknown_short(&self, at: usize) -> bool {
        self.details.has_short_options
            && self.may_be_option(at)
            && self.plain_word.get() != Some(at)
            && self.written_at(at).is_some_and(|it| it.is_short)
    }

    fn written_at(&self, at: usize) -> Option<Written> {
        let line = self.line;
        let dashes = strip_prefix(&line[at..], "--").map(|name| (name, false));
        let dashes = dashes.or_else(|| Some((strip_prefix(&line[at..], "-")?, true)));
        let dashes = dashes.map(|(name, is_short)| (line.len() - name.len(), is_short));
        let (name, is_short) = dashes.or(self.details.has_keys.then_some((at, false)))?;
        let token = Token::plain(at, key_end(line, name));
        let text = &line[name..token.end];
        let next = skip_space(line, token.end);
        let sign = strip_prefix(&line[next..], "=");
        if name == at && sign.is_none() || !text.starts_with(char::is_alphabetic) {
            return None;
        }
        let sign_end = sign.map(|after| line.len() - after.len());
        let is_glued = sign.is_some() && next == token.end;
        let mut written = Written { token, name, is_short, param: None, sign_end };
        if is_short {
            written.param = self.last_of_shorts(text);
        } else if name > at {
            written.param = self.option_named(text);
        } else {
            written.param = self.option_named(text).filter(|&it| self.is_key(it));
            let is_key_char = |c: char| c.is_alphanumeric() || c == '_' || c == '-';
            let is_misspelled = || is_glued && text.chars().all(is_key_char) && !self.has_sign();
            return (written.param.is_some() || is_misspelled()).then_some(written);
        }
        // A switch takes no value, so `--quiet=no` must not turn it on.
        if written.param.is_some_and(|param| !self.is_key(param)) {
            (written.param, written.sign_end) = (written.param.filter(|_| !is_glued), None);
        }
        if written.param.is_none() {
            written.token.end = word_end(line, at);
        }
        Some(written)
    }

    pub(super) fn is_key(&self, param: usize) -> bool {
        self.params[param].place == Place::Named
    }

    /// Whether a pattern has `=` for one of its words, as in `page bob=hi`.
    fn has_sign(&self) -> bool {
        self.details.forms.iter().flat_map(|form| form.literals()).any(|literal| literal.is("="))
    }

    fn option_named(&self, name: &str) -> Option<usize> {
        let options = || self.params.iter().enumerate().filter(|(_, it)| it.is_option());
        // Finding it as it is written is quicker than ruling out the others.
        let found = options().find(|(_, it)| it.name == name);
        found.or_else(|| options().find(|(_, it)| same_key(name, it.name))).map(|(index, _)| index)
    }

    fn option_for(&self, letter: char) -> Option<usize> {
        let is =
            |short: char| same(short.encode_utf8(&mut [0; 4]), letter.encode_utf8(&mut [0; 4]));
        self.params.iter().position(|param| param.short.is_some_and(is))
    }

    /// The last option of `qf`, if each letter names one and only the last takes a value.
    fn last_of_shorts(&self, letters: &str) -> Option<usize> {
        let next = |before: Option<usize>, letter| match before {
            Some(before) if self.is_key(before) => None,
            _ => self.option_for(letter).map(Some),
        };
        normalized(letters).try_fold(None, next)?
    }

    /// Binds the options from `at` on, and gives the start of the next word that is none.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn read_options(&mut self, at: usize) -> Option<usize> {
        let at = skip_space(self.line, at);
        if self.details.has_options && self.may_be_option(at) {
            self.read_each_option(at)
        } else {
            Some(at)
        }
    }

    fn read_each_option(&mut self, mut at: usize) -> Option<usize> {
        while let Some(written) = self.option_at(at) {
            at = skip_space(self.line, self.read_option(written)?);
        }
        Some(at)
    }

    fn read_option(&mut self, written: Written) -> Option<usize> {
        let token = written.token;
        self.spend(token.end - token.start);
        let Some(last) = written.param else {
            self.fail(Cause::UnknownOption, None, token);
            return None;
        };
        if written.is_short {
            for letter in normalized(&self.line[written.name..token.end]) {
                let switch = self.option_for(letter).filter(|&param| !self.is_key(param));
                switch.map_or(Some(()), |switch| self.set_switch(switch, token))?;
            }
        }
        match self.is_key(last) {
            true => self.read_key(last, written),
            false if written.is_short => Some(token.end),
            false => self.set_switch(last, token).map(|()| token.end),
        }
    }

    fn set_switch(&mut self, param: usize, token: Token) -> Option<()> {
        self.check_first(param, token)?;
        self.read_switch(param, token);
        Some(())
    }

    fn check_first(&mut self, param: usize, token: Token) -> Option<()> {
        let may_repeat = self.params[param].kind.count == Count::Many;
        if !may_repeat && self.bound.iter().any(|binding| binding.param == param) {
            self.fail(Cause::RepeatedOption, Some(param), token);
            return None;
        }
        Some(())
    }

    /// Binds a key's value, or its several values, and gives their end.
    fn read_key(&mut self, param: usize, written: Written) -> Option<usize> {
        self.check_first(param, written.token)?;
        let mut stops = Stops { separator: self.params[param].separator, ..Stops::default() };
        let mut before = written.sign_end.unwrap_or(written.token.end);
        loop {
            let at = skip_space(self.line, before);
            let value = self.token(at, &mut stops);
            // After `--title`, `a=b` is a value unless `a` is a key.
            let is_option = |next: Written| {
                next.param.is_some() || next.name > next.token.start || written.sign_end.is_some()
            };
            if value.is_empty() && !self.is_being_typed(value)
                || self.option_at(at).is_some_and(is_option)
            {
                self.fail(Cause::MISSING, Some(param), Token::plain(before, before));
                return None;
            }
            let end = self.read_value(param, value, stops)?;
            match stops.separator.map(|_| self.next(skip_space(self.line, end), &mut stops)) {
                Some(Next::Separator(separator)) => before = separator.end,
                _ => return Some(end),
            }
        }
    }

    fn read_value(&mut self, param: usize, word: Token, stops: Stops<'_>) -> Option<usize> {
        let read = if self.params[param].kind.reads == Reads::Words {
            // Only its type can say where it ends, unless that needs a sibling that comes later.
            let (len, span) = (self.bound.len(), self.span(word.end, stops));
            match self.read_from(param, Token::plain(word.start, span.end)) {
                Read::Bound(_) if self.bound[len].state == BindingState::Waiting => {
                    self.bound[len].token = word;
                    Read::Bound(word.end)
                }
                read => read,
            }
        } else if self.is_being_typed(word) {
            self.read_exactly(param, word)
        } else {
            self.bound.push(Binding { param, token: word, state: BindingState::Waiting });
            Read::Bound(word.end)
        };
        match read {
            Read::Bound(end) => Some(end),
            Read::Mismatch(error, blamed) => {
                self.fail(Cause::Value(error), Some(param), blamed);
                None
            }
        }
    }

    /// Binds the switches of `dig/teleport/quiet`, and gives their end.
    pub(super) fn read_verb_switches(&mut self) -> Option<usize> {
        let (line, mut at) = (self.line, self.input.start);
        let is_slash = |text: &str| strip_prefix(text, "/").is_some();
        while G::SYNTAX.verb_switches
            && self.input.takes_slash
            && let Some(after) = strip_prefix(&line[at..], "/")
        {
            let name = Token::unquoted(line, line.len() - after.len(), Some(&is_slash));
            let token = Token::plain(at, name.end);
            match self.switch_begun(name.inside(line)) {
                Ok(param) => self.set_switch(param, token)?,
                Err(cause) => {
                    self.fail(cause, None, token);
                    return None;
                }
            }
            at = token.end;
        }
        Some(at)
    }

    fn switch_begun(&self, typed: &str) -> Result<usize, Cause> {
        let mut letters = typed.chars();
        let short = letters.next().filter(|_| letters.next().is_none());
        let whole = self.option_named(typed).or_else(|| self.option_for(short?));
        if let Some(switch) = whole.filter(|&param| !self.is_key(param)) {
            return Ok(switch);
        }
        let name = |param: &Param<G>| if param.place == Place::Switch { param.name } else { "" };
        let names: SmallVec<[_; 12]> = self.params.iter().map(name).collect();
        abbreviated_choice(typed, &names).map_err(|error| match error.is_mismatch() {
            true => Cause::UnknownOption,
            false => Cause::AmbiguousOption,
        })
    }
}

/// The end of the `key` of `key=value`.
#[inline]
fn key_end(line: &str, start: usize) -> usize {
    plain_end_or(line, start, b'=').unwrap_or_else(|| {
        let word = &line[start..word_end(line, start)];
        start + word.find(['=', '＝']).unwrap_or(word.len())
    })
}
