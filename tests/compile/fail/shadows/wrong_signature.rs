include!("../../realm.rs");

valid_shadow!(Realm);

#[derive(Clone)]
struct Skin;

#[shadow(Realm)]
impl Skin {
    fn harden(&self, next: Next<armor>, realm: &Realm, who: usize) -> u64 { // error
        next(realm, who).into()
    }
}

#[derive(Clone)]
struct OtherId;

#[shadow(Realm)]
impl OtherId {
    fn harden(&self, _: Next<armor>, _: &Realm, _: u8) -> u32 { // error
        0
    }
}

#[derive(Clone)]
struct TooFew;

#[shadow(Realm)]
impl TooFew {
    fn harden(&self, _: Next<armor>, _: &Realm) -> u32 { // error
        0
    }
}

fn main() {}
