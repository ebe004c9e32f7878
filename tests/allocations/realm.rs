//! A game that allocates nothing itself.

use mudverb::prelude::*;

use crate::allocations;

#[derive(Default)]
pub struct Realm {
    /// What anyone was told, in room that is reserved before counting starts.
    told: String,
    pub near: Vec<Actions<Self>>,
    pub socials: Actions<Self>,
    pub shadows: Shadows<Self>,
}

impl Game for Realm {
    type Id = usize;

    fn tell(&mut self, _to: usize, text: &str) {
        self.told.push_str(text);
    }

    fn vicinity(&self, _actor: usize) -> impl Iterator<Item = (usize, &Actions<Self>)> {
        (100..).zip(&self.near)
    }

    fn fallback(&self, _actor: usize) -> Option<&Actions<Self>> {
        Some(&self.socials)
    }
}

impl ShadowHook for Realm {
    fn shadows(&self, id: usize) -> Option<&Shadows<Self>> {
        (id == 0).then_some(&self.shadows)
    }

    fn shadows_mut(&mut self, id: usize) -> Option<&mut Shadows<Self>> {
        (id == 0).then_some(&mut self.shadows)
    }
}

impl Realm {
    /// Asserts that `code` tells someone `reply`, and allocates nothing.
    #[track_caller]
    pub fn assert_free(&mut self, reply: &str, code: impl FnOnce(&mut Self)) {
        self.told = String::with_capacity(8192);
        let count = allocations(|| code(self));
        assert_eq!((&*self.told, count), (reply, 0));
    }

    /// Asserts that each line gets its reply without allocating, even the first time.
    #[track_caller]
    pub fn assert_lines_free(&mut self, rows: &[(&str, &str)]) {
        let commands = Commands::load().unwrap();
        for (line, reply) in rows {
            println!("{line}"); // shows which line failed
            self.assert_free(reply, |realm| commands.dispatch(realm, 0, line).unwrap());
        }
    }
}
