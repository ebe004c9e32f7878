//! Checks that the crates which a game counts on were linked.

use std::any::TypeId;

use super::error::Mistakes;
use super::spec::{InstallSpec, registered_with_modules};
use super::{LoadError, MistakeKind};

/// Adds the modules of the game's installs, and the full names of what they install, to those of
/// its own commands.
pub(crate) fn sources(game: TypeId, mut sources: Vec<&'static str>) -> Vec<&'static str> {
    for (install, module) in registered_with_modules::<InstallSpec>() {
        if install.game == game {
            sources.push(module);
            sources.extend(install.pack.flatten().iter().map(|member| member.name.text));
        }
    }
    sources
}

pub(crate) fn require(game: &str, sources: &[&str], paths: &[&str]) -> Result<(), LoadError> {
    let is_linked = |path: &str| sources.iter().any(|source| is_within(source, path));
    let mut mistakes = Mistakes::default();
    for path in paths.iter().map(|path| path.replace('-', "_")).filter(|path| !is_linked(path)) {
        let name = path.split_once("::").map_or(&*path, |(name, _)| name);
        let cure = match is_linked(name) {
            true => format!("`{name}` is linked, so check the module's name and its `#[cfg]`"),
            false => format!("write `use {name} as _;` in the program, or `install!` its pack"),
        };
        let message = format!(
            "the game `{game}` has no commands from `{path}`; {cure}. A `staticlib` also needs `--whole-archive`"
        );
        mistakes.add(MistakeKind::NotLinked, &[], message);
    }
    LoadError::unless_empty(mistakes)
}

fn is_within(source: &str, path: &str) -> bool {
    source.strip_prefix(path).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}
