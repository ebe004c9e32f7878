//! Keeps one missing impl from being reported by every line that needs it.
//!
//! A macro asks once, with one of these functions. The rest of its code either assumes the answer,
//! with `where for<'a> Realm: Game` or [`Assumed`], or names the type through [`After`].

use crate::table::spec::AnySpec;
use crate::{Game, ShadowHook, ValidShadow};

/// `T`, once `CHECK` has compiled. If it has not, rustc says nothing more about this type.
pub type After<const CHECK: usize, T> = <Gate<CHECK> as Open<T>>::Type;

/// `T`. Because of the lifetime, rustc takes a bound on this on trust. It is then the same bound for
/// each command of a game, as `for<'a>` is not, so they share rustc's caches.
pub type Assumed<'a, T> = <&'a () as Open<T>>::Type;

pub struct Gate<const CHECK: usize>;

pub trait Open<T> {
    type Type;
}

impl<Any, T> Open<T> for Any {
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

/// What these names find where the inherent items assumed something false.
pub trait NoSpec {
    /// Nothing to check.
    const __CHECKS: () = ();

    /// Nothing to register.
    fn __spec() -> AnySpec {
        &()
    }
}

impl<T> NoSpec for T {}
