//! Everything that generated code names. None of it is a stable interface.

pub use core::any::TypeId;
pub use core::future::Future;
pub use core::marker::PhantomData;
pub use core::ops::Fn;
pub use core::option::Option::{self, None, Some};
pub use core::primitive::{bool, str};
pub use core::result::Result::{self, Err, Ok};
pub use core::{concat, file, line, module_path};

pub use inventory::submit;

pub use crate::args::glue::{
    Argument, DefaultText, MayBeNamed, MayHaveRange, MayLead, MayOmit, MayOutliveLine, RangeOf,
    Switch, Within, choice, require,
};
pub use crate::args::{Args, Param, Piece, Place};
pub use crate::dispatch::glue::{CheckResult, CxFirst, Outcome, TaskFirst, start};
pub use crate::matching::abbreviation;
pub use crate::role::judge;
pub use crate::shadow::glue::{
    Erase, Hook, Layers, ListedModule, Method, OneHookPer, Shadowable, ShadowsSpec, Snapshot,
    State, ValidShadow, admit_listed, admit_module, is_shadowed,
};
pub use crate::table::spec::{
    CommandSpec, Contents, Entry, InstallSpec, Member, Named, NamespaceSpec, Pack, RoleSpec, Site,
};
pub use crate::{
    AA_IMM_ARGS, AA_NOSPACE, AA_SHORT, AA_VERB, ArgError, FromArg, Game, Role, Shadow, ShadowHook,
    ShadowId,
};
