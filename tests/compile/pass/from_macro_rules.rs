#![deny(warnings)]

include!("../realm.rs");

macro_rules! verb {
    ($function:ident, $name:literal, $role:path, $flag:expr, $context:ty, $value:ty, $default:expr) => {
        #[command(role = $role, name = $name, flag = $flag)]
        fn $function(cx: $context, #[arg(default = $default)] value: $value) -> bool {
            cx.path() == $name && value == $default
        }
    };
}

verb!(north, "north", admin, -1, &mut Cx<Realm>, u8, 1);
verb!(say, "'", crate::admin, AA_IMM_ARGS, &mut Cx<'_, Realm>, String, "hello");

macro_rules! ranks {
    ($game:ty: $($name:ident = $test:expr),*) => {
        role! { $($name = $test;)* }
        namespace!("rank" for $game, role = any($($name),*));

        #[command(role = inherit, ns = "rank")]
        fn show(_: &mut Cx<$game>) {}
    };
}

ranks!(Realm: even = |_: &Realm, who| who % 2 == 0, odd = not(even));

macro_rules! list {
    ($function:ident, $ns:literal, $pattern:literal, $team:ident, $list:ident: $type:ty, $sep:literal, $short:literal, $name:literal, $doc:expr) => {
        #[command(role = admin, ns = $ns, pattern = $pattern)]
        #[command(role = admin, ns = $ns, name = $name, pattern = $pattern)]
        fn $function(
            _: &mut Cx<Realm>,
            $team: &str,
            #[doc = $doc]
            #[arg(sep = $sep, from_str)]
            $list: $type,
            #[arg(switch, short = $short, name = $name)] hushed: bool,
        ) -> bool {
            ($team, $list.len(), hushed) == ("red", 2, true)
        }
    };
}

list!(score, "team {team}", "={points}", team, points: Vec<u8>, ',', 'q', "quiet", "The points.");

macro_rules! record {
    ($record:ident { $($field:ident: $type:ty),* }, $function:ident, $text:ty) => {
        #[derive(FromArg)]
        pub struct $record { $(pub $field: $type),* }

        #[command(role = admin)]
        fn $function(_: &mut Cx<Realm>, _value: $record, _text: $text) {}
    };
}

record!(Pos { words: i32, game: Option<u8> }, at, Line);

macro_rules! bonus {
    ($shadow:ident, $game:ty, $function:path, $next:ty) => {
        valid_shadow!($game);

        #[derive(Clone)]
        struct $shadow;

        #[shadow($game)]
        impl $shadow {
            fn raise(&self, next: Next<$function>, realm: &$game, who: usize) -> u32 {
                next(realm, who) + 1
            }

            fn pass(&self, next: $next, cx: &mut Cx<$game>) -> Result<bool, Failure> {
                next(cx)
            }
        }
    };
}

bonus!(Skin, Realm, armor, Next<AnyCommand<Realm>>);

fn main() {
    let mut realm = Realm::default();
    realm.add_shadow(0, Skin).unwrap();
    assert_eq!(armor(&realm, 0), 11);
    for line in ["n", "'hello", "'", "rank show", "team red score -q =1,2", "at 1 look"] {
        Commands::load().unwrap().dispatch(&mut realm, 0, line).unwrap();
    }
}
