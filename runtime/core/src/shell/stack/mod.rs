//! What is left of one line.
//!
//! Its commands come one at a time, because where each ends depends on what is nearby, and an earlier
//! command can change that. An alias at the front is replaced by its text, in place.

mod ends;
mod expand;
mod reader;
mod separator;
mod template;

pub(super) use reader::Reader;
pub(super) use separator::Separators;
use separator::{next_separator, separator_len};

use crate::aliases::{Alias, is_alias_verb};
use crate::text::{CleanLine, skip_space};
use crate::{Failure, Game, Reason};

/// Positions that must survive an expansion count back from the end of the text.
#[derive(Default)]
pub(super) struct Stack {
    text: String,
    /// Where the next command starts.
    at: usize,
    /// The separators that are not as the player typed them, last first.
    marks: Vec<(usize, Mark)>,
    open: Vec<OpenAlias>,
    /// How many commands have been passed, empty ones too.
    commands: usize,
    /// How many bytes have been expanded, or read ahead.
    work: usize,
    /// Whether the whole line has been checked against the limits.
    is_checked: bool,
    /// False if the text has no separator, which spares looking for one at each step.
    may_split: bool,
    /// Whether an alias has brought in text that no player could type.
    has_bad_text: bool,
    /// For trying things out, and for building the next text.
    spare: Option<Box<Self>>,
}

/// An alias that is being expanded. Within its own text, its name is an ordinary word.
#[derive(Clone, Copy)]
struct OpenAlias {
    id: u64,
    /// How many bytes come after its text.
    tail: usize,
}

/// What a separator does.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    /// It ends a command that takes no free text.
    Typed,
    /// The same, after an alias's arguments. No quote or comment in the alias reaches past it.
    AfterArguments,
    /// In an alias's own text. It also ends free text, if a verb follows.
    Own,
    /// It ends any command, because the alias before it had no use for more text.
    End,
    /// It is text: escaped, or part of a word that took the place of `$1`.
    Plain,
    /// It is text, among arguments that were passed on whole.
    InArguments,
}

/// What comes first in a stack.
pub(super) struct Front<'a> {
    /// Where it ends, unless it takes free text.
    pub head: usize,
    /// The alias that it names, and where the arguments start.
    pub alias: Option<(&'a Alias, usize)>,
    pub is_alias_verb: bool,
    is_blank: bool,
}

impl Stack {
    #[inline]
    pub fn begin(&mut self, line: &str, may_split: bool) {
        self.text.clear();
        self.text.push_str(line);
        (self.may_split, self.has_bad_text) = (may_split, false);
        self.marks.clear();
        self.open.clear();
        (self.at, self.commands, self.work, self.is_checked) = (0, 0, 0, false);
    }

    /// Every offset that goes in or out counts from the start of this.
    #[inline]
    pub fn rest(&self) -> &str {
        &self.text[self.at..]
    }

    #[inline]
    pub fn is_done(&self) -> bool {
        self.at == self.text.len()
    }

    /// Whether more than separators is left.
    pub fn has_commands<G: Game>(&self) -> bool {
        self.rest().contains(|c: char| !c.is_whitespace() && Some(c) != G::SYNTAX.separator)
    }

