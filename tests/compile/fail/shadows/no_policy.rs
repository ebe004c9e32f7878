include!("../../realm.rs");

#[derive(Clone)]
pub struct Skin;

#[shadow(Realm)] // error
impl Skin {
    fn harden(&self, next: Next<armor>, realm: &Realm, who: usize) -> u32 {
        next(realm, who) + 1
    }
}

fn main() {}
