use std::ops::Deref;
use std::sync::Arc;

use super::CommandInfo;
use super::spec::{CheckFn, CommandSpec, KeepFn, RoleSpec, RunFn, Site};
use crate::args::{Signature, is_placeholder, usage};
use crate::matching::WordHash;
use crate::pacing::Pace;
use crate::role::RoleFn;
use crate::text::{Word, same_key, undent};
use crate::{Cx, Flag, Game};

/// A command or a run-time action, ready to run.
///
/// All that most lines read comes first, and fits one cache line.
#[repr(C, align(64))]
pub(crate) struct Command<G: Game> {
    pub role: RoleFn<G>,
    pub body: Body<G>,
    /// `None` where the one role is all that stands before the handler.
    gates: Option<Box<Gates<G>>>,
    /// The first word of the path, for finding objects that offer the same.
    pub path_hash: WordHash,
    pub flag: Flag,
    pub signature: Signature<G>,
    pub keep: Option<KeepFn<G>>,
    pub info: Box<CommandInfo>,
}

struct Gates<G: Game> {
    more_roles: Vec<RoleFn<G>>,
    checks: &'static [CheckFn<G>],
}

pub(crate) enum Body<G: Game> {
    Function(RunFn<G>),
    Closure(Box<ActionFn<G>>),
}

type ActionFn<G> = dyn Fn(&mut Cx<'_, G>) -> bool + Send + Sync;

/// What a command is made from.
pub(crate) struct Definition<'a, G: Game> {
    /// `None` for a run-time action.
    pub spec: Option<&'static CommandSpec<G>>,
    pub namespace: &'a [&'a str],
    pub name: &'a str,
    pub flag: Flag,
    pub site: Site,
}

impl<G: Game> Command<G> {
    /// Nobody may use it until it is given [roles](Self::set_roles).
    pub fn new(definition: Definition<'_, G>, body: Body<G>) -> Self {
        let Definition { spec, namespace, name, flag, site } = definition;
        let path = [namespace, &[name]].concat().join(" ");
        let (params, patterns, checks) =
            spec.map(|spec| (spec.params, spec.patterns, spec.checks)).unwrap_or_default();
        let mut signature = Signature::new(params, patterns, namespace);
        signature.takes_rest |= name.is_empty();
        let (set, pace) = (spec.and_then(|spec| spec.set), spec.and_then(|spec| spec.pace));
        let mut command = Self {
            role: |_, _| false,
            body,
            gates: None,
            path_hash: WordHash::of(&Word::of(&path)),
            flag,
            keep: spec.and_then(|spec| spec.keep),
            info: Box::new(CommandInfo {
                hidden: spec.is_some_and(|spec| spec.hidden),
                nomask: spec.is_some_and(|spec| spec.nomask),
                overload: spec.is_some_and(|spec| spec.overload),
                guard: spec.is_some_and(|spec| spec.guard),
                needs_shell: false,
                flag,
                priority: spec.map_or(0, |spec| spec.priority),
                aliases: spec.map_or(&[], |spec| &spec.verbs[1..]),
                role: String::new(),
                set: set.map(|set| set.text),
                pace: pace.copied().unwrap_or_default(),
                cooldown_name: pace
                    .and(set)
                    .map(|set| format!("{path} on {}", last_name(set.text)).into()),
                help: undent(spec.map_or("", |spec| spec.help)),
                usage: usage(&path, &signature),
                site,
                path,
            }),
            signature,
        };
        if !checks.is_empty() || pace.is_some() {
            command.gates().checks = checks;
        }
        command
    }

    /// Takes the command off the path of those that have only a role.
    fn gates(&mut self) -> &mut Gates<G> {
        self.gates.get_or_insert_with(|| Box::new(Gates { more_roles: Vec::new(), checks: &[] }))
    }

    pub fn pace_mut(&mut self) -> &mut Pace {
        self.gates();
        &mut self.info.pace
    }

    /// Makes it one of the shell's verbs, which gives way to any command of the game's.
    pub fn keep_for_shells(&mut self) {
        self.gates();
        (self.info.needs_shell, self.info.priority) = (true, i32::MIN);
    }

    /// Every one of them must hold.
    pub fn set_roles(&mut self, roles: &[&RoleSpec<G>]) {
        let [first, more @ ..] = roles else { return };
        let texts: Vec<_> = roles.iter().map(|role| role.text).collect();
        self.role = first.allows;
        self.info.role = first.text.to_owned();
        if !more.is_empty() {
            self.gates().more_roles = more.iter().map(|role| role.allows).collect();
            self.info.role = format!("all({})", texts.join(", "));
        }
    }

    /// Whether it has checks, a pace or more than one role, or needs a shell.
    #[inline]
    pub fn has_gates(&self) -> bool {
        self.gates.is_some()
    }

    /// The roles that must hold as well as the first.
    #[inline]
    pub fn more_roles(&self) -> &[RoleFn<G>] {
        self.gates.as_ref().map_or(&[], |gates| &gates.more_roles)
    }

    #[inline]
    pub fn checks(&self) -> &'static [CheckFn<G>] {
        self.gates.as_ref().map_or(&[], |gates| gates.checks)
    }

    pub fn is_catch_all(&self) -> bool {
        self.info.path.is_empty() || self.info.path.ends_with(' ')
    }

    /// Whether players may be told of it. A catch-all has no name to list.
    pub fn is_listed(&self) -> bool {
        !self.info.hidden && !self.info.guard && !self.is_catch_all()
    }

    /// Whether a line that names it needs no search, where no object is near. `guards` stand everywhere.
    #[inline]
    pub fn is_direct(&self, guards: &[&Self]) -> bool {
        let (info, may_stop) = (&self.info, |guard: &&Self| guard.stands_before(self));
        !(info.nomask || info.overload || info.hidden || guards.iter().any(may_stop))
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
}

/// `Wand` for `crate::objects::Wand`, so that a set's commands agree however they name it.
fn last_name(path: &str) -> &str {
    let generics = path.find('<').unwrap_or(path.len());
    &path[path[..generics].rfind("::").map_or(0, |colons| colons + 2)..]
}

/// A command that stays alive while the game changes, even if its object is destroyed.
pub(crate) enum CommandRef<G: Game> {
    Static(&'static Command<G>),
    Shared(Arc<Command<G>>),
}

impl<G: Game> Clone for CommandRef<G> {
    fn clone(&self) -> Self {
        match self {
            Self::Static(command) => Self::Static(command),
            Self::Shared(command) => Self::Shared(Arc::clone(command)),
        }
    }
}

impl<G: Game> Deref for CommandRef<G> {
    type Target = Command<G>;

    #[inline]
    fn deref(&self) -> &Command<G> {
        match self {
            Self::Static(command) => command,
            Self::Shared(command) => command,
        }
    }
}
