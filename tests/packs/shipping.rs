//! A pack with an object's set, a shadowable function and a shadow.

use mudverb::prelude::*;

mod magic {
    use mudverb::{ValidShadow, prelude::*};

    pub trait Magic: ValidShadow {
        fn wound(&mut self, who: Self::Id, amount: u32);
    }

    #[shadowable]
    pub fn hurt<G: Magic>(game: &mut G, who: G::Id, amount: u32) {
        game.wound(who, amount);
    }

    #[derive(Clone)]
    pub struct Ward(pub u32);

    #[shadow(G: Magic, name = "ward")]
    impl Ward {
        fn soften<G: Magic>(&self, next: Next<hurt<G>>, game: &mut G, who: G::Id, amount: u32) {
            next(game, who, amount.saturating_sub(self.0));
        }

        fn once<G: Magic>(
            &self,
            next: Next<AnyCommand<G>>,
            cx: &mut Cx<G>,
        ) -> Result<bool, Failure> {
            if cx.path() == "ward" { Err("You are warded already.".into()) } else { next(cx) }
        }
    }

    pub struct Wand;

    #[command(role = anyone, on = Wand)]
    pub fn zap<G: Magic>(cx: &mut Cx<G>) {
        hurt(cx.game, cx.actor, 5);
    }

    #[command(role = anyone)]
    pub fn ward<G: Magic>(cx: &mut Cx<G>) -> Result<(), Failure> {
        cx.game.add_shadow(cx.actor, Ward(3))?;
        Ok(())
    }

    pack!(pub all = [zap, ward, Ward]);
}

#[derive(Default)]
struct Tower {
    wounds: u32,
    wand: Actions<Tower>,
    shadows: Shadows<Tower>,
}

impl Game for Tower {
    type Id = ();

    fn tell(&mut self, (): (), _: &str) {}

    fn vicinity(&self, (): ()) -> impl Iterator<Item = ((), &Actions<Self>)> {
        std::iter::once(((), &self.wand))
    }
}

impl ShadowHook for Tower {
    fn shadows(&self, (): ()) -> Option<&Shadows<Self>> {
        Some(&self.shadows)
    }

    fn shadows_mut(&mut self, (): ()) -> Option<&mut Shadows<Self>> {
        Some(&mut self.shadows)
    }
}

impl magic::Magic for Tower {
    fn wound(&mut self, (): (), amount: u32) {
        self.wounds += amount;
    }
}

valid_shadow!(Tower, also = ["packs::shipping::magic"]);
install!(magic::all for Tower);

#[test]
fn its_set_and_its_shadow_work_in_the_game_that_lets_them_in() {
    let (commands, mut tower) = (Commands::load().unwrap(), Tower::default());
    assert!(commands.dispatch(&mut tower, (), "zap").is_err());
    tower.wand.add_set::<magic::Wand>();
    ["zap", "ward", "zap"].iter().for_each(|line| commands.dispatch(&mut tower, (), line).unwrap());
    assert_eq!(tower.wounds, 7);
    assert_eq!(tower.shadows.iter().map(|(_, name)| name).collect::<Vec<_>>(), ["ward"]);
    assert_eq!(commands.dispatch(&mut tower, (), "ward"), Err("You are warded already.".into()));
}
