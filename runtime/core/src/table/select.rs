//! What a pack holds: its members at any depth, less `except`, each with the `with` that changes it.

use std::any::TypeId;

use rustc_hash::FxHashSet;

use super::MistakeKind;
use super::error::Mistakes;
use super::namespaces::is_inside;
use super::spec::{
    Change, Contents, ErasedCommand, InstallSpec, Member, PackSpec, RoleSpec, TypeName,
};
use crate::order::sort_by;
use crate::role::Written;

/// A member that a pack holds.
pub(super) struct PackMember {
    pub member: &'static Member,
    /// Those of inner packs come first, so that the last one wins.
    pub changes: Vec<&'static Change>,
    /// The `pack!` that makes each, or `None` for the `install!`.
    changed_by: Vec<Option<TypeId>>,
}

impl PackMember {
    pub fn id(&self) -> TypeId {
        self.member.name.id
    }

    /// The change that gives it its role, if any does.
    pub fn role_change(&self, is_guard: bool) -> Option<&'static Change> {
        self.changes.iter().rfind(|change| self.takes_role(change, is_guard)).copied()
    }

    /// A guard's role says whom it stops, so a role for its whole pack is not meant for it.
    fn takes_role(&self, change: &Change, is_guard: bool) -> bool {
        change.has_role && (!is_guard || change.target.id == self.id())
    }

    /// What has become of the role that it was written with.
    pub fn role(&self, written: Option<RoleSpec>, is_guard: bool) -> Option<RoleSpec> {
        self.role_change(is_guard).map_or(written, |change| change.role)
    }

    pub fn commands(&self) -> &'static [&'static dyn ErasedCommand] {
        self.member.commands()
    }

    /// Whether every pack that has changed `other` has changed this too.
    fn includes(&self, other: &Self) -> bool {
        other.changed_by.iter().all(|by| self.changed_by.contains(by))
    }
}

/// What an `install!` brings. Each member comes once, however many of the inner packs hold it.
pub(super) fn select(install: &'static InstallSpec, mistakes: &mut Mistakes) -> Vec<PackMember> {
    let name = install.pack.members.first().map_or("", |pack| pack.name.text);
    select_in(&install.pack, (None, name), mistakes)
}

/// A member, and all that it holds.
fn held_by(member: &'static Member, mistakes: &mut Mistakes) -> Vec<PackMember> {
    let mut held = vec![PackMember { member, changes: Vec::new(), changed_by: Vec::new() }];
    if let Contents::Pack(pack) = member.contents {
        held.append(&mut select_in(pack, (Some(member.name.id), member.name.text), mistakes));
    }
    held
}

fn select_in(
    pack: &'static PackSpec,
    (id, name): (Option<TypeId>, &str),
    mistakes: &mut Mistakes,
) -> Vec<PackMember> {
    let named = pack.flatten();
    // Adds `target`, and all that it holds.
    let mut add = |ids: &mut FxHashSet<TypeId>, option, target: &TypeName| {
        let Some(member) = named.iter().find(|member| member.name.id == target.id) else {
            let message = format!(
                "{}: `{option}` names too much; remove `{}`, which is not in `{name}`",
                pack.site, target.text
            );
            return mistakes.add(MistakeKind::NotInPack, &[pack.site], message);
        };
        for held in held_by(member, &mut Mistakes::default()) {
            ids.insert(held.id());
        }
    };
    let (mut left_out, mut changes) = (FxHashSet::default(), Vec::new());
    for target in pack.except {
        add(&mut left_out, "except", target);
    }
    for change in pack.changes {
        let mut targets = FxHashSet::default();
        add(&mut targets, "with", &change.target);
        changes.push((change, targets));
    }
    // The change to a command comes after the change to its pack, and wins.
    sort_by(&mut changes, |a, b| b.1.len().cmp(&a.1.len()));

    let mut held = Vec::new();
    for member in pack.members {
        for new in held_by(member, mistakes) {
            if !left_out.contains(&new.id()) {
                merge(&mut held, new, mistakes);
            }
        }
    }
    for (at, (change, targets)) in changes.iter().enumerate() {
        let is_overruled = |it: &PackMember| {
            let mut later = changes[at + 1..].iter();
            later.any(|(change, targets)| change.has_role && targets.contains(&it.id()))
        };
        let mut changed = Vec::new();
        for it in &held {
            if targets.contains(&it.id()) && !is_overruled(it) {
                changed.push(it);
            }
        }
        report_mixed_roles(change, &changed, mistakes);
        for it in &mut held {
            if targets.contains(&it.id()) {
                it.changes.push(change);
                it.changed_by.push(id);
            }
        }
    }
    held
}

/// Where two packs bring one member, the form that `with` has changed wins over the plain one.
fn merge(held: &mut Vec<PackMember>, new: PackMember, mistakes: &mut Mistakes) {
    match held.iter_mut().find(|old| old.id() == new.id()) {
        None => held.push(new),
        Some(old) if new.includes(old) => *old = new,
        Some(old) if old.includes(&new) => {}
        Some(old) => {
            let last_site = |it: &PackMember| it.changes[it.changes.len() - 1].site;
            let sites = [last_site(old), last_site(&new)];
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
fn report_mixed_roles(change: &Change, changed: &[&PackMember], mistakes: &mut Mistakes) {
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
        for command in held.commands() {
            let options = command.options();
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
        let show = |role: &Option<Written>| role.map_or("inherit".into(), |it| it.to_string());
        let (role, other) = (show(role), show(other));
        let message = format!(
            "{}: `with` gives one role to all of `{}`, but `{first}` has `{role}` and `{second}` has \
             `{other}`; replace each role wherever it is asked with `roles = [old => new]`, or name \
             single commands",
            change.site, change.target.text
        );
        mistakes.add(MistakeKind::MixedRoles, &[change.site], message);
    }
}
