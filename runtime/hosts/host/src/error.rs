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
