//! Checks that the crates which a game counts on were linked.

use std::any::TypeId;

use super::error::Mistakes;
use super::spec::{InstallSpec, registered_as, typed};
use super::{LoadError, MistakeKind};

/// The modules of a game's own commands and of its installs, and the full names of what those install.
/// `command` is the id of its type of spec.
pub(crate) fn sources(game: TypeId, command: TypeId) -> Vec<&'static str> {
    let mut sources = Vec::new();
    for &(_, module) in &registered_as(command) {
        sources.push(module);
    }
    for &(install, module) in &registered_as(TypeId::of::<InstallSpec>()) {
        let install = typed::<InstallSpec>(install);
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
