//! Everything that generated code names. None of it is a stable interface.

pub use core::any::TypeId;
pub use core::concat;
pub use core::future::Future;
pub use core::marker::{PhantomData, Sized};
pub use core::module_path;
pub use core::ops::Fn;
pub use core::option::Option::{self, None, Some};
pub use core::primitive::{bool, str, u8};
pub use core::result::Result::{self, Err, Ok};

pub use std::vec;

pub use inventory::submit;

pub use crate::actions::{action, call};
pub use crate::args::parameter::{
    Argument, ByFromStr, ByType, DefaultText, Holder, Keep, MayBeNamed, MayBeRest, MayHaveRange,
    MayLead, MayOmit, MayOutliveLine, MaySeparate, MayStandInPath, NotComparable, RangeOf, Readers,
    Switch, Within,
};
pub use crate::args::{Args, Param, Piece, Place, Reads, abbreviated_choice, choice};
pub use crate::diagnose::{
    After, AnyPriority, AsMember, AsRole, Assumed, Claim, Lookup, Names, OrBlank, Priority,
    Resolved, Verb, has_policy, has_shadows, is_game, outside_impl, require, sole,
};
pub use crate::dispatch::handler::{
    CheckResult, CxFirst, HandlerError, HandlerReturn, Refusal, TaskFirst, ask_check,
};
pub use crate::dispatch::start;
pub use crate::game::has_vicinity;
pub use crate::matching::abbreviation;
pub use crate::pacing::{ClockOf, on_clock};
pub use crate::role::{RoleParameters, RoleWith, ask, judge};
pub use crate::shadow::{
    Erase, Hook, HookInput, HookOutput, Layers, Listed, ListedModule, Method, OneHookPer,
    Shadowable, ShadowsSpec, Snapshot, State, ValidShadow, admit_listed, admit_module, is_hookable,
    is_shadowed,
};
pub use crate::table::spec::{
    AnySpec, Change, CommandSpec, Contents, GuardedNamespace, InstallSpec, Member, NamespaceSpec,
    Pack, Registration, RoleSpec, Site, TypeName, keep_params, keep_spec,
};
pub use crate::{
    AA_IMM_ARGS, AA_NOSPACE, AA_SHORT, AA_VERB, ArgError, FromArg, FromWords, Game, Role, Shadow,
    ShadowHook, ShadowId, Words,
};

/// The traits that stand in where an inherent item does not apply, for one glob to import.
pub mod fallbacks {
    pub use crate::diagnose::NoSpec as _;
    pub use crate::pacing::NoClock as _;
}
