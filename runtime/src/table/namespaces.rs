use std::collections::{BTreeMap, HashSet};

use super::spec::{NamespaceSpec, RoleSpec, registered};
use crate::Game;
use crate::args::is_placeholder;
use crate::text::fold;

/// A game's `namespace!` declarations, by folded path.
pub(super) struct Namespaces<G: Game>(BTreeMap<String, &'static NamespaceSpec<G>>);

impl<G: Game> Namespaces<G> {
    pub fn collect(mistakes: &mut Vec<String>) -> Self {
        let mut specs: Vec<_> = registered::<NamespaceSpec<G>>().collect();
        specs.sort_by_key(|spec| spec.site);
        let mut declared = BTreeMap::new();
        for spec in specs {
            if let Some(first) = declared.insert(key(spec.path.split(' ')), spec) {
                mistakes.push(format!(
                    "the namespace `{}` is declared twice, at {} and at {}; keep one",
                    spec.path, first.site, spec.site
                ));
            }
        }
        Self(declared)
    }

    /// The roles of a namespace and of those around it, outermost first.
    pub fn roles_around(&self, namespace: &[&str]) -> Vec<&'static RoleSpec<G>> {
        enclosing(namespace).filter_map(|path| self.0.get(&path)?.role.as_ref()).collect()
    }

    pub fn help(&self, path: &str) -> &'static str {
        self.0.get(&key(path.split(' '))).map_or("", |spec| spec.help)
    }

    /// A childless declaration is likely a typo, which would leave the real namespace unguarded.
    pub fn report_childless<'a>(
        &self,
        used: impl Iterator<Item = &'a [&'a str]>,
        mistakes: &mut Vec<String>,
    ) {
        let used: HashSet<_> = used.flat_map(enclosing).collect();
        for (_, spec) in self.0.iter().filter(|(path, _)| !used.contains(*path)) {
            mistakes.push(format!(
                "{}: the namespace `{}` has no commands; check its spelling against their `ns`",
                spec.site, spec.path
            ));
        }
    }
}

fn enclosing(namespace: &[&str]) -> impl Iterator<Item = String> {
    (1..=namespace.len()).map(|depth| key(namespace[..depth].iter().copied()))
}

/// An argument's name is no part of it, since each command names its own parameter.
fn key<'a>(words: impl Iterator<Item = &'a str>) -> String {
    let folded = words.map(|word| if is_placeholder(word) { "<>".to_owned() } else { fold(word) });
    folded.collect::<Vec<_>>().join(" ")
}
