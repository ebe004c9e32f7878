use rustc_hash::FxHashSet;

use super::MistakeKind;
use super::collect::Placed;
use super::error::Mistakes;
use super::spec::{NamespaceSpec, RoleSpec, Site};
use crate::args::is_placeholder;
use crate::order::sort_by;
use crate::text::{Spelling, fold, words};

/// One `namespace!`, where it is in the game's table.
pub(super) struct Declared {
    pub path: Vec<&'static str>,
    /// The path, folded.
    pub key: String,
    pub role: Option<RoleSpec>,
    pub help: &'static str,
    pub site: Site,
    /// If a pack brought it, the namespace of each of that pack's commands. The game may have left
    /// those out, or moved them.
    pub pack_commands: Option<Vec<Vec<&'static str>>>,
}

impl Declared {
    pub fn new(spec: &NamespaceSpec, path: Vec<&'static str>) -> Self {
        let NamespaceSpec { role, help, site, .. } = *spec;
        Self { key: key(&path), path, role, help, site, pack_commands: None }
    }

    fn order(&self) -> (&str, bool, Site) {
        (&self.key, self.pack_commands.is_some(), self.site)
    }
}

/// A game's namespaces, sorted by key. Packs may share one with the game, whose own comes first.
pub(super) struct Namespaces(Vec<Declared>);

impl Namespaces {
    pub fn new(mut declared: Vec<Declared>, mistakes: &mut Mistakes) -> Self {
        sort_by(&mut declared, |a, b| a.order().cmp(&b.order()));
        let mut all = Vec::<Declared>::new();
        for new in declared {
            match all.last() {
                Some(first) if first.key == new.key && new.pack_commands.is_none() => {
                    let message = format!(
                        "the namespace `{}` is declared twice, at {} and at {}; keep one",
                        new.path.join(" "),
                        first.site,
                        new.site
                    );
                    mistakes.add(MistakeKind::DuplicateNamespace, &[first.site, new.site], message);
                }
                _ => all.push(new),
            }
        }
        Self(all)
    }

    fn get(&self, key: &str) -> &[Declared] {
        let later = &self.0[self.0.partition_point(|it| *it.key < *key)..];
        &later[..later.iter().position(|it| it.key != key).unwrap_or(later.len())]
    }

    /// The roles of these namespaces and of those around them, each once, outermost first.
    pub fn roles_around(&self, namespaces: &[&[&str]]) -> Vec<RoleSpec> {
        let (mut roles, mut seen) = (Vec::new(), Vec::new());
        for namespace in namespaces {
            for key in enclosing(namespace) {
                if !seen.contains(&key) {
                    for declared in self.get(&key) {
                        roles.extend(declared.role);
                    }
                    seen.push(key);
                }
            }
        }
        roles
    }

    /// The namespace with a role that `path` just misses, by words that nothing declares.
    pub fn probably_meant(&self, path: &[&str]) -> Option<&Declared> {
        let paths = enclosing(path);
        let declared = paths.iter().rposition(|path| !self.get(path).is_empty());
        let undeclared = &paths[declared.map_or(0, |last| last + 1)..];
        self.0
            .iter()
            .find(|it| it.role.is_some() && undeclared.iter().any(|path| is_near(path, &it.key)))
    }

    pub fn help(&self, path: &str) -> &'static str {
        let mut sharers = self.get(&key(&words(path))).iter();
        sharers.find(|it| !it.help.is_empty()).map_or("", |it| it.help)
    }

    /// A childless declaration is likely a typo, which would leave the real namespace unguarded.
    pub fn report_childless(&self, commands: &[Placed], mistakes: &mut Mistakes) {
        let mut used = FxHashSet::default();
        for command in commands {
            for key in enclosing(&command.namespace) {
                used.insert(key);
            }
        }
        for Declared { path, key, site, pack_commands, .. } in &self.0 {
            let mut in_pack = pack_commands.as_deref().unwrap_or_default().iter();
            if !used.contains(key) && !in_pack.any(|it| enclosing(it).contains(key)) {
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
    let is_slip = |a: &str, b: &str| {
        let (a, b) = (Spelling::new(a), Spelling::new(b));
        a.slips_from(&b).is_some() && b.slips_from(&a).is_some()
    };
    let (own, others) = (words(written), words(known));
    let letters = |path: &str| path.replace([' ', '_', '-', '.', '/', ':'], "");
    own.len() == others.len() && (0..own.len()).all(|at| is_slip(own[at], others[at]))
        || written.contains(char::is_alphanumeric) && letters(written) == letters(known)
}

/// Whether the namespace `inner` is `outer`, or is in it.
pub(super) fn is_inside(inner: &str, outer: &str) -> bool {
    enclosing(&words(inner)).contains(&key(&words(outer)))
}

/// The keys of a namespace and of those around it, outermost first.
fn enclosing(namespace: &[&str]) -> Vec<String> {
    let mut keys = Vec::new();
    for last in 0..namespace.len() {
        keys.push(key(&namespace[..last + 1]));
    }
    keys
}

/// An argument's name is no part of it, since each command names its own parameter.
fn key(words: &[&str]) -> String {
    let mut folded = Vec::new();
    for word in words {
        folded.push(if is_placeholder(word) { "<>".to_owned() } else { fold(word) });
    }
    folded.join(" ")
}
