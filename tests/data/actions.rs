//! Run-time actions that are as good as compiled commands.

use std::marker::PhantomData;

use mudverb::{ActionError, FailureKind, prelude::*};

use crate::realm::*;

#[derive(Debug, FromArg)]
enum Player {
    Ann,
    Bob,
}

fn offering(action: Result<Action<Realm>, ActionError>) -> Realm {
    let mut realm = Realm::default();
    realm.room.add(action.unwrap());
    realm
}

fn failure(realm: &mut Realm, line: &str) -> String {
    Commands::load().unwrap().dispatch(realm, MORTAL, line).unwrap_err().to_string()
}

#[test]
fn a_closure_takes_typed_parameters_with_usage_and_completion() {
    let unit = String::from("coins");
    let mut realm = offering(action!(
        "pay",
        AA_VERB,
        move |cx: &mut Cx<Realm>,
              #[arg(default = 1, range = 1..=99)] n: u32,
              /// Who gets them.
              who: Player,
              #[arg(switch)] quiet: bool,
              note: Option<Rest>| cx.reply(format!("{n} {unit} {who:?} {quiet} {note:?}")),
    ));
    assert_eq!(realm.run(MORTAL, "pay 3 bob"), "3 coins Bob false None");
    assert_eq!(realm.run(MORTAL, "pay ann --quiet a;b"), r#"1 coins Ann true Some(Rest("a;b"))"#);
    assert_eq!(realm.completions(MORTAL, "pay 3 b"), ["bob"]);
    let usage = "Usage: pay [<n>] <who> [--quiet] [<note>]";
    let expected = format!("\"100\" will not do for <n>: expected 1 to 99.\n{usage}");
    assert_eq!(failure(&mut realm, "pay 100 bob"), expected);
    let help = Commands::load().unwrap().help(&realm, MORTAL, "pay").unwrap().to_string();
    assert_eq!(
        help,
        format!("{usage}\n  n: 1 to 99; 1 if left out\n  who: Who gets them. (ann or bob)")
    );
}

#[test]
fn it_can_have_patterns_and_need_not_name_its_game() {
    let mut realm = offering(action!(
        "hand",
        AA_VERB,
        |cx, item: &str, who: Player, #[arg(switch)] _quiet: bool| {
            cx.reply(format!("{item}, {who:?}"))
        },
        pattern = "{item} to {who}",
    ));
    assert_eq!(realm.run(MORTAL, "hand red key to ann"), "red key, Ann");
}

#[test]
fn it_returns_what_a_handler_can_and_a_line_that_does_not_fit_goes_on() {
    let mut realm = offering(action!("say", AA_VERB, |cx, n: u8| -> Result<bool, Failure> {
        match n {
            0 => return Err("Zero.".into()),
            1 => cx.run("xyzzy")?,
            2 => Err(Failure::fault("disk"))?,
            _ => {}
        }
        Ok(n > 3)
    }));
    let read = ["0", "1", "2", "3", "4", "hi"].map(|it| realm.run(MORTAL, &format!("say {it}")));
    assert_eq!(read, ["<Refused>", "<Unknown>", "<Error>", "say(3)", "", "say(hi)"]);
    let bad: Result<Action<Realm>, _> = action!("two words", AA_VERB, |_cx| {});
    assert_eq!(bad.unwrap_err(), ActionError::BadVerb("two words".into()));
}

#[test]
fn a_role_can_be_a_closure() {
    let mut realm = Realm::default();
    realm.add_shadow(MORTAL, Disguise).unwrap();
    for (verb, min) in [("grin", 31), ("smirk", 200)] {
        let role = move |realm: &Realm, who| {
            if min > 110 { explode() } else { level_of(realm, who) >= min }
        };
        realm.room.add(
            Action::new(verb, AA_VERB, |_| true).unwrap().role_if(format!("level {min}"), role),
        );
    }
    assert_eq!([realm.who_can("grin"), realm.who_can("smirk")], [[false, true, true], [false; 3]]);
    assert_eq!(realm.who_can("force 2 grin"), [false, true, true]);
    assert_eq!(realm.completions(MORTAL, "gri"), [""; 0]);
}

mod perm {
    pub struct Build;
}

struct Has<P>(PhantomData<P>);

impl<P> Role<Realm> for Has<P> {
    fn allows(_: &Realm, _: usize) -> bool {
        true
    }
}

#[test]
fn its_info_has_its_roles_category_and_meta() {
    let action = Action::new("dig", AA_VERB, |_| true).map(|it| {
        it.role::<Has<perm::Build>>().role_if("awake", |_, _| true).category("Building").meta(7_u8)
    });
    let info = &Commands::load().unwrap().dry_run(&offering(action), MORTAL, "dig")[0].command;
    assert_eq!(info.role(), "all(Has<Build>, awake)");
    assert_eq!((info.category(), info.meta()), (Some("Building"), Some(&7_u8)));
}

#[test]
fn an_action_that_reads_its_own_text_can_parse_explain_and_complete_it() {
    let set = action!("set", AA_VERB, |cx, text: Rest| -> Result<(), Failure> {
        let (count, who): (u8, Player) = cx.parse(&text)?;
        cx.reply(format!("{count} {who:?} {}", cx.parse::<String>(" two words ")?));
        Ok(())
    });
    let words = |_: &Realm, _, typed: &str| vec![format!("after{}", typed.len()), "other".into()];
    let mut realm = offering(set.map(|it| it.usage("<count> <who>").complete(words)));
    assert_eq!(realm.run(MORTAL, "set ３ ANN"), "3 Ann two words");
    let expected = "\"bbo\" will not do for <value>: expected ann or bob. Did you mean \"bob\"?\nUsage: set <count> <who>";
    assert_eq!(failure(&mut realm, "set 3 bbo"), expected);
    assert_eq!(realm.completions(MORTAL, "set 3 Af"), ["after4"]);
    Commands::load().unwrap().with_cx(&mut realm, MORTAL, |cx| {
        let kinds = ["", "300", "1 2"].map(|text| cx.parse::<u8>(text).unwrap_err().kind());
        assert_eq!(kinds, [FailureKind::BadArgument; 3]);
    });
}

#[test]
#[should_panic = "a guard sees the line whatever its arguments"]
fn a_guard_cannot_have_parameters() {
    offering(action!("say", AA_VERB, |_, _times: u8| true).map(Action::guard));
}

struct Empty;

#[test]
fn a_set_without_commands_is_reported() {
    let error = Actions::<Realm>::default().try_add_set::<Empty>().unwrap_err();
    assert!(error.to_string().starts_with("no command says `on = Empty`"));
    let panic = std::panic::catch_unwind(|| Actions::<Realm>::default().add_set::<Empty>());
    assert_eq!(panic.unwrap_err().downcast_ref(), Some(&error.to_string()));
}
