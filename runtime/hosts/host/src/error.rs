use std::{fmt, io};

use mudverb::LoadError;

/// Why a game could not be hosted.
#[non_exhaustive]
pub enum Error {
    /// Its commands have mistakes.
    Load(LoadError),
    /// The terminal or the listening socket failed.
    Io(io::Error),
}

impl From<LoadError> for Error {
    fn from(error: LoadError) -> Self {
        Self::Load(error)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Load(error) => error.fmt(f),
            Self::Io(error) => error.fmt(f),
        }
    }
}

/// The same text as `Display`, because this is what `main` prints.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

/// Why [`Host::accept`](crate::Host::accept) turned a caller away. Its `Display` is for them to read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// There are [`Limits::connections`](crate::Limits::connections) already.
    Full,
    /// There are [`Limits::per_address`](crate::Limits::per_address) from their address already.
    TooManyFromAddress,
    /// The game is stopping, or has panicked over them.
    Unavailable,
    /// [`Hosted::admit`](crate::Hosted::admit) gave this reason.
    ByGame(String),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Full => "The game is full. Please try again later.",
            Self::TooManyFromAddress => "There are too many connections from your address.",
            Self::Unavailable => "The game cannot take you now. Please try again later.",
            Self::ByGame(reason) => reason,
        })
    }
}

impl std::error::Error for Refusal {}
