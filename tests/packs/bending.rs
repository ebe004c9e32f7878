//! `install!` with `with`, and the namespaces of a pack.

use mudverb::{MistakeKind, prelude::*};

use crate::town::{MODERATOR, NEWCOMER, Town};

mod ess {
    use mudverb::prelude::*;

    use crate::social::Karma;

    role! { pub karma<G: Karma>(min: u32) = |game: &G, who| game.karma(who) >= min; }

    namespace!(pub staff<G: Karma> = "staff", role = karma(50), help = "Keep the peace.");

    /// Ban someone.
    #[command(role = karma(50), alias = "b", category = "Staff")]
    pub fn ban<G: Karma>(cx: &mut Cx<G>, #[arg(range = 1..=9)] days: u8) {
        cx.reply(format!("{} {days}", cx.path()));
    }

    #[command(role = inherit, ns = "staff")]
    pub fn kick<G: Karma>(_: &mut Cx<G>) {}

    #[command(role = anyone, ns = "staff")]
    pub fn list<G: Karma>(_: &mut Cx<G>) {}

    #[command(role = anyone, ns = "team {name}", hidden)]
    pub fn join<G: Karma>(_: &mut Cx<G>, _name: &str) {}

    pub struct Warden;

    #[command(role = anyone, on = Warden, name = "ban", guard)]
    pub fn pardon<G: Karma>(_: &mut Cx<G>) {}

    pack!(pub guarded = [ban, pardon]);
    pack!(pub tools = [staff, kick, list]);
    pack!(pub all = [ban, tools, join]);
}

use ess::karma;

macro_rules! town {
    ($town:ident $(, $($options:tt)*)?) => {
        enum $town {}
        install!(ess::all for Town<$town> $(, $($options)*)?);
    };
}

const NOBODY: [bool; 3] = [false; 3];
const STAFF: [bool; 3] = [false, false, true];
const REGULARS: [bool; 3] = [false, true, true];

fn asleep<G: Game>(_: &G, _: G::Id) -> Result<(), &'static str> {
    Err("Zzz.")
}

#[test]
fn with_replaces_some_options_and_keeps_the_rest() {
    town!(
        Tag,
        with =
            [ess::ban(role = karma(10), name = "jail"), ess::join(hidden = false, check = asleep)]
    );
    assert_eq!(
        ["jail 1", "b 1", "ban 1", "jail 10"].map(Town::<Tag>::who_can),
        [REGULARS, REGULARS, NOBODY, NOBODY]
    );
    let jail =
        Commands::<Town<Tag>>::load().unwrap().iter().find(|it| it.path() == "jail").unwrap();
    assert_eq!(
        (jail.role(), jail.help(), jail.category()),
        ("karma(10)", "Ban someone.", Some("Staff"))
    );
    assert_eq!(Town::<Tag>::new().play(NEWCOMER, "team red join"), "Zzz.");
    assert!(Commands::load().unwrap().help(&Town::<Tag>::new(), NEWCOMER, "team").is_some());
}

#[test]
fn it_replaces_aliases_flags_and_meta() {
    town!(
        Tag,
        with = [ess::ban(alias("#", flag = AA_IMM_ARGS), flag = -2, meta = 5_u8, ns = "law")]
    );
    let lines = ["law ba 1", "law #1", "law b 1"];
    assert_eq!(lines.map(Town::<Tag>::who_can), [STAFF, STAFF, NOBODY]);
    assert!(Commands::<Town<Tag>>::load().unwrap().iter().any(|it| it.meta() == Some(&5_u8)));
}

#[test]
fn a_packs_namespace_brings_its_role_and_help_wherever_it_is_installed() {
    town!(Tag, ns = "mod");
    assert_eq!(["mod staff kick", "mod staff list"].map(Town::<Tag>::who_can), [STAFF; 2]);
    let help = Commands::load().unwrap().help(&Town::<Tag>::new(), MODERATOR, "mod staff");
    assert_eq!(help.unwrap().about, "Keep the peace.");
}

#[test]
fn a_change_to_a_pack_reaches_all_in_it_and_one_to_a_command_wins() {
    town!(Tag, with = [ess::list(role = karma(50)), ess::tools(role = karma(10))]);
    assert_eq!(
        ["staff kick", "staff list", "ban 1"].map(Town::<Tag>::who_can),
        [REGULARS, STAFF, STAFF]
    );
}

