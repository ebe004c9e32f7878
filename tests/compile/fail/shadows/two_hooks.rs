include!("../../realm.rs");

valid_shadow!(Realm);

#[derive(Clone)]
struct Skin;

#[shadow(Realm)]
impl Skin {
    fn harden(&self, next: Next<armor>, realm: &Realm, who: usize) -> u32 {
        next(realm, who)
    }

    fn soften(&self, next: Next<armor>, realm: &Realm, who: usize) -> u32 { // error
        next(realm, who)
    }
}

fn main() {}
