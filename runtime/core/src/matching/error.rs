use std::error::Error;
use std::fmt;

/// A bad verb or flag for a run-time action, or a set without commands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ActionError {
    /// The verb holds whitespace or a control character, or is empty without a prefix flag.
    BadVerb(String),
    /// LPMud has no flag with this number.
    BadFlag(i32),
    /// The flag `-n` needs a verb of more than `n` characters.
    AbbreviationTooLong(String, i32),
    /// No command says `on = ..` with the type of this name.
    EmptySet(String),
    /// A parameter's `range` is empty, or lacks its `default`. The text says which.
    BadRange(String),
}

impl fmt::Display for ActionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadVerb(verb) if verb.is_empty() => f.write_str(
                "the empty verb catches every line, so it needs a flag such as AA_SHORT",
            ),
            Self::BadVerb(verb) => write!(f, "the verb {verb:?} is not one word"),
            Self::EmptySet(set) => write!(
                f,
                "no command says `on = {set}`; add that to one, or link or install the crate that has them"
            ),
            Self::BadRange(mistake) => f.write_str(mistake),
            Self::BadFlag(flag) => {
                write!(f, "{flag} is not a flag: use 0 to 3, or a negative number")
            }
            Self::AbbreviationTooLong(verb, flag) => {
                write!(f, "the flag {flag} needs a longer verb than {verb:?}")
            }
        }
    }
}

impl Error for ActionError {}
