//! Why a line did not run: as data for the host, and as text for the player.

mod english;
mod faults;
mod reason;
mod shadow;

use std::error::Error;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

pub(crate) use english::{between, either, seconds};
pub use reason::{BadArgument, Expectation, Problem, Reason};
pub use shadow::ShadowError;

/// Why a line was not handled.
///
/// Its `Display` is safe to show to the player. [`reason`](Self::reason) holds the same facts as
/// data, to restyle or translate. [`kind`](Self::kind) and [`source`](Error::source) are for the
/// host alone.
///
/// ```
/// # use mudverb::{FailureKind, prelude::*};
/// # struct Realm;
/// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, _: &str) {} }
/// #[command(role = anyone)]
/// fn fly(cx: &mut Cx<Realm>) -> Result<(), Failure> {
///     Err(Failure::refused("You have no wings."))
/// }
///
/// let failure = Commands::load()?.dispatch(&mut Realm, 0, "fly").unwrap_err();
/// assert_eq!(failure.to_string(), "You have no wings.");
/// assert_eq!(failure.kind(), FailureKind::Refused);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Failure(Box<Inner>);

#[derive(Clone, Debug)]
struct Inner {
    reason: Reason,
    kind: FailureKind,
    source: Option<Arc<dyn Error + Send + Sync>>,
    place: Option<FileLine>,
    dropped: Vec<String>,
}

/// A line of a file whose commands were queued.
#[derive(Clone, Debug)]
pub(crate) struct FileLine {
    pub file: Arc<str>,
    pub number: usize,
}

/// The broad class of a [`Failure`], for logs and tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum FailureKind {
    /// The line was blank.
    Empty,
    /// The line was past a limit, or held a control character.
    BadInput,
    /// No command matched.
    Unknown,
    /// A command matched that this actor, or whoever forced them, may not use. Never show this kind
    /// to a player: the text and the reason may be those of an unknown command.
    Denied,
    /// An abbreviation fitted several commands equally, or a phrase several things.
    Ambiguous,
    /// The line was a namespace alone.
    Incomplete,
    /// The arguments did not fit.
    BadArgument,
    /// Every candidate declined.
    Declined,
    /// A check, a hook, a shadow or the handler said no.
    Refused,
    /// The handler returned [`Failure::fault`].
    Error,
    /// Game code panicked.
    Panicked,
    /// Commands, aliases or shadowed calls nested past their limit.
    TooDeep,
}

impl Failure {
    /// A refusal. The player reads exactly `message`.
    pub fn refused(message: impl Into<String>) -> Self {
        Reason::Refused { message: message.into() }.into()
    }

    /// A fault in the game. The player reads a neutral line, and the host finds `error` in
    /// [`source`](Error::source).
    pub fn fault(error: impl Into<Box<dyn Error + Send + Sync>>) -> Self {
        Self::from(Reason::Error).caused_by(error.into())
    }

    /// The broad class of this failure.
    pub fn kind(&self) -> FailureKind {
        self.0.kind
    }

    /// What the player's text is made from, besides [`place`](Self::place) and [`dropped`](Self::dropped).
    pub fn reason(&self) -> &Reason {
        &self.0.reason
    }

    /// The name of the file and the number of its line, if the command was
    /// [queued from one](crate::Cx::queue_file). The name may be empty.
    pub fn place(&self) -> Option<(&str, usize)> {
        self.0.place.as_ref().map(|place| (&*place.file, place.number))
    }

    /// For [`Reason::StackDropped`] and [`Reason::QueueDropped`], the commands that did not run. It has
    /// the first ten, and of each only as much as a log may show. `…` stands for what is left out.
    pub fn dropped(&self) -> &[String] {
        &self.0.dropped
    }

    pub(crate) fn at(mut self, place: Option<&FileLine>) -> Self {
        self.0.place = place.cloned().or(self.0.place);
        self
    }

    pub(crate) fn dropping(mut self, commands: Vec<String>) -> Self {
        self.0.dropped = commands;
        self
    }

    /// Whether it is the game's mistake, and not the player's.
    pub fn is_fault(&self) -> bool {
        matches!(self.kind(), FailureKind::Error | FailureKind::Panicked)
    }

    pub(crate) fn denied(mut self) -> Self {
        self.0.kind = FailureKind::Denied;
        self
    }

    pub(crate) fn caused_by(mut self, error: Box<dyn Error + Send + Sync>) -> Self {
        self.0.source = Some(error.into());
        self
    }

    #[cold]
    fn from_panic(payload: Panic) -> Self {
        match panic_message(&payload) {
            RUNAWAY => Reason::Runaway.into(),
            message => Self::from(Reason::Panicked).caused_by(message.into()),
        }
    }
}

/// What a panic carries.
pub(crate) type Panic = Box<dyn std::any::Any + Send>;

/// The panic that stops shadows that call one another without end.
pub(crate) const RUNAWAY: &str = "shadowed calls are nested too deeply";

pub(crate) fn panic_message(payload: &Panic) -> &str {
    let message = payload.downcast_ref::<String>().map(String::as_str);
    let message = message.or_else(|| payload.downcast_ref::<&str>().copied());
    message.unwrap_or("a panic without a message")
}

/// Runs game code, turning a panic into a failure.
#[inline]
pub(crate) fn catch_panic<T>(code: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    catch_panic_or(Err, code)
}

/// The same, for a result of another type.
#[inline]
pub(crate) fn catch_panic_or<T>(failed: impl FnOnce(Failure) -> T, code: impl FnOnce() -> T) -> T {
    match catch_unwind(AssertUnwindSafe(code)) {
        Ok(result) => result,
        Err(panic) => failed(Failure::from_panic(panic)),
    }
}

/// Runs game code, and gives its panic if there is one.
#[inline]
pub(crate) fn panic_of(code: impl FnOnce()) -> Option<Failure> {
    catch_unwind(AssertUnwindSafe(code)).err().map(Failure::from_panic)
}

/// Runs game code and discards any panic, for when there is nobody to report it to.
#[inline]
pub(crate) fn ignore_panic(code: impl FnOnce()) {
    panic_of(code);
}

impl From<Reason> for Failure {
    #[cold]
    fn from(reason: Reason) -> Self {
        Self(Box::new(Inner {
            kind: reason.kind(),
            reason,
            source: None,
            place: None,
            dropped: Vec::new(),
        }))
    }
}

impl From<&str> for Failure {
    fn from(message: &str) -> Self {
        Self::refused(message)
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::refused(message)
    }
}

/// Its `message` and its `reason`, which are safe to send to the player. The kind and the source are
/// not, so they are left out.
#[cfg(feature = "serde")]
impl serde::Serialize for Failure {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        let mut fields = serializer.serialize_struct("Failure", 2)?;
        fields.serialize_field("message", &self.to_string())?;
        fields.serialize_field("reason", self.reason())?;
        fields.end()
    }
}

// A derived impl is inline, and so is compiled in every crate that unwraps a failure.
impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Failure").field(&self.0).finish()
    }
}

impl Clone for Failure {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// Compares the kind and the reason, but not the source.
impl PartialEq for Failure {
    fn eq(&self, other: &Self) -> bool {
        self.kind() == other.kind() && self.reason() == other.reason()
    }
}

impl Eq for Failure {}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // In one piece, or `to_string` would grow its buffer four times.
        let mut text = String::with_capacity(128);
        english::write_failure(&mut text, self)?;
        f.write_str(&text)
    }
}

impl Error for Failure {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        Some(self.0.source.as_deref()?)
    }
}
