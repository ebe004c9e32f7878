//! Where shadows are kept, and who may define them.
//!
//! Only this crate can give `Realm` a policy, and it cannot know a game's modules. So this is what
//! `valid_shadow!` writes, for any crate's module that is called `shadows`.

use std::marker::PhantomData;

use bevy_ecs::prelude::*;
use mudverb::__private::{Listed, ListedModule, Registration, ShadowsSpec, admit_listed, submit};
use mudverb::{Shadow, ShadowHook, ValidShadow};

use crate::{Realm, Shadows};

impl ShadowHook for Realm {
    fn shadows(&self, entity: Entity) -> Option<&mudverb::Shadows<Self>> {
        Some(&self.world.get::<Shadows>(entity)?.0)
    }

    fn shadows_mut(&mut self, entity: Entity) -> Option<&mut mudverb::Shadows<Self>> {
        Some(&mut self.world.get_mut::<Shadows>(entity)?.into_inner().0)
    }

    fn prevent_shadow(&self, entity: Entity, name: &str) -> bool {
        self.hooks().any(|hooks| hooks.prevent_shadow(self, entity, name))
    }
}

pub struct Permit<S>(PhantomData<fn(S) -> S>);

impl<S: Shadow<Realm>> ListedModule for Permit<S> {
    const GRANT: Self = {
        admit_listed::<Realm>(S::MODULE);
        Self(PhantomData)
    };
}

impl<S: Shadow<Realm>> Listed<Self> for Permit<S> {
    const PERMIT: Self = Self::GRANT;
}

impl ValidShadow for Realm {
    type Permit<S> = Permit<S>;
    type Listed<S: Shadow<Self>> = Permit<S>;

    const MODULES: &'static [&'static str] = &[module_path!(), "*::shadows"];
    const REFUSAL: &'static str = "a shadow of `Realm` may be defined only inside a module called `shadows`; move this one there";
}

submit! { Registration(|| &const { ShadowsSpec::<Realm>::new(Realm::shadows) }, module_path!()) }
