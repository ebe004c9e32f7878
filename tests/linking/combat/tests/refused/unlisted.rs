use linking_realm::{Realm, armor};
use mudverb::prelude::*;

// The realm lists this module, so the snapshot must not mention it.
mod shadows {
    use super::*;

    #[derive(Clone)]
    pub struct Listed;

    #[shadow(Realm)]
    impl Listed {
        fn cover(&self, next: Next<armor>, realm: &Realm, who: ()) -> u32 {
            next(realm, who) + 1
        }
    }
}

// Its path starts with the same text, but not with the same segments.
mod shadows_extra {
    use super::*;

    #[derive(Clone)]
    pub struct Sibling;

    #[shadow(Realm)]
    impl Sibling {
        fn cover(&self, next: Next<armor>, realm: &Realm, who: ()) -> u32 {
            next(realm, who) + 1
        }
    }
}

// Not listed at all.
mod spells {
    use super::*;

    #[derive(Clone)]
    pub struct Unlisted;

    #[shadow(Realm)]
    impl Unlisted {
        fn cover(&self, next: Next<armor>, realm: &Realm, who: ()) -> u32 {
            next(realm, who) + 1
        }
    }
}

fn main() {}
