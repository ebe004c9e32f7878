//! The traits and functions that rustc names when it refuses a macro's output. None of it is a
//! stable interface.
//!
//! rustc prints the whole path of anything that only a `#[doc(hidden)]` module exports, and a user's
//! snapshot of an error would then change whenever that moved. This module is hidden only where
//! `mudverb` re-exports it, so rustc prints `HandlerReturn`, and not `mudverb::__private::HandlerReturn`.

pub use crate::typed::args::{
    Argument, BorrowsWord, ByFromStr, ByType, DefaultText, ManyValues, MayBeNamed, MayBeRest,
    MayHaveRange, MayLead, MayOmit, MayOutliveLine, MaySeparate, MayStandInPath, OneValue,
    OptionalValue, OwnsData, RangeOf, SwitchType, WholeLine,
};
pub use crate::typed::diagnose::verbs::*;
pub use crate::typed::diagnose::{
    ConvertsToFailure, FunctionName, MemberName, NoType, OutsideImpl, RoleName, has_policy,
    has_shadows, is_game, outside_impl,
};
pub use crate::typed::handler::{
    Check, CheckResult, CxFirst, Handled, HandlerError, HandlerReturn, TaskFirst, ask_check,
};
pub use crate::typed::pacing::on_clock;
pub use crate::typed::role::{ReplacedBy, RoleParameters, RoleWith};
pub use crate::typed::shadow::{HookInput, HookOutput, ListedModule, OneHookPer, is_hookable};
pub use crate::typed::spec::Pack;
