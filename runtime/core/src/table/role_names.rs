//! What `CommandInfo::role` shows: the role that is in force, under a name that no other role has.

use std::any::TypeId;

use super::replace::Replacements;
use crate::role::{RoleId, Written};
use crate::text::short_name;

/// The names of the roles in one game's table.
pub(super) struct RoleNames<'a> {
    replacements: &'a Replacements,
    /// Each role in the table, with its name.
    roles: Vec<(String, RoleId)>,
}

impl<'a> RoleNames<'a> {
    pub fn new(replacements: &'a Replacements) -> Self {
        Self { replacements, roles: Vec::new() }
    }

    /// Notes the roles of one command. All must be added before any is shown.
    pub fn add(&mut self, written: Written) {
        show(written, self.replacements, &[], &mut |text, role| {
            let entry = (short_name(text), role);
            if !self.roles.contains(&entry) {
                self.roles.push(entry);
            }
            String::new()
        });
    }

    /// Each role as it is written, or by its full path if another shares its name.
    pub fn show(&self, written: Written) -> String {
        show(written, self.replacements, &[], &mut |text, role| {
            let name = short_name(text);
            let is_shared = self.roles.iter().any(|it| it.0 == name && it.1 != role);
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
            let mut shown = Vec::new();
            for &part in parts {
                shown.push(show(part, replacements, inside, name));
            }
            format!("{how}({})", shown.join(", "))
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
