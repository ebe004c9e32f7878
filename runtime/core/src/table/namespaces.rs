use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::MistakeKind;
use super::error::Mistakes;
use super::spec::{NamespaceSpec, RoleSpec, Site};
use crate::args::is_placeholder;
use crate::text::{Spelling, fold};

/// One `namespace!`, where it is in the game's table.
pub(super) struct Declared {
    pub path: Vec<&'static str>,
    pub role: Option<RoleSpec>,
    pub help: &'static str,
    pub site: Site,
    /// If a pack brought it, the namespace of each of that pack's commands. The game may have left
    /// those out, or moved them.
    pub pack_commands: Option<Vec<Vec<&'static str>>>,
}

impl Declared {
    pub fn new(spec: &NamespaceSpec, path: Vec<&'static str>) -> Self {
        Self { path, role: spec.role, help: spec.help, site: spec.site, pack_commands: None }
    }
}

/// A game's namespaces, by folded path. Packs may share one with the game, whose own comes first.
pub(super) struct Namespaces(BTreeMap<String, Vec<Declared>>);

impl Namespaces {
    pub fn new(mut declared: Vec<Declared>, mistakes: &mut Mistakes) -> Self {
        declared.sort_by_key(|it| (it.pack_commands.is_some(), it.site));
        let mut all = BTreeMap::<_, Vec<_>>::new();
        for new in declared {
            all.entry(key(&new.path)).or_default().push(new);
        }
        for sharers in all.values_mut() {
            while sharers.get(1).is_some_and(|new| new.pack_commands.is_none()) {
                let (new, first) = (sharers.remove(1), &sharers[0]);
                let message = format!(
                    "the namespace `{}` is declared twice, at {} and at {}; keep one",
                    new.path.join(" "),
                    first.site,
                    new.site
                );
                mistakes.add(MistakeKind::DuplicateNamespace, &[first.site, new.site], message);
            }
        }
        Self(all)
    }

    fn get(&self, key: &str) -> &[Declared] {
        self.0.get(key).map_or(&[], Vec::as_slice)
    }

    /// The roles of these namespaces and of those around them, each once, outermost first.
    pub fn roles_around(&self, namespaces: [&[&str]; 2]) -> Vec<RoleSpec> {
        let mut roles = Vec::new();
        for path in enclosing_any(&mut namespaces.into_iter()) {
            roles.extend(self.get(&path).iter().filter_map(|it| it.role));
        }
        roles
    }

    /// The namespace with a role that `path` just misses, by words that nothing declares.
    pub fn probably_meant(&self, path: &[&str]) -> Option<&Declared> {
        let paths = enclosing(path);
        let declared = paths.iter().rposition(|path| !self.get(path).is_empty());
        let undeclared = &paths[declared.map_or(0, |last| last + 1)..];
        self.0.iter().find_map(|(known, sharers)| {
            let guarded = sharers.iter().find(|it| it.role.is_some())?;
            undeclared.iter().any(|path| is_near(path, known)).then_some(guarded)
        })
    }

    pub fn help(&self, path: &str) -> &'static str {
        let mut sharers = self.get(&key(&Vec::from_iter(path.split(' ')))).iter();
        sharers.find(|it| !it.help.is_empty()).map_or("", |it| it.help)
    }

    /// A childless declaration is likely a typo, which would leave the real namespace unguarded.
    pub fn report_childless(
        &self,
        used: &mut dyn Iterator<Item = &[&str]>,
        mistakes: &mut Mistakes,
    ) {
        let used = FxHashSet::from_iter(enclosing_any(used));
        for (path, sharers) in self.0.iter().filter(|(path, _)| !used.contains(*path)) {
            let is_in_pack = |it: &&Declared| {
                let commands = it.pack_commands.as_deref().unwrap_or_default();
                commands.iter().any(|namespace| enclosing(namespace).contains(path))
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
    enclosing(&inner).contains(&key(&Vec::from_iter(outer.split_whitespace())))
}

/// The keys of a namespace and of those around it, outermost first.
fn enclosing(namespace: &[&str]) -> Vec<String> {
    (1..=namespace.len()).map(|depth| key(&namespace[..depth])).collect()
}

/// The same for several, each key once.
fn enclosing_any(namespaces: &mut dyn Iterator<Item = &[&str]>) -> Vec<String> {
    let mut seen = FxHashSet::default();
    namespaces.flat_map(enclosing).filter(|path| seen.insert(path.clone())).collect()
}

/// An argument's name is no part of it, since each command names its own parameter.
fn key(words: &[&str]) -> String {
    let folded =
        words.iter().map(|word| if is_placeholder(word) { "<>".to_owned() } else { fold(word) });
    folded.collect::<Vec<_>>().join(" ")
}
