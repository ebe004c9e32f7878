//! Lets a role mean itself inside the role that replaces it.
//!
//! After `moderator => helper`, where `helper` is `any(moderator, deputy)`, asking `helper` must not
//! lead back to `helper`. A closure may call `moderator::allows` too, so only the thread can know.

use std::cell::RefCell;

use smallvec::SmallVec;

thread_local! {
    /// The numbers of the replacements that do not apply, since their new role is being asked.
    static SET_ASIDE: RefCell<SmallVec<[usize; 16]>> = RefCell::default();
}

/// Lasts while one role is asked. What it sets aside applies again when it is dropped.
pub(crate) struct Asking {
    before: usize,
}

impl Asking {
    pub fn begin() -> Self {
        Self { before: SET_ASIDE.with_borrow(SmallVec::len) }
    }

    /// Gives whether the replacement applied until now.
    pub fn set_aside(&self, replacement: usize) -> bool {
        SET_ASIDE.with_borrow_mut(|all| {
            let applied = !all.contains(&replacement);
            all.extend(applied.then_some(replacement));
            applied
        })
    }

    /// Makes every replacement apply again.
    pub(super) fn end_all() {
        SET_ASIDE.with_borrow_mut(SmallVec::clear);
    }
}

impl Drop for Asking {
    fn drop(&mut self) {
        SET_ASIDE.with_borrow_mut(|all| all.truncate(self.before));
    }
}
