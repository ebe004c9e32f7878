//! Gathers a game's commands: its own, and those of the packs that it installs.

use std::any::TypeId;
use std::collections::HashSet;

use super::namespaces::Namespaces;
use super::spec::{CommandSpec, Contents, InstallSpec, Member, RoleSpec, registered};
use super::{Body, Command, CommandInfo};
use crate::Game;
use crate::args::{Param, Signature, usage};
use crate::matching::Probe;
use crate::role::RoleFn;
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
        self.spec.set.map(|set| set.1)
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

/// The commands of one `install!`, each once, however many of its packs hold it.
fn unpack<G: Game>(install: &'static InstallSpec<G>, mistakes: &mut Vec<String>) -> Vec<Found<G>> {
    let members = flatten(install.pack);
    let mut taken = HashSet::new();
    for except in install.except {
        match members.iter().find(|member| member.0.1 == except.1) {
            Some(member) => taken.extend(flatten(member).iter().map(|member| member.0.1)),
            None => mistakes.push(format!(
                "{}: `except` names `{}`, which is not in `{}`",
                install.site, except.0, install.pack.0.0
            )),
        }
    }
    let found = members.into_iter().filter_map(|Member(name, contents)| match *contents {
        Contents::Command(spec) if taken.insert(name.1) => Some((spec, Some((install, name.0)))),
        _ => None,
    });
    found.collect()
}

/// A member and everything inside it.
fn flatten<G: Game>(member: &'static Member<G>) -> Vec<&'static Member<G>> {
    let inside = match member.1 {
        Contents::Pack(members) => members,
        Contents::Command(_) => &[],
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
    roles.extend(&spec.role);
    (command(spec, path, &roles), namespace)
}

fn command<G: Game>(
    spec: &'static CommandSpec<G>,
    path: String,
    roles: &[&RoleSpec<G>],
) -> Command<G> {
    let names: Vec<_> = roles.iter().map(|role| role.0).collect();
    let mut roles = roles.iter().map(|role| role.1);
    let nobody: RoleFn<G> = |_, _| false;
    Command {
        role: roles.next().unwrap_or(nobody),
        more_roles: roles.collect(),
        checks: spec.checks,
        flag: spec.flag,
        is_plain: names.len() == 1 && spec.checks.is_empty() && !spec.nomask && !spec.overload,
        body: Body::Function(spec.run),
        signature: Signature::new(spec.params, spec.patterns),
        takes_rest: spec.verbs[0].is_empty() || spec.params.iter().any(Param::takes_rest),
        path_probe: Probe::new(Word::of(&path).head),
        info: Box::new(CommandInfo {
            hidden: spec.hidden,
            nomask: spec.nomask,
            overload: spec.overload,
            flag: spec.flag,
            priority: spec.priority,
            aliases: &spec.verbs[1..],
            role: match names[..] {
                [name] => name.to_owned(),
                _ => format!("all({})", names.join(", ")),
            },
            set: spec.set.map(|set| set.0),
            help: undent(spec.help),
            usage: usage(&path, spec.params, spec.patterns),
            site: spec.site,
            path,
        }),
    }
}

/// Drops the space that follows each `///`.
fn undent(doc: &str) -> String {
    let lines = doc.trim().lines().map(|line| line.strip_prefix(' ').unwrap_or(line).trim_end());
    lines.collect::<Vec<_>>().join("\n")
}
