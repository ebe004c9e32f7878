use std::any::type_name;
use std::error::Error;
use std::fmt;
use std::panic::Location;
use std::time::Duration;

use crate::table::spec::{RoleSpec, Site};
use crate::table::{Body, Command, Definition};
use crate::{Cx, Flag, Game, Pacing, Role, anyone};

/// A command made at run time, for [`Actions::add`](crate::Actions::add).
///
/// ```
/// # use mudverb::prelude::*;
/// # struct Realm;
/// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, _: &str) {} }
/// # role! { admin = |_: &Realm, who| who == 0; }
/// let pull = mudverb::Action::new("pull", AA_VERB, |cx: &mut Cx<Realm>| {
///     cx.reply("A trapdoor opens.");
///     true
/// })?;
///
/// let mut lever = Actions::default();
/// lever.add(pull.role::<admin>().help("Pull the lever."));
/// # Ok::<(), mudverb::ActionError>(())
/// ```
pub struct Action<G: Game> {
    command: Command<G>,
    roles: Vec<RoleSpec<G>>,
}

impl<G: Game> Action<G> {
    /// An action that anyone may use. The handler reads [`Cx::arg`], and returns whether it
    /// handled the line.
    ///
    /// # Errors
    ///
    /// When the verb is not one word, or is too short for its flag.
    #[track_caller]
    pub fn new(
        verb: impl AsRef<str>,
        flag: Flag,
        handler: impl Fn(&mut Cx<'_, G>) -> bool + Send + Sync + 'static,
    ) -> Result<Self, ActionError> {
        let (verb, caller) = (verb.as_ref(), Location::caller());
        flag.check(verb)?;
        let site = Site { file: caller.file(), line: caller.line() };
        let definition = Definition { spec: None, namespace: &[], name: verb, flag, site };
        let command = Command::new(definition, Body::Closure(Box::new(handler)));
        Ok(Self { command, roles: Vec::new() })
    }

    /// Offers it only to holders of `R`. Several calls add up: every role must hold.
    #[must_use]
    pub fn role<R: Role<G>>(mut self) -> Self {
        self.roles.push(RoleSpec { text: short_name::<R>(), allows: R::allows });
        self
    }

    /// Makes it a guard, which stands in front of a verb that something else offers.
    ///
    /// It sees the line first, and stops it by returning `true`. Its role says whom it stops, and
    /// is judged on the actor alone, so no `force` gets past it.
    #[must_use]
    pub fn guard(mut self) -> Self {
        self.command.info.guard = true;
        self
    }

    /// Makes the actor wait this long for any command, once it has handled a line.
    #[must_use]
    pub fn lag(mut self, lag: Duration) -> Self
    where
        G: Pacing,
    {
        self.command.pace_mut().lag = lag;
        self
    }

    /// Makes the actor wait this long to use it again. Actions of one verb share their cooldown. A
    /// guard has none.
    #[must_use]
    pub fn cooldown(mut self, cooldown: Duration) -> Self
    where
        G: Pacing,
    {
        self.command.pace_mut().cooldown = cooldown;
        self
    }

    /// Sets its help, as a doc comment does for a function.
    #[must_use]
    pub fn help(mut self, text: impl Into<String>) -> Self {
        self.command.info.help = text.into();
        self
    }

    /// Keeps it out of help, completion and suggestions.
    #[must_use]
    pub fn hidden(mut self) -> Self {
        self.command.info.hidden = true;
        self
    }

    /// Says that its argument is free text, which a [`Shell`](crate::Shell) must not split at `;`.
    #[must_use]
    pub fn takes_rest(mut self) -> Self {
        self.command.signature.takes_rest = true;
        self
    }

    pub(super) fn into_command(self) -> Command<G> {
        let Self { mut command, roles } =
            if self.roles.is_empty() { self.role::<anyone>() } else { self };
        if command.info.guard {
            command.info.pace.cooldown = Duration::ZERO;
        }
        command.set_roles(&Vec::from_iter(&roles));
        command
    }
}

fn short_name<T>() -> &'static str {
    type_name::<T>().rsplit("::").next().unwrap_or_default()
}

impl<G: Game> fmt::Debug for Action<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Action").field(&self.command.info).finish()
    }
}

/// A bad verb or flag for a run-time action.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ActionError {
    /// The verb holds whitespace or a control character, or is empty without a prefix flag.
    BadVerb(String),
    /// LPMud has no flag with this number.
    BadFlag(i32),
    /// The flag `-n` needs a verb of more than `n` characters.
    AbbreviationTooLong(String, i32),
}

impl fmt::Display for ActionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadVerb(verb) if verb.is_empty() => f.write_str(
                "the empty verb catches every line, so it needs a flag such as AA_SHORT",
            ),
            Self::BadVerb(verb) => write!(f, "the verb {verb:?} is not one word"),
            Self::BadFlag(flag) => {
                write!(f, "{flag} is not a flag: use 0 to 3, or a negative number")
            }
            Self::AbbreviationTooLong(verb, flag) => {
                write!(f, "the flag {flag} needs a longer verb than {verb:?}")
            }
        }
    }
}

impl Error for ActionError {}
