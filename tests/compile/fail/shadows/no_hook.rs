include!("../../realm.rs");

valid_shadow!(Realm);

#[derive(Clone)]
struct Skin;

#[shadow(Realm)]
impl Skin { // error
    fn armor(&self, _: &Realm, _: usize) -> u32 {
        15
    }
}

fn main() {}
