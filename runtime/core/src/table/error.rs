use std::error::Error;
use std::fmt;

use super::spec::Site;
use crate::order::sort_and_dedup;

/// Why a game's commands could not be loaded. It lists every mistake, each with its file and line.
#[derive(Clone, PartialEq, Eq)]
pub struct LoadError {
    mistakes: Vec<Mistake>,
}

/// One mistake of a [`LoadError`]. Its `Display` says what to write.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mistake {
    message: String,
    kind: MistakeKind,
    sites: Vec<Site>,
}

/// The class of a [`Mistake`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum MistakeKind {
    /// Two commands share a verb by accident.
    DuplicateVerb,
    /// A game declares one namespace twice.
    DuplicateNamespace,
    /// A declared namespace has no commands.
    EmptyNamespace,
    /// A command says `role = inherit`, and no namespace around it has a role.
    NothingToInherit,
    /// An undeclared namespace is spelled almost like one that has a role.
    MisspelledNamespace,
    /// A parameter's `range` is empty, or lacks its `default`.
    BadRange,
    /// A pack's command is `on` a set, and the game has no [vicinity](crate::Game::vicinity).
    NoVicinity,
    /// Nobody can type a verb in the game's dialect.
    UntypeableVerb,
    /// `except` or `with` names something that is not in the pack.
    NotInPack,
    /// `with` gives a command options that it cannot have, or two packs change one command.
    BadChange,
    /// A pack's command is installed without the namespace whose role it needs.
    NamespaceLeftOut,
    /// The game has no commands.
    NoCommands,
    /// A crate or module that the game [requires](crate::Commands::require_linked) has brought none.
    NotLinked,
    /// Nothing installs a `pub` generic command of the crate that defines the game.
    NeverInstalled,
    /// `with` gives one role to members whose roles differ.
    MixedRoles,
    /// `roles` replaces one role twice.
    RoleReplacedTwice,
    /// `roles` replaces a role by itself, or by one that leads back to it.
    RoleCycle,
}

impl LoadError {
    pub(super) fn unless_empty(Mistakes(mut mistakes): Mistakes) -> Result<(), Self> {
        sort_and_dedup(&mut mistakes);
        if mistakes.is_empty() { Ok(()) } else { Err(Self { mistakes }) }
    }

    /// Every mistake. There is at least one.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }
}

impl Mistake {
    /// Its class.
    pub fn kind(&self) -> MistakeKind {
        self.kind
    }

    /// The file and line of each declaration that is at fault.
    pub fn locations(&self) -> impl ExactSizeIterator<Item = (&'static str, u32)> {
        self.sites.iter().map(|site| (site.file, site.line))
    }
}

/// Those found so far.
#[derive(Default)]
pub(super) struct Mistakes(Vec<Mistake>);

impl Mistakes {
    pub fn add(&mut self, kind: MistakeKind, sites: &[Site], message: String) {
        self.0.push(Mistake { message, kind, sites: sites.to_vec() });
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for mistake in &self.mistakes {
            write!(f, "{separator}{mistake}")?;
            separator = "\n";
        }
        Ok(())
    }
}

/// The same text as `Display`, because this is what `main` and `unwrap` print.
impl fmt::Debug for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Error for Mistake {}

impl Error for LoadError {}
