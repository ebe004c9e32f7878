//! Turns what an `install!` holds into commands and namespaces, as `with` has changed them.

use super::MistakeKind;
use super::collect::Unplaced;
use super::error::Mistakes;
use super::namespaces::{Declared, is_inside};
use super::select::{PackMember, select};
use super::spec::{
    Change, Contents, ErasedCommand, GuardedNamespace, InstallSpec, Member, NamespaceSpec, Options,
    installs, registered,
};
use crate::args::is_placeholder;
use crate::order::sort_and_dedup;
use crate::text::{same_key, words};

/// Adds what `install` brings to the game's commands and namespaces.
pub(super) fn unpack(
    install: &'static InstallSpec,
    commands: &mut Vec<Unplaced>,
    namespaces: &mut Vec<Declared>,
    mistakes: &mut Mistakes,
) {
    let kept = select(install, mistakes);
    let mut brought = Vec::new();
    for held in &kept {
        if let Contents::Namespace(spec) = held.member.contents {
            namespaces.push(bring_namespace(install, held, spec, mistakes));
        }
        for &command in held.commands() {
            brought.push(bring_command(held, command, mistakes));
        }
    }
    for &Brought { member, command, original, spec, has_own_role } in &with_guards_moved(&brought) {
        if !has_own_role && !original.guard {
            report_lost_roles(install, &kept, (member, original), mistakes);
        }
        let moved_from = (spec.namespace != original.namespace && !has_own_role)
            .then(|| path(install, original.namespace));
        let installed = Some((install, member.name.text));
        commands.push(Unplaced { spec: command, options: spec, installed, moved_from });
    }
}

fn bring_namespace(
    install: &InstallSpec,
    held: &PackMember,
    spec: &NamespaceSpec,
    mistakes: &mut Mistakes,
) -> Declared {
    for change in &held.changes {
        if change.target.id == held.id() && !changes_only_role(change) {
            let problem = "a namespace takes only `role`; give `ns` to its commands";
            report_bad_change(held, change, problem, mistakes);
        }
    }
    let mut pack_commands = Vec::new();
    for member in install.pack.flatten() {
        for command in member.commands() {
            pack_commands.push(path(install, command.options().namespace));
        }
    }
    Declared {
        role: held.role(spec.role, false),
        pack_commands: Some(pack_commands),
        ..Declared::new(spec, path(install, spec.path))
    }
}

fn bring_command(
    held: &PackMember,
    command: &'static dyn ErasedCommand,
    mistakes: &mut Mistakes,
) -> Brought {
    let original = command.options();
    let mut spec = Options { role: held.role(original.role, original.guard), ..*original };
    for change in &held.changes {
        (change.apply)(&mut spec);
    }
    let is_for_this_one =
        |change: &Change| change.target.id == held.id() && held.commands().len() == 1;
    if let Some(change) = held.changes.iter().find(|it| it.is_for_one && !is_for_this_one(it)) {
        let problem = "a `name` or an `alias` needs a function with one `#[command]`";
        report_bad_change(held, change, problem, mistakes);
    } else if let Some(change) = held.changes.last()
        && let Some(problem) = problem(original, &spec)
    {
        report_bad_change(held, change, &problem, mistakes);
    }
    let has_own_role = held.role_change(original.guard).is_some();
    Brought { member: held.member, command, original, spec, has_own_role }
}

fn report_bad_change(held: &PackMember, change: &Change, problem: &str, mistakes: &mut Mistakes) {
    let (site, name) = (change.site, held.member.name.text);
    let message = format!("{site}: `with` cannot change `{name}` so: {problem}");
    mistakes.add(MistakeKind::BadChange, &[site], message);
}

/// One of the pack's commands, before and after `with`.
#[derive(Clone, Copy)]
struct Brought {
    member: &'static Member,
    command: &'static dyn ErasedCommand,
    original: &'static Options,
    spec: Options,
    has_own_role: bool,
}

/// A pack's guard stays in front of its command when the game renames or moves that.
fn with_guards_moved(brought: &[Brought]) -> Vec<Brought> {
    let (mut all, mut commands) = (Vec::new(), Vec::new());
    for it in brought {
        if !it.spec.guard {
            commands.push(*it);
            continue;
        }
        for (namespace, name) in places_of_guard(it, brought) {
            all.push(Brought { spec: Options { namespace, name, ..it.spec }, ..*it });
        }
    }
    all.append(&mut commands);
    all
}

/// Each namespace and verb that the guard's commands have gone to, unless it was moved itself.
fn places_of_guard(guard: &Brought, brought: &[Brought]) -> Vec<(&'static str, &'static str)> {
    let place = |spec: &Options| (spec.namespace, spec.name);
    let (namespace, verb) = place(guard.original);
    let has_verb = |spec: &Options| spec.verbs().any(|own| same_key(own, verb));
    let mut places = Vec::new();
    for Brought { original, spec, .. } in brought {
        if !spec.guard && original.namespace == namespace && has_verb(original) {
            places.push(if has_verb(spec) { (spec.namespace, verb) } else { place(spec) });
        }
    }
    if places.is_empty() || place(&guard.spec) != (namespace, verb) {
        return vec![place(&guard.spec)];
    }
    sort_and_dedup(&mut places);
    places
}

/// A command may count on its namespace's role, so it does not come without that.
fn report_lost_roles(
    install: &InstallSpec,
    kept: &[PackMember],
    (member, spec): (&Member, &Options),
    mistakes: &mut Mistakes,
) {
    let share_pack = |namespace| {
        installs(install.game)
            .iter()
            .any(|it| it.pack.names(namespace) && it.pack.names(member.name))
    };
    let is_lost = |namespace: &&GuardedNamespace| {
        let module = namespace.name.text.trim_end_matches(|c| c != ':');
        is_inside(spec.namespace, namespace.path)
            && !kept.iter().any(|it| it.id() == namespace.name.id)
            && (member.name.text.starts_with(module) || share_pack(namespace.name))
    };
    for namespace in registered::<GuardedNamespace>().into_iter().filter(is_lost) {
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
    [words(install.namespace), words(own)].concat()
}

/// What `#[command]` would have refused, had the changed options been written there.
fn problem(original: &Options, spec: &Options) -> Option<String> {
    let has_arguments_of = |one: &Options, other: &Options| {
        let own = words(one.namespace);
        words(other.namespace).iter().all(|word| !is_placeholder(word) || own.contains(word))
    };
    Some(if !has_arguments_of(original, spec) || !has_arguments_of(spec, original) {
        format!("its `ns` must have the same arguments as `{}`", original.namespace)
    } else if spec.nomask && (spec.set.is_some() || spec.guard) {
        "only a global command that is no guard can be `nomask`".into()
    } else if spec.guard && (spec.overload || !spec.cooldown.is_zero()) {
        "a guard has no `overload` and no `cooldown`".into()
    } else if spec.aliases.contains(&"") {
        "an alias cannot be empty".into()
    } else {
        let of_alias = spec.own_flags.iter().find_map(|(verb, flag)| flag.check(verb).err());
        of_alias.or(spec.flag.check(spec.name).err())?.to_string()
    })
}
