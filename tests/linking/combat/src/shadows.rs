//! The module that the realm's `valid_shadow!` lists.

use linking_realm::{Realm, armor};
use mudverb::prelude::*;

/// Adds to armor.
#[derive(Clone)]
pub struct Shield(pub u32);

#[shadow(Realm)]
impl Shield {
    fn cover(&self, next: Next<armor>, realm: &Realm, who: ()) -> u32 {
        next(realm, who) + self.0
    }
}

/// A module inside a listed one is allowed too.
pub mod curses {
    use super::*;

    /// Refuses every command.
    #[derive(Clone)]
    pub struct Stun;

    #[shadow(Realm)]
    impl Stun {
        fn refuse(&self, _: Next<AnyCommand<Realm>>, _: &mut Cx<Realm>) -> Result<bool, Failure> {
            Err(Failure::refused("You are stunned."))
        }
    }
}
