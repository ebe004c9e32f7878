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

pub use crate::args::{Args, Param, Piece, Place, abbreviated_choice, choice};
pub use crate::diagnose::verbs::*;
pub use crate::diagnose::{
    After, AlwaysAssumed, AsMember, AsRole, Assumed, FunctionName, Has, Lacks, Lookup, Names,
    OrBlank, Resolved, has_policy, has_shadows, is_game, outside_impl, require,
};
pub use crate::game::has_vicinity;
pub use crate::matching::abbreviation;
pub use crate::pacing::{ClockFn, ClockOf, on_clock};
pub use crate::role::{
    ReplacedBy, RoleFn, RoleId, RoleInfo, RoleParameters, RoleWith, Written, ask, judge,
};
pub use crate::shadow::{
    Erase, Hook, HookInput, HookOutput, Layers, Listed, ListedModule, Method, OneHookPer,
    Shadowable, ShadowsSpec, Snapshot, State, ValidShadow, admit_listed, admit_module, any_value,
    is_hookable, is_shadowed,
};
pub use crate::table::make::{command, constant_command, keep_spec, param, role};
pub use crate::table::replace::in_force;
pub use crate::table::spec::{
    AnySpec, Change, Checks, CommandSpec, Contents, GuardedNamespace, InstallSpec, Member,
    NamespaceSpec, Pack, PackSpec, Registration, Replacement, RoleSpec, Site, TypeName,
};
pub use crate::table::uninstalled::Exported;
pub use crate::typed::action::{action, call};
pub use crate::typed::args::{
    Argument, ByFromStr, ByType, DefaultText, Holder, Keep, MayBeNamed, MayBeRest, MayHaveRange,
    MayLead, MayOmit, MayOutliveLine, MaySeparate, MayStandInPath, Parser, RangeOf, Switch, Within,
    bind, run_alone, run0, run1, run2, run3, run4, run5, run6, with_cx,
};
pub use crate::typed::handler::{
    CheckResult, CxFirst, HandlerError, HandlerReturn, Never, TaskFirst, ask_check, run_guard,
};
pub use crate::typed::{start, tell_help};
pub use crate::{
    AA_IMM_ARGS, AA_NOSPACE, AA_SHORT, AA_VERB, ArgError, FromArg, FromWords, Game, Pacing, Role,
    Scope, Shadow, ShadowHook, ShadowId, Words, anyone,
};

/// For one glob to import: a short name for this module, and the traits that stand in where an
/// inherent item does not apply.
pub mod scope {
    pub use crate::__private as __rt;
    pub use crate::diagnose::{Lacks as _, NoSpec as _};
    pub use crate::pacing::NoClock as _;
    pub use crate::typed::args::NotComparable as _;
    pub use crate::typed::handler::Refusal as _;
}
