use std::any::Any;
use std::ops::Deref;
use std::sync::Arc;

use super::CommandInfo;
use super::spec::{AnySpec, Options, Site};
use crate::args::{KeepFn, Param, Signature, is_placeholder};
use crate::matching::{ActionError, Flag, WordHash};
use crate::text::{Word, same_key, short_name, undent};

/// A command or a run-time action, ready to run.
// What a plain line reads comes first, in one cache line.
#[repr(C, align(64))]
pub(crate) struct Command {
    pub checks: Option<AnySpec>,
    /// The first word of the path, for finding objects that offer the same.
    pub path_hash: WordHash,
    /// Whether a parameter is a [`Line`](crate::Line).
    pub holds_command: bool,
    may_hold_secret: bool,
    is_catch_all: bool,
    pub signature: Signature,
    pub info: CommandInfo,
    /// Every one of them must hold.
    pub roles: Vec<Code>,
    pub handler: Code,
    /// Reads an `async` command's arguments again.
    pub keep: Option<KeepFn>,
    /// The completer of an action that reads its own text.
    pub complete: Option<Box<dyn Any + Send + Sync>>,
}

/// Some of the game's own code. Only the typed layer knows its type, and calls it.
pub(crate) enum Code {
    /// What a macro has written.
    Static(AnySpec),
    /// A closure of a run-time action.
    Closure(Box<dyn Any + Send + Sync>),
}

impl Code {
    #[inline]
    pub fn get(&self) -> &dyn Any {
        match self {
            Self::Static(code) => *code,
            Self::Closure(code) => &**code,
        }
    }
}

impl Command {
    /// Anyone may use it until it is given [roles](Self::set_roles).
    pub fn new(options: &Options, path: String, mut signature: Signature, handler: Code) -> Self {
        let is_catch_all = matches!(path.as_bytes(), [] | [.., b' ']);
        signature.takes_rest |= is_catch_all;
        signature.is_private = options.nomask && !signature.params.is_empty();
        let set = options.set.map(|set| set.text);
        Self {
            roles: Vec::new(),
            checks: options.checks,
            keep: None,
            complete: None,
            path_hash: WordHash::of(&Word::of(&path)),
            holds_command: signature.holds_command(),
            may_hold_secret: options.nomask || signature.holds_command(),
            is_catch_all,
            info: CommandInfo {
                hidden: options.hidden,
                nomask: options.nomask,
                overload: options.overload,
                guard: options.guard,
                is_global: set.is_none() && matches!(handler, Code::Static(_)),
                flag: options.flag,
                priority: options.priority,
                aliases: options.aliases,
                own_flags: options.own_flags,
                role: "anyone".to_owned(),
                set,
                category: options.category.map(Into::into),
                meta: options.meta,
                owned_meta: Vec::new(),
                lag: options.lag,
                cooldown: options.cooldown,
                cooldown_name: set.map(|set| format!("{path} on {}", short_name(set)).into()),
                help: undent(options.help),
                usage: signature.usage(&path),
                site: options.site,
                path,
            },
            handler,
            signature,
        }
    }

    /// A run-time action. The macros make the same checks at compile time.
    #[track_caller]
    pub fn of_action(
        verb: &str,
        flag: Flag,
        signature: Signature,
        handler: Box<dyn Any + Send + Sync>,
    ) -> Result<Self, ActionError> {
        flag.check(verb)?;
        if let Some(mistake) = signature.params.iter().find_map(Param::range_mistake) {
            return Err(ActionError::BadRange(mistake));
        }
        let options = Options { flag, site: Site::here(), ..Options::PLAIN };
        Ok(Self::new(&options, verb.to_owned(), signature, Code::Closure(handler)))
    }

    /// `texts` are what the roles are shown as.
    pub fn set_roles(&mut self, texts: &[String], roles: Vec<Code>) {
        self.roles = roles;
        self.info.role = match texts {
            [] => "anyone".to_owned(),
            [only] => only.clone(),
            all => format!("all({})", all.join(", ")),
        };
    }

    #[inline]
    pub fn is_catch_all(&self) -> bool {
        self.is_catch_all
    }

    /// Whether players may be told of it. A catch-all has no name to list.
    #[inline]
    pub fn is_listed(&self) -> bool {
        !self.info.hidden && !self.info.guard && !self.is_catch_all()
    }

    /// Whether its arguments may be a password.
    #[inline]
    pub fn is_private(&self) -> bool {
        self.signature.is_private
    }

    /// Whether it is `nomask`, or takes a line that may be another such command's.
    #[inline]
    pub fn may_hold_secret(&self) -> bool {
        self.may_hold_secret
    }

    /// Whether a line that names it may have other candidates.
    #[inline]
    pub fn needs_search(&self, guards: &[&Self]) -> bool {
        self.info.overload || guards.iter().any(|guard| guard.stands_before(self))
    }

    pub fn has_verb(&self, word: &str) -> bool {
        self.info.verbs().any(|verb| same_key(verb, word))
    }

    /// Whether this guard names the other command under any of its verbs, or a namespace around it.
    pub fn stands_before(&self, other: &Self) -> bool {
        let is_alike = |a, b| same_key(a, b) || is_placeholder(a) && is_placeholder(b);
        let mut theirs = other.info.namespace();
        self.info.namespace().all(|own| theirs.next().is_some_and(|their| is_alike(own, their)))
            && match theirs.next() {
                _ if self.is_catch_all() => true,
                Some(namespace) => self.has_verb(namespace),
                None => other.info.verbs().any(|verb| self.has_verb(verb)),
            }
    }

    /// Tells it from every other command that is alive.
    #[inline]
    pub fn address(&self) -> usize {
        std::ptr::from_ref(self).addr()
    }
}

/// A command that stays alive while the game changes, even if its object is destroyed.
#[derive(Clone)]
pub(crate) enum CommandRef {
    Static(&'static Command),
    Shared(Arc<Command>),
}

impl Deref for CommandRef {
    type Target = Command;

    #[inline]
    fn deref(&self) -> &Command {
        match self {
            Self::Static(command) => command,
            Self::Shared(command) => command,
        }
    }
}
