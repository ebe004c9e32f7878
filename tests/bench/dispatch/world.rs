//! The same verbs in a game that has objects, a fallback and shadows.

use mudverb::prelude::*;

use crate::common::Ledger;

#[derive(Default)]
pub struct Realm {
    pub ledger: Ledger,
    pub things: Vec<Actions<Realm>>,
    /// Positions in `things`.
    pub nearby: Vec<usize>,
    pub socials: Actions<Realm>,
    pub shadows: [Shadows<Realm>; 2],
}

impl Game for Realm {
    type Id = usize;

    fn tell(&mut self, _: usize, _: &str) {}

    fn vicinity(&self, _: usize) -> impl Iterator<Item = (usize, &Actions<Self>)> {
        self.nearby.iter().map(|&id| (id, &self.things[id]))
    }

    fn fallback(&self, _: usize) -> Option<&Actions<Self>> {
        Some(&self.socials)
    }
}

impl ShadowHook for Realm {
    fn shadows(&self, id: usize) -> Option<&Shadows<Self>> {
        self.shadows.get(id)
    }

    fn shadows_mut(&mut self, id: usize) -> Option<&mut Shadows<Self>> {
        self.shadows.get_mut(id)
    }
}

include!(concat!(env!("OUT_DIR"), "/verbs750.rs"));
