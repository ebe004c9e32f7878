include!("../../realm.rs");

mod shadows {
    mudverb::valid_shadow!(super::Realm);
}

mod shadows_of_mine {
    use super::*;

    #[derive(Clone)]
    pub struct Skin;

    #[shadow(Realm)]
    impl Skin { // first error: only inside `$CRATE::shadows`
        fn harden(&self, next: Next<armor>, realm: &Realm, who: usize) -> u32 {
            next(realm, who) + 1
        }
    }
}

fn main() {}
