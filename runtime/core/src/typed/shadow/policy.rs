//! What `valid_shadow!` stands on.
//!
//! The macro defines a permit type whose constant `GRANT` is private to its module. Outside that
//! module the same path finds [`ListedModule::GRANT`] instead, which fails to evaluate unless the
//! shadow's module is listed in `also`.

use crate::{Shadow, ShadowHook};

/// A game's one policy on who may define its shadows. Implement it with
/// `valid_shadow!`. A pack that attaches shadows needs it as a bound.
#[diagnostic::on_unimplemented(
    message = "the game `{Self}` does not say which module may define its shadows",
    label = "`{Self}` has no `valid_shadow!`",
    note = "write `valid_shadow!({Self});` in the module that holds the shadows"
)]
pub trait ValidShadow: ShadowHook {
    /// Proof that `S` is allowed. It is invariant in `S`, so it proves nothing for another type.
    #[doc(hidden)]
    type Permit<S>;

    /// The way to a permit for code that is generic over the game.
    #[doc(hidden)]
    type Listed<S: Shadow<Self>>: Listed<Self::Permit<S>>;

    /// The module of `valid_shadow!`, then those of `also`.
    #[doc(hidden)]
    const MODULES: &'static [&'static str];

    /// The error for a shadow anywhere else.
    #[doc(hidden)]
    const REFUSAL: &'static str;
}

/// The permit for shadows that privacy cannot reach.
pub trait ListedModule {
    /// The permit.
    const GRANT: Self;
}

/// [`ListedModule`], in a form that can be a bound.
pub trait Listed<Permit> {
    /// The permit.
    const PERMIT: Permit;
}

/// Stops the build with a readable error unless `module` may define shadows.
#[track_caller]
pub const fn admit_module(module: &str, allowed: &[&str], refusal: &str) {
    let mut index = 0;
    while index < allowed.len() {
        if is_allowed(module.as_bytes(), allowed[index].as_bytes()) {
            return;
        }
        index += 1;
    }
    panic!("{}", refusal);
}

/// Like [`admit_module`], for `also` alone: a claim to be in the game's own module is not believed.
#[track_caller]
pub const fn admit_listed<G: ValidShadow>(module: &str) {
    admit_module(module, G::MODULES.split_at(1).1, G::REFUSAL);
}

/// `*::shadows` is any module of that name, for a game type that crates share.
const fn is_allowed(mut module: &[u8], allowed: &[u8]) -> bool {
    let [b'*', tail @ ..] = allowed else { return is_within(module, allowed) };
    while let [_, rest @ ..] = module {
        if is_within(rest, tail) {
            return true;
        }
        module = rest;
    }
    false
}

/// Compares whole segments, so `shadows_of_mine` is not within `shadows`.
const fn is_within(mut module: &[u8], mut allowed: &[u8]) -> bool {
    while let ([first, module_rest @ ..], [expected, allowed_rest @ ..]) = (module, allowed) {
        if *first != *expected {
            return false;
        }
        (module, allowed) = (module_rest, allowed_rest);
    }
    allowed.is_empty() && matches!(module, [] | [b':', ..])
}
