//! `roles = [old => new]`. `tests/linking/village` does the same across crates.

use mudverb::{MistakeKind, prelude::*};

use crate::social::Karma;
use crate::town::{MODERATOR, NEWCOMER, REGULAR, Town};

role! {
    staff<G: Karma> = |game: &G, who| game.karma(who) > 50;
    regular<G: Karma> = |game: &G, who| game.karma(who) == 20;
    newcomer<G: Karma> = |game: &G, who| game.karma(who) == 0;
    helper = any(staff, regular);
    opposite<G: Karma> = |game: &G, who| !staff::allows(game, who);
    broken<G: Karma> = |game: &G, who| staff::allows(game, who) && panic!("broken");

    karma<G: Karma>(min: u32) = |game: &G, who| game.karma(who) >= min;
    stricter(min: u32) = karma(min + 30);
    called<G: Karma>(name: &str) = |game: &G, who| game.find(name) == Some(who);
    others(name: &str) = not(called(name));
}

#[command(role = staff)]
fn ban<G: Karma>(_: &mut Cx<G>) {}

#[command(role = all(karma(10), not(called("newcomer"))))]
fn vote<G: Karma>(_: &mut Cx<G>) {}

#[command(role = anyone)]
fn force<G: Karma + Game<Id = usize>>(
    cx: &mut Cx<G>,
    who: usize,
    line: Line,
) -> Result<(), Failure> {
    cx.force(who, &line)
}

#[command(role = staff, hidden)]
async fn purge<G: Karma>(task: Task<G>) {
    task.ask("Sure?").await;
    task.with(|cx| cx.reply("Purged.")).await;
}

pack!(tools = [ban, vote, force, purge]);
pack!(widened = [tools], roles = [staff => helper]);

macro_rules! town {
    ($town:ident, $($roles:tt)*) => {
        enum $town {}
        install!(tools for Town<$town>, roles = [$($roles)*]);
    };
}

fn role_of<Tag: 'static>(path: &str) -> &'static str {
    Commands::<Town<Tag>>::load().unwrap().iter().find(|it| it.path() == path).unwrap().role()
}

fn holders<R: Role<Town<Tag>>, Tag: 'static>() -> [bool; 3] {
    [NEWCOMER, REGULAR, MODERATOR].map(|who| R::allows(&Town::new(), who))
}

fn kinds<Tag: 'static>() -> Vec<MistakeKind> {
    Commands::<Town<Tag>>::load().unwrap_err().mistakes().iter().map(|it| it.kind()).collect()
}

#[test]
fn it_holds_before_the_table_is_loaded() {
    town!(Tag, staff => regular);
    assert_eq!(holders::<staff, Tag>(), [false, true, false]);
}

#[test]
fn inside_the_new_role_the_old_means_the_old_however_the_new_is_reached() {
    town!(Tag, staff => opposite);
    assert_eq!(holders::<staff, Tag>(), [true, true, false]);
    assert_eq!(holders::<opposite, Tag>(), [true, true, false]);
}

#[test]
fn the_new_role_may_be_any_expression() {
    town!(Combined, staff => any(staff, newcomer));
    town!(Argument, staff => karma(20));
    town!(Open, staff => anyone);
    assert_eq!(Town::<Combined>::who_can("ban"), [true, false, true]);
    assert_eq!(Town::<Argument>::who_can("ban"), [false, true, true]);
    assert_eq!(Town::<Open>::who_can("ban"), [true; 3]);
    let shown = [role_of::<Combined>, role_of::<Argument>, role_of::<Open>].map(|of| of("ban"));
    assert_eq!(shown, ["any(staff, newcomer)", "karma(20)", "anyone"]);
}

