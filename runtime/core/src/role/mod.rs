//! Roles as data, and what holds on this thread while one is asked.

mod asking;
mod written;

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};

pub(crate) use asking::Asking;
pub use written::{RoleId, RoleInfo, Written};

use crate::failure::Panic;

thread_local! {
    static JUDGING: Cell<bool> = const { Cell::new(false) };
}

/// Whether this thread is evaluating a role, which must not see shadows.
#[inline]
pub(crate) fn is_judging() -> bool {
    JUDGING.get()
}

/// Switches shadows and replaced roles on again, after a panic that has dropped nothing.
pub(crate) fn stop_judging() {
    JUDGING.set(false);
    Asking::end_all();
}

/// Evaluates a role expression with shadows switched off.
#[inline]
pub fn judge(expression: impl FnOnce() -> bool) -> bool {
    struct Restore(bool);

    impl Drop for Restore {
        #[inline]
        fn drop(&mut self) {
            JUDGING.with(|it| it.set(self.0));
        }
    }

    let _restore = Restore(JUDGING.replace(true));
    expression()
}

/// Panics are caught around the whole expression, so `not(..)` cannot turn one into a yes.
#[inline]
pub(crate) fn holds(expression: &dyn Fn() -> bool) -> Result<bool, Panic> {
    catch_unwind(AssertUnwindSafe(|| judge(expression)))
}
