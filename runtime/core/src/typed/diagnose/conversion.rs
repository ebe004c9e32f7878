//! Advice for `?` on an error that does not convert to a [`Failure`].

use crate::Failure;

/// Nothing has it. rustc blames it for any error without a `From` of its own, and shows its label.
#[diagnostic::on_unimplemented(
    message = "`Failure` has no `From<{Self}>`",
    label = "for the player to read it, write `impl From<{Self}> for Failure`, or `.map_err(|error| error.to_string())`; for a fault, as `anyhow`'s errors are, write `.map_err(Failure::fault)`"
)]
pub trait ConvertsToFailure {
    /// Never called.
    fn failure(self) -> Failure;
}

#[doc(hidden)]
impl<E: ConvertsToFailure> From<E> for Failure {
    fn from(error: E) -> Self {
        error.failure()
    }
}
