//! Text that holds commands: a line as it was typed, or an alias with its arguments filled in.

use std::ops::Range;

use smallvec::SmallVec;

use super::template::Piece;
use crate::failure::{Failure, Reason};
use crate::settings::Settings;
use crate::text::{Scan, Token, places_of};

#[derive(Default)]
pub(super) struct Script {
    pub text: String,
    /// The id of the alias that this is the text of.
    pub alias: Option<u64>,
    /// Where the alias's own separators are. One that came with its arguments separates nothing.
    own_separators: Vec<usize>,
    /// Where its arguments went.
    arguments: Vec<(usize, Filling)>,
}

/// What took the place of a placeholder.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Filling {
    Word,
    All,
}

impl Script {
    pub fn set_typed(&mut self, line: &str) {
        self.clear(None);
        self.text.push_str(line);
    }

    /// Writes the pieces of an alias's text, with `arguments` in their places.
    pub fn fill<'p>(
        &mut self,
        alias: u64,
        pieces: impl Iterator<Item = Piece<'p>>,
        arguments: &str,
        settings: &Settings,
    ) -> Result<(), Failure> {
        self.clear(Some(alias));
        let mut words = None::<SmallVec<[Token; 9]>>;
        for piece in pieces {
            let text = match piece {
                Piece::Text(text) | Piece::Separator(text) => text,
                Piece::Arguments => arguments,
                Piece::Word(index) => {
                    let all =
                        || Scan::of(arguments, &settings.syntax).loose_words(0).take(9).collect();
                    words
                        .get_or_insert_with(all)
                        .get(index)
                        .map_or("", |it| &arguments[it.start..it.end])
                }
            };
            let at = self.text.len();
            if at + text.len() > settings.max_line {
                return Err(Reason::LineTooLong { limit: settings.max_line }.into());
            }
            match piece {
                Piece::Separator(_) => self.own_separators.push(at),
                Piece::Arguments if !text.is_empty() => self.arguments.push((at, Filling::All)),
                Piece::Word(_) if !text.is_empty() => self.arguments.push((at, Filling::Word)),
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

    /// False if the text from `start` on is surely one command.
    pub fn may_split(&self, start: usize, separator: Option<char>) -> bool {
        match self.alias {
            Some(_) => self.own_separators.last().is_some_and(|&last| last >= start),
            None => places_of(separator, &self.text[start..]).next().is_some(),
        }
    }

    /// The separators that may end a command, as offsets in `scan`, which is of the text from `start` on.
    ///
    /// In a typed line, a comment or a quote that never closes takes all that follows. In an alias they
    /// do not, or `k rat // now` would lose the alias's later commands.
    pub fn separators(&self, start: usize, scan: &Scan<'_>) -> impl Iterator<Item = usize> {
        let end =
            scan.comment().into_iter().chain(scan.first_unclosed()).min().unwrap_or(usize::MAX);
        scan.separators().filter(move |&at| match self.alias {
            Some(_) => self.own_separators.binary_search(&(start + at)).is_ok(),
            None => at < end,
        })
    }

    /// How much of the alias's arguments this part of the text holds.
    pub fn filling_in(&self, part: Range<usize>) -> Option<Filling> {
        self.arguments.iter().filter(|(at, _)| part.contains(at)).map(|&(_, filling)| filling).max()
    }
}
