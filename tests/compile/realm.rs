use mudverb::prelude::*;

#[derive(Default)]
pub struct Realm(Shadows<Realm>);

impl Game for Realm {
    type Id = usize;

    fn tell(&mut self, _: usize, _: &str) {}
}

impl ShadowHook for Realm {
    fn shadows(&self, _: usize) -> Option<&Shadows<Self>> {
        Some(&self.0)
    }

    fn shadows_mut(&mut self, _: usize) -> Option<&mut Shadows<Self>> {
        Some(&mut self.0)
    }
}

role! { pub admin = |_: &Realm, who| who == 0; }

#[shadowable]
pub fn armor(_realm: &Realm, _who: usize) -> u32 {
    10
}
