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

fn main() {}
