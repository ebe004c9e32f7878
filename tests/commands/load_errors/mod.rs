//! Mistakes that only loading can find.

use crate::prelude::*;

/// Declares a command of `Realm`, and notes its place in a constant.
macro_rules! at {
    ($place:ident, $name:ident($($option:tt)*)) => {
        pub const $place: (&str, u32) = (file!(), line!());
        #[command($($option)*)]
        fn $name(_: Context) {}
    };
    ($place:ident, namespace $($option:tt)*) => {
        pub const $place: (&str, u32) = (file!(), line!());
        namespace!($($option)*);
    };
}

/// The compiler checks verbs only where it can see the game, so these reach loading.
type Context<'a, 'b> = &'a mut Cx<'b, Realm>;

mod mistakes;
mod near_misses;
mod ranges;

use mistakes::Realm;

at!(OTHER_FILE, look(role = anyone));

fn error<G: Game>() -> String {
    Commands::<G>::load().expect_err("loading should fail").to_string()
}

fn names(error: &str, (file, line): (&str, u32)) -> bool {
    let is_whole = |after: &str| !after.starts_with(|next: char| next.is_ascii_digit());
    error.split(&format!("{file}:{line}")).skip(1).any(is_whole)
}

#[test]
fn a_clash_names_its_verb_and_both_files_and_lines() {
    use mistakes::*;
    let error = error::<Realm>();
    for (verb, places) in [
        ("look", [SAME_NAME, OTHER_FILE]),
        ("get", [NAME, ALIAS_OF_NAME]),
        ("inv", [ALIAS, SAME_ALIAS]),
        ("эхо", [LOWER_CASE, UPPER_CASE]),
        ("pick-up", [UNDERSCORE, HYPHEN]),
        ("kick", [ONE_FLAG, OTHER_FLAG]),
        ("open", [OVERLOAD, NO_OVERLOAD]),
        ("shut", [NO_OVERLOAD_ABOVE, OVERLOAD_BELOW]),
        ("cast", [PRIORITY, SAME_PRIORITY]),
        ("list", [IN_NAMESPACE, IN_SAME_NAMESPACE]),
        ("wave", [IN_SET, IN_SAME_SET]),
    ] {
        assert!(error.to_lowercase().contains(verb), "{verb} in {error}");
        assert!(places.iter().all(|&place| names(&error, place)), "{places:?} in {error}");
    }
}

#[test]
fn namespace_mistakes_are_named_by_file_and_line() {
    use mistakes::*;
    let error = error::<Realm>();
    for place in [NO_NAMESPACE, MISTYPED, NO_ROLE_ABOVE, CHILDLESS, DECLARED, DECLARED_AGAIN] {
        assert!(names(&error, place), "{place:?} in {error}");
    }
}

#[test]
fn a_verb_may_be_used_again_in_another_namespace_or_set() {
    use mistakes::*;
    let error = error::<Realm>();
    for place in [OTHER_NAMESPACE, OTHER_SET, BESIDE_SETS, OTHER_PRIORITY, GRANDCHILD, GRANDPARENT]
    {
        assert!(!names(&error, place), "{place:?} in {error}");
    }
}

#[test]
fn loading_again_gives_the_same_error_and_unwrap_shows_it_readably() {
    let [first, second] = [(); 2].map(|()| Commands::<Realm>::load().unwrap_err());
    assert_eq!(first, second);
    assert_eq!(format!("{first:?}"), first.to_string());
}

#[test]
fn a_game_without_commands_is_told_how_to_link_them() {
    enum Bare {}
    let error = error::<Recorder<Bare>>();
    assert!(error.contains("use the_crate as _;"), "{error}");
}

mod without_objects {
    use super::*;

    struct Console;
    struct Wand;

    impl Game for Console {
        type Id = ();

        fn tell(&mut self, (): (), _: &str) {}
    }

    #[command(role = anyone, on = Wand)]
    fn zap<G: Game>(_cx: &mut Cx<G>) {}

    install!(zap for Console);

    #[test]
    fn a_packs_command_on_a_set_needs_a_vicinity() {
        let error = Commands::<Console>::load().unwrap_err();
        assert_eq!(error.mistakes()[0].kind(), mudverb::MistakeKind::NoVicinity);
        assert!(error.to_string().contains("`Game::vicinity`"), "{error}");
    }
}

mod excepting {
    use super::*;

    realm!();

    #[command(role = anyone)]
    fn hug<G: Game>(_cx: &mut Cx<G>) {}

    #[command(role = anyone)]
    fn stranger<G: Game>(_cx: &mut Cx<G>) {}

    pack!(socials = [hug]);
    install!(socials for Realm, except = [stranger]);

    #[test]
    fn leaving_out_a_command_that_the_pack_lacks_is_an_error() {
        let error = error::<Realm>();
        assert!(error.contains("stranger") && error.contains(file!()), "{error}");
    }
}
