use std::error::Error;
use std::fmt;

/// Why a game's commands could not be loaded. It lists every mistake, each with its file and line.
#[derive(Clone, PartialEq, Eq)]
pub struct LoadError {
    mistakes: Vec<String>,
}

impl LoadError {
    pub(super) fn unless_empty(mut mistakes: Vec<String>) -> Result<(), Self> {
        mistakes.sort();
        mistakes.dedup();
        if mistakes.is_empty() { Ok(()) } else { Err(Self { mistakes }) }
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.mistakes.join("\n"))
    }
}

/// The same text as `Display`, because this is what `main` and `unwrap` print.
impl fmt::Debug for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Error for LoadError {}
