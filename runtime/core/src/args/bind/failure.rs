//! An argument error, kept cheap until it turns out to be the one that the player reads.

use crate::args::Param;
use crate::args::error::Fault;
use crate::text::Token;
use crate::{ArgError, Game};

#[derive(Clone)]
pub(crate) struct ArgFailure {
    pub(in crate::args) cause: Cause,
    pub(super) param: Option<u16>,
    pub(in crate::args) token: Token,
    /// How much of the line made sense.
    pub(super) reached: usize,
    /// For a missing value, where the free text before it starts. For a value that a game's type
    /// turned down, where that starts.
    pub(super) unchecked_from: Option<usize>,
    /// Whether the line was meant for this command, so that no other overload may take it.
    pub is_final: bool,
}

#[derive(Clone)]
pub(in crate::args) enum Cause {
    Value(ArgError),
    /// `is_meant` if the phrases before it suit their slots.
    MissingWord {
        words: &'static [&'static str],
        is_meant: bool,
    },
    LeftOver,
    UnknownOption,
    AmbiguousOption,
    RepeatedOption,
    MisplacedOption,
    TooManyReadings,
}

impl Cause {
    pub(super) const MISSING: Self = Self::Value(ArgError::new(Fault::Missing));
}

impl ArgFailure {
    pub(super) fn new(cause: Cause, param: Option<usize>, token: Token) -> Self {
        let param = param.map(|index| index as u16);
        Self { cause, param, token, reached: token.start, unchecked_from: None, is_final: false }
    }

    /// The position of the parameter at fault, if one is.
    pub fn param(&self) -> Option<usize> {
        self.param.map(usize::from)
    }

    /// The type of the parameter at `index` turned these words down.
    pub(super) fn rejected<G: Game>(
        index: usize,
        param: &Param<G>,
        mut error: ArgError,
        words: Token,
    ) -> Self {
        // Whatever a type said of no words at all, it means that they are missing.
        if words.is_empty() {
            error.fault = Fault::Missing;
        }
        let unchecked_from = (!words.is_empty()
            && (!param.kind.ends_itself || param.kind.names_things))
            .then_some(words.start);
        Self { unchecked_from, ..Self::new(Cause::Value(error), Some(index), words) }
    }

    /// See [`ArgError::is_question`].
    pub fn is_question(&self) -> bool {
        matches!(&self.cause, Cause::Value(error) if error.is_question())
    }

    pub(super) fn is_missing(&self) -> bool {
        matches!(self.cause, Cause::Value(ArgError { fault: Fault::Missing, .. }))
    }

    /// Between two readings of one pattern. On a tie the earlier error stays, so the message is the
    /// same on every run.
    pub(super) fn is_further_than(&self, other: &Self) -> bool {
        self.rank() > other.rank()
    }

    /// Between patterns or commands. That free text took a word shows little, so a name that the
    /// game does not know says more than what is missing after it.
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

    fn rank(&self) -> (bool, usize, u8) {
        let at_one_word = match &self.cause {
            Cause::Value(error) if !error.is_mismatch() => 4,
            Cause::MissingWord { is_meant: true, .. } => 3,
            // A type that explains itself knows more about the word than one that does not.
            Cause::Value(ArgError { fault: Fault::Mismatch(Some(_)) | Fault::Miss(_), .. }) => 2,
            Cause::MissingWord { is_meant: false, .. } => 0,
            _ => 1,
        };
        (self.is_final, self.reached, at_one_word)
    }
}
