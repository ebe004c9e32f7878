//! Gathers a game's commands: its own, and those of the packs that it installs.

use std::any::TypeId;
use std::collections::HashSet;

use super::namespaces::Namespaces;
use super::spec::{CommandSpec, Contents, InstallSpec, Member, registered};
use super::{Body, Command, Definition};
use crate::Game;
use crate::text::Word;

/// A command, and where it goes in the table.
pub(super) struct Placed<G: Game> {
    pub command: &'static Command<G>,
    pub spec: &'static CommandSpec<G>,
    pub namespace: Vec<&'static str>,
    installed: Option<Installed<G>>,
}

/// The `install!` that brought a command, and the command's name in Rust.
type Installed<G> = (&'static InstallSpec<G>, &'static str);

type Found<G> = (&'static CommandSpec<G>, Option<Installed<G>>);

impl<G: Game> Placed<G> {
    pub fn set(&self) -> Option<TypeId> {
        self.spec.set.map(|set| set.id)
    }

    /// The mistake, unless this and `other` share `verb` on purpose.
    pub fn clash(&self, other: &Self, verb: &str) -> Option<String> {
        let on_purpose = self.spec.overload && other.spec.overload;
        if on_purpose && self.spec.priority != other.spec.priority {
            return None;
        }
        let cure = match other.installed.or(self.installed) {
            // Where the pack defines a command may not be where its users can name it.
            Some((_, name)) => format!(
                "give an `install!` a namespace with `ns = \"..\"`, \
                 or leave one command out, as in `except = [path::to::{}]`",
                name.rsplit("::").next().unwrap_or(name)
            ),
            None if on_purpose => "give each overload a different `priority`".to_owned(),
            None => "rename one, or give both `overload` and a different `priority`".to_owned(),
        };
        let path = [&self.namespace[..], &[verb]].concat().join(" ");
        Some(match (self.installed, other.installed) {
            (Some((here, name)), Some((there, same))) if name == same => format!(
                "`{path}` is installed twice, at {} and at {}; {cure}",
                here.site, there.site
            ),
            _ => format!(
                "`{path}` is defined twice, at {} and at {}; {cure}",
                whereabouts((self.spec, self.installed)),
                whereabouts((other.spec, other.installed))
            ),
        })
    }
}

fn whereabouts<G: Game>((spec, installed): Found<G>) -> String {
    match installed {
        Some((install, _)) => format!("{} (installed at {})", spec.site, install.site),
        None => spec.site.to_string(),
    }
}

/// Sorted, so that link order decides nothing.
pub(super) fn collect<G: Game>(
    namespaces: &Namespaces<G>,
    mistakes: &mut Vec<String>,
) -> Vec<Placed<G>> {
    let mut specs: Vec<_> = registered::<CommandSpec<G>>().map(|spec| (spec, None)).collect();
    for install in registered::<InstallSpec<G>>() {
        specs.extend(unpack(install, mistakes));
    }
    let (commands, paths): (Vec<_>, Vec<_>) =
        specs.iter().map(|&found| place(found, namespaces, mistakes)).unzip();
    let placed = commands.leak().iter().zip(paths).zip(specs);
    let mut placed: Vec<_> = placed
        .map(|((command, namespace), (spec, installed))| Placed {
            command,
            spec,
            namespace,
            installed,
        })
        .collect();
    placed.sort_by_cached_key(|Placed { command, installed, .. }| {
        let info = &command.info;
        let install_site = installed.map(|(install, _)| install.site);
        (info.path(), info.set, std::cmp::Reverse(info.priority), info.site, install_site)
    });
    placed
}

/// The shell's own verbs.
pub(super) fn for_shells<G: Game>(
    verbs: &'static Member<G>,
    namespaces: &Namespaces<G>,
    mistakes: &mut Vec<String>,
) -> Vec<Placed<G>> {
    let specs = flatten(verbs).into_iter().flat_map(|member| match member.contents {
        Contents::Commands(specs) => specs,
        Contents::Pack(_) => &[],
    });
    let placed = specs.map(|spec| {
        let (mut command, namespace) = place((spec, None), namespaces, mistakes);
        command.keep_for_shells();
        Placed { command: Box::leak(Box::new(command)), spec, namespace, installed: None }
    });
    placed.collect()
}

/// The commands of one `install!`, each once, however many of its packs hold it.
fn unpack<G: Game>(install: &'static InstallSpec<G>, mistakes: &mut Vec<String>) -> Vec<Found<G>> {
    let members = flatten(install.pack);
    let mut taken = HashSet::new();
    for except in install.except {
        match members.iter().find(|member| member.name.id == except.id) {
            Some(member) => taken.extend(flatten(member).iter().map(|member| member.name.id)),
            None => mistakes.push(format!(
                "{}: `except` names `{}`, which is not in `{}`",
                install.site, except.text, install.pack.name.text
            )),
        }
    }
    let found = members.into_iter().flat_map(|Member { name, contents }| {
        let specs = match *contents {
            Contents::Commands(specs) if taken.insert(name.id) => specs,
            _ => &[],
        };
        specs.iter().map(move |spec| (spec, Some((install, name.text))))
    });
    found.collect()
}

/// A member and everything inside it.
fn flatten<G: Game>(member: &'static Member<G>) -> Vec<&'static Member<G>> {
    let inside = match member.contents {
        Contents::Pack(members) => members,
        Contents::Commands(_) => &[],
    };
    std::iter::once(member).chain(inside.iter().copied().flat_map(flatten)).collect()
}

/// The command, and the words of its namespace.
fn place<G: Game>(
    (spec, installed): Found<G>,
    namespaces: &Namespaces<G>,
    mistakes: &mut Vec<String>,
) -> (Command<G>, Vec<&'static str>) {
    let install = installed.map(|(install, _)| install);
    let outer = install.map_or("", |install| install.namespace);
    let namespace: Vec<_> =
        outer.split_whitespace().chain(spec.namespace.split_whitespace()).collect();
    let path = [&namespace[..], &spec.verbs[..1]].concat().join(" ");

    let mut roles = namespaces.roles_around(&namespace);
    if spec.role.is_none() && roles.is_empty() {
        mistakes.push(format!(
            "{}: `{path}` says `role = inherit`, but no namespace around it has a role; \
             check its `ns`, or declare one with `namespace!`",
            whereabouts((spec, installed))
        ));
    }
    roles.extend(install.and_then(|install| install.role.as_ref()));
    // A guard's role says whom it stops, so each further one would let more people pass.
    if spec.guard && spec.role.is_some() {
        roles.clear();
    }
    roles.extend(&spec.role);
    let has_slash = |word: &&&str| Word::of(word).verb(&G::SYNTAX).end < word.len();
    if let Some(word) = namespace.iter().chain(spec.verbs).find(has_slash) {
        mistakes.push(format!(
            "{}: nobody can type `{word}`, because the game's `SYNTAX` reads `/` as the start of a switch; rename it",
            whereabouts((spec, installed))
        ));
    }
    let definition = Definition {
        spec: Some(spec),
        namespace: &namespace,
        name: spec.verbs[0],
        flag: spec.flag,
        site: spec.site,
    };
    let mut command = Command::new(definition, Body::Function(spec.run));
    command.set_roles(&roles);
    (command, namespace)
}
