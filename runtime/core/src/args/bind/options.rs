//! Keys and switches, which may stand anywhere before the rest of the line begins.

use super::ask::Ask;
use super::draft::{Retry, Taken};
use super::words::{Ahead, Stops};
use super::{Binder, Source};
use crate::args::types::only_one_begun;
use crate::args::{ArgFailure, Count, Fault, Follows, Input, Place};
use crate::failure::Problem;
use crate::text::{
    Token, find_marks, normalized, same, same_key, skip_space, strip_prefix, word_end,
};

/// A word that is written as an option.
#[derive(Clone, Copy)]
pub(super) struct OptionWord {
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

impl OptionWord {
    /// Where its value starts, if it takes one.
    pub fn value_start(self, line: &str) -> usize {
        skip_space(line, self.sign_end.unwrap_or(self.token.end))
    }

    pub fn is_key(self, input: &Input<'_>) -> bool {
        self.param.is_some_and(|param| input.param(param).is_key())
    }

    /// Its parameter, if it is one switch and no more.
    pub fn lone_switch(self, input: &Input<'_>) -> Option<usize> {
        let is_one = !self.is_short || self.token.end - self.name == 1;
        self.param.filter(|_| is_one && !self.is_key(input))
    }
}

/// A quick test that most text fails. Beyond ASCII, a device may have changed the marks.
pub(super) fn may_hold_option(text: &str) -> bool {
    find_marks(text, 0, [b'-', b'=']).is_some()
}

/// An option's name ends with its word, or at `=`.
fn end_of_name(line: &str, start: usize) -> usize {
    let Some(at) = find_marks(line, start, [b'=', b' ', b'\t']) else { return line.len() };
    if line.as_bytes()[at].is_ascii() {
        return at;
    }
    let ends = |letter: char| letter.is_whitespace() || matches!(letter, '=' | '＝');
    line[at..].find(ends).map_or(line.len(), |len| at + len)
}

impl Input<'_> {
    /// The option at `at`, which may be misspelled. An unknown `-x` is left to the parameters, since
    /// it may be a direction.
    #[inline]
    fn option_at(&self, at: usize) -> Option<OptionWord> {
        match self.option_word_at(at) {
            Some(OptionWord { param: None, is_short: true, .. }) => None,
            written => written,
        }
    }

    /// Whether the word at `at` looks like `-x`, in a command that has such options.
    pub(super) fn is_unknown_short(&self, at: usize) -> bool {
        self.signature.has_short_options && self.option_word_at(at).is_some_and(|it| it.is_short)
    }

    pub(super) fn option_word_at(&self, at: usize) -> Option<OptionWord> {
        let (line, has_keys) = (self.text(), self.signature.has_keys);
        let first = *line.as_bytes().get(at)?;
        let may_be_one = matches!(first, b'-' | 0x80..) || has_keys && first.is_ascii_alphabetic();
        if !may_be_one || at != self.start && !line[..at].ends_with(char::is_whitespace) {
            return None;
        }

        let after = |dashes| strip_prefix(&line[at..], dashes).map(|name| line.len() - name.len());
        let (name, is_short) = match line.as_bytes()[at..] {
            [b'-', b'-', 0..0x80, ..] => (at + 2, false),
            [b'-', 0..0x80, ..] => (at + 1, true),
            [0..0x80, ..] if first != b'-' => (at, false),
            // A device may have changed the dashes.
            _ => {
                let dashes = after("--").map(|name| (name, false));
                dashes.or_else(|| Some((after("-")?, true))).or(has_keys.then_some((at, false)))?
            }
        };
        let token = Token::plain(at, end_of_name(line, name));
        let text = &line[name..token.end];
        let next = skip_space(line, token.end);
        let sign_end = strip_prefix(&line[next..], "=").map(|after| line.len() - after.len());
        if name == at && sign_end.is_none() || !text.starts_with(char::is_alphabetic) {
            return None;
        }

        let is_glued = sign_end.is_some() && next == token.end;
        let param = if is_short { self.last_of_shorts(text) } else { self.option_named(text) };
        let mut written = OptionWord { token, name, is_short, param, sign_end };
        if name == at {
            written.param = param.filter(|_| written.is_key(self));
            let is_key_char = |c: char| c.is_alphanumeric() || c == '_' || c == '-';
            let is_misspelled =
                || is_glued && text.chars().all(is_key_char) && !self.signature.has_literal("=");
            return if written.param.is_some() || is_misspelled() { Some(written) } else { None };
        }
        // A switch takes no value, so `--quiet=no` must not turn it on.
        if param.is_some() && !written.is_key(self) {
            (written.param, written.sign_end) = (param.filter(|_| !is_glued), None);
        }
        if written.param.is_none() {
            written.token.end = word_end(line, name);
        }
        Some(written)
    }

    fn option_named(&self, name: &str) -> Option<usize> {
        let params = &self.signature.params;
        let as_written = params.iter().position(|it| it.is_option() && it.name == name);
        as_written
            .or_else(|| params.iter().position(|it| it.is_option() && same_key(name, it.name)))
    }

    fn option_for(&self, letter: char) -> Option<usize> {
        let is =
            |short: char| same(short.encode_utf8(&mut [0; 4]), letter.encode_utf8(&mut [0; 4]));
        self.signature.params.iter().position(|param| param.short.is_some_and(is))
    }

    /// The last option of `qf`, if each letter names one and only the last takes a value.
    fn last_of_shorts(&self, letters: &str) -> Option<usize> {
        let mut last = None;
        for letter in normalized(letters) {
            if last.is_some_and(|before| self.param(before).is_key()) {
                return None;
            }
            last = Some(self.option_for(letter)?);
        }
        last
    }

