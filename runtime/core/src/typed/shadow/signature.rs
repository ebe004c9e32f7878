//! Compares a hook with its function part by part, so that an error names only the part that differs.

use super::Shadowable;

/// Compiles only if `F` can be shadowed, by a hook with `count` parameters after `next`.
#[track_caller]
pub const fn is_hookable<F: Shadowable>(count: usize) -> usize {
    assert!(count == F::COUNT, "{}", F::MISCOUNTED);
    0
}

/// A parameter of `F`, where its hook takes a `T`.
#[diagnostic::on_unimplemented(
    message = "this hook takes `{T}`, but `{F}` takes `{Self}`",
    label = "write `{Self}`"
)]
pub trait HookInput<T, F> {
    /// Changes nothing.
    fn pass(self) -> T;
}

#[diagnostic::do_not_recommend]
impl<T, F> HookInput<T, F> for T {
    #[inline]
    fn pass(self) -> T {
        self
    }
}

/// What a hook returns, where `F` returns a `T`.
#[diagnostic::on_unimplemented(
    message = "this hook returns `{Self}`, but `{F}` returns `{T}`",
    label = "return `{T}`"
)]
pub trait HookOutput<T, F> {
    /// Changes nothing.
    fn pass(self) -> T;
}

#[diagnostic::do_not_recommend]
impl<T, F> HookOutput<T, F> for T {
    #[inline]
    fn pass(self) -> T {
        self
    }
}

/// Stands for what a hook returns, in code that never runs.
pub fn any_value<T>() -> T {
    unreachable!("a hook's types are only compared")
}
