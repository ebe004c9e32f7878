//! What a pack holds: its members at any depth, less `except`, each with the `with` that changes it.

use std::any::TypeId;
use std::cmp::Reverse;
use std::collections::HashSet;

use super::MistakeKind;
use super::error::Mistakes;
use super::namespaces::is_inside;
use super::spec::{
    AnyCommand, Change, Contents, InstallSpec, Member, PackSpec, RoleSpec, TypeName,
};

/// A member that a pack holds.
pub(super) struct Held {
    pub member: &'static Member,
    /// In the order that they apply, each with the `pack!` that makes it, or `None` for the `install!`.
    changes: Vec<(Option<TypeId>, &'static Change)>,
}

impl Held {
    pub fn id(&self) -> TypeId {
        self.member.name.id
    }

    /// Those of inner packs come first, so that the last one wins.
    pub fn changes(&self) -> impl DoubleEndedIterator<Item = &'static Change> {
        self.changes.iter().map(|&(_, change)| change)
    }

    /// The change that gives it its role, if any does.
    pub fn role_change(&self, is_guard: bool) -> Option<&'static Change> {
        self.changes().rfind(|change| self.takes_role(change, is_guard))
    }

    /// A guard's role says whom it stops, so a role for its whole pack is not meant for it.
    fn takes_role(&self, change: &Change, is_guard: bool) -> bool {
        change.has_role && (!is_guard || change.target.id == self.id())
    }

    /// What has become of the role that it was written with.
    pub fn role(&self, written: Option<RoleSpec>, is_guard: bool) -> Option<RoleSpec> {
        self.role_change(is_guard).map_or(written, |change| change.role)
    }

    pub fn commands(&self) -> &'static [&'static dyn AnyCommand] {
        self.member.commands()
    }

    /// Whether every pack that has changed `other` has changed this too.
    fn includes(&self, other: &Self) -> bool {
        other.changes.iter().all(|(by, _)| self.changes.iter().any(|(own, _)| own == by))
    }
}

/// What an `install!` brings. Each member comes once, however many of the inner packs hold it.
pub(super) fn select(install: &'static InstallSpec, mistakes: &mut Mistakes) -> Vec<Held> {
    let name = install.pack.members.first().map_or("", |pack| pack.name.text);
    select_in(&install.pack, (None, name), mistakes)
}

/// A member, and all that it holds.
fn held_by(member: &'static Member, mistakes: &mut Mistakes) -> Vec<Held> {
    let mut held = vec![Held { member, changes: Vec::new() }];
    if let Contents::Pack(pack) = member.contents {
        held.extend(select_in(pack, (Some(member.name.id), member.name.text), mistakes));
    }
    held
}

fn select_in(
    pack: &'static PackSpec,
    (id, name): (Option<TypeId>, &str),
    mistakes: &mut Mistakes,
) -> Vec<Held> {
    let named = pack.flatten();
    let mut inside = |option, target: &TypeName| -> HashSet<TypeId> {
        let Some(member) = named.iter().find(|member| member.name.id == target.id) else {
            let message = format!(
                "{}: `{option}` names too much; remove `{}`, which is not in `{name}`",
                pack.site, target.text
            );
            mistakes.add(MistakeKind::NotInPack, &[pack.site], message);
            return HashSet::new();
        };
        held_by(member, &mut Mistakes::default()).iter().map(Held::id).collect()
    };
    let left_out: HashSet<_> = pack.except.iter().flat_map(|it| inside("except", it)).collect();
    let mut changes: Vec<_> =
        pack.changes.iter().map(|change| (change, inside("with", &change.target))).collect();
    // The change to a command comes after the change to its pack, and wins.
    changes.sort_by_key(|(_, targets)| Reverse(targets.len()));

    let mut held = Vec::new();
    for member in pack.members {
        for new in held_by(member, mistakes).into_iter().filter(|it| !left_out.contains(&it.id())) {
            merge(&mut held, new, mistakes);
        }
    }
    for (at, (change, targets)) in changes.iter().enumerate() {
        let is_overruled = |it: &Held| {
            let mut later = changes[at + 1..].iter();
            later.any(|(change, targets)| change.has_role && targets.contains(&it.id()))
        };
        let changed = held.iter().filter(|it| targets.contains(&it.id()) && !is_overruled(it));
        report_mixed_roles(change, &Vec::from_iter(changed), mistakes);
        for it in held.iter_mut().filter(|it| targets.contains(&it.id())) {
            it.changes.push((id, change));
        }
    }
    held
}

/// Where two packs bring one member, the form that `with` has changed wins over the plain one.
fn merge(held: &mut Vec<Held>, new: Held, mistakes: &mut Mistakes) {
    match held.iter_mut().find(|old| old.id() == new.id()) {
        None => held.push(new),
        Some(old) if new.includes(old) => *old = new,
        Some(old) if old.includes(&new) => {}
        Some(old) => {
            let last_changes = [old.changes().next_back(), new.changes().next_back()];
            let sites: Vec<_> = last_changes.iter().flatten().map(|change| change.site).collect();
            let message = format!(
                "`{}` is changed by two packs, at {} and at {}; \
                 wrap one of them in a `pack!` that leaves it out with `except`",
                new.member.name.text, sites[0], sites[1]
            );
            mistakes.add(MistakeKind::BadChange, &sites, message);
        }
    }
}

/// One role for an owner's `wipe` and a public `whois` would open the first or close the second.
fn report_mixed_roles(change: &Change, changed: &[&Held], mistakes: &mut Mistakes) {
    if !change.has_role {
        return;
    }
    // Each role that the change replaces, with a member that has it. `None` is `inherit`.
    let (mut roles, mut guarded) = (Vec::new(), Vec::new());
    for held in changed {
        if let Contents::Namespace(namespace) = held.member.contents
            && let Some(role) = held.role(namespace.role, false)
        {
            roles.push((held.member.name.text, Some(role.written)));
            guarded.push(namespace.path);
        }
    }
    for held in changed {
        for options in held.commands().iter().map(|command| command.options()) {
            let role = held.role(options.role, options.guard).map(|role| role.written);
            let is_counted =
                role.is_none() && guarded.iter().any(|path| is_inside(options.namespace, path));
            if held.takes_role(change, options.guard) && !is_counted {
                roles.push((held.member.name.text, role));
            }
        }
    }
    let Some(((first, role), others)) = roles.split_first() else { return };
    if let Some((second, other)) = others.iter().find(|(_, other)| other != role) {
        let [role, other] =
            [role, other].map(|it| it.map_or("inherit".into(), |it| it.to_string()));
        let message = format!(
            "{}: `with` gives one role to all of `{}`, but `{first}` has `{role}` and `{second}` has \
             `{other}`; replace each role wherever it is asked with `roles = [old => new]`, or name \
             single commands",
            change.site, change.target.text
        );
        mistakes.add(MistakeKind::MixedRoles, &[change.site], message);
    }
}
