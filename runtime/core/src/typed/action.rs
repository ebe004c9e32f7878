use std::any::{Any, TypeId};
use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;
use std::time::Duration;

use super::args::signature;
use super::role::RoleFn;
use crate::args::{Args, Param, Pattern};
use crate::dispatch::HandlerResult;
use crate::table::role_names::name_in_force;
use crate::table::{Code, Command};
use crate::{ActionError, Cx, Flag, Game, Pacing, Role};

/// The types of an action's [closures](Code::Closure).
pub(super) type ActionFn<G> =
    Box<dyn Fn(&mut Cx<'_, G>, &Args<'_>) -> Option<HandlerResult> + Send + Sync>;
pub(super) type RoleClosure<G> = Box<dyn Fn(&G, <G as Game>::Id) -> bool + Send + Sync>;
pub(super) type CompleteFn<G> = Box<dyn Fn(&G, <G as Game>::Id, &str) -> Vec<String> + Send + Sync>;

/// A command made at run time, for [`Actions::add`](crate::Actions::add).
///
/// ```
/// # use mudverb::prelude::*;
/// # struct Realm;
/// # impl Game for Realm { type Id = usize; fn tell(&mut self, _: usize, _: &str) {} }
/// # role! { admin = |_: &Realm, who| who == 0; }
/// let pull = Action::new("pull", AA_VERB, |cx: &mut Cx<Realm>| {
///     cx.reply("A trapdoor opens.");
///     true
/// })?;
///
/// let mut lever = Actions::default();
/// lever.add(pull.role::<admin>().help("Pull the lever."));
/// # Ok::<(), mudverb::ActionError>(())
/// ```
pub struct Action<G: Game> {
    pub(super) command: Command,
    role_names: Vec<String>,
    roles: Vec<Code>,
    game: PhantomData<fn() -> G::Id>,
}

/// What `action!` expands to.
#[track_caller]
pub fn action<G: Game>(
    verb: impl AsRef<str>,
    flag: Flag,
    params: &'static [Param<G>],
    patterns: &'static [Pattern],
    run: impl Fn(&mut Cx<'_, G>, &Args<'_>) -> Option<HandlerResult> + Send + Sync + 'static,
) -> Result<Action<G>, ActionError> {
    let run: ActionFn<G> = Box::new(run);
    let command =
        Command::of_action(verb.as_ref(), flag, signature(params, patterns, &[]), Box::new(run))?;
    Ok(Action { command, role_names: Vec::new(), roles: Vec::new(), game: PhantomData })
}

/// Runs the body of an `action!`, so that `return` and `?` leave only that.
#[inline]
pub fn call<R>(body: impl FnOnce() -> R) -> R {
    body()
}

impl<G: Game> Action<G> {
    /// An action that anyone may use. The handler reads [`Cx::arg`], and returns whether it
    /// handled the line. For typed parameters or another result, use `action!`.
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
        let mut action = action(verb, flag, &[], &[], move |cx, _| Some(Ok(handler(cx)).into()))?;
        action.command.signature.takes_any_text = true;
        Ok(action)
    }

    /// Offers it only to holders of `R`. Several calls add up: every role must hold.
    #[must_use]
    pub fn role<R: Role<G>>(mut self) -> Self {
        self.role_names.push(name_in_force(TypeId::of::<G>(), R::__INFO.role));
        self.roles.push(Code::Static(const { &(R::allows as RoleFn<G>) }));
        self
    }

    /// The same for a role that comes from data. `name` is what [`CommandInfo::role`](crate::CommandInfo::role)
    /// shows. The closure is judged as any role is: without shadows, and as not held if it panics.
    #[must_use]
    pub fn role_if(
        mut self,
        name: impl Into<String>,
        role: impl Fn(&G, G::Id) -> bool + Send + Sync + 'static,
    ) -> Self {
        self.role_names.push(name.into());
        self.roles.push(Code::Closure(Box::new(Box::new(role) as RoleClosure<G>)));
        self
    }

    /// Makes it a guard, which stands in front of a verb that something else offers.
    ///
    /// It sees the line first, and stops it by returning `true`. Its role says whom it stops, and
    /// is judged on the actor alone, so no `force` gets past it.
    ///
    /// # Panics
    ///
    /// If it has parameters, since a line that did not fit them would pass.
    #[must_use]
    #[track_caller]
    pub fn guard(mut self) -> Self {
        assert!(
            self.command.signature.params.is_empty(),
            "a guard sees the line whatever its arguments; remove its parameters, and read `cx.arg()`"
        );
        self.command.info.guard = true;
        self
    }

    /// Makes the actor wait this long for any command, once it has handled a line.
    #[must_use]
    pub fn lag(mut self, lag: Duration) -> Self
    where
        G: Pacing,
    {
        self.command.info.lag = lag;
        self
    }

    /// Makes the actor wait this long to use it again. Actions of one verb share their cooldown. A
    /// guard has none.
    #[must_use]
    pub fn cooldown(mut self, cooldown: Duration) -> Self
    where
        G: Pacing,
    {
        self.command.info.cooldown = cooldown;
        self
    }

    /// Sets its help, as a doc comment does for a function.
    #[must_use]
    pub fn help(mut self, text: impl Into<String>) -> Self {
        self.command.info.help = text.into();
        self
    }

    /// Sets the heading that help lists it under.
    #[must_use]
    pub fn category(mut self, heading: impl Into<String>) -> Self {
        self.command.info.category = Some(heading.into().into());
        self
    }

    /// Adds a value for [`CommandInfo::meta`](crate::CommandInfo::meta).
    #[must_use]
    pub fn meta(mut self, value: impl Any + Send + Sync) -> Self {
        self.command.info.owned_meta.push(Arc::new(value));
        self
    }

    /// Sets what its usage line shows after the verb, such as `"<level> [<who>]"`.
    #[must_use]
    pub fn usage(mut self, arguments: &str) -> Self {
        let info = &mut self.command.info;
        info.usage = vec![format!("{} {arguments}", info.path()).trim_end().to_owned()];
        self
    }

    /// Offers words for Tab, where the handler reads its own text. The closure gets the arguments
    /// up to the cursor, and the library keeps the words that begin with the last of them.
    #[must_use]
    pub fn complete(
        mut self,
        words: impl Fn(&G, G::Id, &str) -> Vec<String> + Send + Sync + 'static,
    ) -> Self {
        self.command.complete = Some(Box::new(Box::new(words) as CompleteFn<G>));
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

    pub(super) fn into_command(self) -> Command {
        let Self { mut command, role_names, roles, .. } = self;
        if command.info.guard {
            command.info.cooldown = Duration::ZERO;
        }
        command.set_roles(&role_names, roles);
        command
    }
}

impl<G: Game> fmt::Debug for Action<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Action").field(&self.command.info).finish()
    }
}
