use std::ops::{Bound, Range};
use std::time::Duration;

use super::{FailureKind, ShadowError};

/// The data behind a [`Failure`](crate::Failure)'s text. It holds nothing that the player may not
/// read, and text repeated from the line is cut to 40 characters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Reason {
    /// The line was blank.
    Empty,
    /// The line, or an alias's expansion, was too long.
    LineTooLong {
        /// [`Game::MAX_LINE`](crate::Game::MAX_LINE).
        limit: usize,
    },
    /// The line held a line separator, a direction override, or any control character but tab.
    ControlCharacter {
        /// Its byte offset in the line.
        offset: usize,
    },
    /// No command that this actor may use matched.
    Unknown {
        /// The unknown verb, after any namespaces that led to it.
        words: String,
        /// Up to three near verbs, each after its namespace, and all as near as the nearest.
        ///
        /// A word of two to five characters may be one slip away, and a longer one two. A swap is
        /// one slip. A word of one letter is never suggested, and an action is sure to be found
        /// only one slip away.
        suggestions: Vec<String>,
    },
    /// A `nomask` command was forced, or the forced line met an object's command that only its
    /// actor may use.
    Unforceable,
    /// Whoever forced the line may use its command, but its actor may not.
    #[non_exhaustive]
    NotAllowed {
        /// The command's full name.
        command: String,
    },
    /// An abbreviation fitted several commands equally.
    Ambiguous {
        /// The abbreviation.
        word: String,
        /// The full names that it could stand for.
        commands: Vec<String>,
    },
    /// A phrase fits several things, and a [`Shell`](crate::Shell) asks which. This is the question.
    Which {
        /// The phrase.
        phrase: String,
        /// The first nine choices, as the player sees them. An answer of `1` means the first.
        names: Vec<String>,
        /// How many more there are.
        more: usize,
    },
    /// A phrase fits several things, and there is nobody to ask.
    Unclear {
        /// The phrase.
        phrase: String,
        /// The first nine choices, each as it would be typed in place of the phrase.
        forms: Vec<String>,
        /// How many more there are.
        more: usize,
    },
    /// The line was a namespace alone.
    Incomplete {
        /// The namespace's full name.
        namespace: String,
        /// The words that may follow it.
        children: Vec<String>,
    },
    /// The arguments did not fit.
    BadArgument(BadArgument),
    /// Every candidate declined.
    Declined {
        /// The last [`notify_fail`](crate::Cx::notify_fail), if there was one.
        message: Option<String>,
    },
    /// The game said no.
    Refused {
        /// The game's own words.
        message: String,
    },
    /// The actor lags, and the line came through no shell that could hold it.
    Lagging {
        /// How much of the lag is left.
        left: Duration,
    },
    /// The command's cooldown has not ended.
    CoolingDown {
        /// The command's full name.
        command: String,
        /// How much of the cooldown is left.
        left: Duration,
    },
    /// A handler could not attach a shadow, and passed that on.
    Shadow(ShadowError),
    /// The ready `help` knows no such topic.
    #[non_exhaustive]
    NoHelp {
        /// The topic.
        topic: String,
        /// Up to three near topics.
        suggestions: Vec<String>,
    },
    /// The handler met a fault.
    Error,
    /// Game code panicked.
    Panicked,
    /// Commands or aliases nested too deeply.
    TooDeep {
        /// [`Game::MAX_DEPTH`](crate::Game::MAX_DEPTH).
        limit: usize,
    },
    /// Shadows or commands set one another off past
    /// [`Game::MAX_STACK_BYTES`](crate::Game::MAX_STACK_BYTES), or shadowed calls nested over 64 deep.
    Runaway,
    /// A command that needs the player's own shell was forced, or dispatched without one.
    NeedsShell,
    /// The shell's task has not ended yet.
    Busy,
    /// The task was cancelled, or the commands that were waiting.
    Cancelled,
    /// While the task was paused, its role was lost, its object went, a shadow withdrew its consent
    /// or its arguments came to mean something else. Or the command that asked "Which sword?" is no
    /// longer there for the answer.
    Interrupted,
    /// A command ended its line, so those stacked after it did not run.
    /// [`Failure::dropped`](crate::Failure::dropped) names them.
    StackDropped,
    /// As `StackDropped`, but later lines were waiting too, and did not run either.
    QueueDropped,
    /// Free text would have swallowed a private command, as in `say hi;password hunter2`.
    SendAlone,
    /// A task was stopped while it took text, so no line runs until the player types `/cancel`.
    Stopped,
    /// The shell's queue has no room for the line, or for the input that a command queued. None of
    /// that ran.
    QueueFull {
        /// [`Game::MAX_STACKED`](crate::Game::MAX_STACKED), or
        /// [`Game::MAX_QUEUED_LINES`](crate::Game::MAX_QUEUED_LINES).
        limit: usize,
    },
    /// The line may have been the answer to a secret question that had just ended, so nothing read it.
    TooLate,
    /// The shell's login ended without an actor.
    NotLoggedIn,
    /// `!` came before any other line.
    NothingToRepeat,
    /// The line stacked or expanded to too many commands.
    TooManyCommands {
        /// [`Game::MAX_STACKED`](crate::Game::MAX_STACKED).
        limit: usize,
    },
    /// The line's aliases expand to too much text.
    TooMuchExpansion {
        /// [`Game::MAX_EXPANDED`](crate::Game::MAX_EXPANDED).
        limit: usize,
    },
    /// The shell is full of aliases.
    TooManyAliases {
        /// [`Game::MAX_ALIASES`](crate::Game::MAX_ALIASES).
        limit: usize,
    },
    /// The name is reserved, or is not one word.
    BadAliasName {
        /// The name.
        name: String,
    },
    /// No alias has this name.
    NoSuchAlias {
        /// The name, empty if none was given.
        name: String,
    },
}

