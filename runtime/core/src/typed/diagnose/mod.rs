//! What generated code leans on to turn a mistake into one readable compile error. None of it runs.

mod assume;
mod conversion;
mod gate;
mod names;
pub mod verbs;

pub use assume::{AlwaysAssumed, Assumed, Has, Lacks, NoSpec};
pub use conversion::ConvertsToFailure;
pub use gate::{After, has_policy, has_shadows, is_game};
pub use names::{
    AsMember, AsRole, FunctionName, Lookup, MemberName, Names, NoType, OrBlank, OutsideImpl,
    Resolved, RoleName, outside_impl,
};

/// A compile-time assertion whose error points at the caller.
#[track_caller]
pub const fn require(condition: bool, message: &str) {
    assert!(condition, "{}", message);
}
