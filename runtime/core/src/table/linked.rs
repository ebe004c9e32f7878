//! Checks that the crates which a game counts on were linked.

use super::error::Mistakes;
use super::install::flatten;
use super::spec::{CommandSpec, InstallSpec, registered_with_modules};
use super::{Commands, LoadError, MistakeKind};
use crate::Game;

impl<G: Game> Commands<G> {
    /// Checks that each of these crates or modules has brought this game a command or an `install!`,
    /// or is where an installed pack comes from. Rust does not link a crate that no source names.
    ///
    /// Write each as `module_path!()` gives it there, such as `"combat"` or `"combat::spells"`. A `-`
    /// counts as `_`.
    ///
    /// # Errors
    ///
    /// One [`NotLinked`](MistakeKind::NotLinked) for each that has not.
    pub fn require_linked(&self, paths: &[&str]) -> Result<&Self, LoadError> {
        let mut mistakes = Mistakes::default();
        for path in paths.iter().map(|path| path.replace('-', "_")) {
            if !sources::<G>().any(|source| is_within(source, &path)) {
                mistakes.add(MistakeKind::NotLinked, &[], advice::<G>(&path));
            }
        }
        LoadError::unless_empty(mistakes).map(|()| self)
    }
}

/// The modules of the game's commands and installs, and the full names of what is installed.
fn sources<G: Game>() -> impl Iterator<Item = &'static str> {
    let installed = registered_with_modules::<InstallSpec<G>>().flat_map(|(install, module)| {
        flatten(install.pack).into_iter().map(|member| member.name.text).chain([module])
    });
    registered_with_modules::<CommandSpec<G>>().map(|(_, module)| module).chain(installed)
}

fn is_within(source: &str, path: &str) -> bool {
    source.strip_prefix(path).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

fn advice<G: Game>(path: &str) -> String {
    let name = path.split_once("::").map_or(path, |(name, _)| name);
    let cure = match sources::<G>().any(|source| is_within(source, name)) {
        true => format!("`{name}` is linked, so check the module's name and its `#[cfg]`"),
        false => format!("write `use {name} as _;` in the program, or `install!` its pack"),
    };
    format!(
        "the game `{}` has no commands from `{path}`; {cure}. A `staticlib` also needs `--whole-archive`",
        std::any::type_name::<G>()
    )
}
