//! Text that holds commands: a line as it was typed, or an alias with its arguments filled in.

use std::ops::Range;

use super::template::AliasPart;
use crate::failure::{Failure, Reason};
use crate::settings::Settings;
use crate::text::Scan;
use crate::text::syntax::Syntax;

#[derive(Default)]
pub(super) struct Script {
    pub text: String,
    /// The id of the alias that this is the text of.
    pub alias: Option<u64>,
    /// Where a command may end. In an alias, a separator that came with the arguments ends none.
    own_separators: Vec<usize>,
    /// Where its arguments went.
    arguments: Vec<(usize, Filling)>,
}

/// The scripts that are not in use. They are kept so that a shell that is in use allocates nothing.
pub(super) type Spare = Vec<Box<Script>>;

/// What took the place of a placeholder.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Filling {
    Word,
    All,
}

impl Script {
    pub fn set_typed(&mut self, line: &str, syntax: &Syntax) {
        self.clear(None);
        self.text.push_str(line);
        for at in syntax.separators_in(line) {
            self.own_separators.push(at);
        }
    }

    /// Writes the pieces of an alias's text, with `arguments` in their places.
    pub fn fill<'p>(
        &mut self,
        alias: u64,
        pieces: impl Iterator<Item = AliasPart<'p>>,
        arguments: &str,
        settings: &Settings,
    ) -> Result<(), Failure> {
        self.clear(Some(alias));
        let mut words = None;
        for piece in pieces {
            let text = match piece {
                AliasPart::Text(text) | AliasPart::Separator(text) => text,
                AliasPart::Arguments => arguments,
                AliasPart::Word(index) => {
                    words.get_or_insert_with(|| first_words(arguments, &settings.syntax))[index]
                }
            };
            let at = self.text.len();
            if at + text.len() > settings.max_line {
                return Err(Reason::LineTooLong { limit: settings.max_line }.into());
            }
            match piece {
                AliasPart::Separator(_) => self.own_separators.push(at),
                AliasPart::Arguments if !text.is_empty() => self.arguments.push((at, Filling::All)),
                AliasPart::Word(_) if !text.is_empty() => self.arguments.push((at, Filling::Word)),
                _ => {}
            }
            self.text.push_str(text);
        }
        Ok(())
    }

    fn clear(&mut self, alias: Option<u64>) {
        self.text.clear();
        self.own_separators.clear();
        self.arguments.clear();
        self.alias = alias;
    }

    /// Each place from `start` on where a command may end, even one in a quote.
    #[inline]
    pub fn possible_ends(&self, start: usize) -> &[usize] {
        &self.own_separators[self.own_separators.partition_point(|&at| at < start)..]
    }

    /// The separators that may end a command, as offsets in `scan`, which is of the text from `start` on.
    ///
    /// In a typed line, a comment or a quote that never closes takes all that follows. In an alias they
    /// do not, or `k rat // now` would lose the alias's later commands.
    #[inline(always)]
    pub fn separators(&self, start: usize, scan: &Scan<'_>) -> impl Iterator<Item = usize> {
        let is_plain = scan.is_plain();
        let end = (!is_plain && self.alias.is_none())
            .then(|| scan.comment().into_iter().chain(scan.first_unclosed()).min());
        let end = end.flatten().unwrap_or(usize::MAX);
        let possible = self.possible_ends(start).iter().map(move |&at| at - start);
        possible.filter(move |&at| is_plain || at < end && !scan.is_quoted(at))
    }

    /// How much of the alias's arguments this part of the text holds.
    pub fn filling_in(&self, part: Range<usize>) -> Option<Filling> {
        let mut most = None;
        for &(at, filling) in &self.arguments {
            if part.contains(&at) {
                most = most.max(Some(filling));
            }
        }
        most
    }
}

/// What `$1` to `$9` stand for. A word that is not there is empty.
fn first_words<'a>(arguments: &'a str, syntax: &Syntax) -> [&'a str; 9] {
    let (scan, mut words) = (Scan::of(arguments, syntax), [""; 9]);
    let mut tokens = scan.loose_words(0);
    for word in &mut words {
        let Some(token) = tokens.next() else { break };
        *word = &arguments[token.start..token.end];
    }
    words
}
