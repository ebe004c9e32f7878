//! Turns what an `install!` holds into commands and namespaces, as `with` has changed them.

use std::collections::HashSet;

use super::MistakeKind;
use super::collect::Found;
use super::error::Mistakes;
use super::namespaces::{Declared, is_inside};
use super::select::{Held, select};
use super::spec::{
    AnyCommand, Change, Contents, GuardedNamespace, InstallSpec, Member, NamespaceSpec, Options,
    installs, registered,
};
use crate::args::is_placeholder;
use crate::text::same_key;

/// Adds what `install` brings to the game's commands and namespaces.
pub(super) fn unpack(
    install: &'static InstallSpec,
    commands: &mut Vec<Found>,
    namespaces: &mut Vec<Declared>,
    mistakes: &mut Mistakes,
) {
    let kept = select(install, mistakes);
    let mut brought = Vec::new();
    for held in &kept {
        if let Contents::Namespace(spec) = held.member.contents {
            namespaces.push(bring_namespace(install, held, spec, mistakes));
        }
        brought.extend(held.commands().iter().map(|&it| bring_command(held, it, mistakes)));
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

fn bring_namespace(
    install: &InstallSpec,
    held: &Held,
    spec: &NamespaceSpec,
    mistakes: &mut Mistakes,
) -> Declared {
    for change in held.changes().filter(|it| it.target.id == held.id() && !changes_only_role(it)) {
        let problem = "a namespace takes only `role`; give `ns` to its commands";
        report_bad_change(held, change, problem, mistakes);
    }
    let commands = install.pack.flatten().into_iter().flat_map(Member::commands);
    Declared {
        role: held.role(spec.role, false),
        pack_commands: Some(commands.map(|it| path(install, it.options().namespace)).collect()),
        ..Declared::new(spec, path(install, spec.path))
    }
}

fn bring_command(
    held: &Held,
    command: &'static dyn AnyCommand,
    mistakes: &mut Mistakes,
) -> Brought {
    let original = command.options();
    let mut spec = Options { role: held.role(original.role, original.guard), ..*original };
    held.changes().for_each(|change| (change.apply)(&mut spec));
    let is_for_this_one =
        |change: &Change| change.target.id == held.id() && held.commands().len() == 1;
    if let Some(change) = held.changes().find(|it| it.is_for_one && !is_for_this_one(it)) {
        let problem = "a `name` or an `alias` needs a function with one `#[command]`";
        report_bad_change(held, change, problem, mistakes);
    } else if let Some(change) = held.changes().next_back()
        && let Some(problem) = problem(original, &spec)
    {
        report_bad_change(held, change, &problem, mistakes);
    }
    let has_own_role = held.role_change(original.guard).is_some();
    Brought { member: held.member, command, original, spec, has_own_role }
}

fn report_bad_change(held: &Held, change: &Change, problem: &str, mistakes: &mut Mistakes) {
    let (site, name) = (change.site, held.member.name.text);
    let message = format!("{site}: `with` cannot change `{name}` so: {problem}");
    mistakes.add(MistakeKind::BadChange, &[site], message);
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
    kept: &[Held],
    (member, spec): (&Member, &Options),
    mistakes: &mut Mistakes,
) {
    let share_pack = |namespace| {
        installs(install.game).any(|it| it.pack.names(namespace) && it.pack.names(member.name))
    };
    let is_lost = |namespace: &&GuardedNamespace| {
        let module = namespace.name.text.trim_end_matches(|c| c != ':');
        is_inside(spec.namespace, namespace.path)
            && !kept.iter().any(|it| it.id() == namespace.name.id)
            && (member.name.text.starts_with(module) || share_pack(namespace.name))
    };
    for namespace in registered::<GuardedNamespace>().filter(is_lost) {
        let (site, command, namespace) = (install.pack.site, member.name.text, namespace.name.text);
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
