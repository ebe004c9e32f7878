use std::borrow::Cow;
use std::error::Error;
use std::fmt;
use std::ops::Bound;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use super::{Choice, Choices, Expected};
use crate::failure::Problem;
use crate::language::Language;
use crate::text::Token;
use crate::vocabulary::Vocabulary;

/// Why a type turned its words down.
///
/// Only a mismatch lets an optional parameter pass a word on to the next one.
#[derive(Clone)]
pub struct ArgError {
    pub(crate) fault: Fault,
    /// The word at fault and what was wanted there, if the type read several.
    pub(crate) inner: Option<(Token, &'static Expected)>,
}

// The compiler cannot see the ids in its choices, but nothing ever changes them.
impl UnwindSafe for ArgError {}
impl RefUnwindSafe for ArgError {}

pub(crate) type Bounds = (Bound<String>, Bound<String>);

/// The library's own faults allocate nothing, because a later overload may still succeed.
#[derive(Clone, Debug)]
pub(crate) enum Fault {
    Mismatch(Option<Cow<'static, str>>),
    /// A mismatch that starts like a number, as `7d` does.
    AlmostNumber,
    Missing,
    UnclosedQuote,
    /// A mismatch: the phrase gives no things.
    NoThing(NoThing),
    /// These words and those of the value before are one name, so one of the two is missing.
    OneName {
        lacks_earlier: bool,
    },

    Invalid(Cow<'static, str>),
    NotWhole,
    NotFinite,
    /// Outside the type, whose bounds the function gives.
    Overflow(fn() -> Bounds),
    /// Outside the parameter's `range`.
    OutOfRange,
    /// The beginning of several choices.
    Ambiguous,
    /// The words fit several things, and the player can say which.
    Unclear(Arc<Choices>),
    /// A pinned thing has left its scope.
    PinGone,

    /// `is_meant` if the phrases before it suit their slots.
    MissingWord {
        words: &'static [&'static str],
        is_meant: bool,
    },
    /// A mismatch that the binder finds, such as a word that is left over.
    Line(&'static Problem),
}

/// Why a phrase gives no things.
#[derive(Clone, Copy, Debug)]
pub(crate) enum NoThing {
    NotFound(Option<&'static str>),
    TooFew(usize),
    Because(&'static Problem),
}

impl From<Fault> for ArgError {
    fn from(fault: Fault) -> Self {
        Self::new(fault)
    }
}

impl From<NoThing> for ArgError {
    fn from(why: NoThing) -> Self {
        Self::new(Fault::NoThing(why))
    }
}

impl ArgError {
    /// "Not my kind of word." The player reads what was [expected](crate::FromArg::EXPECTED).
    pub const fn mismatch() -> Self {
        Self::new(Fault::Mismatch(None))
    }

    /// A mismatch, with a sentence for the player in case nothing else takes the word.
    pub fn mismatch_because(message: impl Into<Cow<'static, str>>) -> Self {
        Self::new(Fault::Mismatch(Some(message.into())))
    }

    /// "Mine, but wrong", with a sentence for the player.
    pub fn invalid(message: impl Into<Cow<'static, str>>) -> Self {
        Self::new(Fault::Invalid(message.into()))
    }

    /// "Which one?" Each choice is a name to show, and the word or phrase that means it alone.
    ///
    /// A [`Shell`](crate::Shell) asks the player, and tries the line again with the chosen text in
    /// place of the words that the type has read. Use text that can never come to mean another
    /// choice, such as a serial number. Without a shell, the failure lists the texts.
    ///
    /// ```
    /// # use mudverb::prelude::*;
    /// # struct Realm { quests: Vec<&'static str> }
    /// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, _: &str) {} }
    /// struct Quest(usize);
    ///
    /// impl FromArg<Realm> for Quest {
    ///     fn from_arg(word: &str, realm: &Realm, _: usize) -> Result<Self, ArgError> {
    ///         let fits = |&n: &usize| word == format!("#{n}") || realm.quests[n].contains(word);
    ///         match Vec::from_iter((0..realm.quests.len()).filter(fits))[..] {
    ///             [only] => Ok(Self(only)),
    ///             ref all => Err(ArgError::which(all.iter().map(|&n| (realm.quests[n], format!("#{n}"))))),
    ///         }
    ///     }
    /// }
    /// ```
    ///
    /// With no choices it is a [mismatch](Self::mismatch).
    pub fn which(
        choices: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
    ) -> Self {
        let each = choices.into_iter().map(|(name, text)| {
            let text: String = text.into();
            Choice { name: name.into(), keywords: text.clone(), text, position: 0, end: 0 }
        });
        Self::unclear(Choices {
            each: each.collect(),
            vocabulary: &const { Language::of(&Vocabulary::ENGLISH) },
            things: None,
        })
    }

    pub(crate) fn unclear(choices: Choices) -> Self {
        match choices.each.is_empty() {
            true => Self::mismatch(),
            false => Self::new(Fault::Unclear(Arc::new(choices))),
        }
    }

    /// Names the words at fault.
    pub(crate) fn about(mut self, words: Token, expected: &'static Expected) -> Self {
        self.inner = Some((words, expected));
        self
    }

    /// Whether it is a question, or an answer that has gone. Either way the words were meant for
    /// this type, and nothing else may take them.
    pub(crate) fn is_question(&self) -> bool {
        matches!(self.fault, Fault::Unclear(_) | Fault::PinGone)
    }

    /// Whether the words were a mistyped number or count, which free text must not take.
    pub(crate) fn is_almost_number(&self) -> bool {
        matches!(
            self.fault,
            Fault::AlmostNumber
                | Fault::NoThing(NoThing::Because(Problem::Zero) | NoThing::TooFew(_))
        )
    }

    /// Whether this is a mismatch, or a missing word, rather than an invalid value.
    pub fn is_mismatch(&self) -> bool {
        use Fault::{
            AlmostNumber, Line, Mismatch, Missing, MissingWord, NoThing, OneName, UnclosedQuote,
        };
        matches!(
            self.fault,
            Mismatch(_)
                | AlmostNumber
                | Missing
                | UnclosedQuote
                | NoThing(_)
                | OneName { .. }
                | MissingWord { .. }
                | Line(_)
        )
    }

    pub(crate) const fn new(fault: Fault) -> Self {
        Self { fault, inner: None }
    }
}

/// The type's own sentence, or else a short description. What a player reads of a failed line is
/// the [`Failure`](crate::Failure), which also names the parameter.
impl fmt::Display for ArgError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match &self.fault {
            Fault::Mismatch(Some(message)) | Fault::Invalid(message) => message,
            Fault::Mismatch(None) | Fault::AlmostNumber | Fault::Line(_) => {
                "not the kind of word that was expected"
            }
            Fault::Missing | Fault::OneName { .. } | Fault::MissingWord { .. } => {
                "a word is missing"
            }
            Fault::UnclosedQuote => "the closing quote is missing",
            Fault::NotWhole => "not a whole number in plain digits",
            Fault::NotFinite => "not a finite number in plain digits",
            Fault::Overflow(_) | Fault::OutOfRange => "out of range",
            Fault::Ambiguous => "the beginning of several choices",
            Fault::Unclear(_) => "the name of several things",
            Fault::NoThing(NoThing::NotFound(Some(message))) => message,
            Fault::NoThing(_) | Fault::PinGone => "not the name of the things that were expected",
        })
    }
}

impl fmt::Debug for ArgError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("ArgError").field(&self.fault).finish()
    }
}

impl Error for ArgError {}