impl Reason {
    pub(super) fn kind(&self) -> FailureKind {
        match self {
            Self::Empty => FailureKind::Empty,
            Self::LineTooLong { .. }
            | Self::ControlCharacter { .. }
            | Self::TooManyCommands { .. }
            | Self::TooMuchExpansion { .. }
            | Self::QueueFull { .. } => FailureKind::BadInput,
            Self::Unknown { .. } => FailureKind::Unknown,
            Self::Unforceable | Self::NotAllowed { .. } => FailureKind::Denied,
            Self::Ambiguous { .. } | Self::Which { .. } | Self::Unclear { .. } => {
                FailureKind::Ambiguous
            }
            Self::Incomplete { .. } => FailureKind::Incomplete,
            Self::BadArgument(_) => FailureKind::BadArgument,
            Self::Declined { .. } => FailureKind::Declined,
            Self::Error => FailureKind::Error,
            Self::Panicked => FailureKind::Panicked,
            Self::TooDeep { .. } | Self::Runaway => FailureKind::TooDeep,
            Self::Refused { .. }
            | Self::Lagging { .. }
            | Self::CoolingDown { .. }
            | Self::Shadow(_)
            | Self::NoHelp { .. }
            | Self::QueueDropped
            | Self::SendAlone
            | Self::Stopped
            | Self::TooLate
            | Self::NeedsShell
            | Self::Busy
            | Self::Cancelled
            | Self::Interrupted
            | Self::StackDropped
            | Self::NotLoggedIn
            | Self::NothingToRepeat
            | Self::TooManyAliases { .. }
            | Self::BadAliasName { .. }
            | Self::NoSuchAlias { .. } => FailureKind::Refused,
        }
    }
}

