//! `category`, `meta`, and a flag for one alias.

use mudverb::prelude::*;

use crate::realm::*;

#[derive(Debug, PartialEq)]
struct Cost(u32);

const fn doubled(cost: u32) -> Cost {
    Cost(2 * cost)
}

#[command(role = anyone, flag = -2, alias(":", flag = AA_IMM_ARGS), alias = "pose")]
#[command(role = anyone, name = "act", category = "Talking", meta = [doubled(3), "loud"])]
fn emote(cx: &mut Cx<Realm>, text: Rest) {
    cx.reply(format!("{}({text})", cx.verb()));
}

#[command(role = anyone, flag = -1, priority = 10, alias("take", flag = -3), alias("grab", flag = AA_VERB))]
fn get(cx: &mut Cx<Realm>, what: &str) {
    cx.reply(format!("get({what})"));
}

#[command(role = anyone, flag = -1, meta = Cost(5))]
fn tell(cx: &mut Cx<Realm>, text: Rest) {
    cx.reply(format!("tell({text})"));
}

#[test]
fn an_alias_can_have_a_flag_of_its_own() {
    let mut realm = Realm::default();
    for (line, read) in [
        (":waves", ":(waves)"),
        ("em waves", "em(waves)"),
        ("po waves", "po(waves)"),
        ("emotewaves", "<Unknown>"),
        ("t bob hi", "tell(bob hi)"),
        ("tak key", "get(key)"),
        ("ta key", "<Unknown>"),
        ("g key", "get(key)"),
        ("gra key", "<Unknown>"),
    ] {
        assert_eq!(realm.run(MORTAL, line), read, "{line}");
    }
}

#[test]
fn an_object_gets_a_line_as_the_alias_splits_it() {
    let mut realm = Realm::default();
    realm.room.add_action("emote", AA_VERB, |cx| cx.arg() == Some("waves")).unwrap();
    assert_eq!([realm.run(MORTAL, ":waves"), realm.run(MORTAL, ":bows")], ["", ":(bows)"]);
}

#[test]
fn the_game_reads_a_commands_category_and_meta() {
    let info =
        |path| Commands::<Realm>::load().unwrap().iter().find(|it| it.path() == path).unwrap();
    assert_eq!((info("act").category(), info("tell").category()), (Some("Talking"), None));
    assert_eq!(
        ["act", "tell", "get"].map(|it| info(it).meta()),
        [Some(&Cost(6)), Some(&Cost(5)), None]
    );
    assert_eq!((info("act").meta::<&str>(), info("tell").meta::<&str>()), (Some(&"loud"), None));
}
