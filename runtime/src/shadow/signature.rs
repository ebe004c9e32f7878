//! Compares a hook with its function part by part, so that an error names only the part that differs.

use super::Shadowable;

/// Compiles only if `F` can be shadowed, by a hook with `Count`'s length of parameters after `next`.
pub const fn is_hookable<F: Shadowable, Count>() -> usize
where
    F::Count: HookCount<Count, F, F::Next<'static>>,
{
    0
}

#[diagnostic::on_unimplemented(
    message = "this hook does not have the parameters of `{F}`",
    label = "after `next`, take those of `{Signature}`"
)]
pub trait HookCount<Count, F, Signature: ?Sized> {}

#[diagnostic::do_not_recommend]
impl<Count, F, Signature: ?Sized> HookCount<Count, F, Signature> for Count {}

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
