//! What binding gives: the reading that fits, or why none does.

use smallvec::SmallVec;

use super::{ArgError, Fault, Kind, Named, Reads, Signature};
use crate::text::{Quote, Token};

/// Which words each parameter got, and which things those name.
#[derive(Default)]
pub(crate) struct Reading {
    /// The pattern, by its place in the order in which they are tried.
    pub(super) form: u16,
    /// How many of its steps the line has not reached. Only a line that is being typed has any.
    pub(super) steps_left: u16,
    /// In the order of the line.
    pub(super) values: SmallVec<[ValueSpan; 5]>,
    pub(super) named: Option<Box<Named>>,
}

/// The words of one value.
#[derive(Clone, Copy)]
pub(super) struct ValueSpan {
    start: u32,
    end: u32,
    param: u16,
    quote: Quote,
    /// False if its type could not judge it, for want of a sibling that is still to be typed.
    pub is_whole: bool,
}

impl ValueSpan {
    #[inline]
    pub fn new(param: usize, Token { start, end, quote }: Token) -> Self {
        Self { start: start as u32, end: end as u32, param: param as u16, quote, is_whole: true }
    }

    pub fn param(self) -> usize {
        self.param.into()
    }

    pub fn token(self) -> Token {
        Token { start: self.start as usize, end: self.end as usize, quote: self.quote }
    }
}

impl Reading {
    /// Where the value of the command's [`Line`](super::Line) starts, if it has one.
    pub fn command_start(&self, signature: &Signature) -> Option<usize> {
        let is_command =
            |it: &&ValueSpan| signature.params[it.param()].kind().reads == Reads::Command;
        self.values.iter().find(is_command).map(|it| it.token().start)
    }
}

/// An argument error, kept cheap until it turns out to be the one that the player reads.
#[derive(Clone)]
pub(crate) struct ArgFailure {
    pub error: ArgError,
    /// The words at fault.
    pub token: Token,
    /// Whether the line was meant for this command, so that no other overload may take it.
    pub is_final: bool,
    /// For a question, what the line's other phrases have named.
    pub named: Option<Box<Named>>,
    param: Option<u16>,
    pub(super) form: u16,
    /// How much of the line made sense.
    reached: u32,
    /// For a missing value, where the free text before it starts. For a name that the game does not
    /// know, where that starts.
    unchecked_from: Option<u32>,
}

impl ArgFailure {
    pub(super) fn new(error: impl Into<ArgError>, param: Option<usize>, token: Token) -> Self {
        Self {
            error: error.into(),
            token,
            is_final: false,
            named: None,
            param: param.map(|index| index as u16),
            form: 0,
            reached: token.start as u32,
            unchecked_from: None,
        }
    }

    pub(super) fn reaching(self, reached: usize) -> Self {
        Self { reached: reached as u32, ..self }
    }

    pub(super) fn after_text(self, start: Option<usize>) -> Self {
        Self { unchecked_from: start.map(|start| start as u32), ..self }
    }

    /// The type of the parameter at `index` has turned these words down.
    pub(super) fn rejected(index: usize, kind: &Kind, mut error: ArgError, words: Token) -> Self {
        // A type that was given no words may say anything, but what is wrong is that they are missing.
        if words.is_empty() && error.is_mismatch() {
            error.fault = Fault::Missing;
        }
        let is_name = !kind.ends_itself || matches!(kind.reads, Reads::Thing | Reads::Things);
        let unchecked_from = (is_name && !words.is_empty()).then_some(words.start as u32);
        Self { unchecked_from, ..Self::new(error, Some(index), words) }
    }

    /// The position of the parameter at fault, if one is.
    pub(super) fn param(&self) -> Option<usize> {
        self.param.map(usize::from)
    }

    /// See [`ArgError::is_question`].
    pub fn is_question(&self) -> bool {
        self.error.is_question()
    }

    pub(super) fn is_missing(&self) -> bool {
        matches!(self.error.fault, Fault::Missing)
    }

    /// Whether more of the line made sense than for `other`, a failure of the same pattern.
    pub(super) fn is_further_than(&self, other: &Self) -> bool {
        self.rank() > other.rank()
    }

    /// Whether to show this failure and not `other`, which is of another pattern or command.
    ///
    /// Free text takes any word. So if one pattern cannot find `zeus`, and another has taken `zeus` as
    /// text and lacks a value after it, the first failure is shown although the second got further.
    pub fn says_more_than(&self, other: &Self) -> bool {
        let explains = |unknown: &Self, missing: &Self| {
            let starts = unknown.unchecked_from.zip(missing.unchecked_from);
            missing.is_missing() && !unknown.is_missing() && starts.is_some_and(|(a, b)| a >= b)
        };
        match (self.is_final, other.is_final) {
            (false, false) if explains(self, other) => true,
            (false, false) if explains(other, self) => false,
            _ => self.is_further_than(other),
        }
    }

    fn rank(&self) -> (bool, u32, u8) {
        let at_one_word = match &self.error.fault {
            _ if !self.error.is_mismatch() => 4,
            Fault::MissingWord { is_meant: true, .. } => 3,
            // It stopped at its pattern's word, which another pattern would take for a name.
            Fault::Missing if self.error.inner.is_some() => 3,
            // A type that explains itself knows more about the word than one that does not.
            Fault::Mismatch(Some(_)) | Fault::NoThing(_) => 2,
            Fault::MissingWord { is_meant: false, .. } => 0,
            _ => 1,
        };
        (self.is_final, self.reached, at_one_word)
    }
}
