use std::fmt;

use bevy_ecs::prelude::*;

/// A line for an actor's shell. Write it, and the next [`RunLines`](crate::RunLines) runs it with all
/// of that actor's rights.
///
/// It may be a password, so no system can read it back, and `Debug` leaves it out. To log lines, use
/// [`Hooks::audit`](crate::Hooks::audit).
#[derive(Message)]
pub struct Typed {
    pub(crate) actor: Entity,
    pub(crate) line: String,
}

impl Typed {
    /// The line that `actor` typed.
    pub fn new(actor: Entity, line: impl Into<String>) -> Self {
        Self { actor, line: line.into() }
    }
}

impl fmt::Debug for Typed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Typed").field("actor", &self.actor).finish_non_exhaustive()
    }
}

/// Text for someone to read: a reply, a question or a failure.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Told {
    /// Whom it is for.
    pub to: Entity,
    /// It has no final line break, and may hold `\n`.
    pub text: String,
    /// Whether it says why a line did not run. A question such as "Which sword?" does not.
    pub is_failure: bool,
}

impl Told {
    /// Text that is no failure.
    pub fn new(to: Entity, text: impl Into<String>) -> Self {
        Self { to, text: text.into(), is_failure: false }
    }
}