#[test]
fn a_role_with_parameters_passes_them_to_the_new_one() {
    town!(Number, karma => stricter);
    assert_eq!(Town::<Number>::who_can("vote"), [false, false, true]);
    assert_eq!(role_of::<Number>("vote"), r#"all(stricter(10), not(called("newcomer")))"#);
    let town = Town::<Number>::new();
    assert!(karma::allows(&town, MODERATOR, 69) && !karma::allows(&town, MODERATOR, 70));
    assert!(stricter::allows(&town, MODERATOR, 69), "30 is added once");

    town!(Text, called => others);
    assert!(called::allows(&Town::<Text>::new(), REGULAR, &String::from("newcomer")));
    assert_eq!(Town::<Text>::who_can("vote"), [false; 3]);
}

#[test]
fn a_game_extends_a_packs_replacement_by_replacing_the_new_role() {
    role! { all_but_staff = all(any(helper, newcomer), not(staff)); }
    enum Tag {}
    install!(widened for Town<Tag>, roles = [helper => all_but_staff]);
    assert_eq!(Town::<Tag>::who_can("ban"), [true, true, false]);
    assert_eq!(role_of::<Tag>("ban"), "all_but_staff");
    assert_eq!(holders::<all_but_staff, Tag>(), [true, true, false]);
}

#[test]
fn it_reaches_the_games_own_commands_other_installs_and_actions() {
    town!(Tag, staff => regular);
    install!(crate::social::hug for Town<Tag>, role = staff);
    #[command(role = staff)]
    fn own(_: &mut Cx<Town<Tag>>) {}
    assert_eq!(["own", "hug"].map(Town::<Tag>::who_can), [[false, true, false]; 2]);

    let mut town = Town::<Tag>::new();
    town.actions.add(Action::new("pull", AA_VERB, |_| true).unwrap().role::<staff>());
    let commands = Commands::load().unwrap();
    assert_eq!(commands.dry_run(&town, REGULAR, "pull")[0].command.role(), "regular");
    assert!(commands.dry_run(&town, MODERATOR, "pull").is_empty());
}

#[test]
fn an_old_holder_gets_in_neither_by_force_nor_by_resuming() {
    town!(Tag, staff => regular);
    assert_eq!(Town::<Tag>::who_can("force 1 ban"), [false, true, false]);
    assert_eq!(Town::<Tag>::who_can("force 2 ban"), [false; 3]);

    let (mut town, mut shell) =
        (Town::<Tag>::new(), Shell::new(Commands::load().unwrap(), REGULAR));
    shell.input(&mut town, "purge").unwrap();
    town.karma[REGULAR] = 99;
    shell.input(&mut town, "yes").unwrap();
    assert!(shell.last_failure().is_some());
    assert!(!town.told.contains(&"Purged.".to_owned()));
}

#[test]
fn a_panic_in_the_new_role_leaves_the_replacement_in_force() {
    town!(Tag, staff => broken);
    for _ in 0..2 {
        assert_eq!(Town::<Tag>::who_can("ban"), [false; 3]);
    }
}

#[test]
fn a_packs_replacement_counts_once_and_goes_with_the_pack() {
    enum Twice {}
    install!(widened for Town<Twice>, except = [ban]);
    install!(widened for Town<Twice>, ns = "law");
    assert_eq!(Town::<Twice>::who_can("law ban"), [false, true, true]);

    pack!(only_roles = [], roles = [staff => helper]);
    pack!(both = [tools, only_roles]);
    enum LeftOut {}
    install!(both for Town<LeftOut>, except = [only_roles]);
    assert_eq!(Town::<LeftOut>::who_can("ban"), [false, false, true]);
}

#[test]
fn two_replacements_of_one_role_do_not_load() {
    town!(OneList, staff => helper, staff => regular);
    enum AfterPack {}
    install!(widened for Town<AfterPack>, roles = [self::staff => regular]);
    assert_eq!([kinds::<OneList>(), kinds::<AfterPack>()], [[MistakeKind::RoleReplacedTwice]; 2]);
    let error = Town::<AfterPack>::load_error();
    assert!(error.contains("::staff` is replaced twice, by `helper` at "), "{error}");
    assert!(error.ends_with("keep one, or replace `helper` in its turn"), "{error}");
}

#[test]
fn a_cycle_does_not_load_and_does_not_hang_allows() {
    town!(Itself, staff => staff);
    town!(Swap, staff => regular, regular => staff);
    town!(Long, staff => not(regular), regular => newcomer, newcomer => any(newcomer, staff));
    assert_eq!(
        [kinds::<Itself>(), kinds::<Swap>(), kinds::<Long>()],
        [[MistakeKind::RoleCycle]; 3]
    );
    assert_eq!(holders::<staff, Itself>(), [false, false, true]);
    let error = Town::<Swap>::load_error();
    assert!(error.contains("staff => regular` at ") && error.contains("regular => staff` at "));
}
