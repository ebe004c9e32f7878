//! The same game three times: whole, without its admins' commands, and without its hidden ones.

use crate::{plan::Ward, world::World};

pub trait Edition: Sized + 'static {
    const HAS_STAFF: bool;
    const HAS_SECRETS: bool;

    fn add_shadow(world: &mut World<Self>, who: usize, ward: Ward);
}

/// Packs are generic, but a shadow belongs to one game.
macro_rules! edition {
    ($module:ident::$name:ident, $staff:expr, $secrets:expr, [$($pack:ident),*]) => {
        pub enum $name {}

        mod $module {
            use mudverb::prelude::*;

            use super::{Edition, Ward, World, $name};

            type Realm = World<$name>;

            install!(mudverb::builtin::help for Realm);
            $(install!(crate::commands::$pack for Realm);)*
            valid_shadow!(Realm);

            #[derive(Clone)]
            struct Charm(Ward);

            #[shadow(Realm)]
            impl Charm {
                fn hook(
                    &self,
                    next: Next<AnyCommand<Realm>>,
                    cx: &mut Cx<Realm>,
                ) -> Result<bool, Failure> {
                    self.0.consent(cx)?;
                    next(cx)
                }
            }

            impl Edition for $name {
                const HAS_STAFF: bool = $staff;
                const HAS_SECRETS: bool = $secrets;

                fn add_shadow(world: &mut Realm, who: usize, ward: Ward) {
                    world.add_shadow(who, Charm(ward)).unwrap();
                }
            }
        }
    };
}

edition!(whole::Whole, true, true, [public, staff, secrets]);
edition!(no_staff::NoStaff, false, true, [public, secrets]);
edition!(no_secrets::NoSecrets, true, false, [public, staff]);
