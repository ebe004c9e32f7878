//! Lets generated code take a missing impl on trust, since another error has reported it.

use std::marker::PhantomData;

use crate::table::spec::AnySpec;
use crate::typed::shadow::{Listed, Shadowable};
use crate::{Game, Shadow, ShadowHook, Shadows, ValidShadow};

/// What to put a bound on. It is `T` only if that lacks the trait, because a true bound on a type such as
/// `Realm<fn(&str)>` hides its associated types. The lifetime keeps rustc from checking the bound where it is written.
pub type Assumed<'a, const HAS_TRAIT: bool, T> = <&'a If<HAS_TRAIT> as Choose<T>>::Type;

/// The same, whether or not `T` has the trait.
pub type AlwaysAssumed<'a, T> = <&'a () as Choose<T>>::Type;

pub struct If<const HAS_TRAIT: bool>;

pub trait Choose<T> {
    type Type;
}

impl<T> Choose<T> for &If<true> {
    type Type = HasAll;
}

impl<T> Choose<T> for &If<false> {
    type Type = T;
}

impl<T> Choose<T> for &() {
    type Type = T;
}

/// Has a constant named after each trait: an inherent one if `T` has it, and else that of [`Lacks`].
pub struct Has<T>(PhantomData<T>);

macro_rules! has {
    ($($name:ident)*) => {
        $(#[allow(non_upper_case_globals, missing_docs)]
        impl<T: $name> Has<T> {
            pub const $name: bool = true;
        })*

        /// See [`Has`].
        #[allow(non_upper_case_globals, missing_docs)]
        pub trait Lacks {
            $(const $name: bool = false;)*
        }
    };
}

has!(Game ShadowHook ValidShadow Shadowable);

impl<T> Lacks for Has<T> {}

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

/// Has each of those traits, and no value.
pub enum HasAll {}

#[diagnostic::do_not_recommend]
impl Game for HasAll {
    type Id = u8;

    fn tell(&mut self, _: u8, _: &str) {}
}

#[diagnostic::do_not_recommend]
impl ShadowHook for HasAll {
    fn shadows(&self, _: u8) -> Option<&Shadows<Self>> {
        None
    }

    fn shadows_mut(&mut self, _: u8) -> Option<&mut Shadows<Self>> {
        None
    }
}

#[diagnostic::do_not_recommend]
impl ValidShadow for HasAll {
    type Permit<S> = ();
    type Listed<S: Shadow<Self>> = Self;

    const MODULES: &'static [&'static str] = &[];
    const REFUSAL: &'static str = "";
}

impl Listed<()> for HasAll {
    const PERMIT: () = ();
}

#[diagnostic::do_not_recommend]
impl Shadowable for HasAll {
    const COUNT: usize = 0;
    const MISCOUNTED: &'static str = "";

    type Game = Self;
    type Output = ();
    type Next<'n> = ();
    type Thunk = ();
    type Method<S> = ();
    type MethodWithId<S> = ();
}
