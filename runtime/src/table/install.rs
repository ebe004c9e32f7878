//! What an `install!` brings: a pack's commands and namespaces, less `except`, changed by `with`.

use std::any::TypeId;
use std::collections::HashSet;

use super::MistakeKind;
use super::collect::Found;
use super::error::Mistakes;
use super::namespaces::Declared;
use super::spec::{Change, CommandSpec, Contents, InstallSpec, Member, TypeName};
use crate::Game;
use crate::args::is_placeholder;

/// Each command and namespace comes once, however many of the inner packs hold it.
pub(super) fn unpack<G: Game>(
    install: &'static InstallSpec<G>,
    (commands, namespaces): (&mut Vec<Found<G>>, &mut Vec<Declared<G>>),
    mistakes: &mut Mistakes,
) {
    let members = flatten(install.pack);
    let mut find = |option, name: &TypeName| {
        let found = members.iter().find(|member| member.name.id == name.id).copied();
        if found.is_none() {
            let (site, pack) = (install.site, install.pack.name.text);
            let message = format!(
                "{site}: `{option}` names `{}`, which is not in `{pack}`; remove it here, or add it to the pack",
                name.text
            );
            mistakes.add(MistakeKind::NotInPack, &[site], message);
        }
        found
    };
    let mut taken: HashSet<_> =
        install.except.iter().filter_map(|it| find("except", it)).flat_map(ids).collect();
    let changes =
        install.changes.iter().filter_map(|it| Some((it, ids(find("with", &it.target)?))));
    let mut changes: Vec<_> = changes.collect();
    // The change to a command comes after the change to its pack, and wins.
    changes.sort_by_key(|(_, inside)| std::cmp::Reverse(inside.len()));

    let all = members.iter().flat_map(|member| own_commands(member));
    let inside: Vec<_> = all.map(|spec| path(install, spec.namespace)).collect();
    for member in members.iter().filter(|member| taken.insert(member.name.id)) {
        let changes = || {
            changes.iter().filter(|(_, inside)| inside.contains(&member.name.id)).map(|&(it, _)| it)
        };
        if let Contents::Namespace(spec) = member.contents {
            let (role, path) = (
                changes().rfind(|it| it.has_role).map_or(spec.role, |it| it.role),
                path(install, spec.path),
            );
            namespaces.push(Declared {
                role,
                pack_commands: Some(inside.clone()),
                ..Declared::new(spec, path)
            });
        }
        for original in own_commands(member) {
            let spec = changed(original, changes());
            let has_role = changes().any(|change| change.has_role);
            let moved_from = (spec.namespace != original.namespace && !has_role)
                .then(|| path(install, original.namespace));
            commands.push(Found { spec, installed: Some((install, member.name.text)), moved_from });
            let is_one = |change: &Change<G>| {
                change.target.id == member.name.id && own_commands(member).len() == 1
            };
            let problem = match changes().any(|change| change.is_for_one && !is_one(change)) {
                true => Some(
                    "only one command can have a `name` or an `alias`; name that command".into(),
                ),
                false => problem(original, spec).filter(|_| changes().next().is_some()),
            };
            if let Some(problem) = problem {
                let message = format!(
                    "{}: `with` cannot change `{}` so: {problem}",
                    install.site, member.name.text
                );
                mistakes.add(MistakeKind::BadChange, &[install.site], message);
            }
        }
    }
}

/// The words of one of the pack's namespaces, where it is installed.
pub(super) fn path<G: Game>(install: &InstallSpec<G>, own: &'static str) -> Vec<&'static str> {
    install.namespace.split_whitespace().chain(own.split_whitespace()).collect()
}

fn changed<G: Game>(
    original: &'static CommandSpec<G>,
    changes: impl Iterator<Item = &'static Change<G>>,
) -> &'static CommandSpec<G> {
    let mut copy = None;
    for change in changes {
        let spec: &mut CommandSpec<G> = copy.get_or_insert(CommandSpec { ..*original });
        (change.apply)(spec);
        if change.has_role {
            spec.role = change.role;
        }
    }
    copy.map_or(original, |copy| Box::leak(Box::new(copy)))
}

/// What `#[command]` would have refused, had the changed options been written there.
fn problem<G: Game>(original: &CommandSpec<G>, spec: &CommandSpec<G>) -> Option<String> {
    let arguments = |spec: &CommandSpec<G>| -> HashSet<_> {
        spec.namespace.split(' ').filter(|word| is_placeholder(word)).collect()
    };
    let mut own_flags = spec.own_flags.iter().copied().chain([(spec.name, spec.flag)]);
    Some(if arguments(original) != arguments(spec) {
        format!("its `ns` must have the same arguments as `{}`", original.namespace)
    } else if spec.nomask && (spec.set.is_some() || spec.guard) {
        "only a global command that is no guard can be `nomask`".into()
    } else if spec.guard && (spec.overload || !spec.cooldown.is_zero()) {
        "a guard has no `overload` and no `cooldown`".into()
    } else if spec.aliases.contains(&"") {
        "an alias cannot be empty".into()
    } else {
        own_flags.find_map(|(verb, flag)| flag.check(verb).err())?.to_string()
    })
}

/// A member and everything inside it.
pub(super) fn flatten<G: Game>(member: &'static Member<G>) -> Vec<&'static Member<G>> {
    let inside = if let Contents::Pack(members) = member.contents { members } else { &[] };
    std::iter::once(member).chain(inside.iter().copied().flat_map(flatten)).collect()
}

fn ids<G: Game>(member: &'static Member<G>) -> HashSet<TypeId> {
    flatten(member).iter().map(|member| member.name.id).collect()
}

pub(super) fn own_commands<G: Game>(member: &Member<G>) -> &'static [CommandSpec<G>] {
    if let Contents::Commands(specs) = member.contents { specs } else { &[] }
}
