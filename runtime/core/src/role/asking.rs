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
#[derive(Default)]
pub(crate) struct Asking {
    /// How many it has set aside.
    count: usize,
}

impl Asking {
    /// Gives whether the replacement applied until now.
    pub fn set_aside(&mut self, replacement: usize) -> bool {
        SET_ASIDE.with_borrow_mut(|all| {
            let applied = !all.contains(&replacement);
            if applied {
                all.push(replacement);
                self.count += 1;
            }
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
        if self.count > 0 {
            SET_ASIDE.with_borrow_mut(|all| all.truncate(all.len().saturating_sub(self.count)));
        }
    }
}
