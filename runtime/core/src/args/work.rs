//! The one limit on reading a line. It is counted and not timed, so a line has the same result on
//! every machine.

use std::cell::Cell;

/// How much more may be read, in bytes. Reading a word again counts again.
pub(crate) struct Work(Cell<isize>);

impl Work {
    /// What any line may cost, apart from its length.
    const BASE: usize = 16_000;
    /// How often each pattern may read each byte of the line, on top of that.
    const PASSES: usize = 6;
    /// What a word or a step counts as, beyond its bytes.
    const STEP: usize = 2;
    /// What it counts as to go through a scope, however many things are in it, or to ask a type
    /// for its completions.
    const LOOKUP: usize = 120;

    /// For all the readings of a line of `len` bytes.
    pub fn for_line(len: usize, patterns: usize) -> Self {
        Self(Cell::new((Self::BASE + Self::PASSES * len * patterns) as isize))
    }

    /// For all the lines that are tried to complete one.
    pub fn for_completion(len: usize) -> Self {
        Self(Cell::new((2 * (Self::BASE + Self::PASSES * len)) as isize))
    }

    /// For all the lines that are tried to find suggestions.
    pub fn for_message() -> Self {
        Self(Cell::new(Self::BASE as isize / 2))
    }

    pub fn read(&self, bytes: usize) {
        self.0.set(self.0.get() - (bytes + Self::STEP) as isize);
    }

    /// Counts one pass over a scope. It counts for more in a longer line, whose limit is higher, so that
    /// padding a line does not allow it more passes.
    pub fn look_up(&self, line: &str) {
        self.read(Self::LOOKUP + line.len() / 8);
    }

    pub fn is_used_up(&self) -> bool {
        self.0.get() < 0
    }
}
