//! A game whose only dependency is mudverb. It uses every macro, and `linking-combat` extends it.

mod unnamed;

use mudverb::prelude::*;

/// A world of one player.
#[derive(Default)]
pub struct Realm {
    told: String,
    shadows: Shadows<Self>,
}

impl Game for Realm {
    type Id = ();

    fn tell(&mut self, (): (), text: &str) {
        self.told += text;
    }
}

impl ShadowHook for Realm {
    fn shadows(&self, (): ()) -> Option<&Shadows<Self>> {
        Some(&self.shadows)
    }

    fn shadows_mut(&mut self, (): ()) -> Option<&mut Shadows<Self>> {
        Some(&mut self.shadows)
    }
}

impl Realm {
    /// What the player reads after typing `line`.
    pub fn play(&mut self, line: &str) -> Result<String, Failure> {
        Commands::load().unwrap().dispatch(self, (), line)?;
        Ok(std::mem::take(&mut self.told))
    }

    /// Every command that was linked.
    pub fn paths() -> Vec<&'static str> {
        Commands::<Self>::load().unwrap().iter().map(|command| command.path()).collect()
    }
}

/// How well the player is protected.
#[shadowable]
pub fn armor(_realm: &Realm, _who: ()) -> u32 {
    10
}

mod shadows {
    use super::*;

    // `trybuild000` is the crate name that trybuild gives to its first case.
    valid_shadow!(Realm, also = ["linking_combat::shadows", "trybuild000::shadows"]);

    /// Doubles armor.
    #[derive(Clone)]
    pub struct Blessing;

    #[shadow(Realm)]
    impl Blessing {
        fn double(&self, next: Next<armor>, realm: &Realm, who: ()) -> u32 {
            next(realm, who) * 2
        }
    }
}

pub use shadows::Blessing;

#[test]
fn every_macro_works_from_a_module_that_nothing_names() {
    assert_eq!(Realm::paths(), ["help", "sky set"]);
    let mut realm = Realm::default();
    assert_eq!(realm.play("sky set cloudy").unwrap(), "Cloudy");
    assert!(realm.play("help sky").unwrap().contains("Change the weather."));
    realm.add_shadow((), Blessing).unwrap();
    assert_eq!(armor(&realm, ()), 20);
}
