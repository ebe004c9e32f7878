include!("../../realm.rs");

valid_shadow!(Realm);

pub fn level(_: &Realm, _: usize) -> u32 {
    1
}

#[derive(Clone)]
struct Skin;

#[shadow(Realm)]
impl Skin {
    fn raise(&self, next: Next<level>, realm: &Realm, who: usize) -> u32 { // error
        next(realm, who)
    }
}

fn main() {}
