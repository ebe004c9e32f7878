use std::any::type_name;
use std::error::Error;
use std::fmt;
use std::panic::Location;

use crate::args::Signature;
use crate::matching::Probe;
use crate::table::spec::Site;
use crate::table::{Body, Command};
use crate::text::Word;
use crate::{CommandInfo, Cx, Flag, Game, Role, anyone};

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
pub struct Action<G: Game>(pub(super) Command<G>);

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
        Ok(Self(Command {
            role: anyone::allows,
            more_roles: Box::default(),
            checks: &[],
            flag,
            is_plain: true,
            body: Body::Closure(Box::new(handler)),
            signature: Signature::new(&[], &[]),
            takes_rest: verb.is_empty(),
            path_probe: Probe::new(Word::of(verb).head),
            info: Box::new(CommandInfo {
                hidden: false,
                nomask: false,
                overload: false,
                flag,
                priority: 0,
                path: verb.to_owned(),
                aliases: &[],
                role: short_name::<anyone>().to_owned(),
                set: None,
                help: String::new(),
                usage: vec![verb.to_owned()],
                site: Site(caller.file(), caller.line()),
            }),
        }))
    }

    /// Offers it only to holders of `R`. Several calls add up: every role must hold.
    #[must_use]
    pub fn role<R: Role<G>>(mut self) -> Self {
        let mut roles = std::mem::take(&mut self.0.more_roles).into_vec();
        self.0.info.role = match roles.len() {
            0 => short_name::<R>().to_owned(),
            _ => format!("all({}, {})", self.0.info.role, short_name::<R>()),
        };
        roles.push(R::allows);
        self.0.more_roles = roles.into();
        self.0.is_plain = false;
        self
    }

    /// Sets its help, as a doc comment does for a function.
    #[must_use]
    pub fn help(mut self, text: impl Into<String>) -> Self {
        self.0.info.help = text.into();
        self
    }

    /// Keeps it out of help, completion and suggestions.
    #[must_use]
    pub fn hidden(mut self) -> Self {
        self.0.info.hidden = true;
        self
    }

    /// Says that its argument is free text, which a [`Shell`](crate::Shell) must not split at `;`.
    #[must_use]
    pub fn takes_rest(mut self) -> Self {
        self.0.takes_rest = true;
        self
    }
}

fn short_name<T>() -> &'static str {
    type_name::<T>().rsplit("::").next().unwrap_or_default()
}

impl<G: Game> fmt::Debug for Action<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Action").field(&self.0.info).finish()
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
