use mudverb::prelude::*;

struct Realm;

impl Game for Realm {
    type Id = usize;

    fn tell(&mut self, _: usize, _: &str) {}
}

valid_shadow!(Realm); // error

#[shadowable]
fn armor(_: &Realm, _: usize) -> u32 { // error
    10
}

#[derive(Clone)]
struct Skin;

#[shadow(Realm)] // error
impl Skin {
    fn harden(&self, next: Next<armor>, realm: &Realm, who: usize) -> u32 {
        next(realm, who) + 1
    }
}

fn main() {}
