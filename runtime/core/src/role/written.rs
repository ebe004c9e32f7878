//! Roles as data, for showing and comparing them.

use std::any::{Any, TypeId, type_name};
use std::fmt;

/// Which role a name stands for.
#[derive(Clone, Copy)]
pub struct RoleId {
    pub(crate) path: fn() -> &'static str,
    /// `None` for a role that is implemented by hand, which need not be `'static`.
    pub(crate) id: Option<TypeId>,
}

impl RoleId {
    /// That of a role from `role!`.
    pub const fn of<R: 'static>() -> Self {
        Self { path: type_name::<R>, id: Some(TypeId::of::<R>()) }
    }

    /// Its full name, such as `social::moderator`.
    pub(crate) fn path(self) -> &'static str {
        (self.path)()
    }
}

impl PartialEq for RoleId {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && self.path() == other.path()
    }
}

/// A role of one game.
#[derive(Clone, Copy)]
pub struct RoleInfo {
    /// Which role it is.
    pub role: RoleId,
    /// A `RoleFn` of the game, or the like with the role's parameters.
    pub test: &'static (dyn Any + Sync),
}

/// A role expression as it is written.
#[allow(missing_docs)]
#[derive(Clone, Copy)]
pub enum Written {
    /// `admin`, or `level` with the `arguments` `(31)`.
    Role { text: &'static str, role: RoleId, arguments: &'static str },
    /// `any`, `all` or `not`, and what it holds.
    Combined(&'static str, &'static [Self]),
}

impl Written {
    /// The role, if the expression is only its name.
    pub(crate) fn alone(self) -> Option<RoleId> {
        if let Self::Role { role, arguments: "", .. } = self { Some(role) } else { None }
    }

    /// Every role that it names.
    pub(crate) fn roles(self) -> Vec<RoleId> {
        match self {
            Self::Role { role, .. } => vec![role],
            Self::Combined(_, parts) => {
                let mut all = Vec::new();
                for part in parts {
                    all.append(&mut part.roles());
                }
                all
            }
        }
    }
}

/// `admin` and `crate::admin` are equal if they name one role.
impl PartialEq for Written {
    fn eq(&self, other: &Self) -> bool {
        match (*self, *other) {
            (
                Self::Role { role, arguments, .. },
                Self::Role { role: other, arguments: its, .. },
            ) => role == other && arguments == its,
            (Self::Combined(how, parts), Self::Combined(other, its)) => {
                how == other && parts == its
            }
            _ => false,
        }
    }
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Role { text, arguments, .. } => write!(f, "{text}{arguments}"),
            Self::Combined(how, parts) => {
                write!(f, "{how}({})", Vec::from_iter(parts.iter().map(Self::to_string)).join(", "))
            }
        }
    }
}
