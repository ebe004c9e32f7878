//! Turns a line into its commands: splits it at `;` and expands aliases.
//!
//! Commands come one at a time, because whether a `;` separates depends on what is nearby, and an
//! earlier command can change that.

use super::aliases::{ALIAS, Alias, Aliases};
use super::template::{self, PLAIN_SEMICOLON};
use crate::args::{is_closing_quote, is_opening_quote};
use crate::matching::Fit;
use crate::resolve::{Pick, Viewer};
use crate::text::{Line, same};
use crate::{Failure, Game, Reason};

pub(super) struct Expansion {
    /// The line, then each alias being expanded inside it.
    frames: Vec<Frame>,
    commands: usize,
}

struct Frame {
    text: String,
    read: usize,
    /// Empty for the line itself.
    alias: String,
}

impl Expansion {
    pub fn new(line: &str) -> Self {
        Self {
            frames: vec![Frame { text: line.to_owned(), read: 0, alias: String::new() }],
            commands: 0,
        }
    }

    pub fn next<G: Game>(
        &mut self,
        viewer: &Viewer<'_, G>,
        aliases: &Aliases,
    ) -> Result<Option<String>, Failure> {
        while let Some(frame) = self.frames.last() {
            let rest = frame.text.get(frame.read..).unwrap_or_default();
            // An alias that expands to nothing still counts, or a tree of them could run for ever.
            if frame.read > 0 && rest.trim().is_empty() {
                self.frames.pop();
                continue;
            }
            let open = self.frames.iter().map(|frame| frame.alias.as_str()).collect();
            let reader = Reader { viewer, aliases, open };
            let command = &rest[..reader.first_command(rest)?];
            let inner = reader.expand(command)?;
            let (len, command) = (command.len(), command.trim().replace(PLAIN_SEMICOLON, ";"));
            if let Some(frame) = self.frames.last_mut() {
                frame.read += len + ";".len();
            }

            if let Some(inner) = inner {
                self.frames.push(inner);
                continue;
            }
            self.commands += 1;
            if self.commands > G::MAX_STACKED {
                return Err(Reason::TooManyCommands { limit: G::MAX_STACKED }.into());
            }
            if !command.is_empty() {
                return Ok(Some(command));
            }
        }
        Ok(None)
    }
}

struct Reader<'a, G: Game> {
    viewer: &'a Viewer<'a, G>,
    aliases: &'a Aliases,
    /// The aliases being expanded, which stand for themselves meanwhile.
    open: Vec<&'a str>,
}

impl<'a, G: Game> Reader<'a, G> {
    /// The length of the first command in `text`.
    fn first_command(&self, text: &str) -> Result<usize, Failure> {
        let line = Line::trusted(text);
        let (offers, _) = self.viewer.candidates(line);
        let word = line.first_word();
        // The game may have a verb such as `;`.
        let is_verb =
            offers.iter().any(|offer| offer.command.info.verbs().any(|verb| verb.starts_with(';')));
        let from = if is_verb { word.end - word.text().trim_start_matches(';').len() } else { 0 };
        // After a prefix verb, a quoted word can start without a space.
        let starts_word = |at| offers.iter().any(|offer| offer.split.arg_start(line.text) == at);
        Ok(match separator(text, from, starts_word) {
            Some(at) if !self.keeps_whole(&text[..at], text)? => at,
            _ => text.len(),
        })
    }

    /// Whether the command that starts with `head` takes all of `whole` as free text.
    fn keeps_whole(&self, head: &str, whole: &str) -> Result<bool, Failure> {
        let mut inner = Reader { open: self.open.clone(), ..*self };
        let (mut head, mut whole) = (head.to_owned(), whole.to_owned());
        while let Some((alias, arguments)) = inner.alias_of(&head)? {
            let Some(command) = template::open_ended(&alias.text).filter(|_| !arguments.is_empty())
            else {
                return Ok(false);
            };
            head = template::fill(command, arguments, G::MAX_LINE)?;
            whole.clone_from(&head);
            inner.open.push(&alias.name);
        }
        // Both, so that neither `say;look` nor `bank;look` is taken for `say` or a prefix verb `ban`.
        let defines_alias = same(Line::trusted(&whole).first_word().text(), ALIAS);
        Ok(defines_alias || self.takes_rest(&head) && self.takes_rest(&whole))
    }

    /// An object's catch-all does not count: it has had the line as typed already.
    fn takes_rest(&self, text: &str) -> bool {
        let (offers, _) = self.viewer.candidates(Line::trusted(text));
        offers.iter().any(|offer| offer.command.takes_rest && !offer.is_object_catch_all())
    }

    fn expand(&self, command: &str) -> Result<Option<Frame>, Failure> {
        let Some((alias, arguments)) = self.alias_of(command)? else { return Ok(None) };
        let text = template::fill(&alias.text, arguments, G::MAX_LINE)?;
        Ok(Some(Frame { text, read: 0, alias: alias.name.clone() }))
    }

    /// The alias that `command` starts with, and its arguments.
    fn alias_of<'c>(&self, command: &'c str) -> Result<Option<(&'a Alias, &'c str)>, Failure> {
        let line = Line::trusted(command);
        let word = line.first_word();
        let alias = self.aliases.get(word.text());
        let alias = alias.filter(|alias| !self.open.iter().any(|open| same(open, &alias.name)));
        match alias.filter(|_| !names_nomask(self.viewer, line)) {
            Some(_) if self.open.len() > G::MAX_DEPTH => {
                Err(Reason::TooDeep { limit: G::MAX_DEPTH }.into())
            }
            alias => Ok(alias.map(|alias| (alias, &line.text[word.next().start..]))),
        }
    }
}

/// Whether the line's first word is a `nomask` verb in full, or the namespace on the way to one.
pub(super) fn names_nomask<G: Game>(viewer: &Viewer<'_, G>, line: Line<'_>) -> bool {
    let first = line.first_word();
    let Pick::Verb(picked) = viewer.pick(viewer.commands.global, first) else { return false };
    picked.is_nomask(viewer) && (picked.fit == Fit::Whole || picked.word.start > first.start)
}

/// The first `;` from `from` on that is not inside a quoted word.
fn separator(text: &str, from: usize, starts_word: impl Fn(usize) -> bool) -> Option<usize> {
    let mut first_inside_quote = None;
    let mut in_quote = false;
    let mut previous = ' ';
    for (at, c) in text[from..].char_indices().map(|(at, c)| (from + at, c)) {
        let ends_word = || {
            text[at + c.len_utf8()..].chars().next().is_none_or(|c| c == ';' || c.is_whitespace())
        };
        if c == ';' && !in_quote {
            return Some(at);
        } else if c == ';' {
            first_inside_quote.get_or_insert(at);
        } else if in_quote && is_closing_quote(c) && ends_word() {
            (in_quote, first_inside_quote) = (false, None);
        } else if is_opening_quote(c)
            && (previous == '=' || previous.is_whitespace() || starts_word(at))
        {
            in_quote = true;
        }
        previous = c;
    }
    // A quote that never closed protects nothing.
    first_inside_quote
}
