//! The reading that is being tried.

use smallvec::SmallVec;

use crate::args::{ArgFailure, LastName};
use crate::text::Token;

pub(crate) struct DraftReading {
    /// In the order of the line.
    pub(super) values: SmallVec<[Taken; 6]>,
    /// For each parameter, how many values it has, and where the first is.
    tally: SmallVec<[(usize, usize); 12]>,
    /// Values that are of their kind but invalid or unclear, each with its position. The reading
    /// goes on past them, to learn whether the line otherwise has this shape.
    flaws: SmallVec<[(usize, ArgFailure); 1]>,
    /// Once it is finished, how many of its pattern's steps the line has not reached.
    pub(super) steps_left: usize,
}

/// One value of a draft.
#[derive(Clone, Copy)]
pub(super) struct Taken {
    pub param: usize,
    /// How many values its parameter has before it.
    pub nth: usize,
    pub token: Token,
    pub state: ValueState,
    /// What its parameter could try instead.
    pub retry: Retry,
    /// Free text may not have the words before this offset, if they are given back.
    pub claim: usize,
    pub name: Option<LastName>,
    /// How many phrases the draft had before it.
    pub mentions: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ValueState {
    /// Its type has judged it.
    Read,
    /// It will be read when the whole line is divided.
    Waiting,
    /// The line ends in the middle of it, or before the sibling that it needs.
    Unfinished,
}

/// `end` is how far the value may go.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Retry {
    Nothing,
    /// The next of its type's ranked matches.
    Match {
        rank: usize,
        end: usize,
    },
    /// One word fewer.
    Shorter,
    /// A value that waits has no known end. After all the words, it tries one, then two, and so on,
    /// which leaves the bag its whole name in `get key red bag`.
    Longer {
        end: usize,
    },
}

impl Taken {
    pub fn new(param: usize, token: Token, mentions: usize) -> Self {
        Self {
            param,
            nth: 0,
            token,
            state: ValueState::Read,
            retry: Retry::Nothing,
            claim: 0,
            name: None,
            mentions,
        }
    }
}

impl DraftReading {
    pub fn new(params: usize) -> Self {
        Self {
            values: SmallVec::new(),
            tally: SmallVec::from_elem((0, 0), params),
            flaws: SmallVec::new(),
            steps_left: 0,
        }
    }

    #[inline]
    pub(super) fn push(&mut self, taken: Taken) {
        let (count, first) = &mut self.tally[taken.param];
        if *count == 0 {
            *first = self.values.len();
        }
        self.values.push(Taken { nth: *count, ..taken });
        *count += 1;
    }

    pub(super) fn count(&self, param: usize) -> usize {
        self.tally[param].0
    }

    /// The words of the parameter's first value.
    pub fn first(&self, param: usize) -> Option<Token> {
        let (count, first) = self.tally[param];
        (count > 0).then(|| self.values[first].token)
    }

    /// The position of its last.
    pub(super) fn last(&self, param: usize) -> Option<usize> {
        (self.count(param) > 0).then(|| self.values.iter().rposition(|it| it.param == param))?
    }

    /// Gives back all but the first `len` values.
    pub(super) fn truncate(&mut self, len: usize) {
        while self.values.len() > len
            && let Some(last) = self.values.pop()
        {
            self.tally[last.param].0 -= 1;
        }
        while self.flaws.last().is_some_and(|&(position, _)| position >= len) {
            self.flaws.pop();
        }
    }

    /// Notes a flaw of the next value. Nothing is asked about a line that is invalid anyway, so only
    /// the first question and the first invalid value matter.
    pub(super) fn add_flaw(&mut self, flaw: ArgFailure) {
        if self.flaw().is_none_or(|first| first.is_question() && !flaw.is_question()) {
            self.flaws.push((self.values.len(), flaw));
        }
    }

    /// What keeps the draft from running, however well the rest fits.
    pub(super) fn flaw(&self) -> Option<&ArgFailure> {
        self.flaws.last().map(|(_, flaw)| flaw)
    }
}
