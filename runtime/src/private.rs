//! Everything that generated code names. None of it is a stable interface.

pub use core::any::TypeId;
pub use core::future::Future;
pub use core::marker::PhantomData;
pub use core::ops::Fn;
pub use core::option::Option::{self, None, Some};
pub use core::primitive::{bool, str};
pub use core::result::Result::{self, Err, Ok};
pub use core::{concat, file, line, module_path};

pub use std::vec;

pub use inventory::submit;

pub use crate::actions::{action, call};
pub use crate::args::parameter::{
    Argument, ByFromStr, ByType, DefaultText, Holder, Keep, MayBeNamed, MayBeRest, MayHaveRange,
    MayLead, MayOmit, MayOutliveLine, MaySeparate, MayStandInPath, NotComparable, RangeOf, Switch,
    Within, require,
};
pub use crate::args::{Args, Param, Piece, Place, Reads, abbreviated_choice, choice};
pub use crate::dispatch::handler::{CheckResult, CxFirst, HandlerReturn, Refusal, TaskFirst};
pub use crate::dispatch::start;
pub use crate::matching::abbreviation;
pub use crate::pacing::{ClockOf, NoClock, on_clock};
pub use crate::role::{RoleParameters, RoleWith, ask, judge};
pub use crate::shadow::{
    Erase, Hook, Layers, Listed, ListedModule, Method, OneHookPer, Shadowable, ShadowsSpec,
    Snapshot, State, ValidShadow, admit_listed, admit_module, is_shadowed,
};
pub use crate::table::spec::{
    Change, CommandSpec, Contents, GuardedNamespace, InstallSpec, Member, NamespaceSpec, Pack,
    Registration, RoleSpec, Site, TypeName,
};
pub use crate::{
    AA_IMM_ARGS, AA_NOSPACE, AA_SHORT, AA_VERB, ArgError, FromArg, FromWords, Game, Role, Shadow,
    ShadowHook, ShadowId, Words,
};
