//! The traits that judge a handler's first parameter, its return type and its checks.

use std::fmt::Display;

use crate::table::spec::HandlerResult;
use crate::{Cx, Failure, Game, Task};

/// The type of a handler's first parameter.
#[diagnostic::on_unimplemented(
    message = "a command's first parameter must be its context",
    label = "write `cx: &mut Cx<YourGame>` first"
)]
pub trait CxFirst<'a, 'b: 'a> {
    /// The handler's game.
    type Game: Game;

    /// Changes nothing, but keeps a wrong type from being a second error at the call, as a method
    /// would not.
    const LEND: fn(&'a mut Cx<'b, Self::Game>) -> Self;
}

#[diagnostic::do_not_recommend]
impl<'a, 'b: 'a, G: Game> CxFirst<'a, 'b> for &'a mut Cx<'b, G> {
    type Game = G;

    const LEND: fn(Self) -> Self = |cx| cx;
}

/// The type of an `async` handler's first parameter.
#[diagnostic::on_unimplemented(
    message = "an `async` command's first parameter must be its task",
    label = "write `task: Task<YourGame>` first"
)]
pub trait TaskFirst {
    /// The handler's game.
    type Game: Game;

    /// As [`CxFirst::LEND`].
    const LEND: fn(Task<Self::Game>) -> Self;
}

#[diagnostic::do_not_recommend]
impl<G: Game> TaskFirst for Task<G> {
    type Game = G;

    const LEND: fn(Self) -> Self = |task| task;
}

/// What a handler may return.
#[diagnostic::on_unimplemented(
    message = "a command cannot return `{Self}`",
    label = "return `()`, `bool`, or a `Result` of either",
    note = "the error may be `&'static str`, `String` or `Failure`; wrap any other with `Failure::fault`"
)]
pub trait HandlerReturn {
    /// Whether the line was handled.
    fn result(self) -> HandlerResult;
}

pub trait Handled {
    fn handled(self) -> bool;
}

impl Handled for () {
    #[inline]
    fn handled(self) -> bool {
        true
    }
}

impl Handled for bool {
    #[inline]
    fn handled(self) -> bool {
        self
    }
}

#[diagnostic::do_not_recommend]
impl<T: Handled> HandlerReturn for T {
    #[inline]
    fn result(self) -> HandlerResult {
        Ok(self.handled()).into()
    }
}

#[diagnostic::do_not_recommend]
impl<T: Handled, E: Into<Failure>> HandlerReturn for Result<T, E> {
    #[inline]
    fn result(self) -> HandlerResult {
        self.map(T::handled).map_err(E::into).into()
    }
}

/// What a check may return.
#[diagnostic::on_unimplemented(
    message = "a check returns `Result<(), impl Display>`, not `{Self}`",
    label = "return `Ok(())`, or `Err` with the reason for the player"
)]
pub trait CheckResult {
    /// Why the check can say no.
    type Error: Display;

    /// The check's answer.
    fn checked(self) -> Checked<Self::Error>;
}

#[diagnostic::do_not_recommend]
impl<E: Display> CheckResult for Result<(), E> {
    type Error = E;

    fn checked(self) -> Checked<E> {
        Checked(self)
    }
}

/// `into_result` finds the inherent method for a [`Failure`], which keeps its kind and source, and
/// that of [`Refusal`] for any other error.
pub struct Checked<E>(Result<(), E>);

impl Checked<Failure> {
    /// The check's own failure.
    pub fn into_result(self) -> Result<(), Failure> {
        self.0
    }
}

/// What `Checked::into_result` is for any error but a [`Failure`].
pub trait Refusal {
    /// A refusal in the error's words.
    fn into_result(self) -> Result<(), Failure>;
}

impl<E: Display> Refusal for Checked<E> {
    fn into_result(self) -> Result<(), Failure> {
        self.0.map_err(|reason| Failure::refused(reason.to_string()))
    }
}
