//! Keeps one missing impl from being reported by every line that needs it.
//!
//! A macro asks once, with one of these functions. The rest of its code names the type through
//! [`After`], or [assumes](super::Assumed) the answer.

use crate::{Game, ShadowHook, ValidShadow};

/// `T`, once `CHECK` has compiled. If it has not, rustc says nothing more about this type.
pub type After<const CHECK: usize, T> = <Gate<CHECK> as Open<T>>::Type;

pub struct Gate<const CHECK: usize>;

pub trait Open<T> {
    type Type;
}

impl<const CHECK: usize, T> Open<T> for Gate<CHECK> {
    type Type = T;
}

/// Compiles only for a game.
pub const fn is_game<G: Game>() -> usize {
    0
}

/// Compiles only for a game that keeps shadows.
pub const fn has_shadows<G: ShadowHook>() -> usize {
    0
}

/// Compiles only for a game that has a `valid_shadow!`.
pub const fn has_policy<G: ValidShadow>() -> usize {
    0
}
