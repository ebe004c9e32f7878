use std::any::Any;
use std::borrow::Cow;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;
use std::time::Duration;

use super::spec::{Meta, Site};
use crate::matching::Flag;

/// What is known about a command or a run-time action, whichever game it belongs to.
#[derive(Clone, Debug)]
pub struct CommandInfo {
    pub(crate) hidden: bool,
    pub(crate) nomask: bool,
    pub(crate) overload: bool,
    pub(crate) guard: bool,
    pub(crate) is_global: bool,
    pub(crate) flag: Flag,
    pub(crate) priority: i32,
    pub(crate) path: String,
    pub(crate) aliases: &'static [&'static str],
    pub(crate) own_flags: &'static [(&'static str, Flag)],
    pub(crate) role: String,
    pub(crate) set: Option<&'static str>,
    pub(crate) category: Option<Cow<'static, str>>,
    pub(crate) meta: &'static [&'static Meta],
    /// That of a run-time action.
    pub(crate) owned_meta: Vec<Arc<Meta>>,
    pub(crate) lag: Duration,
    pub(crate) cooldown: Duration,
    /// `None` where the path will do.
    pub(crate) cooldown_name: Option<Box<str>>,
    pub(crate) help: String,
    pub(crate) usage: Vec<String>,
    pub(crate) site: Site,
}

// Only a `meta` value could be left half changed, and it is shared, not changed, by the library.
impl UnwindSafe for CommandInfo {}
impl RefUnwindSafe for CommandInfo {}

impl CommandInfo {
    /// The full name, such as `"area delete"` or `"team <name> add"`.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// The verb without its namespace, such as `"delete"`.
    pub fn name(&self) -> &str {
        &self.path[self.last_space().map_or(0, |at| at + 1)..]
    }

    /// The other verbs, in the same namespace.
    pub fn aliases(&self) -> &[&'static str] {
        self.aliases
    }

    /// How the name matches, and each alias that has no flag of its own.
    pub fn flag(&self) -> Flag {
        self.flag
    }

    /// The heading that help lists it under.
    pub fn category(&self) -> Option<&str> {
        self.category.as_deref()
    }

    /// Its `meta` value of the type `T`.
    pub fn meta<T: Any>(&self) -> Option<&T> {
        let owned = self.owned_meta.iter().map(|value| &**value);
        self.meta.iter().copied().chain(owned).find_map(|value| value.downcast_ref())
    }

    /// Higher goes first.
    pub fn priority(&self) -> i32 {
        self.priority
    }

    /// The role as written, or the one that `roles` puts in its place. With those of its namespaces
    /// and its `install!`, it is `all(..)` of them, outermost first. Where two roles in the game's
    /// table share a name, each has its full path.
    pub fn role(&self) -> &str {
        &self.role
    }

    /// The type named by `on = ..`.
    pub fn set(&self) -> Option<&'static str> {
        self.set
    }

    /// False for an object's command or a run-time action, which may have a global one's path.
    pub fn is_global(&self) -> bool {
        self.is_global
    }

    /// Whether it is left out of help, completion and suggestions.
    pub fn is_hidden(&self) -> bool {
        self.hidden
    }

    /// Whether it is out of reach of objects, shadows and `force`.
    pub fn is_nomask(&self) -> bool {
        self.nomask
    }

    /// Whether it only stands in front of a verb that something else offers.
    pub fn is_guard(&self) -> bool {
        self.guard
    }

    /// How long the actor must wait after it, for any command.
    #[inline]
    pub fn lag(&self) -> Option<Duration> {
        Some(self.lag).filter(|lag| !lag.is_zero())
    }

    /// How long the actor must wait after it, to use it again.
    #[inline]
    pub fn cooldown(&self) -> Option<Duration> {
        Some(self.cooldown).filter(|cooldown| !cooldown.is_zero())
    }

    /// The doc comment.
    pub fn help(&self) -> &str {
        &self.help
    }

    /// How to type it: one line, or one for each pattern.
    pub fn usage(&self) -> &[String] {
        &self.usage
    }

    /// The file and line of its `#[command]`, or of the call that made the action.
    pub fn location(&self) -> (&'static str, u32) {
        (self.site.file, self.site.line)
    }

    pub(crate) fn flag_of(&self, verb: &str) -> Flag {
        self.own_flags.iter().find(|(alias, _)| *alias == verb).map_or(self.flag, |&(_, flag)| flag)
    }

    pub(crate) fn cooldown_name(&self) -> &str {
        self.cooldown_name.as_deref().unwrap_or(&self.path)
    }

    /// The words of the path before the name.
    pub(crate) fn namespace(&self) -> impl Iterator<Item = &str> {
        self.path[..self.last_space().map_or(0, |at| at + 1)].split_terminator(' ')
    }

    /// A path is too short for `rfind` to pay for setting itself up.
    #[inline]
    fn last_space(&self) -> Option<usize> {
        self.path.bytes().rposition(|byte| byte == b' ')
    }

    /// The name, then the aliases.
    pub(crate) fn verbs(&self) -> impl Iterator<Item = &str> {
        std::iter::once(self.name()).chain(self.aliases.iter().copied())
    }
}
