/// A game and its test, with `crate = path` on every macro, for a crate that has no `mudverb`.
macro_rules! use_every_macro {
    ($($path:tt)+) => {
        use $($path)+::prelude::*;

        #[derive(Default)]
        struct Shop {
            receipts: Vec<String>,
            discounts: Shadows<Shop>,
        }

        impl Game for Shop {
            type Id = u8;

            fn tell(&mut self, _to: u8, text: &str) {
                self.receipts.push(text.to_owned());
            }
        }

        impl ShadowHook for Shop {
            fn shadows(&self, _: u8) -> Option<&Shadows<Self>> {
                Some(&self.discounts)
            }

            fn shadows_mut(&mut self, _: u8) -> Option<&mut Shadows<Self>> {
                Some(&mut self.discounts)
            }
        }

        role! {
            crate = $($path)+;
            member = |_: &Shop, who| who > 0;
            visitor<G: Game> = |_: &G, _| true;
            customer = all(visitor, any(member, not(anyone)));
        }

        namespace!("shop" for Shop, role = customer, crate = $($path)+);

        #[derive(Debug, FromArg)]
        #[arg(crate = $($path)+)]
        enum Ware {
            Bread,
            Rope,
        }

        #[command(role = inherit, ns = "shop", flag = -1, crate = $($path)+)]
        fn buy(
            cx: &mut Cx<Shop>,
            #[arg(default = 1, range = 1..=9)] count: u32,
            ware: Ware,
            #[arg(switch)] wrapped: bool,
        ) {
            let cost = count * price(cx.game, cx.actor) + u32::from(wrapped);
            cx.reply(format!("{ware:?} for {cost}."));
        }

        impl Naming for Shop {
            fn name(&self, _: u8, _: u8) -> std::borrow::Cow<'_, str> {
                "the keeper".into()
            }
        }

        scope! { Staff = |_: &Shop, _| [0]; }
        scope! { crate = $($path)+; Guests = |_: &Shop, who| [who]; }

        #[command(role = anyone, crate = $($path)+)]
        #[command(role = anyone, name = "present")]
        fn introduce(_: &mut Cx<Shop>, _guest: One<Guests>, _to: One<Staff>) {}

        #[command(role = visitor, pattern = "over {what}", crate = $($path)+)]
        async fn haggle<G: Game>(task: Task<G>, what: String) {
            task.ask(format!("How much for {what}?")).await;
        }

        pack!(bargaining = [haggle], roles = [visitor => not(not(visitor))], crate = $($path)+);
        install!(bargaining for Shop, role = member, crate = $($path)+);

        #[shadowable(crate = $($path)+)]
        fn price(_shop: &Shop, _who: u8) -> u32 {
            10
        }

        valid_shadow!(Shop, crate = $($path)+);

        #[derive(Clone)]
        struct HalfPrice;

        #[shadow(Shop, crate = $($path)+)]
        impl HalfPrice {
            fn halve(&self, next: Next<price>, shop: &Shop, who: u8) -> u32 {
                next(shop, who) / 2
            }
        }

        #[test]
        fn every_macro_follows_the_path() {
            let commands = Commands::load().unwrap();
            let mut shop = Shop::default();
            shop.add_shadow(1, HalfPrice).unwrap();
            assert!(commands.dispatch(&mut shop, 0, "shop buy bread").is_err());
            commands.dispatch(&mut shop, 1, "shop b 3 rope --wrapped").unwrap();
            Shell::new(commands, 1).input(&mut shop, "haggle over old rope").unwrap();
            assert_eq!(shop.receipts, ["Rope for 16.", "How much for old rope?"]);
        }
    };
}