    /// Expands aliases until a command is first.
    #[inline]
    pub fn next<'a, G: Game>(
        &mut self,
        reader: Reader<'a, G>,
    ) -> Result<Option<Front<'a>>, Failure> {
        while !self.is_done() {
            let front = self.front(reader);
            if let Some((alias, start)) = front.alias {
                let end = self.end_of_arguments(reader, alias, start..front.head)?;
                self.expand::<G>(alias, start..end)?;
            } else if self.commands >= reader.most_commands() {
                return Err(Reason::TooManyCommands { limit: G::MAX_STACKED }.into());
            } else if front.is_blank {
                self.skip::<G>(front.head);
            } else {
                return Ok(Some(front));
            }
        }
        Ok(None)
    }

    /// The same. Before the line's first command, it checks that the whole is within the limits.
    #[inline]
    pub fn next_within_limits<'a, G: Game>(
        &mut self,
        reader: Reader<'a, G>,
    ) -> Result<Option<Front<'a>>, Failure> {
        let front = self.next(reader)?;
        let is_first = !std::mem::replace(&mut self.is_checked, true);
        if is_first && front.as_ref().is_some_and(|it| !self.is_plainly_short(reader, it.head)) {
            // Splitting at every separator resolves nothing, and almost always shows that there is room.
            self.count(reader.splitting_everywhere()).or_else(|_| self.count(reader))?;
        }
        Ok(front)
    }

    /// Whether few separators follow `at`, and no alias follows any of them.
    #[inline]
    fn is_plainly_short<G: Game>(&self, reader: Reader<'_, G>, mut at: usize) -> bool {
        let Some(separator) = G::SYNTAX.separator else { return true };
        let rest = self.rest();
        for _ in self.commands..G::MAX_STACKED {
            if at == rest.len() {
                return true;
            }
            let start = at + separator.len_utf8();
            at = next_separator(rest, start, separator).unwrap_or(rest.len());
            let word = CleanLine::trusted(&rest[start..at]).first_word(&G::SYNTAX);
            if reader.aliases.named(&word).is_some() {
                return false;
            }
        }
        false
    }

    /// How many commands are left, as things stand.
    pub fn count<G: Game>(&mut self, reader: Reader<'_, G>) -> Result<usize, Failure> {
        let (work, commands) = (self.work, self.commands);
        let counted = self.with_copy(self.rest().len(), |copy| {
            let mut count = 0;
            copy.commands = commands;
            while let Some(Front { head, .. }) = copy.next(reader)? {
                let end = copy.likely_end(reader, head)?;
                copy.skip::<G>(end);
                count += 1;
            }
            Ok(count)
        });
        self.work = work;
        counted
    }

    /// Moves past the command that ends at `end`, and past its separator.
    #[inline]
    pub fn skip<G: Game>(&mut self, end: usize) {
        let next = end + separator_len::<G>();
        self.at = skip_space(&self.text, self.text.len().min(self.at + next));
        let left = self.rest().len();
        self.open.retain(|open| open.tail < left);
        self.commands += 1;
    }

    #[inline]
    pub fn front<'a, G: Game>(&self, reader: Reader<'a, G>) -> Front<'a> {
        let (rest, mut head) = (self.rest(), self.head::<G>(0));
        let mut line = CleanLine::trusted(&rest[..head]);
        if line.words().is_empty() && head < rest.len() && !reader.is_searching {
            let from = reader.end_of_separator_verb(&rest[..self.first(0, Mark::is_boundary)]);
            head = self.head::<G>(from);
            line = CleanLine::trusted(&rest[..head]);
        }
        let word = line.first_word(&G::SYNTAX);
        let alias = reader.aliases.named(&word);
        let alias = alias.filter(|alias| !self.is_open(alias) && !reader.viewer.names_nomask(word));
        Front {
            head,
            alias: alias.map(|alias| (alias, word.end)),
            is_alias_verb: is_alias_verb(word),
            is_blank: line.words().is_empty(),
        }
    }

    pub fn is_open(&self, alias: &Alias) -> bool {
        self.open.iter().any(|open| open.id == alias.id)
    }

    /// The first separator from `from` on that ends a command without free text.
    #[inline]
    fn head<G: Game>(&self, from: usize) -> usize {
        if self.may_split { self.first_separator::<G>(from) } else { self.rest().len() }
    }

    fn first_separator<G: Game>(&self, from: usize) -> usize {
        let text = &self.rest()[..self.first(from, Mark::is_boundary)];
        let mut separators = Separators::<G>::new(text, from);
        loop {
            match separators.next() {
                Some(at) if self.mark(at).is_text() => {}
                Some(at) => return at,
                None => break,
            }
        }
        // A comment among an alias's arguments does not hide the alias's later commands.
        let own = separators.comment.map(|comment| self.first(comment, |mark| mark == Mark::Own));
        own.map_or(text.len(), |own| own.min(text.len()))
    }

    #[inline]
    fn mark(&self, at: usize) -> Mark {
        if self.marks.is_empty() {
            return Mark::Typed;
        }
        let found = self.marks.binary_search_by_key(&(self.rest().len() - at), |&(left, _)| left);
        found.map_or(Mark::Typed, |index| self.marks[index].1)
    }

    /// The first separator from `from` on whose mark passes `test`, or else the end.
    #[inline]
    fn first(&self, from: usize, test: impl Fn(Mark) -> bool) -> usize {
        let len = self.rest().len();
        let later = &self.marks[..self.marks.partition_point(|&(left, _)| left <= len - from)];
        later.iter().rfind(|&&(_, mark)| test(mark)).map_or(len, |&(left, _)| len - left)
    }

    /// Lends a stack to try things out on. Its work counts as this line's.
    #[inline]
    fn with_spare<T>(&mut self, trial: impl FnOnce(&Self, &mut Self) -> T) -> T {
        let mut spare = self.spare.take().unwrap_or_default();
        spare.work = self.work;
        let result = trial(self, &mut spare);
        (self.work, self.spare) = (spare.work, Some(spare));
        result
    }

    /// The same, with a copy of the rest up to `end`.
    fn with_copy<T>(&mut self, end: usize, trial: impl FnOnce(&mut Self) -> T) -> T {
        self.with_spare(|stack, copy| {
            copy.read_ahead(&stack.rest()[..end]);
            let (len, after) = (stack.rest().len(), stack.rest().len() - end);
            let marks = stack.marks.iter().filter(|&&(left, _)| after < left && left <= len);
            copy.marks.extend(marks.map(|&(left, mark)| (left - after, mark)));
            copy.open.extend_from_slice(&stack.open);
            copy.open.iter_mut().for_each(|open| open.tail = open.tail.saturating_sub(after));
            trial(copy)
        })
    }

    /// Begins other text, whose work adds to that so far.
    fn read_ahead(&mut self, text: &str) -> &mut Self {
        let work = self.work;
        self.begin(text, true);
        self.work = work;
        self
    }

    fn spend<G: Game>(&mut self, bytes: usize) -> Result<(), Failure> {
        self.work += bytes;
        match self.work <= G::MAX_EXPANDED {
            true => Ok(()),
            false => Err(Reason::TooMuchExpansion { limit: G::MAX_EXPANDED }.into()),
        }
    }
}

impl Mark {
    fn is_boundary(self) -> bool {
        matches!(self, Self::AfterArguments | Self::End)
    }

    fn is_text(self) -> bool {
        matches!(self, Self::Plain | Self::InArguments)
    }
}
