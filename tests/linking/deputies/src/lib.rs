//! Lets deputies moderate the forum pack, in any game.

use linking_forum::{self as forum, Forum};
use mudverb::prelude::*;

/// What the pack needs from a game.
pub trait Deputies: Forum {
    /// Whether someone stands in for the moderators.
    fn is_deputy(&self, who: Self::Id) -> bool;
}

role! {
    /// A moderator or a deputy.
    pub helper<G: Deputies> = any(forum::moderator, |game: &G, who| game.is_deputy(who));
}

pack! {
    /// The forum, where a helper does whatever a moderator did.
    pub everything = [forum::everything], roles = [forum::moderator => helper]
}
