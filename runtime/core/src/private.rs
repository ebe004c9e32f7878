//! Everything that generated code names. None of it is a stable interface.

pub use core::any::TypeId;
pub use core::concat;
pub use core::future::Future;
pub use core::marker::{PhantomData, Sized};
pub use core::module_path;
pub use core::ops::Fn;
pub use core::option::Option::{self, None, Some};
pub use core::primitive::{bool, str, u8, usize};
pub use core::result::Result::{self, Err, Ok};

pub use std::vec;

pub use inventory::submit;

pub use crate::__in_errors::*;
pub use crate::args::{Args, Param, Piece, Place, abbreviated_choice, choice};
pub use crate::matching::abbreviation;
pub use crate::role::{RoleId, RoleInfo, Written, judge};
pub use crate::table::spec::{
    AnySpec, Change, Contents, GuardedNamespace, InstallSpec, Member, NamespaceSpec, PackSpec,
    Registration, Replacement, RoleSpec, Site, TypeName,
};
pub use crate::table::uninstalled::Exported;
pub use crate::typed::action::{action, call};
pub use crate::typed::args::{
    Holder, Keep, Parser, Within, bind, run_alone, run0, run1, run2, run3, run4, run5, run6,
    with_cx,
};
pub use crate::typed::diagnose::{
    After, AlwaysAssumed, AsMember, AsRole, Assumed, Has, Lacks, Lookup, Names, OrBlank, Resolved,
    require,
};
pub use crate::typed::game::has_vicinity;
pub use crate::typed::handler::{Never, run_guard};
pub use crate::typed::make::{command, constant_command, keep_spec, param, role};
pub use crate::typed::pacing::{ClockFn, ClockOf};
pub use crate::typed::role::{RoleFn, ask, in_force};
pub use crate::typed::shadow::{
    Erase, Hook, Layers, Listed, Method, Shadowable, Snapshot, State, ValidShadow, admit_listed,
    admit_module, any_value, is_shadowed,
};
pub use crate::typed::shadowed::ShadowsSpec;
pub use crate::typed::spec::{Checks, CommandSpec, Ran};
pub use crate::typed::{start, tell_help};
pub use crate::{
    AA_IMM_ARGS, AA_NOSPACE, AA_SHORT, AA_VERB, ArgError, Cx, FromArg, FromWords, Game, Pacing,
    Role, Scope, Shadow, ShadowHook, ShadowId, Words, anyone,
};

/// For one glob to import: a short name for this module, and the traits that stand in where an
/// inherent item does not apply.
pub mod scope {
    pub use crate::__private as __rt;
    pub use crate::typed::args::NotComparable as _;
    pub use crate::typed::diagnose::{Lacks as _, NoSpec as _};
    pub use crate::typed::handler::Refusal as _;
    pub use crate::typed::pacing::NoClock as _;
}
