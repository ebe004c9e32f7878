//! Where a command ends, which depends on the candidate that takes it.

use std::cell::RefCell;

use super::reader::{Takes, ends_at_head, is_onlooker, takes};
use super::separator::{Separators, separator_len};
use super::{Front, Mark, Reader, Stack};
use crate::aliases::{ALIAS, Aliases};
use crate::dispatch::{Ends, Origin, Taken};
use crate::resolve::{Candidate, Shortcut};
use crate::shell::definition::Definition;
use crate::text::{CleanLine, same};
use crate::{Failure, Game};

/// What looking a command up counts as, in bytes of a line's work.
const LOOKUP: usize = 8;

impl Stack {
    /// Runs the command at the front.
    #[inline]
    pub fn dispatch<G: Game>(
        &mut self,
        origin: &Origin<'_, G>,
        game: &mut G,
        head: usize,
        aliases: &RefCell<Aliases>,
    ) -> (Result<(), Failure>, Taken) {
        let (is_last, command) = (head == self.rest().len(), &self.rest()[..head]);
        // A comment hides the separators after it, but not from free text.
        let is_whole = is_last && (G::SYNTAX.comment.is_none() || self.marks.is_empty());
        let ends_here = |it: &Shortcut<G>| is_whole || ends_at_head(it.command, it.split);
        let is_clean = !self.has_bad_text && head <= G::MAX_LINE;
        let result = match Shortcut::find(origin.commands, command).filter(ends_here) {
            Some(shortcut) if is_clean => {
                let typed = if is_last { command } else { command.trim_ascii_end() };
                origin.dispatch_shortcut(game, (typed, CleanLine::trusted(typed)), &shortcut)
            }
            _ => None,
        };
        if let Some(result) = result.or_else(|| is_whole.then(|| origin.dispatch(game, command))) {
            return (result, Taken::to(head));
        }
        self.with_spare(|stack, spare| {
            origin.dispatch_stacked(game, stack.rest(), head, |viewer, candidates| {
                stack.ends(spare, Reader::new(viewer, &aliases.borrow()), candidates, head)
            })
        })
    }

    /// Where the command at the front ends, if the candidate that wants most of it takes it.
    pub fn likely_end<G: Game>(
        &mut self,
        reader: Reader<'_, G>,
        head: usize,
    ) -> Result<usize, Failure> {
        if reader.splits_everywhere {
            return Ok(head);
        }
        let (candidates, _) = reader.viewer.candidates(CleanLine::trusted(&self.rest()[..head]));
        let ends = self.with_spare(|stack, spare| stack.ends(spare, reader, &candidates, head))?;
        Ok(ends.each.iter().map(|it| it.end).max().unwrap_or(ends.head))
    }

    #[inline]
    fn ends<G: Game>(
        &self,
        spare: &mut Self,
        reader: Reader<'_, G>,
        candidates: &[Candidate<G>],
        head: usize,
    ) -> Result<Ends, Failure> {
        // After a prefix verb, a quoted word can start without a space.
        let touching = candidates.iter().find(|it| it.is_named() && !it.split.verb_ends_word());
        let head = touching.map_or(head, |it| self.head::<G>(it.split.after_verb).max(head));
        let each = || candidates.iter().map(|it| (it, takes(it, &self.rest()[..head])));
        let mut ends = Ends { head, ..Ends::default() };
        let most = each().map(|(_, takes)| takes).max().unwrap_or(Takes::Nothing);
        if most == Takes::Nothing {
            return Ok(ends);
        }
        let mut known = [Some(Taken::to(head)), None, None, None];
        for (candidate, takes) in each().rev() {
            // No overload may get half of a secret either.
            let takes = if most == Takes::Secret { most } else { takes };
            let end = match (ends.each.last(), known[takes as usize]) {
                (Some(&next), _) if is_onlooker(candidate) => next,
                (_, Some(end)) => end,
                _ => self.end_of_text(spare, reader, candidate.split.after_verb, takes)?,
            };
            if !is_onlooker(candidate) {
                known[takes as usize] = Some(end);
            }
            ends.each.push(end);
        }
        ends.each.reverse();
        Ok(ends)
    }

    /// Where free text that starts at `start` ends. It is unsure if it was cut before a `nomask` command.
    pub(super) fn end_of_text<G: Game>(
        &self,
        spare: &mut Self,
        reader: Reader<'_, G>,
        start: usize,
        takes: Takes,
    ) -> Result<Taken, Failure> {
        let text = &self.rest()[..self.first(start, |mark| mark == Mark::End)];
        let has_own = || self.first(start, |mark| mark == Mark::Own) < text.len();
        if takes >= Takes::Text && !has_own() {
            return Ok(Taken::to(text.len()));
        }
        let separators = Separators::<G>::in_free_text(text, start);
        let mut separators = separators.filter(|&at| !self.mark(at).is_text()).peekable();
        while let Some(at) = separators.next() {
            let start = at + separator_len::<G>();
            let next = &text[start..separators.peek().copied().unwrap_or(text.len())];
            spare.spend::<G>(next.len())?;
            if self.mark(at) == Mark::Own
                && spare.spend::<G>(LOOKUP).map(|()| reader.is_command(next))?
            {
                return Ok(Taken::to(at));
            } else if takes == Takes::UpToNomask && spare.read_ahead(next).holds_nomask(reader)? {
                return Ok(Taken { end: at, is_unsure: true });
            }
        }
        Ok(Taken::to(text.len()))
    }

    /// Whether any command that is left, or that of an alias that one defines, is a `nomask` one.
    pub fn holds_nomask<G: Game>(&mut self, reader: Reader<'_, G>) -> Result<bool, Failure> {
        self.any(reader, |stack, head| {
            reader.viewer.is_nomask(CleanLine::trusted(&stack.rest()[..head]))
                || stack.defines_secret(reader, head)
        })
    }

    /// Whether the command at the front defines an alias that holds a `nomask` command's arguments.
    pub fn defines_secret<G: Game>(&mut self, reader: Reader<'_, G>, end: usize) -> bool {
        let word = CleanLine::trusted(&self.rest()[..end]).first_word(&G::SYNTAX);
        if !same(word.text(), ALIAS) {
            return false;
        }
        let start = word.end;
        let is_secret = |stack: &mut Self, head: usize| {
            let line = CleanLine::trusted(&stack.rest()[..head]);
            !line.first_word(&G::SYNTAX).next().is_empty() && reader.viewer.is_nomask(line)
        };
        let found = self.with_spare(|stack, spare| {
            let definition = Definition::new::<G>(&stack.rest()[start..end], |_| false);
            spare.read_ahead(&definition.text).any(reader, is_secret)
        });
        // Past a limit nothing more is expanded, so any alias may hide one.
        found.unwrap_or(true)
    }

    /// Whether any command passes `test`, if every separator splits.
    fn any<G: Game>(
        &mut self,
        reader: Reader<'_, G>,
        test: impl Fn(&mut Self, usize) -> bool,
    ) -> Result<bool, Failure> {
        while let Some(Front { head, .. }) = self.next(reader.searching())? {
            if test(self, head) {
                return Ok(true);
            }
            self.spend::<G>(LOOKUP)?;
            self.skip::<G>(head);
        }
        Ok(false)
    }
}
