use std::time::Duration;

use super::spec::Site;
use crate::Flag;
use crate::pacing::Pace;

/// What is known about a command or a run-time action, whichever game it belongs to.
#[derive(Clone, Debug)]
pub struct CommandInfo {
    pub(crate) hidden: bool,
    pub(crate) nomask: bool,
    pub(crate) overload: bool,
    pub(crate) guard: bool,
    /// Whether it is one of the shell's own verbs.
    pub(crate) needs_shell: bool,
    pub(crate) flag: Flag,
    pub(crate) priority: i32,
    pub(crate) path: String,
    pub(crate) aliases: &'static [&'static str],
    pub(crate) role: String,
    pub(crate) set: Option<&'static str>,
    pub(crate) pace: Pace,
    /// `None` where the path will do.
    pub(crate) cooldown_name: Option<Box<str>>,
    pub(crate) help: String,
    pub(crate) usage: Vec<String>,
    pub(crate) site: Site,
}

impl CommandInfo {
    /// The full name, such as `"area delete"` or `"team <name> add"`.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// The verb without its namespace, such as `"delete"`.
    pub fn name(&self) -> &str {
        self.path.rsplit(' ').next().unwrap_or_default()
    }

    /// The other verbs, in the same namespace.
    pub fn aliases(&self) -> &[&'static str] {
        self.aliases
    }

    /// How the verbs match.
    pub fn flag(&self) -> Flag {
        self.flag
    }

    /// Higher goes first.
    pub fn priority(&self) -> i32 {
        self.priority
    }

    /// The role as written. With those of its namespaces and its `install!`, it is `all(..)` of
    /// them, outermost first.
    pub fn role(&self) -> &str {
        &self.role
    }

    /// The type named by `on = ..`.
    pub fn set(&self) -> Option<&'static str> {
        self.set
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
    pub fn lag(&self) -> Option<Duration> {
        Some(self.pace.lag).filter(|lag| !lag.is_zero())
    }

    /// How long the actor must wait after it, to use it again.
    pub fn cooldown(&self) -> Option<Duration> {
        Some(self.pace.cooldown).filter(|cooldown| !cooldown.is_zero())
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

    pub(crate) fn cooldown_name(&self) -> &str {
        self.cooldown_name.as_deref().unwrap_or(&self.path)
    }

    /// The words of the path before the name.
    pub(crate) fn namespace(&self) -> impl Iterator<Item = &str> {
        self.path.rsplit_once(' ').into_iter().flat_map(|(namespace, _)| namespace.split(' '))
    }

    /// The name, then the aliases.
    pub(crate) fn verbs(&self) -> impl Iterator<Item = &str> {
        std::iter::once(self.name()).chain(self.aliases.iter().copied())
    }
}
