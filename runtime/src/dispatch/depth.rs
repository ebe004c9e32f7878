use std::cell::Cell;

use crate::{Failure, Reason};

thread_local! {
    /// Per thread, so that a handler cannot escape it by calling `dispatch`.
    static DEPTH: Cell<usize> = const { Cell::new(0) };
}

/// One level of nesting, given back on drop.
pub(super) struct Depth(usize);

impl Depth {
    #[inline]
    pub fn enter(limit: usize) -> Result<Self, Failure> {
        let outer = DEPTH.get();
        if outer >= limit {
            return Err(Reason::TooDeep { limit }.into());
        }
        DEPTH.set(outer + 1);
        Ok(Self(outer))
    }
}

impl Drop for Depth {
    #[inline]
    fn drop(&mut self) {
        DEPTH.set(self.0);
    }
}
