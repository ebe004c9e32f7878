//! Replaces an alias with its text.

use std::ops::Range;

use smallvec::SmallVec;

use super::reader::{Takes, takes};
use super::separator::{next_separator, separator_len};
use super::template::{self, APPENDED, Piece, Place};
use super::{Front, Mark, OpenAlias, Reader, Stack};
use crate::aliases::Alias;
use crate::dispatch::Taken;
use crate::text::{CleanLine, loose_words, skip_space};
use crate::{Failure, Game, Reason};

impl Stack {
    /// Replaces the alias at the front, and its `arguments`.
    pub fn expand<G: Game>(
        &mut self,
        alias: &Alias,
        arguments: Range<usize>,
    ) -> Result<(), Failure> {
        let words = &self.rest()[..arguments.end];
        let start = skip_space(words, arguments.start);
        let (has_arguments, place) = (start < arguments.end, template::place::<G>(alias));
        // Then what follows the arguments still follows them, and their command can take it.
        let goes_on = has_arguments && place != Place::Inside;
        let end = if goes_on { arguments.end } else { words.trim_end().len().max(start) };
        let appended: &[_] = if has_arguments && place == Place::Nowhere { &APPENDED } else { &[] };
        let boundary = match self.mark(arguments.end) {
            _ if !goes_on => Mark::End,
            Mark::Typed => Mark::AfterArguments,
            other => other,
        };
        let (arguments, end) = (start..end, (arguments.end, boundary));
        // A list of known length takes half the time to fill in.
        if !alias.has_marks && has_arguments {
            let pieces = [Piece::Text(&alias.text), APPENDED[0], APPENDED[1]];
            return self.replace::<G>(alias, pieces.into_iter(), arguments, end);
        }
        let pieces = template::pieces::<G>(alias).chain(appended.iter().copied());
        self.replace::<G>(alias, pieces, arguments, end)
    }

    /// The same for arguments that end at the player's cursor. The text stops where the word there
    /// goes. Gives how many bytes at its end are still the arguments', if the word goes anywhere.
    pub fn expand_to_cursor<G: Game>(&mut self, alias: &Alias, start: usize) -> Option<usize> {
        let (rest, end) = (self.rest(), self.rest().len());
        let start = skip_space(rest, start);
        let (mut index, mut word) = (0, end);
        for token in loose_words(rest, start, &G::SYNTAX) {
            (index, word) = if token.end == end { (index, token.start) } else { (index + 1, end) };
        }
        let all = || template::pieces::<G>(alias);
        let takes_word = |it: &Piece<'_>| [Piece::Arguments, Piece::Word(index)].contains(it);
        let last = match all().find(takes_word) {
            Some(piece) => [Piece::Text(""), piece],
            None if template::place::<G>(alias) == Place::Nowhere => APPENDED,
            None => return None,
        };
        let pieces = all().take_while(|it| !takes_word(it)).chain(last);
        self.replace::<G>(alias, pieces, start..end, (end, Mark::End)).ok()?;
        Some(end - if last[1] == Piece::Arguments { start } else { word })
    }

