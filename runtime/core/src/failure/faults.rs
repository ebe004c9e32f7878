//! The errors that `?` passes on as faults, since their words are not meant for players.

use std::error::Error;
use std::io;

use super::Failure;

/// A [fault](Failure::fault).
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::fault(error)
    }
}

/// A [fault](Failure::fault), unless the box holds a `Failure`.
impl From<Box<dyn Error + Send + Sync>> for Failure {
    fn from(error: Box<dyn Error + Send + Sync>) -> Self {
        error.downcast().map_or_else(Self::fault, |failure| *failure)
    }
}

/// As for `Box<dyn Error>`.
impl From<Box<dyn Error + Send>> for Failure {
    fn from(error: Box<dyn Error + Send>) -> Self {
        (error as Box<dyn Error>).into()
    }
}

/// A [fault](Failure::fault), unless the box holds a `Failure`. A failure may cross threads and this
/// error may not, so its source is the error's text, with that of each cause.
impl From<Box<dyn Error>> for Failure {
    fn from(error: Box<dyn Error>) -> Self {
        let as_text = |error: Box<dyn Error>| {
            let (mut text, mut cause) = (error.to_string(), error.source());
            while let Some(error) = cause {
                text += &format!(": {error}");
                cause = error.source();
            }
            Self::fault(text)
        };
        error.downcast().map_or_else(as_text, |failure| *failure)
    }
}