    /// The switch that `/tel` stands for.
    fn switch_begun(&self, typed: &str) -> Result<usize, &'static Problem> {
        let mut letters = typed.chars();
        let short = letters.next().filter(|_| letters.next().is_none());
        let whole = self.option_named(typed).or_else(|| self.option_for(short?));
        if let Some(switch) = whole.filter(|&param| !self.param(param).is_key()) {
            return Ok(switch);
        }
        let params = &self.signature.params;
        let name = |at: usize| if params[at].place == Place::Switch { params[at].name } else { "" };
        only_one_begun(typed, params.len(), &name).map_err(|error| match error.is_mismatch() {
            true => &Problem::UnknownOption,
            false => &Problem::Ambiguous,
        })
    }
}

impl Binder<'_, '_, '_> {
    /// As [`Input::option_at`]. Several steps ask about one word in a row.
    #[inline]
    pub(super) fn option_at(&self, at: usize) -> Option<OptionWord> {
        if !self.input.signature.has_options || self.last_plain_word.get() == Some(at) {
            return None;
        }
        let option = self.input.option_at(at);
        if option.is_none() {
            self.last_plain_word.set(Some(at));
        }
        option
    }

    /// Binds the options from `at` on, and gives the start of the next word that is none.
    #[inline]
    pub(super) fn read_options(&mut self, at: usize) -> Option<usize> {
        let mut at = skip_space(self.line, at);
        while let Some(written) = self.option_at(at) {
            at = skip_space(self.line, self.read_option(&written)?);
        }
        Some(at)
    }

    #[inline(never)]
    fn read_option(&mut self, written: &OptionWord) -> Option<usize> {
        let token = written.token;
        self.work.read(token.end - token.start);
        let Some(last) = written.param else {
            self.fail(Fault::Line(&Problem::UnknownOption), None, token);
            return None;
        };
        if written.is_short {
            for letter in normalized(&self.line[written.name..token.end]) {
                if let Some(param) = self.input.option_for(letter)
                    && !self.input.param(param).is_key()
                {
                    self.set_switch(param, token)?;
                }
            }
        } else if !written.is_key(&self.input) {
            self.set_switch(last, token)?;
        }
        if written.is_key(&self.input) { self.read_key(last, written) } else { Some(token.end) }
    }

    fn set_switch(&mut self, param: usize, token: Token) -> Option<()> {
        self.check_first(param, token)?;
        if let Some(slot) = self.slots.get_mut(param) {
            slot.read(0, Source::Word("", self.subject), self.input.param(param)).ok()?;
        }
        self.draft.push(Taken::new(param, token, self.mentions()));
        Some(())
    }

    fn check_first(&mut self, param: usize, token: Token) -> Option<()> {
        if self.input.param(param).kind().count != Count::Many && self.draft.count(param) > 0 {
            self.fail(Fault::Line(&Problem::RepeatedOption), Some(param), token);
            return None;
        }
        Some(())
    }

    /// Binds a key's value, or its several values, and gives their end.
    fn read_key(&mut self, param: usize, written: &OptionWord) -> Option<usize> {
        self.check_first(param, written.token)?;
        let stops = Stops { separator: self.input.param(param).separator, ..Stops::default() };
        let mut before = written.sign_end.unwrap_or(written.token.end);
        loop {
            let at = skip_space(self.line, before);
            let word = self.word(at, stops);
            // After `--title`, `a=b` is a value unless `a` is a key.
            let is_option = |next: OptionWord| {
                next.param.is_some() || next.name > next.token.start || written.sign_end.is_some()
            };
            if word.is_empty() && !self.is_being_typed(word)
                || self.option_at(at).is_some_and(is_option)
            {
                self.fail(Fault::Missing, Some(param), Token::plain(before, before));
                return None;
            }
            let end = self.read_key_value(param, word, stops)?;
            match stops.separator.map(|_| self.next(skip_space(self.line, end), stops)) {
                Some(Ahead::Separator(separator)) => before = separator.end,
                _ => return Some(end),
            }
        }
    }

    fn read_key_value(&mut self, param: usize, word: Token, stops: Stops<'_>) -> Option<usize> {
        let mut ask = Ask::exact(param, word);
        if self.input.param(param).kind().reads.has_cursor() {
            let span = Token::plain(word.start, self.span_end(word.end, stops));
            ask = Ask { span, is_exact: false, follows: Follows::Value, ..ask };
        }
        if let Err(misread) = self.read(ask) {
            // No other reading gives the key another value, so this says more than any of theirs.
            let failure = ArgFailure::new(misread.error, Some(param), misread.blamed);
            self.record(failure.reaching(self.line.len() + 1));
            return None;
        }
        // Only its type can say where it ends, unless that needs a sibling that comes later.
        let taken = self.draft.values.last_mut()?;
        if let Retry::Longer { .. } = taken.retry {
            taken.token = word;
        }
        Some(taken.token.end)
    }

    /// Binds the switches of `dig/teleport/quiet`, and gives their end.
    pub(super) fn read_verb_switches(&mut self) -> Option<usize> {
        let (line, mut at) = (self.line, self.input.start);
        let stops = Stops { separator: Some("/"), ignores_open_quote: true, ..Stops::default() };
        while self.input.signature.syntax.verb_switches
            && self.input.takes_slash
            && let Some(after) = strip_prefix(&line[at..], "/")
        {
            let name = self.word(line.len() - after.len(), stops);
            let token = Token::plain(at, name.end);
            let switch = self.input.switch_begun(&line[name.start..name.end]);
            let switch =
                switch.map_err(|problem| self.fail(Fault::Line(problem), None, token)).ok()?;
            self.set_switch(switch, token)?;
            at = token.end;
        }
        Some(at)
    }
}
