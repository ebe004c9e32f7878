//! What an `install!` brings: a pack's commands and namespaces, less `except`, changed by `with`.

use std::any::TypeId;
use std::collections::HashSet;

use super::MistakeKind;
use super::collect::Found;
use super::error::Mistakes;
use super::namespaces::{Declared, is_inside};
use super::spec::{
    AnyCommand, Change, Contents, GuardedNamespace, InstallSpec, Member, Options, TypeName,
    installs, registered,
};
use crate::args::is_placeholder;
use crate::text::same_key;

/// Each command and namespace comes once, however many of the inner packs hold it.
pub(super) fn unpack(
    install: &'static InstallSpec,
    commands: &mut Vec<Found>,
    namespaces: &mut Vec<Declared>,
    mistakes: &mut Mistakes,
) {
    let members = flatten(install.pack);
    let mut find = |option, name: &TypeName| {
        let found = members.iter().find(|member| member.name.id == name.id).copied();
        if found.is_none() {
            let (site, pack) = (install.site, install.pack.name.text);
            let message = format!(
                "{site}: `{option}` names too much; remove `{}`, which is not in `{pack}`",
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

    let changes_to = |member: &Member| -> Vec<_> {
        let own = changes.iter().filter(|(_, inside)| inside.contains(&member.name.id));
        own.map(|&(change, _)| change).collect()
    };
    let kept: Vec<_> = members.iter().copied().filter(|it| taken.insert(it.name.id)).collect();
    let mut bad_change = |member: &Member, problem: String| {
        let (site, name) = (install.site, member.name.text);
        let message = format!("{site}: `with` cannot change `{name}` so: {problem}");
        mistakes.add(MistakeKind::BadChange, &[site], message);
    };

    let all = members.iter().flat_map(|member| own_commands(member));
    let inside: Vec<_> = all.map(|spec| path(install, spec.options().namespace)).collect();
    let mut brought = Vec::new();
    for &member in &kept {
        let changes = changes_to(member);
        let is_named = |change: &Change| change.target.id == member.name.id;
        if let Contents::Namespace(spec) = member.contents {
            if changes.iter().any(|it| is_named(it) && !changes_only_role(it)) {
                bad_change(
                    member,
                    "a namespace takes only `role`; give `ns` to its commands".into(),
                );
            }
            namespaces.push(Declared {
                role: changes.iter().rfind(|it| it.has_role).map_or(spec.role, |it| it.role),
                pack_commands: Some(inside.clone()),
                ..Declared::new(spec, path(install, spec.path))
            });
        }
        for &command in own_commands(member) {
            let original = command.options();
            // A guard's role says whom it stops, so a role for its whole pack is not meant for it.
            let role = changes.iter().rfind(|it| it.has_role && (!original.guard || is_named(it)));
            let mut spec = Options { role: role.map_or(original.role, |it| it.role), ..*original };
            changes.iter().for_each(|change| (change.apply)(&mut spec));
            let is_one = |change| is_named(change) && own_commands(member).len() == 1;
            if changes.iter().any(|change| change.is_for_one && !is_one(change)) {
                let problem = "a `name` or an `alias` needs a function with one `#[command]`";
                bad_change(member, problem.into());
            } else if let Some(problem) = problem(original, &spec).filter(|_| !changes.is_empty()) {
                bad_change(member, problem);
            }
            brought.push(Brought { member, command, original, spec, has_own_role: role.is_some() });
        }
    }
    follow_with_guards(&mut brought);
    for Brought { member, command, original, spec, has_own_role } in brought {
        if !has_own_role && !original.guard {
            report_lost_roles(install, &kept, (member, original), mistakes);
        }
        let moved_from = (spec.namespace != original.namespace && !has_own_role)
            .then(|| path(install, original.namespace));
        let installed = Some((install, member.name.text));
        commands.push(Found { spec: command, options: spec, installed, moved_from });
    }
}

/// One of the pack's commands, before and after `with`.
struct Brought {
    member: &'static Member,
    command: &'static dyn AnyCommand,
    original: &'static Options,
    spec: Options,
    has_own_role: bool,
}

/// A pack's guard stays in front of its command when the game renames or moves that.
fn follow_with_guards(brought: &mut Vec<Brought>) {
    let place = |spec: &Options| (spec.namespace, spec.name);
    let (guards, commands): (Vec<_>, Vec<_>) = brought.drain(..).partition(|it| it.spec.guard);
    for guard in guards {
        let (namespace, verb) = place(guard.original);
        let is_moved = |it: &Brought| place(&it.spec) != place(it.original);
        let guarded = commands.iter().filter(|it| {
            it.original.namespace == namespace && it.original.verbs().any(|own| same_key(own, verb))
        });
        let new_place = |it: &Brought| match it.spec.verbs().any(|own| same_key(own, verb)) {
            true => (it.spec.namespace, verb),
            false => place(&it.spec),
        };
        let mut places: Vec<_> = guarded.filter(|_| !is_moved(&guard)).map(new_place).collect();
        places.sort();
        places.dedup();
        if places.is_empty() {
            places.push(place(&guard.spec));
        }
        for (namespace, name) in places {
            let spec = Options { namespace, name, ..guard.spec };
            brought.push(Brought { spec, ..guard });
        }
    }
    brought.extend(commands);
}

/// A command may count on its namespace's role, so it does not come without that.
fn report_lost_roles(
    install: &InstallSpec,
    kept: &[&Member],
    (member, spec): (&Member, &Options),
    mistakes: &mut Mistakes,
) {
    let share_pack = |namespace: TypeName| {
        let mut packs = installs(install.game).map(|install| ids(install.pack));
        packs.any(|pack| pack.contains(&namespace.id) && pack.contains(&member.name.id))
    };
    let is_lost = |namespace: &&GuardedNamespace| {
        let module = namespace.name.text.trim_end_matches(|c| c != ':');
        is_inside(spec.namespace, namespace.path)
            && !kept.iter().any(|it| it.name.id == namespace.name.id)
            && (member.name.text.starts_with(module) || share_pack(namespace.name))
    };
    for namespace in registered::<GuardedNamespace>().filter(is_lost) {
        let (site, command, namespace) = (install.site, member.name.text, namespace.name.text);
        let message = format!(
            "{site}: `{command}` needs the role of the namespace `{namespace}`; install a pack \
             that holds both, or give the command a role of its own, as in `with = [{command}(role = ..)]`"
        );
        mistakes.add(MistakeKind::NamespaceLeftOut, &[site], message);
    }
}

fn changes_only_role(change: &Change) -> bool {
    let mut probe = Options { namespace: "?", ..Options::PLAIN };
    (change.apply)(&mut probe);
    change.has_role && !change.is_for_one && probe.namespace == "?"
}

/// The words of one of the pack's namespaces, where it is installed.
pub(super) fn path(install: &InstallSpec, own: &'static str) -> Vec<&'static str> {
    install.namespace.split_whitespace().chain(own.split_whitespace()).collect()
}

/// What `#[command]` would have refused, had the changed options been written there.
fn problem(original: &Options, spec: &Options) -> Option<String> {
    let arguments = |spec: &Options| -> HashSet<_> {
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
pub(super) fn flatten(member: &'static Member) -> Vec<&'static Member> {
    let inside = if let Contents::Pack(members) = member.contents { members } else { &[] };
    std::iter::once(member).chain(inside.iter().copied().flat_map(flatten)).collect()
}

pub(super) fn ids(member: &'static Member) -> HashSet<TypeId> {
    flatten(member).iter().map(|member| member.name.id).collect()
}

fn own_commands(member: &Member) -> &'static [&'static dyn AnyCommand] {
    if let Contents::Commands(specs) = member.contents { specs } else { &[] }
}
