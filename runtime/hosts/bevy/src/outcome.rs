//! What a handler may return: all that the library takes, and Bevy's `Result`.

use bevy_ecs::error::BevyError;
use mudverb::{Failure, ShadowError};

/// Whether the line was handled.
pub type Handled = Result<bool, Failure>;

/// Turns what a handler returned into what the library takes.
pub fn outcome<Kind>(returned: impl Outcome<Kind>) -> Handled {
    returned.handled()
}

/// `Kind` is inferred. It only keeps the impls from overlapping.
#[diagnostic::on_unimplemented(
    message = "a command cannot return `{Self}`",
    label = "return `()`, `bool`, or a `Result` of either",
    note = "the error may be `BevyError`, `&'static str`, `String` or `Failure`"
)]
pub trait Outcome<Kind> {
    fn handled(self) -> Handled;
}

pub struct Plain;

impl Outcome<Plain> for () {
    fn handled(self) -> Handled {
        Ok(true)
    }
}

impl Outcome<Plain> for bool {
    fn handled(self) -> Handled {
        Ok(self)
    }
}

#[diagnostic::do_not_recommend]
impl<T: Outcome<Plain>, E: Into<Failure>> Outcome<Failure> for Result<T, E> {
    fn handled(self) -> Handled {
        self.map_err(E::into)?.handled()
    }
}

#[diagnostic::do_not_recommend]
impl<T: Outcome<Plain>> Outcome<BevyError> for Result<T, BevyError> {
    fn handled(self) -> Handled {
        self.map_err(failure)?.handled()
    }
}

/// A `Failure` or a `ShadowError` is meant for the player. Any other error goes only to the log.
fn failure(error: BevyError) -> Failure {
    let own = error.downcast_ref::<Failure>().cloned();
    let own = own.or_else(|| error.downcast_ref::<ShadowError>().map(|&error| error.into()));
    own.unwrap_or_else(|| Failure::fault(error.to_string().trim_end()))
}
