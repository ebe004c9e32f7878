//! The traits that judge a handler's first parameter, its return type and its checks.

use std::fmt::Display;

use crate::dispatch::HandlerResult;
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
    note = "to tell the player something, call `cx.reply(..)`"
)]
pub trait HandlerReturn {
    /// Whether the line was handled.
    fn result(self) -> HandlerResult;
}

/// What a handler may succeed with.
#[diagnostic::on_unimplemented(
    message = "a command cannot succeed with `{Self}`",
    label = "write `()` or `bool` for `{Self}`",
    note = "to tell the player something, call `cx.reply(..)`"
)]
pub trait Handled {
    /// Whether the line was handled.
    fn handled(self) -> bool;
}

#[diagnostic::do_not_recommend]
impl Handled for () {
    #[inline]
    fn handled(self) -> bool {
        true
    }
}

#[diagnostic::do_not_recommend]
impl Handled for bool {
    #[inline]
    fn handled(self) -> bool {
        self
    }
}

// With a blanket impl beside that of `Result`, rustc would not look inside a `Result` for the mistake.
#[diagnostic::do_not_recommend]
impl HandlerReturn for () {
    #[inline]
    fn result(self) -> HandlerResult {
        HandlerResult::Handled
    }
}

#[diagnostic::do_not_recommend]
impl HandlerReturn for bool {
    #[inline]
    fn result(self) -> HandlerResult {
        Ok(self).into()
    }
}

/// `!`, which stable Rust names only as what a function returns.
pub type Never = <fn() -> ! as Returns>::Output;

pub trait Returns {
    type Output;
}

impl<R> Returns for fn() -> R {
    type Output = R;
}

#[diagnostic::do_not_recommend]
impl HandlerReturn for Never {
    fn result(self) -> HandlerResult {
        self
    }
}

/// Calls a guard, which reads no arguments.
#[inline]
pub fn run_guard<C, R>(
    cx: C,
    guard: impl FnOnce(C) -> R,
    outcome: fn(R) -> HandlerResult,
) -> Option<HandlerResult> {
    Some(outcome(guard(cx)))
}

impl<T: Handled, E: HandlerError> HandlerReturn for Result<T, E> {
    #[inline]
    fn result(self) -> HandlerResult {
        self.map(T::handled).map_err(E::failure).into()
    }
}

/// What a handler may fail with.
#[diagnostic::on_unimplemented(
    message = "a command cannot fail with `{Self}`",
    label = "`Failure` has no `From<{Self}>`",
    note = "if its message is for the player, write `impl From<{Self}> for Failure`, with `Failure::refused(error.to_string())`",
    note = "if it is a fault for the host's log, as `anyhow`'s are, return `Result<(), Failure>` and pass it on with `.map_err(Failure::fault)?`"
)]
pub trait HandlerError {
    /// The same, as a failure.
    fn failure(self) -> Failure;
}

#[diagnostic::do_not_recommend]
impl<E: Into<Failure>> HandlerError for E {
    #[inline]
    fn failure(self) -> Failure {
        self.into()
    }
}

/// A function with a check's parameters. The game may coerce to `Seen`, as in any call.
#[diagnostic::on_unimplemented(
    message = "a check takes the game and who is asking",
    label = "write it as `fn name(game: &{G}, who: {Id}) -> Result<(), &'static str>`"
)]
pub trait Check<'a, G, Id, Seen: ?Sized, R, Marker> {
    /// Calls it.
    fn ask(self, game: &'a Seen, who: Id) -> R;
}

#[diagnostic::do_not_recommend]
impl<'a, G, Id, Seen, R, F> Check<'a, G, Id, Seen, R, ()> for F
where
    Seen: ?Sized + 'a,
    F: FnOnce(&'a Seen, Id) -> R,
{
    #[inline]
    fn ask(self, game: &'a Seen, who: Id) -> R {
        self(game, who)
    }
}

// No function has this one. With only one impl to try, rustc would report its bound in place of our message.
#[diagnostic::do_not_recommend]
impl<'a, G, Id, Seen: ?Sized, F: Handled> Check<'a, G, Id, Seen, F, bool> for F {
    fn ask(self, _: &'a Seen, _: Id) -> F {
        self
    }
}

/// Calls a check.
#[inline]
pub fn ask_check<'a, G: Game, Seen: ?Sized, R, Marker>(
    check: impl Check<'a, G, G::Id, Seen, R, Marker>,
    game: &'a Seen,
    who: G::Id,
) -> R {
    check.ask(game, who)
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