    /// The text up to `end` gives way to `pieces`, and the separator there gets the mark `boundary`.
    fn replace<'p, G: Game>(
        &mut self,
        alias: &Alias,
        pieces: impl Iterator<Item = Piece<'p>>,
        arguments: Range<usize>,
        (end, boundary): (usize, Mark),
    ) -> Result<(), Failure> {
        if self.open.len() >= G::MAX_DEPTH {
            return Err(Reason::TooDeep { limit: G::MAX_DEPTH }.into());
        }
        let mut new = self.spare.take().unwrap_or_default();
        new.begin("", false);
        let filled = self.fill::<G>(&mut new, alias, pieces, arguments);
        let (len, tail) = (new.text.len(), self.rest().len() - end);
        if filled.is_ok() {
            self.may_split |= !new.marks.is_empty();
            if self.may_split {
                new.text.push_str(&self.rest()[end..]);
                self.marks.truncate(self.marks.partition_point(|&(left, _)| left < tail));
                self.marks.extend((tail > 0).then_some((tail, boundary)));
                let marks = new.marks.iter().rev();
                self.marks.extend(marks.map(|&(at, mark)| (len + tail - at, mark)));
            }
            std::mem::swap(&mut self.text, &mut new.text);
            self.at = 0;
            self.open.iter_mut().for_each(|open| open.tail = open.tail.min(tail));
            self.open.push(OpenAlias { id: alias.id, tail });
            self.has_bad_text |= alias.has_bad_text;
        }
        self.spare = Some(new);
        filled.and_then(|()| self.spend::<G>(len))
    }

    /// Writes the text to `new`, with marks that count from its start.
    fn fill<'p, G: Game>(
        &self,
        new: &mut Self,
        alias: &Alias,
        pieces: impl Iterator<Item = Piece<'p>>,
        arguments: Range<usize>,
    ) -> Result<(), Failure> {
        let typed = &self.rest()[..arguments.end];
        let (mut words, mut known) =
            (loose_words(typed, arguments.start, &G::SYNTAX), SmallVec::<[_; 9]>::new());
        for piece in pieces {
            let (text, mark) = match piece {
                Piece::Text(text) => (text, Mark::Own),
                Piece::Escaped(text) => (text, Mark::Plain),
                Piece::Arguments => (&typed[arguments.start..], Mark::InArguments),
                Piece::Word(index) => {
                    known.extend(words.by_ref().take((index + 1).saturating_sub(known.len())));
                    (known.get(index).map_or("", |word| &typed[word.start..word.end]), Mark::Plain)
                }
            };
            let start = new.text.len();
            if start + text.len() > G::MAX_LINE {
                return Err(Reason::LineTooLong { limit: G::MAX_LINE }.into());
            }
            new.text.push_str(text);
            let is_own = matches!(piece, Piece::Text(_) | Piece::Escaped(_));
            if !(self.may_split || is_own && alias.has_marks) {
                continue;
            }
            let after = |at| next_separator(text, at, G::SYNTAX.separator?);
            let len = separator_len::<G>();
            for at in std::iter::successors(after(0), |at| after(at + len)) {
                let was_plain =
                    mark == Mark::InArguments && self.mark(arguments.start + at) == Mark::Plain;
                new.marks.push((start + at, if was_plain { Mark::Plain } else { mark }));
            }
        }
        Ok(())
    }

    /// Where an alias's arguments end. `head` has them up to their first separator.
    ///
    /// An alias that puts them in the midst of its text must know that before it is expanded. So a
    /// trial gives it all the text, and sees whether the separator lands in a command that takes it.
    #[inline]
    pub fn end_of_arguments<G: Game>(
        &mut self,
        reader: Reader<'_, G>,
        alias: &Alias,
        head: Range<usize>,
    ) -> Result<usize, Failure> {
        if head.end == self.rest().len()
            || reader.splits_everywhere
            || self.rest()[head.clone()].trim().is_empty()
            || template::place::<G>(alias) != Place::Inside
        {
            return Ok(head.end);
        }
        let end_of_text = |stack: &mut Self, takes| {
            stack.with_spare(|stack, spare| stack.end_of_text(spare, reader, head.start, takes))
        };
        let whole = end_of_text(self, Takes::Text)?.end;
        if whole <= head.end {
            return Ok(head.end);
        }
        let most = self.with_copy(whole, |trial| -> Result<_, Failure> {
            let mut most = Takes::Nothing;
            trial.expand::<G>(alias, head.start..whole)?;
            while let Some(Front { head, .. }) = trial.next(reader)? {
                let end = trial.likely_end(reader, head)?;
                let command = &trial.rest()[..head];
                let holds = |mark| trial.first(0, |it| it == mark) < end;
                for candidate in &reader.viewer.candidates(CleanLine::trusted(command)).0 {
                    most = most.max(match takes(candidate, command) {
                        Takes::Secret if holds(Mark::Plain) => Takes::Secret,
                        takes if holds(Mark::InArguments) => takes,
                        _ => Takes::Nothing,
                    });
                }
                trial.skip::<G>(end);
            }
            Ok(most)
        })?;
        match most {
            Takes::Nothing => Ok(head.end),
            takes => match end_of_text(self, takes)? {
                Taken { is_unsure: true, .. } => Err(Reason::StackDropped.into()),
                Taken { end, .. } => Ok(end),
            },
        }
    }
}
