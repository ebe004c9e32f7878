use std::collections::{BTreeMap, HashSet};

use super::MistakeKind;
use super::error::Mistakes;
use super::spec::{NamespaceSpec, RoleSpec, Site};
use crate::Game;
use crate::args::is_placeholder;
use crate::text::{Spelling, fold};

/// One `namespace!`, where it is in the game's table.
pub(super) struct Declared<G: Game> {
    pub path: Vec<&'static str>,
    pub role: Option<RoleSpec<G>>,
    pub help: &'static str,
    pub site: Site,
    /// If a pack brought it, the namespace of each of that pack's commands. The game may have left
    /// those out, or moved them.
    pub pack_commands: Option<Vec<Vec<&'static str>>>,
}

impl<G: Game> Declared<G> {
    pub fn new(spec: &NamespaceSpec<G>, path: Vec<&'static str>) -> Self {
        Self { path, role: spec.role, help: spec.help, site: spec.site, pack_commands: None }
    }
}

/// A game's namespaces, by folded path. Packs may share one with the game, whose own comes first.
pub(super) struct Namespaces<G: Game>(BTreeMap<String, Vec<Declared<G>>>);

impl<G: Game> Namespaces<G> {
    pub fn new(mut declared: Vec<Declared<G>>, mistakes: &mut Mistakes) -> Self {
        declared.sort_by_key(|it| (it.pack_commands.is_some(), it.site));
        let mut all = BTreeMap::<_, Vec<Declared<G>>>::new();
        for new in declared {
            let sharers = all.entry(key(new.path.iter().copied())).or_default();
            match sharers.last() {
                Some(first) if new.pack_commands.is_none() => {
                    let message = format!(
                        "the namespace `{}` is declared twice, at {} and at {}; keep one",
                        new.path.join(" "),
                        first.site,
                        new.site
                    );
                    mistakes.add(MistakeKind::DuplicateNamespace, &[first.site, new.site], message);
                }
                _ => sharers.push(new),
            }
        }
        Self(all)
    }

    /// The roles of these namespaces and of those around them, each once, outermost first.
    pub fn roles_around<'a>(
        &self,
        namespaces: impl Iterator<Item = &'a [&'a str]>,
    ) -> Vec<RoleSpec<G>> {
        let mut seen = HashSet::new();
        let paths = namespaces.flat_map(enclosing).filter(|path| seen.insert(path.clone()));
        paths.filter_map(|path| self.0.get(&path)).flatten().filter_map(|it| it.role).collect()
    }

    /// The namespace with a role that `path` just misses, by words that nothing declares.
    pub fn probably_meant(&self, path: &[&str]) -> Option<&Declared<G>> {
        let paths: Vec<_> = enclosing(path).collect();
        let declared = paths.iter().rposition(|path| self.0.contains_key(path));
        let undeclared = &paths[declared.map_or(0, |last| last + 1)..];
        self.0.iter().find_map(|(known, sharers)| {
            let guarded = sharers.iter().find(|it| it.role.is_some())?;
            undeclared.iter().any(|path| is_near(path, known)).then_some(guarded)
        })
    }

    pub fn help(&self, path: &str) -> &'static str {
        let mut sharers = self.0.get(&key(path.split(' '))).into_iter().flatten();
        sharers.find(|it| !it.help.is_empty()).map_or("", |it| it.help)
    }

    /// A childless declaration is likely a typo, which would leave the real namespace unguarded.
    pub fn report_childless<'a>(
        &self,
        used: impl Iterator<Item = &'a [&'a str]>,
        mistakes: &mut Mistakes,
    ) {
        let used: HashSet<_> = used.flat_map(enclosing).collect();
        for (path, sharers) in self.0.iter().filter(|(path, _)| !used.contains(*path)) {
            let is_in_pack = |it: &&Declared<G>| {
                it.pack_commands.iter().flatten().flat_map(|it| enclosing(it)).any(|it| it == *path)
            };
            for Declared { path, site, .. } in sharers.iter().filter(|it| !is_in_pack(it)) {
                let message = format!(
                    "{site}: the namespace `{}` has no commands; check its spelling against their `ns`",
                    path.join(" ")
                );
                mistakes.add(MistakeKind::EmptyNamespace, &[*site], message);
            }
        }
    }
}

/// Whether two keys differ only by the slips that a suggestion forgives, or in what parts their words.
fn is_near(written: &str, known: &str) -> bool {
    let is_slip = |(a, b): (&str, &str)| {
        let (a, b) = (Spelling::new(a), Spelling::new(b));
        a.slips_from(&b).is_some() && b.slips_from(&a).is_some()
    };
    let (words, known_words) = (written.split(' '), known.split(' '));
    let letters = |path: &str| path.replace([' ', '_', '-', '.', '/', ':'], "");
    words.clone().count() == known_words.clone().count() && words.zip(known_words).all(is_slip)
        || written.contains(char::is_alphanumeric) && letters(written) == letters(known)
}

/// Whether the namespace `inner` is `outer`, or is in it.
pub(super) fn is_inside(inner: &str, outer: &str) -> bool {
    let inner: Vec<_> = inner.split_whitespace().collect();
    enclosing(&inner).any(|path| path == key(outer.split_whitespace()))
}

fn enclosing(namespace: &[&str]) -> impl Iterator<Item = String> {
    (1..=namespace.len()).map(|depth| key(namespace[..depth].iter().copied()))
}

/// An argument's name is no part of it, since each command names its own parameter.
fn key<'a>(words: impl Iterator<Item = &'a str>) -> String {
    let folded = words.map(|word| if is_placeholder(word) { "<>".to_owned() } else { fold(word) });
    folded.collect::<Vec<_>>().join(" ")
}
