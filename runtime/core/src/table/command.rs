use std::ops::Deref;
use std::sync::Arc;

use super::CommandInfo;
use super::spec::{CheckFn, CommandSpec, HandlerResult, KeepFn, RunFn};
use crate::args::{Args, Signature, is_placeholder, usage};
use crate::matching::WordHash;
use crate::role::RoleFn;
use crate::text::{Word, same_key, short_name, undent};
use crate::{Access, Cx, Game, Role, anyone};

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
    pub signature: Signature<G>,
    pub keep: Option<KeepFn<G>>,
    /// For an action that reads its own text.
    pub complete: Option<Box<CompleteFn<G>>>,
    pub info: Box<CommandInfo>,
}

struct Gates<G: Game> {
    more_roles: Vec<Box<RoleClosure<G>>>,
    checks: &'static [CheckFn<G>],
}

pub(crate) enum Body<G: Game> {
    Function(RunFn<G>),
    Closure(Box<ActionFn<G>>),
}

pub(crate) type ActionFn<G> =
    dyn Fn(&mut Cx<'_, G>, &mut Args<'_, G>) -> Option<HandlerResult> + Send + Sync;
pub(crate) type RoleClosure<G> = dyn Fn(&G, <G as Game>::Id) -> bool + Send + Sync;
pub(crate) type CompleteFn<G> = dyn Fn(&G, <G as Game>::Id, &str) -> Vec<String> + Send + Sync;

impl<G: Game> Command<G> {
    /// Nobody may use it until it is given [roles](Self::set_roles).
    pub fn new(spec: &CommandSpec<G>, namespace: &[&str], name: &str, body: Body<G>) -> Self {
        let (options, checks) = (&spec.options, spec.options.checks::<G>());
        let path = [namespace, &[name]].concat().join(" ");
        let mut signature = Signature::new(spec.params, spec.patterns, namespace);
        signature.takes_rest |= name.is_empty();
        let set = options.set.map(|set| set.text);
        let is_global = set.is_none() && matches!(body, Body::Function(_));
        let mut command = Self {
            role: |_, _| false,
            body,
            gates: None,
            path_hash: WordHash::of(&Word::of(&path)),
            keep: spec.keep,
            complete: None,
            info: Box::new(CommandInfo {
                hidden: options.hidden,
                nomask: options.nomask,
                overload: options.overload,
                guard: options.guard,
                is_global,
                needs_shell: false,
                flag: options.flag,
                priority: options.priority,
                aliases: options.aliases,
                own_flags: options.own_flags,
                role: String::new(),
                set,
                category: options.category.map(Into::into),
                meta: options.meta,
                owned_meta: Vec::new(),
                lag: options.lag,
                cooldown: options.cooldown,
                cooldown_name: set.map(|set| format!("{path} on {}", short_name(set)).into()),
                help: undent(options.help),
                usage: usage(&path, &signature),
                site: options.site,
                path,
            }),
            signature,
        };
        if options.hidden
            || !checks.is_empty()
            || !options.lag.is_zero()
            || !options.cooldown.is_zero()
        {
            command.gates().checks = checks;
        }
        command
    }

    /// Takes the command off the path of those that have only a role.
    fn gates(&mut self) -> &mut Gates<G> {
        self.gates.get_or_insert_with(|| Box::new(Gates { more_roles: Vec::new(), checks: &[] }))
    }

    /// Its info, to give it a lag or a cooldown.
    pub fn paced(&mut self) -> &mut CommandInfo {
        self.gates();
        &mut self.info
    }

    /// Makes it one of the shell's verbs, which gives way to any command of the game's.
    pub fn keep_for_shells(&mut self) {
        self.gates();
        (self.info.needs_shell, self.info.priority) = (true, i32::MIN);
    }

    /// Every one of them must hold. `texts` name those of both kinds.
    pub fn set_roles(
        &mut self,
        texts: &[&str],
        roles: &[RoleFn<G>],
        closures: Vec<Box<RoleClosure<G>>>,
    ) {
        self.role = roles.first().copied().unwrap_or(anyone::allows);
        let mut more = Vec::<Box<RoleClosure<G>>>::new();
        for &role in roles.get(1..).unwrap_or_default() {
            more.push(Box::new(role));
        }
        more.extend(closures);
        if !more.is_empty() {
            self.gates().more_roles = more;
        }
        self.info.role = match texts {
            [] => "anyone".to_owned(),
            [only] => (*only).to_owned(),
            all => format!("all({})", all.join(", ")),
        };
    }

    /// Whether it has checks, a pace or more than one role, is hidden, or needs a shell.
    #[inline]
    pub fn has_gates(&self) -> bool {
        self.gates.is_some()
    }

    /// Asking for gates first spares most lines a read of the info.
    #[inline]
    pub fn needs_shell(&self) -> bool {
        self.has_gates() && self.info.needs_shell
    }

    #[inline]
    pub fn is_hidden(&self) -> bool {
        self.has_gates() && self.info.hidden
    }

    /// Whether [`Game::access`] or its roles let `who` use it. It panics if they do.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn admits(&self, game: &G, who: G::Id) -> bool {
        match game.access(who, &self.info) {
            Access::ByRole => self.has_role(game, who),
            access => access == Access::Grant,
        }
    }

    /// Whether `who` holds all its roles.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn has_role(&self, game: &G, who: G::Id) -> bool {
        (self.role)(game, who)
            && self
                .gates
                .as_ref()
                .is_none_or(|gates| gates.more_roles.is_empty() || gates.has_roles(game, who))
    }

    #[inline]
    pub fn checks(&self) -> &'static [CheckFn<G>] {
        self.gates.as_ref().map_or(&[], |gates| gates.checks)
    }

    pub fn is_global(&self) -> bool {
        self.info.is_global
    }

    pub fn is_catch_all(&self) -> bool {
        matches!(self.info.path.as_bytes(), [] | [.., b' '])
    }

    /// Whether players may be told of it. A catch-all has no name to list.
    pub fn is_listed(&self) -> bool {
        !self.info.hidden && !self.info.guard && !self.is_catch_all()
    }

    /// Whether a line that names it needs no search, where no object is near. `guards` stand everywhere.
    #[inline]
    pub fn is_direct(&self, guards: &[&Self]) -> bool {
        let (info, may_stop) = (&self.info, |guard: &&Self| guard.stands_before(self));
        !(info.nomask || info.overload || guards.iter().any(may_stop))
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

impl<G: Game> Gates<G> {
    #[inline(never)]
    fn has_roles(&self, game: &G, who: G::Id) -> bool {
        self.more_roles.iter().all(|role| role(game, who))
    }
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
