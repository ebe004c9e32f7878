//! What `CommandInfo::role` shows: the role that is in force, under a name that no other role has.

use std::any::TypeId;
use std::collections::HashMap;

use super::replace::Replacements;
use crate::role::{RoleId, Written};
use crate::text::short_name;

/// The names of the roles in one game's table.
pub(super) struct RoleNames<'a> {
    replacements: &'a Replacements,
    /// The roles that each name stands for, somewhere in the table.
    namesakes: HashMap<String, Vec<RoleId>>,
}

impl<'a> RoleNames<'a> {
    pub fn new(replacements: &'a Replacements, all: &mut dyn Iterator<Item = Written>) -> Self {
        let mut namesakes = HashMap::<_, Vec<_>>::new();
        for written in all {
            show(written, replacements, &[], &mut |text, role| {
                let roles = namesakes.entry(short_name(text)).or_default();
                roles.extend((!roles.contains(&role)).then_some(role));
                String::new()
            });
        }
        Self { replacements, namesakes }
    }

    /// Each role as it is written, or by its full path if another shares its name.
    pub fn show(&self, written: Written) -> String {
        show(written, self.replacements, &[], &mut |text, role| {
            let is_shared = self.namesakes.get(&short_name(text)).is_some_and(|it| it.len() > 1);
            if is_shared { role.path() } else { text }.to_owned()
        })
    }
}

/// What a run-time action shows for its role.
pub(crate) fn name_in_force(game: TypeId, role: RoleId) -> String {
    let written = Written::Role { text: role.path(), role, arguments: "" };
    show(written, &Replacements::of(game), &[], &mut |text, _| short_name(text))
}

/// `written` with its roles replaced, but for those whose replacement it is `inside`.
fn show(
    written: Written,
    replacements: &Replacements,
    inside: &[RoleId],
    name: &mut dyn FnMut(&str, RoleId) -> String,
) -> String {
    match written {
        Written::Combined(how, parts) => {
            let parts = parts.iter().map(|&part| show(part, replacements, inside, name));
            format!("{how}({})", Vec::from_iter(parts).join(", "))
        }
        Written::Role { text, role, arguments } => {
            let shown = match replacements.get(role).filter(|_| !inside.contains(&role)) {
                Some(it) => show(it.new.written, replacements, &[inside, &[role]].concat(), name),
                None => name(text, role),
            };
            shown + arguments
        }
    }
}