#[test]
fn a_namespaces_role_is_replaced_only_by_naming_it() {
    town!(Command, with = [ess::kick(role = anyone)]);
    town!(Namespace, with = [ess::staff(role = karma(10))]);
    assert_eq!(Town::<Command>::who_can("staff kick"), STAFF);
    assert_eq!(Town::<Namespace>::who_can("staff kick"), REGULARS);
}

#[test]
fn a_command_that_is_moved_keeps_its_namespaces_role_unless_it_gets_its_own() {
    town!(Tag, with = [ess::list(ns = ""), ess::kick(ns = "", role = karma(10))]);
    assert_eq!(["list", "kick", "staff list"].map(Town::<Tag>::who_can), [STAFF, REGULARS, NOBODY]);
}

#[test]
fn the_games_namespace_and_the_packs_both_hold() {
    town!(Tag, except = [ess::kick]);
    namespace!("staff" for Town<Tag>, role = not(karma(50)));
    assert_eq!(Town::<Tag>::who_can("staff list"), NOBODY);

    town!(Without, except = [ess::kick, ess::list]);
    assert_eq!(Town::<Without>::paths(), ["ban", "team <name> join"]);
}

#[test]
fn a_guard_follows_its_command_and_keeps_its_role() {
    enum Tag {}
    install!(ess::guarded for Town<Tag>, with = [ess::ban(name = "jail", ns = "law"), ess::guarded(role = karma(10))]);
    let commands = Commands::<Town<Tag>>::load().unwrap();
    let all: Vec<_> = commands.iter().map(|it| (it.path(), it.is_guard(), it.role())).collect();
    assert_eq!(all, [("law jail", false, "karma(10)"), ("law jail", true, "anyone")]);
}

#[test]
fn a_command_never_loses_its_namespaces_role_in_silence() {
    town!(LeftOut, except = [ess::staff, ess::kick]);
    town!(Elsewhere, except = [ess::list]);
    install!(ess::list for Town<Elsewhere>, ns = "x");
    enum Alone {}
    install!(ess::list for Town<Alone>);
    for error in [
        Town::<LeftOut>::load_error(),
        Town::<Elsewhere>::load_error(),
        Town::<Alone>::load_error(),
    ] {
        assert!(error.contains("::list` needs the role of the namespace `"), "{error}");
    }

    enum OwnRole {}
    install!(ess::list for Town<OwnRole>, with = [ess::list(role = karma(10))]);
    assert_eq!(Town::<OwnRole>::who_can("staff list"), REGULARS);
}

#[test]
fn a_change_that_cannot_be_is_a_load_error() {
    fn kinds<Tag: 'static>() -> Vec<MistakeKind> {
        let error = Commands::<Town<Tag>>::load().unwrap_err();
        assert!(
            error
                .mistakes()
                .iter()
                .all(|it| it.locations().all(|(file, _)| file.ends_with("bending.rs")))
        );
        let mut kinds: Vec<_> = error.mistakes().iter().map(|it| it.kind()).collect();
        kinds.sort();
        kinds.dedup();
        kinds
    }
    use MistakeKind::{BadChange, DuplicateVerb, NotInPack};

    town!(Stranger, with = [crate::social::hug(role = anyone)]);
    town!(NamedPack, with = [ess::tools(name = "x")]);
    town!(TooShort, with = [ess::ban(flag = -3)]);
    town!(LostArgument, with = [ess::join(ns = "team")]);
    town!(Clash, with = [ess::kick(name = "list")]);
    town!(MovedNamespace, with = [ess::staff(ns = "ops")]);
    assert_eq!(kinds::<MovedNamespace>(), [BadChange]);
    assert_eq!(kinds::<Stranger>(), [NotInPack]);
    assert_eq!(kinds::<NamedPack>(), [DuplicateVerb, BadChange]);
    assert_eq!([kinds::<TooShort>(), kinds::<LostArgument>()], [[BadChange]; 2]);
    assert_eq!(kinds::<Clash>(), [DuplicateVerb]);
    assert!(
        Town::<LostArgument>::load_error()
            .ends_with("its `ns` must have the same arguments as `team <name>`")
    );
}