/// Which argument did not fit, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct BadArgument {
    /// What is wrong.
    pub problem: Problem,
    /// The parameter at fault, if one is.
    pub parameter: Option<&'static str>,
    /// That parameter's [`FromArg::EXPECTED`](crate::FromArg::EXPECTED).
    pub expected: Option<&'static str>,
    /// The same as data, to say it in another language.
    pub expectation: Option<Expectation>,
    /// That parameter's [`FromArg::CHOICES`](crate::FromArg::CHOICES).
    pub choices: &'static [&'static str],
    /// The word at fault, empty where the line ended too soon.
    pub word: String,
    /// Where that word is, in bytes. For a nested or expanded line, it counts in that line.
    pub range: Range<usize>,
    /// Where a thing is [missing](Problem::Missing), the words that lead up to it, such as
    /// `unlock door with`. English then asks "Unlock door with what?"
    pub so_far: Option<String>,
    /// Near keys, switches or values, each as it would be typed in place of the word.
    pub suggestions: Vec<String>,
    /// Each form of the verb that the actor may use.
    pub usage: Vec<String>,
}

/// The kind of value that a parameter takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Expectation {
    /// An integer.
    WholeNumber,
    /// A float.
    Number,
    /// A `Duration`.
    Duration,
    /// A `bool`. Its two words are the [`choices`](BadArgument::choices).
    YesOrNo,
    /// A `char`.
    Character,
    /// A `&str` or a `String`.
    Word,
    /// A [`Rest`](crate::Rest).
    Text,
    /// A [`Line`](crate::Line).
    Command,
    /// A [`Topic`](crate::Topic).
    Topic,
    /// A [`Noun`](crate::Noun).
    Name,
    /// A thing in a [`Scope`](crate::Scope).
    Thing,
    /// A tuple, an array or a derived struct, where none of its parts is at fault.
    Values,
    /// One of the [`choices`](BadArgument::choices).
    Choice,
    /// A switch, which takes no value.
    Switch,
    /// Any other type. [`expected`](BadArgument::expected) has the game's own words for it.
    Other,
}

/// What is wrong with an argument.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Problem {
    /// The parameter got nothing.
    Missing,
    /// A pattern's literal word is not there.
    MissingWord {
        /// The words that would do.
        words: &'static [&'static str],
    },
    /// The word is not of the parameter's kind.
    Mismatch,
    /// The game's own type turned the word down.
    Rejected {
        /// The type's own words.
        message: String,
    },
    /// The word looks like a number, but is not a whole one in plain digits.
    NotWhole,
    /// The word looks like a number, but is not a finite one in plain digits.
    NotFinite,
    /// The value is outside the parameter's range, or its type's.
    OutOfRange {
        /// The lower end.
        min: Bound<String>,
        /// The upper end.
        max: Bound<String>,
    },
    /// A quote was opened and not closed.
    UnclosedQuote,
    /// No parameter is left for the word.
    LeftOver,
    /// The command has no such key or switch.
    UnknownOption,
    /// The key or switch was given twice.
    RepeatedOption,
    /// The key or switch came at the end of free text, where it could be either.
    MisplacedOption,
    /// The word begins several choices or switches. The suggestions list them.
    Ambiguous,
    /// The line can be divided among the parameters in too many ways to try them all.
    TooManyReadings,
    /// The phrase names nothing in the parameter's [`Scope`](crate::Scope).
    NotFound {
        /// That scope's [`NOT_FOUND`](crate::Scope::NOT_FOUND).
        message: Option<&'static str>,
    },
    /// `all` met an empty scope.
    NothingThere,
    /// `except` left out everything.
    NothingLeft,
    /// A count or a position is 0.
    Zero,
    /// A count or a position is above what is there.
    TooFew {
        /// How many things the name fits.
        found: usize,
    },
    /// [`One`](crate::One) was given several things.
    OnlyOne,
    /// `it` or `them` means nothing yet.
    NothingMeant,
    /// What `it`, `them` or an answer means is not in the scope.
    Gone,
    /// A list has too many phrases.
    ListTooLong {
        /// How many it may have.
        limit: usize,
    },
}
